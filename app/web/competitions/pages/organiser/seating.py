"""Seating a series, for the first time or anew."""

from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.documents.competition import SeriesPlan
from app.language import pphrase, t
from app.rules import RuleError
from app.rules.competition import Player, by_name
from app.rules.mates import mates_among
from app.rules.seating import table_sizes
from app.store import Conflict, NotInCompetition, StoredCompetition, StoredSeries
from app.store.competitions import desk
from app.store.competitions.series_plans import season_differs, seating_of
from app.web.common.context import store
from app.web.common.forms.fields import Typed
from app.web.common.forms.once import form_key
from app.web.competitions.forms.roster import NewcomersForm
from app.web.competitions.forms.series import HandSeating, SeriesForm
from app.web.competitions.pages.organiser.dates import next_date
from app.web.competitions.pages.organiser.enrolling import enrol
from app.web.competitions.pages.organiser.shared import blueprint, go, now, organised, render
from app.web.competitions.views.proposed_ticks import (
    at_the_door,
    ticks_for_new,
    ticks_for_reseating,
)

_KINDS = {
    "team": pphrase("within a sentence", "Mannschaften"),
    "tandem": pphrase("within a sentence", "Tandems"),
    "club": pphrase("within a sentence", "Vereine"),
}


@blueprint.route("/<token>/serie/neu", methods=["GET", "POST"])
@blueprint.route("/<token>/serie/<int:series>/setzen", methods=["GET", "POST"])
def seat(token: str, series: int | None = None) -> ResponseReturnValue:
    """Seating by hand has a second step, which carries the first in hidden fields.

    `nummer` is the number of the new series that the form was opened for.
    """
    stored, posted = organised(token), request.method == "POST"
    old = None if series is None else stored.series_numbered(series)
    number = old.number if old else max((one.number for one in stored.series), default=0) + 1
    meant = None if old else (request.form if posted else request.args).get("nummer", type=int)
    taken = next((one for one in stored.series if one.number == meant), None)
    if taken and not posted:
        return render("seated", stored, series=taken, number=number)
    typed, source = (MultiDict(request.form), "") if posted else _proposal(stored, old)
    newcomers = _Newcomers(stored, typed)
    if newcomers.asked:
        stored = newcomers.add(token)
        typed.update(("present", player.id) for player in newcomers.added)
    form, ticked = SeriesForm(typed), set(typed.getlist("present"))
    present = by_name(player for player in stored.roster if player.id in ticked)
    hand, status = None, newcomers.status
    sizes: list[int] = []
    try:
        if posted and not ("back" in typed or newcomers.asked):
            date, sizes = form.day(), table_sizes(len(present))
            ids = tuple(player.id for player in present)
            if form.seating.data != "hand":
                plan = SeriesPlan(seating=form.seating.data, date=date, players=ids)
                return _save(token, old, plan, meant)
            if "by_hand" in typed:
                hand = HandSeating(present, typed)
                plan = SeriesPlan(seating="hand", date=date, tables=hand.tables())
                return _save(token, old, plan, meant)
    except RuleError as error:
        form.show(error)
        status = 422
    except (Conflict, NotInCompetition) as error:
        form.form_errors = [error.message]
        # The organiser now sees the conflict, so base the form's next try on the current state.
        stored, status = organised(token), 409
        if old:
            old = stored.series_numbered(old.number)
            typed["replaces"] = seating_of(old)
        elif stored.series:
            taken = next((one for one in stored.series if one.number == meant), None)
            meant = number = stored.series[-1].number + 1
    earlier = [other for other in stored.series if other is not old]
    _offer_season(form, replace(stored, series=tuple(earlier)))
    html = render(
        "by_hand" if sizes and form.seating.data == "hand" else "seating",
        stored,
        form=form,
        typed=typed,
        number=meant if taken else number,
        taken=taken if status == 409 else None,
        old=old,
        earlier=earlier,
        newcomers=newcomers,
        players=by_name(stored.roster),
        present=present,
        ticked=ticked,
        source=source,
        apart=_kept_apart(stored),
        sizes=sizes,
        errors=hand.errors if hand else {},
    )
    return html, status


