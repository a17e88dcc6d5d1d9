"""The standings for `templates/competitions/standings/paper.html`.

WeasyPrint's time grows with the number of boxes, so a row's numbers are one run of text, aligned in
columns by spaces as wide as a digit. Page breaks are computed here, so that the pages can be
rendered in separate jobs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.documents.club import Club
from app.language import current, pgettext, t, translated
from app.rules.currencies import CURRENCIES
from app.rules.standings import Placing
from app.sheets.lettering import DIGIT_EM, FIGURE_SPACE, width_em, wrapped
from app.web.common.slots import View
from app.web.competitions.views.chosen_tables import only_tables
from app.web.competitions.views.ranked import Ranked
from app.web.competitions.views.ranking import kitty_head, prize_head
from app.web.competitions.views.teams import TeamColumn, TeamTable, affiliations

# The font for PDFs has no triangles.
_ARROWS = str.maketrans("▲▼", "↑↓")
_HEADING_EM = 0.8
_MOST_COLUMNS_IN_LARGE_TYPE = 9
# The template's dimensions, in points. A page leaves a little room for letters of fallback fonts.
_WIDTH, _HEADER_WIDTH, _HEIGHT_FOR_ROWS = 510, 425, 730
_CODE_HEIGHT, _BELOW_THE_HEADER = 63, 12
_LOGO_WIDTH, _LOGO_HEIGHT = 125, 43
_LINE_EM, _AROUND_A_ROW_EM = 1.2, 0.64
_LARGE_TYPE, _SMALL_TYPE = 10.5, 8.5
_SMALL_LINE_EM, _MOST_SMALL_LINES = 0.85, 20
_NARROWEST_NAME_EM, _NARROWEST_TEAM_EM = 8, 16
_AROUND_A_CAPTION, _HEADS_HEIGHT = 30, 15

Row = tuple[str, list[str], str, str]
"""Rank, the lines of the name, the middle columns and the result."""
_Padded = tuple[tuple[str, float], list[str]]
"""A column's heading and width in em, and each row's text padded to that width."""


@dataclass(frozen=True, kw_only=True)
class Section:
    """One table: the players', the teams' or the tandems'. Widths are in em of its `size`."""

    size: float
    name_head: str
    heads: list[tuple[str, float]]
    """Those of the middle columns and of the result, with their widths."""
    rows: list[tuple[Row, list[str]]]
    """Each with its lines in small type: a team's members."""
    caption: str = ""
    rule: str = ""

    @property
    def middle_em(self) -> float:
        return sum(em for _, em in self.heads[:-1])

    @property
    def result_em(self) -> float:
        return self.heads[-1][1]


class Block(NamedTuple):
    """What one page has of the section with this index."""

    section: int
    begins: bool
    rows: list[tuple[Row, list[str]]]


def printed_view(ranking: Ranked, club: Club | None = None, only: str = "") -> View:
    with_players, teams = only_tables(ranking, only)
    sections = [*([_players(ranking)] if with_players else []), *map(_teams, teams)]
    notes = _notes(ranking, with_players=with_players)
    pages = _pages(sections, _header_height(ranking.title, notes, club or Club()))
    ems = {"head_em": _HEADING_EM, "rank_em": _rank_em(), "small_em": _SMALL_LINE_EM}
    return {"sections": sections, "notes": notes, "pages": pages, **ems}


def _players(ranking: Ranked) -> Section:
    rank, _, *middle, result = ranking.columns
    placings, plays_for = ranking.placings, affiliations(ranking)
    small = len(ranking.columns) > _MOST_COLUMNS_IN_LARGE_TYPE
    gap, point = 1 if small else 2, current().decimal_sign
    padded = [
        _padded(one.head, map(one.text, placings), gap, point * (one.kind == "fee"))
        for one in middle
    ]
    heads = [*(head for head, _ in padded), (result.head, 6 if ranking.averaged else 4.5)]
    size = _SMALL_TYPE if small else _LARGE_TYPE
    size = min(size, _WIDTH / (_taken_em(heads) + _NARROWEST_NAME_EM))
    name_em = _WIDTH / size - _taken_em(heads)
    rows: list[Row] = [
        (
            _rank(rank.value(placing)),
            wrapped(_name(ranking, placing, plays_for.get(placing.id)), name_em),
            "".join(own),
            result.text(placing),
        )
        for placing, *own in zip(placings, *(texts for _, texts in padded), strict=True)
    ]
    return Section(size=size, name_head=t("Name"), heads=heads, rows=[(row, []) for row in rows])


