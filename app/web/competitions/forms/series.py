"""A series' date, and how it is seated."""

import datetime
from collections import defaultdict
from collections.abc import Sequence

from wtforms import SelectChoice

from app.language import joined, pgettext, phrase, t
from app.rules import RuleError
from app.rules.competition import MAX_ROSTER, Player
from app.rules.table import MOST_SEATS
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import ChoiceField, RulesForm, Typed
from app.web.common.forms.numbers import parse_number

_SEATINGS = {
    "draw": phrase("Auslosen"),
    "standing": phrase("Nach Stand setzen"),
    "season": phrase("Nach Gesamtwertung setzen"),
    "hand": phrase("Von Hand setzen"),
}


class DateForm(RulesForm):
    date = PickedDateField(
        phrase("Datum"), description=phrase("Serien mit demselben Datum sind ein Spieltag.")
    )

    def day(self) -> datetime.date:
        self.check()
        if self.date.data is None:
            raise RuleError("date", t("Datum: Bitte Tag, Monat und Jahr angeben."))
        return self.date.data


class SeriesForm(DateForm):
    seating = ChoiceField(phrase("Wer sitzt wo?"), _SEATINGS, default="draw")

    def hide_season(self) -> None:
        """Takes that choice off the page, unless it is the chosen one."""
        if self.seating.data != "season":
            self.seating.choices = [
                SelectChoice(*one) for one in _SEATINGS.items() if one[0] != "season"
            ]


class HandSeating:
    """Reads each player's `table-<id>` and `seat-<id>`. An empty seat means the first free one."""

    def __init__(self, present: Sequence[Player], typed: Typed) -> None:
        self.errors: dict[str, str] = {}
        """Messages by field name."""
        self._seats: defaultdict[int, dict[int, Player]] = defaultdict(dict)
        self._waiting: defaultdict[int, list[Player]] = defaultdict(list)
        for player in present:
            try:
                self._place(player, typed)
            except RuleError as error:
                self.errors[error.field or ""] = joined(": ", [player.name, error.message])

    def tables(self) -> tuple[tuple[str, ...], ...]:
        """Each table's player ids, clockwise. `app.rules` checks the tables' sizes."""
        if self.errors:
            raise RuleError(None, t("Noch nicht gesetzt: Bitte die markierten Felder prüfen."))
        last = max([*self._seats, *self._waiting], default=0)
        return tuple(self._clockwise(table) for table in range(1, last + 1))

    def _clockwise(self, table: int) -> tuple[str, ...]:
        seats, waiting = self._seats[table], iter(self._waiting[table])
        chosen = [seats.get(seat) or next(waiting, None) for seat in range(1, MOST_SEATS + 1)]
        return tuple(player.id for player in (*chosen, *waiting) if player)

    def _place(self, player: Player, typed: Typed) -> None:
        table_field, seat_field = f"table-{player.id}", f"seat-{player.id}"
        table = parse_number(typed.get(table_field, ""))
        if table is None or not 1 <= table <= MAX_ROSTER // 3:
            raise RuleError(table_field, t("Bitte die Nummer des Tisches eingeben."))
        if not typed.get(seat_field, "").strip():
            self._waiting[table].append(player)
            return
        seat = parse_number(typed[seat_field])
        if seat is None or not 1 <= seat <= MOST_SEATS:
            raise RuleError(
                seat_field,
                pgettext("seat", "Möglich sind die Plätze 1 bis %(most)s.", most=MOST_SEATS),
            )
        if (sitting := self._seats[table].setdefault(seat, player)) is not player:
            raise RuleError(
                seat_field, t("Auf diesem Platz sitzt schon %(name)s.", name=sitting.name)
            )
