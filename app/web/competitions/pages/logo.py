"""The logo of a competition's club."""

from flask import Blueprint, Response

from app.web.common.clubs import logo_response
from app.web.common.context import store

blueprint = Blueprint("logo", __name__)


@blueprint.get("/tabelle/<token>/logo/<name>")
def image(token: str, name: str) -> Response:
    return logo_response(store().competitions.logo(token), name)
