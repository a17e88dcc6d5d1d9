"""The payout on A4. Its pages are cut here, so that they can be rendered a few at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from app.documents.club import Club
from app.language import t, translated
from app.rules.currencies import money
from app.sheets.lettering import wrapped
from app.web.competitions.views.payout import Block, PayoutView, Winner
from app.web.competitions.views.prizes import some

# In millimetres, as templates/competitions/organiser/payout_paper.html sets them. A page leaves a
# little room for letters of fallback fonts.
_PAGE, _LINE, _ROW_PADDING, _TABLE_HEAD, _TOTAL = 260, 4.4, 6, 8, 11
_TITLE_LINE, _LOGO, _BELOW_THE_TITLE, _AROUND_A_NOTE = 7.5, 14, 12, 2
_BALANCE_HEAD, _BALANCE_PADDING, _SIGNATURES = 16, 1.2, 18
# In ems of their text.
_TITLE_WIDTH, _PAGE_WIDTH, _NAME_WIDTH, _PRIZE_WIDTH = 22, 52, 13.5, 15.5
_BALANCE_WIDTH, _AMOUNT_WIDTH = 56, 5.5
_MOST_LINES_IN_A_ROW, _MOST_NAMED = 25, 5


class Row(NamedTuple):
    rank: str
    name: list[str]
    players: list[str]
    prizes: list[str]
    amount: str
    """Empty if the winner's prizes go on in the next row."""

    @property
    def height(self) -> float:
        return max(len(self.name) + len(self.players), len(self.prizes)) * _LINE + _ROW_PADDING


@dataclass
class Page:
    room: float = _PAGE - _TABLE_HEAD
    rows: list[Row] = field(default_factory=list)
    has_total: bool = False


def notes(it: PayoutView) -> list[str]:
    """The lines below the title."""
    owing, absent = (some((x.name for x in own), _MOST_NAMED) for own in (it.owing, it.absent))
    shortfall = it.payout.shortfall
    found = [
        it.provisional and t("Vorläufig: %(reason)s", reason=it.provisional),
        owing and t("Nicht als bezahlt abgehakt: %(names)s.", names=owing),
        absent and t("Bezahlt, aber nicht gespielt: %(names)s.", names=absent),
        it.odd_tandems,
        shortfall
        and t("Für die Preise fehlen im Topf %(amount)s.", amount=it.stored.money(shortfall)),
    ]
    return [words for words in found if words]


def printed_pages(it: PayoutView, club: Club) -> list[Page]:
    """The balance and the signatures stand together on the last one."""
    named = _TITLE_LINE * len(wrapped(it.stored.terms.title, _TITLE_WIDTH, bold=True))
    named += _LINE * len(wrapped(club.name, _TITLE_WIDTH * 1.7))
    head = (
        max(named, _LOGO * bool(club.logo)) + _BELOW_THE_TITLE + sum(map(_note_height, notes(it)))
    )
    pages = [Page(_PAGE - _TABLE_HEAD - head)]
    rows = [row for winner in it.winners for row in _rows(winner, it.stored.currency)]
    for number, row in enumerate(rows, 1):
        height = row.height + _TOTAL * (number == len(rows))
        if pages[-1].room < height:
            pages.append(Page())
        pages[-1].rows.append(row)
        pages[-1].room -= height
    pages[-1].has_total = True
    blocks = it.balance
    highest = max(_block_height(block, _BALANCE_WIDTH / len(blocks)) for block in blocks)
    balance = _BALANCE_HEAD + highest + _note_height(it.group_note)
    return pages + [Page()] * (pages[-1].room < balance + _SIGNATURES)


def _block_height(block: Block, width: float) -> float:
    lines = [*(line.words for line in block.lines), t("Summe")]
    return sum(_LINE * len(wrapped(x, width - _AMOUNT_WIDTH)) + _BALANCE_PADDING for x in lines)


def _note_height(words: str) -> float:
    return _LINE * len(wrapped(words, _PAGE_WIDTH, bold=True)) + _AROUND_A_NOTE


def _rows(winner: Winner, currency: str) -> Iterator[Row]:
    """One, unless he wins more than fits on a part of a page."""
    name = wrapped(winner.name, _NAME_WIDTH, bold=True)
    players = wrapped(winner.players, _NAME_WIDTH)
    lines = [line for words in winner.prizes for line in wrapped(words, _PRIZE_WIDTH)]
    amount = translated(money(winner.cents, currency)) if winner.cents else "–"
    for start in range(0, len(lines), _MOST_LINES_IN_A_ROW):
        end = start + _MOST_LINES_IN_A_ROW
        last = end >= len(lines)
        yield Row(str(winner.rank or ""), name, players, lines[start:end], amount * last)
