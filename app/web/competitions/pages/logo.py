"""The logo of a competition's club."""

from flask import Blueprint, Response, abort

from app.documents.club import Logo
from app.web.common.context import store

blueprint = Blueprint("logo", __name__)

# The address changes with the picture, so a browser need not ask again.
_KEPT = "private, max-age=31536000, immutable"


@blueprint.get("/tabelle/<token>/logo/<name>")
def image(token: str, name: str) -> Response:
    return logo_response(store().competitions.logo(token), name)


def logo_response(logo: Logo | None, name: str) -> Response:
    if not logo or logo.name != name:
        abort(404, "Dieses Logo gibt es nicht oder nicht mehr.")
    return Response(logo.image, mimetype=logo.media_type, headers={"Cache-Control": _KEPT})