class _Newcomers:
    """The part of the seating form that adds names to the roster."""

    def __init__(self, stored: StoredCompetition, typed: Typed) -> None:
        self._stored, self._typed = stored, typed
        self.added: list[Player] = []
        self.status = 200
        self._open(typed.get("seen", len(stored.roster), type=int), typed)
        self._filled_in = bool((self.form.players.data or "").strip())
        # A typed name is never ignored, whichever button sent the form.
        self.asked = "add" in typed or self._filled_in

    def add(self, token: str) -> StoredCompetition:
        try:
            # Check against the roster as it was when the form opened. Otherwise a form that is sent
            # twice would find its own names taken.
            entries = self.form.entries(self._typed, self._stored.roster[: self.seen])
            if entries:
                enrol(self._stored, entries, guest=self.form.guest.data)
            elif not self._filled_in:
                raise RuleError("players", t("Teilnehmer: Bitte einen Namen eingeben."))
        except RuleError as error:
            self.form.show(RuleError((error.field or "").partition(".")[0], error.message))
            self.status = 422
            return self._stored
        stored = organised(token)
        names = {entry.name.lower() for entry in entries}
        self.added = [player for player in stored.roster if player.name.lower() in names]
        self._open(len(stored.roster), MultiDict())
        return stored

    def _open(self, seen: int, typed: Typed) -> None:
        self.seen = seen
        # The field names change with each newcomer, so that the browser's saved draft does not fill
        # in a name that has been added already.
        self.form = NewcomersForm(typed, prefix=f"new{seen}")


def _save(
    token: str, old: StoredSeries | None, plan: SeriesPlan, number: int | None
) -> ResponseReturnValue:
    competitions, key = store().competitions, form_key()
    if old:
        replaces = request.form.get("replaces")
        seated = competitions.reseat_series(token, old.number, plan, key, replaces=replaces)
    else:
        seated = competitions.add_series(token, plan, key, number=number)
    _tick_at_the_door(token, seated)
    unranked = plan.seating != "draw" and seated.seating == "draw"
    return go(token, "series", series=seated.number, erledigt="gelost" if unranked else "gesetzt")


def _tick_at_the_door(token: str, series: StoredSeries) -> None:
    """Where the door is in use, who is seated is present. Else the next series would lack him."""
    stored, date, seated = organised(token), series.date, series.seated
    missed = (
        p for p in stored.roster if p.id in seated and not (p.present_on and p.present_on >= date)
    )
    changes = {player.id: {"present_on": date} for player in missed}
    if changes and at_the_door(stored, date):
        store().competitions.change(token, "seated", lambda it: desk.note(it, changes))


def _proposal(stored: StoredCompetition, old: StoredSeries | None) -> tuple[Typed, str]:
    """The form as it opens, and the words that say where its ticks come from."""
    date = old.date if old else next_date(stored, now())
    present, source = ticks_for_reseating(stored, old) if old else ticks_for_new(stored, date)
    typed = MultiDict([("date", date.isoformat()), *(("present", player) for player in present)])
    if old:
        typed["replaces"] = seating_of(old)
        # Before a date's first result, "standing" is the choice that leads to the season's table.
        begun = any(one.started for one in stored.series if one.date == date and one is not old)
        typed["seating"] = "standing" if old.seating == "season" and not begun else old.seating
        for table in old.tables:
            for number, player in enumerate(table.summary.seated, 1):
                typed[f"table-{player}"], typed[f"seat-{player}"] = str(table.number), str(number)
    return typed, source


def _offer_season(form: SeriesForm, others: StoredCompetition) -> None:
    if not (form.date.data and season_differs(others, form.date.data)):
        form.hide_season()


def _kept_apart(stored: StoredCompetition) -> list[str]:
    """The kinds of mates that the roster has, as the form names them. One club of all is none."""
    staying = [player.id for player in stored.roster if not player.left]
    kinds = (one.kind for one in mates_among(stored.roster, staying) if len(one.ids) < len(staying))
    return [_KINDS[kind] for kind in dict.fromkeys(kinds)]