def _teams(table: TeamTable) -> Section:
    """If the series' columns leave the names too little room, they become a line below them."""
    padded = _team_columns(table, table.columns)
    result = (table.result_head, 5.5)
    room = _WIDTH / _LARGE_TYPE - result[1]
    crowded = room - _taken_em([head for head, _ in padded]) < _NARROWEST_TEAM_EM
    if crowded:
        padded = _team_columns(table, [one for one in table.columns if one.kind != "series"])
    heads = [*(head for head, _ in padded), result]
    name_em = _WIDTH / _LARGE_TYPE - _taken_em(heads)
    small_em = (_WIDTH / _LARGE_TYPE - _rank_em()) / _SMALL_LINE_EM
    rows = []
    for team, *own in zip(table.placings, *(texts for _, texts in padded), strict=True):
        name = wrapped(table.name(team), name_em)
        below = [table.series_words(team) if crowded else [], table.members_with_points(team)]
        lines = [line for words in below for line in wrapped(" · ".join(words), small_em)]
        row = (_rank(team.rank), name, "".join(own), table.result(team))
        # A row never breaks, so a team with more members than a page holds takes several.
        for start in range(0, len(lines) or 1, _MOST_SMALL_LINES):
            rows.append((row, lines[start : start + _MOST_SMALL_LINES]))
            row = (_rank(None), [t("(Fortsetzung)")], "", "")
    return Section(
        size=_LARGE_TYPE,
        name_head=table.singular,
        heads=heads,
        rows=rows,
        caption=table.heading,
        rule=table.explanation,
    )


def _team_columns(table: TeamTable, columns: Sequence[TeamColumn]) -> list[_Padded]:
    signs = {"series": " (:)" * table.league, "detail": ""}
    return [_padded(one.head, map(one.text, table.placings), 2, signs[one.kind]) for one in columns]


def _rank(rank: object) -> str:
    return str(rank or "").rjust(4, FIGURE_SPACE)


def _rank_em() -> float:
    return 4 * DIGIT_EM + width_em("   ")


def _taken_em(heads: Sequence[tuple[str, float]]) -> float:
    """The width of the rank and of these columns."""
    return _rank_em() + sum(em for _, em in heads)


def _name(ranking: Ranked, placing: Placing, plays_for: str | None) -> str:
    moved = ranking.movement(placing)
    sign = translated(moved.sign).translate(_ARROWS) if moved else ""
    if moved and moved.kind == "new":
        sign = f"({sign})"
    name = ranking.name.text(placing)
    return f"{name} · {plays_for} {sign}" if plays_for else f"{name} {sign}"


def _notes(ranking: Ranked, *, with_players: bool) -> list[tuple[str, bool]]:
    """The lines below the title, and whether each is bold."""
    rule = translated(ranking.rule) + f" ↑↓ {translated(ranking.compared)}" * bool(ranking.compared)
    notes = [
        (ranking.subtitle, True),
        (ranking.warning(), True),
        (rule * with_players, False),
        *((words, False) for words in ranking.footnotes),
    ]
    return [(translated(words), bold) for words, bold in notes if words]


def _pages(sections: Sequence[Section], taken: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for index, section in enumerate(sections):
        # The height for rows allows for the headings of one table on a page.
        above = _caption_height(section) + _HEADS_HEIGHT * bool(index)
        block = Block(index, begins=True, rows=[])
        for row, small in section.rows:
            lines = len(row[1]) + _SMALL_LINE_EM * len(small)
            height = above + section.size * (_LINE_EM * lines + _AROUND_A_ROW_EM)
            if taken + height > _HEIGHT_FOR_ROWS and pages[-1]:
                pages.append([])
                block, taken = Block(index, begins=not block.rows, rows=[]), 0
            if not block.rows:
                pages[-1].append(block)
            block.rows.append((row, small))
            taken, above = taken + height, 0
        if not section.rows:
            pages[-1].append(block)
    return pages


def _caption_height(section: Section) -> float:
    if not section.caption:
        return 0
    return _AROUND_A_CAPTION + 10 * _LINE_EM * (1 + len(wrapped(section.rule, _WIDTH / 10)))


def _header_height(title: str, notes: Sequence[tuple[str, bool]], club: Club) -> float:
    def height(text: str, size: float, width: float = _HEADER_WIDTH) -> float:
        return size * _LINE_EM * len(wrapped(text, width / size, bold=True)) + 3

    beside = _HEADER_WIDTH - _LOGO_WIDTH * bool(club.logo)
    named = height(title, 17, beside) + height(club.name, 10, beside)
    written = max(named, _LOGO_HEIGHT * bool(club.logo)) + sum(
        height(words, 10) for words, _ in notes
    )
    return max(written, _CODE_HEIGHT) + _BELOW_THE_HEADER


def _shortened(head: str) -> str:
    short = {t("Gewonnen"): t("Gew."), t("Verloren"): t("Verl.")}
    for code, one in CURRENCIES.items():
        short[translated(kitty_head(code))] = pgettext("sign", "Kasse %(sign)s", sign=one.sign)
        short[translated(prize_head(code))] = pgettext("sign", "Preis %(sign)s", sign=one.sign)
    return short.get(head, head)


def _padded(head: str, cells: Iterable[str], gap: int, signs: str) -> _Padded:
    """`signs` are narrower than a digit and stand once in every cell, as the comma in money."""
    heading = _shortened(translated(head))
    texts = [text.replace("–", "−") for text in cells]
    if signs == current().decimal_sign:
        # A dash in a column of money lacks that sign, and a space is as wide.
        texts = [text if signs in text else f" {text}" for text in texts]
    widest = max(map(len, texts), default=0) - len(signs)
    digits = max(round(width_em(heading, bold=True) * _HEADING_EM / DIGIT_EM), widest) + gap
    em = digits * DIGIT_EM + width_em(signs)
    return (heading, em), [text.rjust(digits + len(signs), FIGURE_SPACE) for text in texts]
