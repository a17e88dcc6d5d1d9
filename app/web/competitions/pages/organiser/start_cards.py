"""To be written."""

from flask import abort

from app.web.competitions.pages.organiser.shared import blueprint


@blueprint.get("/<token>/startkarten")
def start_cards(**_values: str) -> str:
    abort(404)
