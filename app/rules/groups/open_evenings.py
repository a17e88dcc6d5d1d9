"""Which evenings are still to be paid.

Balances are exact, but this is inferred: a deposit or a payout need not name an evening. Such a
payment counts toward the member's charges first, and then toward his oldest evenings.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass

from app.rules.groups.cash import Booking, CashBook

Evenings = dict[datetime.date, dict[str, int]]
"""For each date: who is to get (+) or to pay (−) how many cents."""


def open_evenings(book: CashBook) -> Evenings:
    """The evenings that are not settled, the latest first.

    It goes back in time, and explains each member's balance by his latest evenings.
    """
    left, loose = _left_by_evenings(book)
    accounts = {who: _Account(cents) for who, cents in book.balances.items()}
    for booking in loose:
        for member, cents in booking.effects():
            accounts[member].book(booking, cents)
    found = {}
    for date in sorted(left, reverse=True):
        shares = {who: accounts[who].open_part(date, cents) for who, cents in left[date].items()}
        shares = {who: cents for who, cents in shares.items() if cents}
        if all(accounts[who].needs_no_payment(cents) for who, cents in shares.items()):
            for who in shares:
                accounts[who].covered_until = datetime.date.max
        else:
            found[date] = shares
            for who, cents in shares.items():
                accounts[who].unexplained -= cents
    return found


@dataclass
class _Account:
    unexplained: int
    """The member's balance, less the evenings and charges that have been found open so far."""
    covered_until: datetime.date = datetime.date.min
    """His evenings up to this day are open only as far as his balance shows."""
    older_charges: int = 0
    """What his last payment has left unpaid of the charges before it."""
    newer_charges: int = 0
    """The charges since then. They are open in full."""

    def book(self, booking: Booking, cents: int) -> None:
        """Takes in a charge, or a payment that names no evening. It adds `cents` to his balance."""
        if booking.kind == "charge":
            self.newer_charges -= cents
            self.unexplained -= cents
            return
        charged = self.older_charges + self.newer_charges
        self.unexplained -= self.newer_charges
        # Whoever is paid out has had his charges set off.
        self.older_charges, self.newer_charges = max(0, charged - cents) if cents > 0 else 0, 0
        self.covered_until = max(self.covered_until, booking.date)

    def open_part(self, date: datetime.date, cents: int) -> int:
        """How much is open of the `cents` that this evening left him."""
        if date > self.covered_until:
            return cents
        self.unexplained -= _within(-self.older_charges, self.unexplained)
        self.older_charges = 0
        return _within(cents, self.unexplained)

    def needs_no_payment(self, cents: int) -> bool:
        """Whether his earlier evenings make up for `cents`, or his credit covers that debt."""
        return self.unexplained in (0, self.newer_charges) or cents < 0 < self.unexplained


def _left_by_evenings(book: CashBook) -> tuple[Evenings, list[Booking]]:
    """What each evening left after the payments for it, and the bookings for no evening.

    A list may be given another date or be deleted after it was paid. So payments follow it to
    its new date, and a date without any money of its own is no evening.
    """
    left: defaultdict[datetime.date, Counter[str]] = defaultdict(Counter)
    for due in book.dues:
        left[due.date][due.member] += due.money_cents - due.fee_cents
    played = set(left)
    for booking in book.valid:
        if booking.evening:
            for member, cents in booking.effects():
                left[booking.evening][member] += cents
    paired = _paid_under_another_date(left, {one.evening for one in book.valid})
    evenings = {date: dict(left[date]) for date in played - paired}
    named = played | paired
    return evenings, [one for one in book.valid if one.evening not in named]


def _paid_under_another_date(
    left: Mapping[datetime.date, Mapping[str, int]], paid: Set[datetime.date | None]
) -> set[datetime.date]:
    """Pairs of dates: one was paid too much by exactly what the other, unpaid one asks."""

    def amounts(date: datetime.date, sign: int) -> frozenset[tuple[str, int]]:
        return frozenset((who, sign * cents) for who, cents in left[date].items() if cents)

    overpaid = {amounts(date, -1): date for date in left if date in paid}
    paired = set()
    for date in left:
        if date not in paid and (other := overpaid.pop(amounts(date, 1), None)):
            paired |= {date, other}
    return paired


def _within(cents: int, bound: int) -> int:
    """`cents`, brought into the range between 0 and `bound`."""
    return max(min(0, bound), min(cents, max(0, bound)))
