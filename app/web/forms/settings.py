"""Changes to a running list's head. The twin of static/js/settings/reading.js."""

from dataclasses import replace
from itertools import count
from typing import Any

from wtforms import StringField

from app.documents import head_json
from app.rules import RuleError, SkatList
from app.rules.lists import MAX_PLAYERS, checked_head
from app.rules.words import MAX_NAME, MAX_TITLE, clean_text
from app.web.forms.dates import PickedDateField
from app.web.forms.deal import Typed
from app.web.forms.fields import WordsField
from app.web.forms.house_rules import HouseRulesForm, rule_fields
from app.web.forms.numbers import NumberField

_SEATS = ("1", "2", "3", "4", "5")


def head_fields(skat_list: SkatList) -> Typed:
    """The form as it opens."""
    fields = rule_fields(skat_list.scoring, skat_list.rules)
    fields["title"] = skat_list.title
    fields["date"] = str(skat_list.date or "")
    fields["length"] = str(skat_list.length or "")
    for number, name in enumerate(skat_list.players, 1):
        fields[f"name{number}"] = name
    for seat, player in enumerate(skat_list.seated, 1):
        fields[f"seat{player + 1}"] = str(seat)
    return fields


class SettingsForm(HouseRulesForm):
    """Each player also has `name1` … and `seat1` …. A name after the last is a newcomer's."""

    title = WordsField("Titel", MAX_TITLE)
    date = PickedDateField("Datum")
    length = NumberField("Anzahl der Spiele")
    joins = StringField(default="")
    """The newcomer's place: `after 2`, `for 2` (a player's index), or else the first free seat."""

    def __init__(self, typed: Typed) -> None:
        super().__init__(typed)
        self.typed = typed

    def patch(self, seen: SkatList) -> dict[str, Any]:
        """Only what the user has changed of the list that he saw."""
        self.check()
        known = len(seen.players)
        names = [self._name(number) for number in range(1, min(known + 1, MAX_PLAYERS) + 1)]
        names = names if any(names[known:]) else names[:known]
        wanted = replace(
            seen,
            title=self.title.data or "",
            date=self.date.data,
            players=tuple(names),
            table=self._table(names, known),
            scoring=self.scoring.data,
            length=self.length.data,
            rules=self.house_rules(),
        )
        was = head_json(replace(seen, table=seen.seated))
        now = head_json(checked_head(wanted))
        if set(was["rules"]["bock_triggers"]) == set(now["rules"]["bock_triggers"]):
            now["rules"]["bock_triggers"] = was["rules"]["bock_triggers"]
        patch = _changed(was, now)
        if "rules" in patch:
            patch["rules"] = _changed(was["rules"], now["rules"])
        if "length" in patch and seen.agreed_length is not None:
            patch["agreed_length"] = None
        return patch

    def _name(self, number: int) -> str:
        field = f"name{number}"
        return clean_text(field, f"Spieler {number}", self.typed.get(field, ""), MAX_NAME)

    def _table(self, names: list[str], known: int) -> tuple[int, ...]:
        seats: dict[float, int] = {}
        for player in range(known):
            seat = self.typed.get(f"seat{player + 1}")
            if seat not in _SEATS:
                continue
            if int(seat) in seats:
                taker = names[seats[int(seat)]]
                raise RuleError(f"seat{player + 1}", f"Platz {seat}: Dort sitzt schon {taker}.")
            seats[int(seat)] = player
        if len(names) > known:
            seats[self._joining(seats)] = known
        elif self.joins.data:
            raise RuleError(f"name{known + 1}", f"Spieler {known + 1}: Der Name fehlt.")
        return tuple(seats[seat] for seat in sorted(seats))

    def _joining(self, seats: dict[float, int]) -> float:
        if not self.joins.data:
            return next(seat for seat in count(1) if seat not in seats)
        for seat, player in seats.items():
            if self.joins.data in {f"for {player}", f"after {player}"}:
                return seat if self.joins.data == f"for {player}" else seat + 0.5
        raise RuleError("joins", "Platz: Dieser Spieler sitzt nicht mehr am Tisch.")


def _changed(was: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if value != was.get(key)}
