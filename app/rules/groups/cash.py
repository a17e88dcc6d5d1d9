"""The cash book: bookings are facts, and every balance is derived from them and from the lists.

A positive balance is money that the member is to get.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from app.language.phrases import phrase
from app.rules.currencies import EURO, money
from app.rules.errors import RuleError
from app.rules.groups.evenings import check_date
from app.rules.words import MAX_NOTE, clean_text

Kind = Literal["paid", "deposit", "payout", "charge", "income", "expense"]

MAX_BOOKINGS = 50_000
MAX_BOOKED_CENTS = 100_000_000

# The sign with which a booking goes into its member's balance, and into the kitty's cash.
_SIGNS: dict[Kind, tuple[int, int]] = {
    "paid": (1, 0),
    "deposit": (1, 1),
    "payout": (-1, -1),
    "charge": (-1, 0),
    "income": (0, 1),
    "expense": (0, -1),
}


class Booking(NamedTuple):
    """A tuple, since a group reads tens of thousands of them."""

    kind: Kind
    cents: int
    date: datetime.date
    member: str | None = None
    to: str | None = None
    """Who receives a `paid`."""
    note: str = ""
    evening: datetime.date | None = None
    """The evening that it settles, if any."""
    id: int = 0
    """Its number in the book, from 1."""
    batch: int = 0
    """The id of the first booking that the same tap made."""
    cancelled: datetime.date | None = None
    """The day on which it was cancelled. It then stays in the book, but counts for nothing."""

    @property
    def cash_cents(self) -> int:
        """What it adds to the kitty's cash, unless it is cancelled."""
        return _SIGNS[self.kind][1] * self.cents

    @property
    def content(self) -> tuple[object, ...]:
        """Equal for two bookings that differ only in their place in the book."""
        return self.kind, self.cents, self.date, self.member, self.to, self.note, self.evening

    @property
    def transfer(self) -> "Transfer":
        """Who has paid whom. Only for the kinds that `Transfer.booking` makes."""
        if self.kind == "payout":
            return Transfer(None, self.member, self.cents)
        return Transfer(self.member, self.to, self.cents)

    def effects(self) -> Iterator[tuple[str, int]]:
        """What it adds to which balances, unless it is cancelled."""
        if self.member:
            yield self.member, _SIGNS[self.kind][0] * self.cents
        if self.to:
            yield self.to, -self.cents


class Due(NamedTuple):
    """What one list, or one series of a competition, leaves one member."""

    date: datetime.date
    member: str
    money_cents: int
    fee_cents: int


class Transfer(NamedTuple):
    """A payment that is proposed. None stands for the kitty."""

    payer: str | None
    payee: str | None
    cents: int

    def booking(self, date: datetime.date) -> Booking:
        if self.payer and self.payee:
            return Booking("paid", self.cents, date, self.payer, self.payee)
        kind: Kind = "deposit" if self.payer else "payout"
        return Booking(kind, self.cents, date, self.payer or self.payee)


@dataclass(frozen=True)
class CashBook:
    dues: tuple[Due, ...]
    bookings: tuple[Booking, ...]
    """In the order of booking, with the cancelled ones."""

    @cached_property
    def valid(self) -> list[Booking]:
        """The bookings that are not cancelled."""
        return [booking for booking in self.bookings if not booking.cancelled]

    @cached_property
    def balances(self) -> Counter[str]:
        """By member's id. Who is missing has 0."""
        found: Counter[str] = Counter()
        for due in self.dues:
            found[due.member] += due.money_cents - due.fee_cents
        for booking in self.valid:
            for member, cents in booking.effects():
                found[member] += cents
        return found

    @cached_property
    def cash_cents(self) -> int:
        return sum(booking.cash_cents for booking in self.valid)

    @property
    def settled_cents(self) -> int:
        """What the kitty will hold once all have paid and been paid."""
        return self.cash_cents - self.balances.total()

    def is_booked_again(self, booking: Booking) -> bool:
        """Whether a later booking that counts is just like this one."""
        later = self.bookings[booking.id :]
        return any(one.content == booking.content and not one.cancelled for one in later)

    def batch_of(self, booking: Booking) -> list[Booking]:
        """All that the same tap booked."""
        after = self.bookings[booking.batch - 1 :]
        return list(takewhile(lambda one: one.batch == booking.batch, after))

    def until(self, last: datetime.date) -> "CashBook":
        """The book with only what is dated up to that day."""
        return CashBook(
            tuple(due for due in self.dues if due.date <= last),
            tuple(booking for booking in self.bookings if booking.date <= last),
        )


def settlement(balances: Mapping[str, int]) -> list[Transfer]:
    """Payments that bring these balances to 0, with at most one for each that is open.

    A debt and a claim of the same amount are paired first. The kitty takes or gives the rest.
    """
    owed: dict[str | None, int] = dict(sorted(balances.items(), key=lambda it: -abs(it[1])))
    owed[None] = -sum(balances.values())
    claims: defaultdict[int, list[str | None]] = defaultdict(list)
    for who, cents in reversed(owed.items()):
        claims[cents].append(who)
    found = []
    for payer, cents in list(owed.items()):
        if cents < 0 and claims[-cents]:
            found.append(Transfer(payer, claims[-cents].pop(), -cents))
            owed[payer] = owed[found[-1].payee] = 0
    payees = [who for who, cents in reversed(owed.items()) if cents > 0]
    for payer in owed:
        while owed[payer] < 0:
            payee = payees[-1]
            found.append(Transfer(payer, payee, min(-owed[payer], owed[payee])))
            owed[payer] += found[-1].cents
            owed[payee] -= found[-1].cents
            if not owed[payee]:
                payees.pop()
    return found


def checked_booking(booking: Booking, currency: str = EURO) -> Booking:
    """Checks a booking whose members are given by id, and cleans its note."""
    if not 1 <= booking.cents <= MAX_BOOKED_CENTS:
        raise RuleError(
            "cents",
            phrase(
                "Betrag: Möglich sind %(lowest)s bis %(highest)s.",
                lowest=money(1, currency),
                highest=money(MAX_BOOKED_CENTS, currency),
            ),
        )
    check_date(booking.date)
    personal = bool(_SIGNS[booking.kind][0])
    if personal and not booking.member:
        raise RuleError("member", phrase("Mitglied: Bitte angeben, um wen es geht."))
    if booking.member and not personal:
        raise RuleError(
            "member", phrase("Mitglied: Einnahmen und Ausgaben betreffen nur die Kasse.")
        )
    if booking.kind == "paid" and booking.to in (None, booking.member):
        raise RuleError("to", phrase("Empfänger: Bitte jemand anderen als den Zahler angeben."))
    if booking.to and booking.kind != "paid":
        raise RuleError(
            "to", phrase("Empfänger: Den gibt es nur, wenn einer einen anderen bezahlt.")
        )
    return booking._replace(note=clean_text("note", phrase("Notiz"), booking.note, MAX_NOTE))
