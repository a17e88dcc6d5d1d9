"""The form that changes a running list's head. It has a twin in the browser."""

from dataclasses import replace
from itertools import count
from typing import Any

from wtforms import StringField

from app.documents import head_json, rules_patch
from app.language import phrase, t
from app.rules import RuleError, SkatList
from app.rules.lists import MAX_PLAYERS, checked_head, usual_length
from app.rules.words import MAX_NAME, MAX_TITLE, check_new_names, clean_text
from app.web.common.forms.dates import PickedDateField
from app.web.common.forms.fields import Typed, WordsField
from app.web.common.forms.numbers import NumberField
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields

_SEATS = ("1", "2", "3", "4", "5")
_TOO_FEW = phrase(
    "Bitte eintragen, wer einspringt, oder statt „ist weg“ wieder einen Platz wählen."
)
_TOO_MANY = phrase("Bitte bei einem Spieler „ist weg“ wählen.")


def head_fields(skat_list: SkatList) -> Typed:
    """The fields with which the settings form opens."""
    fields = rule_fields(skat_list.scoring, skat_list.rules)
    fields["title"] = skat_list.title
    fields["date"] = str(skat_list.date or "")
    fields["length"] = str(skat_list.length or "")
    for number, name in enumerate(skat_list.players, 1):
        fields[f"name{number}"] = name
    for seat, player in enumerate(skat_list.seated, 1):
        fields[f"seat{player + 1}"] = str(seat)
    return fields


def length_under(scoring: str, seen: SkatList, played: int) -> int | None:
    """The length that the list gets with another scoring.

    Bierlachs runs to its limit and the others for twelve rounds. A length that the table has
    chosen itself stays, and no change of length ends the list or reopens it.
    """
    if (scoring == "bierlachs") == (seen.scoring == "bierlachs") or seen.agreed_length is not None:
        return seen.length
    if scoring == "bierlachs":
        usual = [usual_length(seen.scoring, seats) for seats in (3, 4, 5)]
        return None if seen.length in usual and played < (seen.length or 0) else seen.length
    length = usual_length("plain", len(seen.seated)) or 0
    return seen.length or (length if played < length else None)


def with_fitting_length(typed: Typed, seen: SkatList, played: int) -> Typed:
    """The typed fields. If the user left the length alone, it is adjusted to the chosen scoring.

    `length_for` is the scoring with which the form was last shown.
    """
    shown, wanted = (
        str(length_under(typed.get(name, seen.scoring), seen, played) or "")
        for name in ("length_for", "scoring")
    )
    fitted = typed.copy()
    if typed.get("length", "") == shown:
        fitted["length"] = wanted
    return fitted


class SettingsForm(HouseRulesForm):
    """Besides these fields, each player has `name1`, `name2`, … and `seat1`, `seat2`, ….

    The name field after the last player's is for a newcomer, or for a player who comes back.
    """

    title = WordsField(phrase("Titel"), MAX_TITLE)
    date = PickedDateField(phrase("Datum"))
    length = NumberField(phrase("Anzahl der Spiele"))
    joins = StringField(default="")
    """The newcomer's seat: `after 2` or `for 2` (a player's index), or empty for the first free."""

    def __init__(self, typed: Typed) -> None:
        super().__init__(typed)
        self.typed = typed

    def patch(self, seen: SkatList) -> dict[str, Any]:
        """A patch of the head, with only what the user changed from the list as it was `seen`."""
        self.check()
        known = len(seen.players)
        names = [self._name(number) for number in range(1, known + 1)]
        newcomer = self._name(known + 1) if known < MAX_PLAYERS else ""
        seats = self._seats(names)
        if newcomer:
            self._join(newcomer, names, seats, seen)
        elif self.joins.data:
            label = t("Spieler %(number)s", number=known + 1)
            raise RuleError(f"name{known + 1}", t("%(label)s: Der Name fehlt.", label=label))
        if not 3 <= len(seats) <= len(_SEATS):
            way = _TOO_FEW if len(seats) < 3 else _TOO_MANY
            raise RuleError(
                "table", t("Sitzordnung: Am Tisch sitzen 3 bis 5 Spieler. %(way)s", way=way)
            )
        wanted = replace(
            seen,
            title=self.title.data or "",
            date=self.date.data,
            players=tuple(names),
            table=tuple(seats[seat] for seat in sorted(seats)),
            scoring=self.scoring.data,
            length=self.length.data,
            rules=self.house_rules(),
        )
        if set(wanted.rules.bock_triggers) == set(seen.rules.bock_triggers):
            rules = replace(wanted.rules, bock_triggers=seen.rules.bock_triggers)
            wanted = replace(wanted, rules=rules)
        was = head_json(replace(seen, table=seen.seated))
        now = head_json(checked_head(wanted))
        check_new_names(names, seen.players)
        patch = {key: value for key, value in now.items() if value != was.get(key)}
        if "rules" in patch:
            patch["rules"] = rules_patch(seen.rules, wanted.rules)
        if "length" in patch and seen.agreed_length is not None:
            patch["agreed_length"] = None
        return patch

    def _name(self, number: int) -> str:
        field, label = f"name{number}", t("Spieler %(number)s", number=number)
        return clean_text(field, label, self.typed.get(field, ""), MAX_NAME)

    def _seats(self, names: list[str]) -> dict[float, int]:
        seats: dict[float, int] = {}
        for player in range(len(names)):
            seat = self.typed.get(f"seat{player + 1}")
            if seat not in _SEATS:
                continue
            if int(seat) in seats:
                taker = names[seats[int(seat)]]
                raise RuleError(
                    f"seat{player + 1}",
                    t(
                        "Platz %(seat)s: Dort sitzt schon %(name)s. "
                        "Bitte einen von beiden umsetzen.",
                        seat=seat,
                        name=taker,
                    ),
                )
            seats[int(seat)] = player
        return seats

    def _join(self, name: str, names: list[str], seats: dict[float, int], seen: SkatList) -> None:
        """Seats a player who was away under this name, or else adds the name to `names`."""
        staying = set(seen.seated) & set(seats.values())
        for player, known in enumerate(names):
            if player not in staying and known.lower() == name.lower():
                break
        else:
            player = len(names)
            names.append(name)
        for seat in [seat for seat in seats if seats[seat] == player]:
            if not self.joins.data:
                return
            del seats[seat]
        seats[self._joining(seats, seen)] = player

    def _joining(self, seats: dict[float, int], seen: SkatList) -> float:
        """The newcomer's seat number. One that ends in .5 lies between two seats."""
        if not self.joins.data:
            return next(seat for seat in count(1) if seat not in seats)
        for seat, player in seats.items():
            if self.joins.data in {f"for {player}", f"after {player}"}:
                return seat if self.joins.data == f"for {player}" else seat + 0.5
        # The player named in `joins` leaves with this same form, so use that player's old seat.
        for seat, player in enumerate(seen.seated, 1):
            if self.joins.data in {f"for {player}", f"after {player}"}:
                return seat - 0.5 if seat in seats else seat
        raise RuleError(
            "joins",
            t("Platz: Dieser Spieler sitzt nicht mehr am Tisch. Bitte einen anderen wählen."),
        )
