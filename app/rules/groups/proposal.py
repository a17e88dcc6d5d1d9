"""How to settle all, in a way that stays the same while the members pay one after the other."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from app.rules.groups.cash import CashBook, Transfer, settlement


@dataclass(frozen=True)
class Proposal:
    since: int
    """How many bookings the book had when it was made."""
    payments: tuple[Transfer, ...]
    paid: frozenset[Transfer] = frozenset()

    @property
    def open(self) -> list[Transfer]:
        return [payment for payment in self.payments if payment not in self.paid]


def proposal(book: CashBook, since: int | None = None) -> Proposal:
    """The one made after `since` bookings if its open payments still settle all, or else a new one.

    A new one after each payment might pair the rest differently from what they have been told.
    """
    if since is not None and 0 <= since < len(book.bookings):
        payments = settlement(CashBook(book.dues, book.bookings[:since]).balances)
        later = (one for one in book.valid if one.id > since and one.kind != "charge")
        paid = frozenset(payments) & {one.transfer for one in later}
        earlier = Proposal(since, tuple(payments), paid)
        if _settles(earlier.open, book.balances):
            return earlier
    return Proposal(len(book.bookings), tuple(settlement(book.balances)))


def _settles(payments: list[Transfer], balances: Mapping[str, int]) -> bool:
    left = Counter(balances)
    for payer, payee, cents in payments:
        if payer:
            left[payer] += cents
        if payee:
            left[payee] -= cents
    return not any(left.values())


def fingerprint(amounts: Mapping[str, int]) -> str:
    """Changes with any of the amounts. A page sends it back to say which ones it showed."""
    still = sorted(item for item in amounts.items() if item[1])
    return hashlib.sha256(repr(still).encode()).hexdigest()[:12]
