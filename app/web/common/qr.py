"""Links as QR codes. Only our own links are drawn, never a caller's text."""

from io import BytesIO

import segno
from flask import Blueprint, Response, request

from app.web.common.context import store
from app.web.common.links import absolute, standings_link
from app.web.competitions.forms.standings import read_scope
from app.web.competitions.pages.standings import competition_stamp
from app.web.lists.pages.reading import reading_stamp

blueprint = Blueprint("qr", __name__)


def qr_response(address: str) -> Response:
    """Black on white in every theme, since some scanners read nothing else."""
    picture = BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


@blueprint.get("/ansehen/<token>/qr.svg")
def reading(token: str) -> Response:
    reading_stamp(token)
    return qr_response(absolute(f"ansehen/{token}"))


@blueprint.get("/tabelle/<token>/qr.svg")
def standings(token: str) -> Response:
    competition_stamp(token)
    return qr_response(standings_link(token, read_scope(request.args).query()))


@blueprint.get("/liste/<token>/qr.svg")
def writing(token: str) -> Response:
    store().stamp(token, write=True)
    return qr_response(absolute(f"liste/{token}"))
