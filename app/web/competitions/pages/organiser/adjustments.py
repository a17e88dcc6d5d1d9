"""To be written."""

from flask import abort

from app.web.competitions.pages.organiser.shared import blueprint


@blueprint.get("/<token>/teilnehmer/<player_id>/korrekturen")
def adjustments(**_values: str) -> str:
    abort(404)
