"""What deleting a group takes with it, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from app.rules.words import listed
from app.store import StoredGroup


class Consequences(NamedTuple):
    deleted: str
    released: str
    """What the group has adopted. Empty for nothing."""


def consequences(group: StoredGroup) -> Consequences:
    lists = sum(one.adopted for one in group.lists)
    competitions = sum(one.adopted for one in group.competitions)
    deleted = _counted(
        (len(group.lists) - lists, "Liste", "Listen"),
        (len(group.results), "eingetragenes Ergebnis", "eingetragene Ergebnisse"),
        (len(group.competitions) - competitions, "Turnier", "Turniere"),
        (len(group.cash_book.bookings), "Buchung", "Buchungen"),
    )
    released = list(_counted((lists, "Liste", "Listen"), (competitions, "Turnier", "Turniere")))
    owed = ["die offenen Beträge der Kasse"] if any(group.cash_book.balances.values()) else []
    everything = ["die Mitglieder", "die Tabelle", *deleted, *owed]
    return Consequences(listed(everything), listed(released) if released else "")


def _counted(*things: tuple[int, str, str]) -> Iterable[str]:
    return (f"{count} {one if count == 1 else many}" for count, one, many in things if count)
