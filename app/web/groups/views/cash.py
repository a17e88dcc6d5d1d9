"""The cash book in words."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.clock import today
from app.language import pgettext, phrase, pphrase, t, translated
from app.rules.competition import Player, by_name
from app.rules.dates import day, short_day
from app.rules.groups.cash import Booking, CashBook, Kind, Transfer, settlement
from app.rules.groups.open_evenings import Evenings, open_evenings
from app.rules.groups.proposal import fingerprint
from app.rules.groups.statement import years
from app.store import StoredGroup
from app.web.groups.forms.members import shown_name
from app.web.groups.forms.years import WantedYear

KINDS: dict[Kind, str] = {
    "deposit": phrase("Einzahlung"),
    "payout": phrase("Auszahlung"),
    "income": phrase("Einnahme"),
    "expense": pphrase("money", "Ausgabe"),
    "charge": phrase("Beitrag oder Strafe"),
    "paid": phrase("Zahlung untereinander"),
}


class Balance(NamedTuple):
    id: str
    name: str
    cents: int


class OpenEvening(NamedTuple):
    date: datetime.date
    payments: list[Transfer]
    shown: str
    """What its button sends."""


class EveningMoney(NamedTuple):
    left: list[tuple[str, int, str]]
    """For each player: his id, what the evening left him, and of what that consists."""
    open: OpenEvening | None
    paid: list[Booking]
    """What the last tap booked for this evening, unless it is cancelled."""
    is_rest: bool
    """Whether `open` differs from `left`, because something has been paid."""
    has_refunds: bool
    """Whether someone's open amount lies outside the range from 0 to what the evening left him."""


