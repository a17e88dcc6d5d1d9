"""The package `app.web.api`."""

from flask import Flask

from app.web import blueprints
from app.web.common.api.description import described
from app.web.common.api.inputs import body, idempotency_key

__all__ = ["body", "described", "idempotency_key", "install"]


def install(app: Flask) -> None:
    for module in blueprints.API:
        app.register_blueprint(module.blueprint, url_prefix="/api/v1")
