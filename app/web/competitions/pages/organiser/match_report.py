"""To be written."""

from flask import abort

from app.web.competitions.pages.organiser.shared import blueprint


@blueprint.get("/<token>/spielbericht")
def match_report(**_values: str) -> str:
    abort(404)