@dataclass(frozen=True)
class CashView:
    group: StoredGroup
    book: CashBook

    day = staticmethod(day)

    def signed(self, cents: int) -> str:
        return "+" * (cents > 0) + translated(self.group.money(cents))

    def standing(self, cents: int) -> str:
        """A balance, as it stands below a name."""
        if not cents:
            return t("ausgeglichen")
        amount = self.group.money(abs(cents))
        return (
            t("bekommt %(amount)s", amount=amount)
            if cents > 0
            else t("schuldet %(amount)s", amount=amount)
        )

    def parts_of_a_due(self, money_cents: int, fee_cents: int) -> str:
        named = ((t("Spielgeld"), money_cents), (t("Gebühren"), -fee_cents))
        return " · ".join(f"{name}\u00a0{self.signed(cents)}" for name, cents in named if cents)

    @cached_property
    def played_on(self) -> set[datetime.date]:
        """The days with a list. What is due on other days comes from a competition."""
        return {one.date for one in self.group.lists}

    @cached_property
    def unpaid(self) -> Evenings:
        return open_evenings(self.book)

    @property
    def people(self) -> list[Player]:
        """By name, and so in an order that no payment changes. Guests and the retired come last."""
        return sorted(by_name(self.group.roster), key=lambda one: not one.active)

    def balance(self, player: Player) -> Balance:
        return Balance(player.id, shown_name(player), self.book.balances[player.id])

    def balances(self) -> list[Balance]:
        """A guest who has settled keeps his row for the day, so that no other row moves."""
        now = today()
        recent = {who for b in self.book.bookings if b.date == now for who in (b.member, b.to)}
        return [
            self.balance(one)
            for one in self.people
            if one.active or self.book.balances[one.id] or one.id in recent
        ]

    @property
    def outlook(self) -> str:
        """What lies between the cash and what the kitty will hold."""
        if net := self.book.balances.total():
            amount = self.group.money(abs(net))
            return (
                t("%(amount)s offen", amount=amount)
                if net < 0
                else t("%(amount)s geht ab", amount=amount)
            )
        return t("gleich viel") if any(self.book.balances.values()) else t("nichts offen")

    @property
    def years(self) -> list[int]:
        return years(self.book) or [today().year]

    def year(self, wanted: WantedYear) -> int | None:
        """The default is the latest year with any money that has begun."""
        return wanted.of(self.group) if wanted.jahr else min(self.years[0], today().year)

    def title(self, booking: Booking) -> str:
        name, payee = (self.group.names.get(who or "") for who in (booking.member, booking.to))
        match booking.kind:
            case "deposit":
                return t("%(name)s hat eingezahlt", name=name)
            case "payout":
                return t("An %(name)s ausgezahlt", name=name)
            case "charge":
                return t("Beitrag oder Strafe für %(name)s", name=name)
            case "paid":
                return t("%(name)s hat an %(payee)s gezahlt", name=name, payee=payee)
        return translated(KINDS[booking.kind])

    def detail(self, booking: Booking) -> str:
        evening = (
            t("für den Abend am %(date)s", date=day(booking.evening)) if booking.evening else ""
        )
        return " · ".join(filter(None, [booking.note, evening]))

    def amount(self, booking: Booking) -> str:
        """It has a sign if it changes the kitty's cash."""
        return (
            self.signed(booking.cash_cents)
            if booking.cash_cents
            else self.group.money(booking.cents)
        )

    def date(self, date: datetime.date) -> str:
        return short_day(date) if date.year == today().year else day(date)

    def payment(self, transfer: Transfer) -> str:
        payer, payee = (who and self.group.names[who] for who in (transfer.payer, transfer.payee))
        if not payer:
            return t("Die Kasse an %(payee)s", payee=payee)
        return (
            pgettext("payment", "%(payer)s an %(payee)s", payer=payer, payee=payee)
            if payee
            else t("%(payer)s an die Kasse", payer=payer)
        )

    def summary(self, bookings: Sequence[Booking]) -> str:
        """What one tap has booked."""
        first, count = bookings[0], len(bookings)
        if count == 1:
            return f"{self.title(first)}, {translated(self.group.money(first.cents))}"
        if first.kind == "charge":
            return t(
                "je %(amount)s für %(count)s Mitglieder",
                amount=self.group.money(first.cents),
                count=count,
            )
        if first.evening:
            return t(
                "%(count)s Zahlungen für den Abend am %(date)s",
                count=count,
                date=self.date(first.evening),
            )
        return t("%(count)s Zahlungen", count=count)

    def open_evening(self, date: datetime.date) -> OpenEvening | None:
        amounts = self.unpaid.get(date)
        if not amounts:
            return None
        return OpenEvening(date, settlement(amounts), f"{date}:{fingerprint(amounts)}")

    def evenings_paid_today(self) -> dict[datetime.date, list[Booking]]:
        """With what the last tap booked for each."""
        now = today()
        return _last_taps(one for one in self.book.valid if one.date == now)

    def evening(self, date: datetime.date) -> EveningMoney:
        money: Counter[str] = Counter()
        fees: Counter[str] = Counter()
        for due in self.book.dues:
            if due.date == date:
                money[due.member] += due.money_cents
                fees[due.member] += due.fee_cents
        left = [
            (who, money[who] - fees[who], self.parts_of_a_due(money[who], fees[who]))
            for who in money
        ]
        unpaid, asked = self.unpaid.get(date, {}), {who: cents for who, cents, _ in left if cents}
        return EveningMoney(
            sorted(left, key=lambda one: -one[1]),
            self.open_evening(date),
            _last_taps(one for one in self.book.valid if one.evening == date).get(date, []),
            unpaid != asked,
            any(cents * (asked.get(who, 0) - cents) < 0 for who, cents in unpaid.items()),
        )


def _last_taps(bookings: Iterable[Booking]) -> dict[datetime.date, list[Booking]]:
    """For each evening that these bookings settle, those of its last batch."""
    found: dict[datetime.date, list[Booking]] = {}
    for one in bookings:
        if one.evening in found and found[one.evening][0].batch == one.batch:
            found[one.evening].append(one)
        elif one.evening:
            found[one.evening] = [one]
    return found
