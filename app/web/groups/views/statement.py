"""A year's statement for the treasurer: its tables, and from them the spreadsheet."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass
from decimal import Decimal
from functools import cached_property

from app.clock import today
from app.language import pgettext, phrase, pphrase, t, translated
from app.rules.currencies import CURRENCIES, EURO
from app.rules.dates import day
from app.rules.groups.statement import Account, Statement, statement
from app.spreadsheets import Cell, Table
from app.web.groups.forms.members import shown_name
from app.web.groups.views.cash import KINDS, CashView

ACCOUNT_HEADS = (
    *(
        pphrase("account", "Anfang"),
        phrase("Spielgeld"),
        phrase("Gebühren"),
        phrase("Beiträge, Strafen"),
    ),
    *(
        phrase("Eingezahlt"),
        phrase("Ausgezahlt"),
        phrase("Untereinander"),
        pphrase("account", "Ende"),
    ),
)
Sum = tuple[str, int]


def sums_of_the_kitty(sums: Statement) -> list[Sum]:
    """What leads from the opening to the closing cash."""
    return [
        (t("Einzahlungen"), sums.sums["deposit"]),
        (t("Auszahlungen"), -sums.sums["payout"]),
        (t("Einnahmen"), sums.sums["income"]),
        (t("Ausgaben"), -sums.sums["expense"]),
    ]


@dataclass(frozen=True)
class StatementView:
    view: CashView
    year: int | None

    @cached_property
    def sums(self) -> Statement:
        return statement(self.view.book, self.year)

    @property
    def scope(self) -> str:
        return (
            pgettext("statement", "Abrechnung %(year)s", year=self.year)
            if self.year
            else t("Abrechnung aller Jahre")
        )

    @property
    def period(self) -> str:
        days = [t("01.01. bis 31.12.%(year)s", year=self.year)] if self.year else []
        # Five currencies are called Dollar, so any but the euro goes by its code.
        currency = self.view.group.currency
        unit = CURRENCIES[currency].whole if currency == EURO else currency
        return " · ".join(
            [*days, t("Stand vom %(date)s", date=day(today())), t("Beträge in %(unit)s", unit=unit)]
        )

    @property
    def blocks(self) -> dict[str, list[Sum]]:
        """By their headings. In each, the last line is the sum of the others."""
        sums, total = self.sums, self.sums.total
        settled = sums.closing_cents - total.closing
        balances = [account.closing for account in sums.accounts.values()]
        return {
            t("Bargeld"): [
                (t("Anfangsbestand"), sums.opening_cents),
                *sums_of_the_kitty(sums),
                (t("Endbestand"), sums.closing_cents),
            ],
            t("Wenn alle gezahlt haben"): [
                (t("Am Anfang"), sums.opening_cents - total.opening),
                (t("Gebühren"), -total.fees),
                (t("Beiträge und Strafen"), -total.charge),
                *sums_of_the_kitty(sums)[2:],
                (t("Am Ende"), settled),
            ],
            t("Gegenprobe"): [
                (t("Endbestand"), sums.closing_cents),
                (t("Offene Schulden"), -sum(cents for cents in balances if cents < 0)),
                (t("Offene Guthaben"), -sum(cents for cents in balances if cents > 0)),
                (t("Am Ende"), settled),
            ],
        }

    @property
    def accounts(self) -> list[tuple[str, list[int]]]:
        """Each name with its figures under `ACCOUNT_HEADS`. The last row has their sums."""
        moved = self.sums.accounts
        named = [(shown_name(one), moved[one.id]) for one in self.view.people if one.id in moved]
        return [(name, _figures(one)) for name, one in [*named, (t("Summe"), self.sums.total)]]

    def table(self) -> Table:
        below = list(self._below())
        return Table(
            name=pgettext("statement", "Abrechnung"),
            above=[
                [self.view.group.terms.title],
                [self.scope],
                [self.period],
            ],
            header=[
                *(
                    t("Datum"),
                    t("Nr."),
                    pgettext("booking", "Art"),
                    t("Mitglied"),
                    t("Empfänger"),
                    t("Notiz"),
                ),
                *(t("Betrag"), t("Kasse"), t("Bestand"), t("Storniert am")),
            ],
            rows=list(self._bookings()),
            below=[line for line, _ in below],
            strong=[index for index, (_, strong) in enumerate(below) if strong],
        )

    def _bookings(self) -> Iterator[list[Cell]]:
        """The column `Kasse` adds up to the change in cash, so a cancelled booking has none."""
        name = self.view.group.names.get
        for one, after in self.sums.bookings:
            moved = _units(one.cash_cents) if one.cash_cents and not one.cancelled else None
            who = name(one.member or ""), name(one.to or "")
            yield [
                *(one.date, one.id, translated(KINDS[one.kind]), *who, self.view.detail(one)),
                *(_units(one.cents), moved, _units(after), one.cancelled),
            ]

    def _below(self) -> Iterator[tuple[list[Cell], bool]]:
        """Each line, and whether it is bold."""
        for heading, lines in self.blocks.items():
            yield [heading], True
            for line in lines:
                yield [line[0], _units(line[1])], line is lines[-1]
            yield [], False
        yield [t("Konten"), *map(translated, ACCOUNT_HEADS)], True
        accounts = self.accounts
        for row in accounts:
            yield [row[0], *map(_units, row[1])], row is accounts[-1]


def _figures(account: Account) -> list[int]:
    return [*astuple(account), account.closing]


def _units(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
