"""Links as QR codes. Only our own links are drawn, never a caller's text."""

from io import BytesIO

import segno
from flask import Blueprint, Response

# Each feature adds the routes for its own links.
blueprint = Blueprint("qr", __name__)


def qr_response(address: str) -> Response:
    """Black on white in every theme, since some scanners read nothing else."""
    picture = BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


def printed_qr(address: str) -> str:
    """A data URI for a PDF, whose page gives the margin. Empty if the address is."""
    return address and segno.make_qr(address, error="m").svg_data_uri(border=0)
