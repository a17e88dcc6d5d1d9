"""What the organiser's pages share: access checks, rendering and redirects."""

import datetime
from functools import partial
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from app.language import t
from app.rules.carry_over import carried_without_series
from app.rules.words import listed, points, signed
from app.store import Conflict, StoredCompetition
from app.web.common.context import store
from app.web.common.forms.once import once
from app.web.common.links import absolute, competition_links, table_links
from app.web.common.look import page_url
from app.web.common.reach import reach
from app.web.common.too_large import TooLargePages
from app.web.competitions.views.missing import missing_tables, missing_words, unfinished_tables

blueprint = Blueprint("organiser", __name__, url_prefix="/turnier")
if_too_large = TooLargePages(blueprint)


def organised(token: str) -> StoredCompetition:
    """Opens the competition. Raises unless `token` is the organiser's writing link."""
    store().competitions.stamp(token, write=True)
    return store().competitions.open(token)


def lead_readers_to_the_standings(token: str) -> None:
    """Aborts with a redirect to the standings if `token` is a reading link."""
    stamp = store().competitions.stamp(token)
    if not stamp.may_write:
        abort(redirect(url_for("standings.page", token=stamp.view_token)))


def own_url(token: str, page: str, **values: Any) -> str:
    return page_url(f"organiser.{page}", token=token, **values)


def go(token: str, page: str, **values: Any) -> Response:
    """Redirects to one of the organiser's pages after a form post."""
    return redirect(own_url(token, page, **values), 303)


def context(stored: StoredCompetition) -> dict[str, Any]:
    """The template variables that all the organiser's pages have."""
    return {
        "competition": stored,
        "links": competition_links(stored),
        "to": partial(own_url, stored.edit_token or ""),
        "unreachable": reach(absolute("")) == "computer",
        "carried_without_series": carried_without_series,
        "done": request.args.get("erledigt", ""),
        **{helper.__name__: helper for helper in (listed, points, signed, table_links)},
        **{
            helper.__name__: helper for helper in (missing_tables, missing_words, unfinished_tables)
        },
    }


def render(template: str, stored: StoredCompetition, **values: Any) -> str:
    return render_template(
        f"competitions/organiser/{template}.html", **context(stored), **values, once=once()
    )


def check_same_series(stored: StoredCompetition, number: int) -> None:
    """Raises Conflict if the form was opened for a deleted series whose number has been reused."""
    for series in stored.series:
        if series.number == number and request.form.get("series_id", series.id) != series.id:
            raise Conflict(
                t(
                    "Serie %(number)s wurde inzwischen gelöscht und neu angelegt. Bitte prüfen.",
                    number=number,
                )
            )


def now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()
