"""What deleting a group takes with it, in words."""

from typing import NamedTuple

from app.language import ngettext, t
from app.rules.words import listed
from app.store import StoredGroup


class Consequences(NamedTuple):
    deleted: str
    released: str
    """What the group has adopted. Empty for nothing."""


def consequences(group: StoredGroup) -> Consequences:
    lists = sum(one.adopted for one in group.lists)
    competitions = sum(one.adopted for one in group.competitions)
    results, bookings = len(group.results), len(group.cash_book.bookings)
    deleted = [
        t("die Mitglieder"),
        t("die Tabelle"),
        _lists(len(group.lists) - lists),
        ngettext("%(num)s eingetragenes Ergebnis", "%(num)s eingetragene Ergebnisse", results)
        if results
        else "",
        _competitions(len(group.competitions) - competitions),
        ngettext("%(num)s Buchung", "%(num)s Buchungen", bookings) if bookings else "",
        t("die offenen Beträge der Kasse") if any(group.cash_book.balances.values()) else "",
    ]
    released = [_lists(lists), _competitions(competitions)]
    return Consequences(listed([*filter(None, deleted)]), listed([*filter(None, released)]))


def _lists(count: int) -> str:
    return ngettext("%(num)s Liste", "%(num)s Listen", count) if count else ""


def _competitions(count: int) -> str:
    return ngettext("%(num)s Turnier", "%(num)s Turniere", count) if count else ""
