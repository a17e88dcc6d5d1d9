"""A series' clock: starting, pausing, lengthening and removing it."""

from flask import request
from flask.typing import ResponseReturnValue

from app.clock import seconds
from app.rules import RuleError
from app.rules.clock import remaining
from app.store import Conflict
from app.web.common.clock_words import figure
from app.web.common.context import store
from app.web.competitions.forms.clock import wound
from app.web.competitions.pages.organiser.shared import (
    blueprint,
    check_same_series,
    go,
    organised,
    render,
)
from app.web.competitions.views import clocks

blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(clocks=clocks))


@blueprint.route("/<token>/serie/<int:series>/uhr", methods=["GET", "POST"])
def clock(token: str, series: int) -> ResponseReturnValue:
    """Unlike the live pages, this one is not cached, so it tells the time without scripts."""
    check_same_series(organised(token), series)
    now, fault, status = int(seconds()), "", 200
    if request.method == "POST":
        try:
            store().competitions.change_series(
                token, series, clock=lambda old: wound(request.form, old, now)
            )
            if request.form.get("back") == "home":
                return go(token, "home", erledigt="uhr", _anchor="uhr")
            return go(token, "series", series=series, erledigt="uhr")
        except (RuleError, Conflict) as error:
            fault, status = error.message, 422 if isinstance(error, RuleError) else 409
    stored = organised(token)
    found = stored.series_numbered(series)
    html = render(
        "clock_page",
        stored,
        series=found,
        fault=fault if status == 422 else "",
        conflict=fault if status == 409 else "",
        left=figure(remaining(found.clock, now)) if found.clock else "",
        behind=clocks.tables_behind(found, found.clock, now) if found.clock else [],
    )
    return html, status
