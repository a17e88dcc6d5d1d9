"""The JSON API under /api/v1."""

from flask import Flask

from app.web.api import competitions, hand, importing, lists, openapi, scoring
from app.web.api.description import described
from app.web.api.inputs import body, idempotency_key

__all__ = ["body", "described", "idempotency_key", "install"]


def install(app: Flask) -> None:
    for module in (scoring, hand, lists, importing, competitions, openapi):
        app.register_blueprint(module.blueprint, url_prefix="/api/v1")
