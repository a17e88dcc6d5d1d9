"""What pasted names, or the rows of a table, do to a roster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from app.language import t
from app.rules.competition import Player, Roster
from app.rules.currencies import EURO
from app.rules.registration import Details
from app.spreadsheets.cells import Unclear
from app.web.competitions.forms.partners import tandems
from app.web.competitions.forms.player_table import Row
from app.web.competitions.forms.table_cells import Faults, amount_in, details_in
from app.web.competitions.forms.team_names import united


class Entry(NamedTuple):
    name: str
    row: Row | None
    """None for a name that stands in no table."""
    renames: str = ""
    """The id of the player who is on the roster under another name."""


@dataclass(frozen=True)
class Enrolment:
    names: tuple[str, ...]
    """The newcomers."""
    details: tuple[Details, ...]
    """Those of each newcomer."""
    changes: Mapping[str, Details]
    """What changes for players who are on the roster already, by id."""
    renamed: Mapping[str, str]
    """The new names, by id."""
    still_paid: int
    """How many have paid although the table says that they have not."""
    unchecked_amounts: bool
    """Whether the table names amounts while there is no entry fee to compare them with."""


def enrolment(
    entries: Sequence[Entry], roster: Roster = (), fee_cents: int = 0, currency: str = EURO
) -> Enrolment:
    """A table's row updates the player who has its name. Raises RuleError.

    It never takes back a payment, which may have been taken at the door after the table was made.
    """
    known = {player.id: player for player in roster}
    renamed = {entry.renames: entry.name for entry in entries if entry.renames in known}
    roster = tuple(replace(one, name=renamed.get(one.id, one.name)) for one in roster)
    by_name = {player.name.lower(): player for player in roster}
    faults = Faults()
    newcomers: list[Player] = []
    rows: dict[str, Row] = {}
    wanted: dict[str, dict[str, Any]] = {}
    for name, row, _ in entries:
        old = by_name.get(name.lower()) if row else None
        player = old or Player(id=f"new {len(newcomers)}", name=name)
        if not old:
            newcomers.append(player)
        if row:
            details = details_in(row, old, fee_cents, faults, currency)
            rows[player.id], wanted[player.id] = row, dict(details)
    everybody = (*roster, *newcomers)
    _join_up(everybody, rows, wanted, faults)
    _check_numbers(everybody, rows, wanted, faults)
    faults.check()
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
        renamed=renamed,
        still_paid=len(still_paid),
        unchecked_amounts=not fee_cents and any(amount_in(row, currency) for row in rows.values()),
    )


def free_numbers(roster: Roster) -> Iterator[int]:
    """The start numbers that nobody has, lowest first."""
    taken = {player.number for player in roster}
    return (number for number in count(1) if number not in taken)


def _column(wanted: Mapping[str, Details], name: str) -> dict[str, Any]:
    return {own: one[name] for own, one in wanted.items() if name in one}


def _join_up(
    roster: Roster, rows: Mapping[str, Row], wanted: dict[str, dict[str, Any]], faults: Faults
) -> None:
    """Gives those in `wanted` who belong together the same name of their team and tandem."""
    for own, team in united(roster, "team", _column(wanted, "team")).items():
        wanted[own]["team"] = team
    found = tandems(
        roster, _column(wanted, "tandem"), lambda own: faults.reading(rows[own], "tandem")
    )
    for own, tandem in found.items():
        wanted.setdefault(own, {})["tandem"] = tandem


def _check_numbers(
    roster: Roster, rows: Mapping[str, Row], wanted: Mapping[str, Details], faults: Faults
) -> None:
    """The store checks this too, but cannot name the row."""
    numbers = _column(wanted, "number")
    names = {player.id: player.name for player in roster}
    holders = {player.number: player.id for player in roster if player.id not in numbers}
    for own, number in numbers.items():
        if number and holders.setdefault(number, own) != own:
            with faults.reading(rows[own], "number"):
                raise Unclear(
                    t(
                        "Startnummer: Die %(number)s hat schon %(name)s. Bitte eine freie Nummer "
                        "eintragen. Zählt die Spalte nur die Zeilen, nennen Sie sie „Zeile“.",
                        number=number,
                        name=names[holders[number]],
                    )
                )
