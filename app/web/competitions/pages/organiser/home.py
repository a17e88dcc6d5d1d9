"""The organiser's first page, which says what to do next."""

from typing import Literal

from flask import Response, request

from app.store import StoredCompetition
from app.web.common.context import store
from app.web.common.live import live_page
from app.web.common.polls import hold_for
from app.web.competitions.pages.organiser.shared import (
    blueprint,
    context,
    lead_readers_to_the_standings,
)

Step = Literal["roster", "first", "print", "collect", "close", "onward"]


@blueprint.get("/<token>")
def home(token: str) -> Response:
    lead_readers_to_the_standings(token)
    stamp = hold_for(store().competitions.stamp(token, write=True))

    def values() -> dict[str, object]:
        stored = store().competitions.open(token)
        return context(stored) | {"step": _next_step(stored)}

    return live_page(
        (stamp, request.args.get("erledigt")), "competitions/organiser/home.html", values
    )


def _next_step(stored: StoredCompetition) -> Step:
    if not stored.series:
        return "first" if len(stored.roster) >= 3 else "roster"
    latest = stored.series[-1]
    if latest.closed:
        return "onward"
    if latest.finished:
        return "close"
    return "collect" if latest.started else "print"
