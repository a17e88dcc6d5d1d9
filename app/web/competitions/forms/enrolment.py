"""What pasted names, or the rows of a table, do to a roster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from app.rules.competition import Player, Roster
from app.rules.registration import Details
from app.spreadsheets.cells import Unclear
from app.web.competitions.forms.partners import paired
from app.web.competitions.forms.player_table import Row
from app.web.competitions.forms.table_cells import details_in, reading


class Entry(NamedTuple):
    name: str
    row: Row | None
    """None for a name that stands in no table."""


@dataclass(frozen=True)
class Enrolment:
    names: tuple[str, ...]
    """The newcomers."""
    details: tuple[Details, ...]
    """Those of each newcomer."""
    changes: Mapping[str, Details]
    """What changes for players who are on the roster already, by id."""
    still_paid: int
    """How many have paid although the table says that they have not."""


def enrolment(entries: Sequence[Entry], roster: Roster = ()) -> Enrolment:
    """A table's row updates the player who has its name. Raises RuleError.

    It never takes back a payment, which may have been taken at the door after the table was made.
    """
    by_name = {player.name.lower(): player for player in roster}
    known = {player.id: player for player in roster}
    newcomers: list[Player] = []
    rows: dict[str, Row] = {}
    wanted: dict[str, dict[str, Any]] = {}
    for name, row in entries:
        old = by_name.get(name.lower()) if row else None
        player = old or Player(id=f"new {len(newcomers)}", name=name)
        if not old:
            newcomers.append(player)
        if row:
            rows[player.id], wanted[player.id] = row, dict(details_in(row, old))
    everybody = (*roster, *newcomers)
    cells = {own: (rows[own], one["tandem"]) for own, one in wanted.items() if one.get("tandem")}
    for own, tandem in paired(everybody, cells).items():
        wanted.setdefault(own, {})["tandem"] = tandem
    _check_numbers(everybody, rows, wanted)
    still_paid = [p.id for p in roster if p.paid and wanted.get(p.id, {}).get("paid") is False]
    for own in still_paid:
        del wanted[own]["paid"]
    changes = {
        own: {name: value for name, value in one.items() if value != getattr(known[own], name)}
        for own, one in wanted.items()
        if own in known
    }
    return Enrolment(
        names=tuple(player.name for player in newcomers),
        details=tuple(wanted.get(player.id, {}) for player in newcomers),
        changes={own: one for own, one in changes.items() if one},
        still_paid=len(still_paid),
    )


def free_numbers(roster: Roster) -> Iterator[int]:
    """The start numbers that nobody has, lowest first."""
    taken = {player.number for player in roster}
    return (number for number in count(1) if number not in taken)


def _check_numbers(roster: Roster, rows: Mapping[str, Row], wanted: Mapping[str, Details]) -> None:
    """The store checks this too, but cannot name the row."""
    numbers = {own: one["number"] for own, one in wanted.items() if "number" in one}
    names = {player.id: player.name for player in roster}
    holders = {player.number: player.id for player in roster if player.id not in numbers}
    for own, number in numbers.items():
        if number and holders.setdefault(number, own) != own:
            with reading(rows[own]):
                raise Unclear(
                    f"Startnummer: Die {number} hat schon {names[holders[number]]}. Zählt die "
                    "Spalte nur die Zeilen, nennen Sie sie bitte „Zeile“."
                )
