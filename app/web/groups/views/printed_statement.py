"""The statement on A4. Its pages are cut here, so that they can be rendered a few at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.language import decimal, phrase, t, translated
from app.rules import RuleError
from app.rules.dates import day
from app.sheets.lettering import wrapped
from app.web.groups.views.statement import ACCOUNT_HEADS, StatementView

MOST_PRINTED = 6000
# The heads that are too wide for their columns get two lines.
_BROKEN_HEADS = {3: phrase("Beiträge,\nStrafen"), 6: phrase("Unter-\neinander")}
PRINTED_HEADS = [_BROKEN_HEADS.get(column, head) for column, head in enumerate(ACCOUNT_HEADS)]
# In millimetres, as templates/groups/cash/statement.html sets them.
_PAGE, _LINE, _ROW_PADDING, _TABLE_HEAD = 262, 4, 1.5, 26
_TITLE_LINE, _ABOVE_THE_ACCOUNTS, _SIGNATURES = 7.5, 70, 26
# In ems of the column's text.
_TITLE_WIDTH, _NAME_WIDTH, _WORDS_WIDTH = 22, 10, 27

Section = Literal["accounts", "bookings"]


class Row(NamedTuple):
    lines: list[str]
    """Its words, wrapped."""
    figures: list[str]
    lead: tuple[str, ...] = ()
    """The cells before its words."""
    style: str = ""


@dataclass
class Page:
    room: float = _PAGE
    tables: dict[Section, list[Row]] = field(default_factory=dict)


def figure(cents: int) -> str:
    """An amount without its currency."""
    whole, rest = divmod(abs(cents), 100)
    return "−" * (cents < 0) + translated(decimal(f"{whole}.{rest:02}"))


def printed_pages(it: StatementView, club_name: str) -> list[Page]:
    if len(it.sums.bookings) > MOST_PRINTED:
        too_many = t(
            "Jahr: Das PDF fasst höchstens %(most)s Buchungen. Bitte ein Jahr, Excel oder CSV "
            "wählen.",
            most=MOST_PRINTED,
        )
        raise RuleError("jahr", too_many)
    titles = (it.view.group.terms.title, club_name)
    title_lines = sum(len(wrapped(title, _TITLE_WIDTH, bold=True)) for title in titles)
    pages = [Page(_PAGE - _ABOVE_THE_ACCOUNTS - max(2, title_lines) * _TITLE_LINE)]
    _fill(pages, "accounts", _accounts(it))
    _fill(pages, "bookings", _bookings(it))
    return pages


def _fill(pages: list[Page], section: Section, rows: Iterable[Row]) -> None:
    for row in rows:
        height = len(row.lines) * _LINE + _ROW_PADDING + (_SIGNATURES if row.style == "end" else 0)
        if pages[-1].room < height + (0 if section in pages[-1].tables else _TABLE_HEAD):
            pages.append(Page())
        page = pages[-1]
        page.room -= height + (0 if section in page.tables else _TABLE_HEAD)
        page.tables.setdefault(section, []).append(row)


def _accounts(it: StatementView) -> Iterator[Row]:
    *members, (total, sums) = it.accounts
    for name, cents in members:
        yield Row(wrapped(name, _NAME_WIDTH), list(map(figure, cents)))
    yield Row([total], list(map(figure, sums)), style="total")


def _bookings(it: StatementView) -> Iterator[Row]:
    """Only what moves cash has an amount under `Ein` or `Aus`, so that both columns add up."""
    sums, view = it.sums, it.view
    yield Row([t("Anfangsbestand")], ["", "", "", figure(sums.opening_cents)], ("", ""))
    for one, after in sums.bookings:
        words = " · ".join(filter(None, [view.title(one), view.detail(one)]))
        figures = ["", "", "", figure(after)]
        if one.cancelled:
            words = t(
                "Storniert am %(date)s: %(booking)s (%(amount)s)",
                date=day(one.cancelled),
                booking=words,
                amount=view.group.money(one.cents),
            )
        else:
            figures[1 if one.cash_cents > 0 else 2 if one.cash_cents else 0] = figure(one.cents)
        lead = (str(one.id), day(one.date))
        yield Row(wrapped(words, _WORDS_WIDTH), figures, lead, "cancelled" if one.cancelled else "")
    by_kind = sums.sums
    pairs = (
        by_kind["paid"] + by_kind["charge"],
        by_kind["deposit"] + by_kind["income"],
        by_kind["payout"] + by_kind["expense"],
    )
    yield Row(
        [t("Summen und Endbestand")], [*map(figure, (*pairs, sums.closing_cents))], ("", ""), "end"
    )
