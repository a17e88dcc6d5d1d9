"""Seating a series, for the first time or anew."""

import datetime
from collections.abc import Collection

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.documents.competition import SeriesPlan
from app.rules import RuleError
from app.rules.seating import table_sizes
from app.store import Conflict, NotInCompetition, StoredCompetition, StoredSeries
from app.web.context import store
from app.web.forms.deal import Typed
from app.web.forms.series import HandSeating, SeriesForm
from app.web.pages.organiser.common import (
    blueprint,
    by_name,
    form_key,
    go,
    now,
    organised,
    render,
)

_SMALL_HOURS = datetime.timedelta(hours=5)


@blueprint.route("/<token>/serie/neu", methods=["GET", "POST"])
@blueprint.route("/<token>/serie/<int:series>/setzen", methods=["GET", "POST"])
def seat(token: str, series: int | None = None) -> ResponseReturnValue:
    """Seating by hand has a second step, which carries the first in hidden fields."""
    stored, posted = organised(token), request.method == "POST"
    old = None if series is None else stored.series_numbered(series)
    typed = MultiDict(request.form) if posted else _proposal(stored, old)
    form = SeriesForm(typed)
    ticked = set(typed.getlist("present"))
    present = by_name(player for player in stored.roster if player.id in ticked)
    hand, status = None, 200
    sizes: list[int] = []
    try:
        if posted and "back" not in typed:
            date, sizes = form.day(), table_sizes(len(present))
            ids = tuple(player.id for player in present)
            if form.seating.data != "hand":
                plan = SeriesPlan(seating=form.seating.data, date=date, players=ids)
                return _save(token, old, plan)
            if "by_hand" in typed:
                hand = HandSeating(present, typed)
                return _save(
                    token, old, SeriesPlan(seating="hand", date=date, tables=hand.tables())
                )
    except RuleError as error:
        form.show(error)
        status = 422
    except (Conflict, NotInCompetition) as error:
        form.form_errors = [error.message]
        status = 409
    earlier = [other for other in stored.series if other is not old]
    html = render(
        "by_hand" if sizes and form.seating.data == "hand" else "seating",
        stored,
        form=form,
        typed=typed,
        number=old.number if old else max((other.number for other in earlier), default=0) + 1,
        old=old,
        unfinished=[other for other in earlier if not (other.finished or other.closed)],
        players=by_name(stored.roster),
        present=present,
        ticked=ticked,
        sizes=sizes,
        errors=hand.errors if hand else {},
    )
    return html, status


def _save(token: str, old: StoredSeries | None, plan: SeriesPlan) -> ResponseReturnValue:
    if old:
        seated = store().competitions.reseat_series(token, old.number, plan, form_key())
    else:
        seated = store().competitions.add_series(token, plan, form_key())
    unranked = plan.seating == "standing" and seated.seating == "draw"
    return go(token, "series", series=seated.number, erledigt="gelost" if unranked else "gesetzt")


def _proposal(stored: StoredCompetition, old: StoredSeries | None) -> Typed:
    date = old.date if old else _next_date(stored, now())
    present = _seated(old) if old else _expected(stored, date)
    typed = MultiDict([("date", date.isoformat()), *(("present", player) for player in present)])
    if old:
        typed["seating"] = "standing" if old.seating == "season" else old.seating
        for table in old.tables:
            for number, player in enumerate(table.summary.seated, 1):
                typed[f"table-{player}"], typed[f"seat-{player}"] = str(table.number), str(number)
    return typed


def _next_date(stored: StoredCompetition, moment: datetime.datetime) -> datetime.date:
    """An evening may be prepared days ahead, and goes on past midnight."""
    if stored.series and stored.series[-1].date >= (moment - _SMALL_HOURS).date():
        return stored.series[-1].date
    return moment.date()


def _seated(series: StoredSeries) -> set[str]:
    return {player for table in series.tables for player in table.summary.seated}


def _expected(stored: StoredCompetition, date: datetime.date) -> Collection[str]:
    """Later in an evening: those of its last series, and who has joined the roster since."""
    expected = {player.id for player in stored.expected(date)}
    evening = stored.day(date).series
    if not evening:
        return expected
    known = {p.id for series in stored.series for table in series.tables for p in table.players}
    last = max(index for index, player in enumerate(stored.roster) if player.id in known)
    return expected & (_seated(evening[-1]) | {player.id for player in stored.roster[last + 1 :]})
