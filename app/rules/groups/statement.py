"""The cash book as a treasurer lays it out: a year's statement, and one member's account."""

import datetime
from collections import Counter, defaultdict
from dataclasses import astuple, dataclass
from typing import NamedTuple

from app.rules.groups.cash import Booking, CashBook, Due, Kind


@dataclass
class Account:
    """What moved one balance in a year, in cents. Each has the sign with which it counts."""

    opening: int = 0
    stakes: int = 0
    fees: int = 0
    charge: int = 0
    deposit: int = 0
    payout: int = 0
    paid: int = 0
    """What he paid other members, less what they paid him."""

    @property
    def closing(self) -> int:
        return sum(astuple(self))


@dataclass(frozen=True)
class Statement:
    opening_cents: int
    sums: Counter[Kind]
    """Of the bookings that are not cancelled, without a sign."""
    accounts: dict[str, Account]
    """By member's id, for all who had a balance or whose balance moved."""
    bookings: list[tuple[Booking, int]]
    """By date, with the cancelled ones. Each comes with the kitty's cash after it."""

    @property
    def closing_cents(self) -> int:
        return self.bookings[-1][1] if self.bookings else self.opening_cents

    @property
    def total(self) -> Account:
        return Account(*map(sum, zip(*map(astuple, self.accounts.values()), strict=True)))


def statement(book: CashBook, year: int | None) -> Statement:
    """Covers what is dated in that year. None stands for all time."""
    before = CashBook((), ())
    if year and year > datetime.MINYEAR:
        before = book.until(datetime.date(year - 1, 12, 31))
    accounts: defaultdict[str, Account] = defaultdict(Account)
    for member, cents in before.balances.items():
        if cents:
            accounts[member].opening = cents
    for due in book.dues:
        if year in (None, due.date.year):
            accounts[due.member].stakes += due.money_cents
            accounts[due.member].fees -= due.fee_cents
    sums: Counter[Kind] = Counter()
    cash, rows = before.cash_cents, []
    dated = (one for one in book.bookings if year in (None, one.date.year))
    for booking in sorted(dated, key=lambda one: one.date):
        if not booking.cancelled:
            cash += booking.cash_cents
            sums[booking.kind] += booking.cents
            for member, cents in booking.effects():
                vars(accounts[member])[booking.kind] += cents
        rows.append((booking, cash))
    return Statement(before.cash_cents, sums, dict(accounts), rows)


class Entry(NamedTuple):
    """One line of a member's account."""

    cause: Due | Booking
    """A `Due` sums all of one day's lists."""
    cents: int
    """What it adds to his balance, unless it is cancelled."""
    balance_cents: int
    """After it."""


def entries(book: CashBook, member: str) -> list[Entry]:
    """All that explains his balance, oldest first. On one day, the lists come first."""
    days: dict[datetime.date, Due] = {}
    for due in book.dues:
        if due.member == member:
            _, _, money, fees = days.get(due.date, (None, None, 0, 0))
            days[due.date] = Due(due.date, member, money + due.money_cents, fees + due.fee_cents)
    his = [booking for booking in book.bookings if member in (booking.member, booking.to)]
    causes: list[Due | Booking] = [*days.values(), *his]
    found, balance = [], 0
    for cause in sorted(causes, key=lambda one: one.date):
        if isinstance(cause, Due):
            cents = cause.money_cents - cause.fee_cents
            balance += cents
        else:
            cents = sum(amount for who, amount in cause.effects() if who == member)
            balance += 0 if cause.cancelled else cents
        found.append(Entry(cause, cents, balance))
    return found


def years(book: CashBook) -> list[int]:
    """From the last year in which anything is dated back to the first, with the empty ones."""
    dated = {due.date.year for due in book.dues} | {one.date.year for one in book.bookings}
    return list(range(max(dated), min(dated) - 1, -1)) if dated else []
