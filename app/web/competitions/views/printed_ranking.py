"""The standings for `templates/competitions/standings/paper.html`.

WeasyPrint's time grows with the number of boxes, so a row's numbers are one run of text, aligned in
columns by spaces as wide as a digit. Page breaks are computed here, so that the pages can be
rendered in separate jobs.
"""

from collections.abc import Sequence

from app.documents.club import Club
from app.rules.standings import Placing
from app.sheets.lettering import DIGIT_EM, FIGURE_SPACE, width_em, wrapped
from app.web.common.slots import View
from app.web.competitions.views.ranking import Column, Ranked

_SHORT = {"Gewonnen": "Gew.", "Verloren": "Verl.", "Kasse in €": "Kasse €"}
# The font for PDFs has no triangles.
_ARROWS = str.maketrans("▲▼", "↑↓")
_HEADING_EM = 0.8
_MOST_COLUMNS_IN_LARGE_TYPE = 9
# The template's dimensions, in points. A page leaves a little room for letters of fallback fonts.
_WIDTH, _HEADER_WIDTH, _HEIGHT_FOR_ROWS = 510, 425, 730
_CODE_HEIGHT, _BELOW_THE_HEADER = 63, 12
_LOGO_WIDTH, _LOGO_HEIGHT = 125, 43
_LINE_EM, _AROUND_A_ROW_EM = 1.2, 0.64

Row = tuple[str, list[str], str, str]
"""Rank, the lines of the name, the middle columns and the result."""


def printed_view(ranking: Ranked, club: Club | None = None) -> View:
    rank, _, *middle, result = ranking.columns
    placings = ranking.placings
    ranks = [str(rank.value(placing) or "") for placing in placings]
    small = len(ranking.columns) > _MOST_COLUMNS_IN_LARGE_TYPE
    padded = [_padded(column, placings, 1 if small else 2) for column in middle]
    headings, cells = tuple(heading for heading, _ in padded), [texts for _, texts in padded]
    size = 8.5 if small else 10.5
    ems = {
        "rank_em": 4 * DIGIT_EM + width_em("   "),
        "middle_em": sum(em for _, em in headings),
        "result_em": 6 if ranking.averaged else 4.5,
    }
    name_em = _WIDTH / size - sum(ems.values())
    rows = [
        (
            place.rjust(4, FIGURE_SPACE),
            wrapped(_name(ranking, placing), name_em),
            "".join(own),
            result.text(placing),
        )
        for place, placing, *own in zip(ranks, placings, *cells, strict=True)
    ]
    notes = _notes(ranking)
    pages = _pages(rows, size, _header_height(ranking.title, notes, club or Club()))
    view = {"size": size, "head_em": _HEADING_EM, "heads": headings, "notes": notes}
    return view | {"pages": pages, **ems}


def _name(ranking: Ranked, placing: Placing) -> str:
    moved = ranking.movement(placing)
    sign = moved.sign.translate(_ARROWS).replace("neu", "(neu)") if moved else ""
    return f"{ranking.name.text(placing)} {sign}"


def _notes(ranking: Ranked) -> list[tuple[str, bool]]:
    """The lines below the title, and whether each is bold."""
    notes = [
        (ranking.subtitle, True),
        (ranking.warning(), True),
        (ranking.rule + f" ↑↓ {ranking.compared}" * bool(ranking.compared), False),
        *((words, False) for words in ranking.footnotes),
    ]
    return [(words, bold) for words, bold in notes if words]


def _pages(rows: Sequence[Row], size: float, taken: float) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    for row in rows:
        height = size * (_LINE_EM * len(row[1]) + _AROUND_A_ROW_EM)
        if taken + height > _HEIGHT_FOR_ROWS:
            pages.append([])
            taken = 0
        pages[-1].append(row)
        taken += height
    return pages


def _header_height(title: str, notes: Sequence[tuple[str, bool]], club: Club) -> float:
    def height(text: str, size: float, width: float = _HEADER_WIDTH) -> float:
        return size * _LINE_EM * len(wrapped(text, width / size, bold=True)) + 3

    beside = _HEADER_WIDTH - _LOGO_WIDTH * bool(club.logo)
    named = height(title, 17, beside) + height(club.name, 10, beside)
    written = max(named, _LOGO_HEIGHT * bool(club.logo)) + sum(
        height(words, 10) for words, _ in notes
    )
    return max(written, _CODE_HEIGHT) + _BELOW_THE_HEADER


def _padded(
    column: Column, placings: Sequence[Placing], gap: int
) -> tuple[tuple[str, float], list[str]]:
    """The column's heading and width in em, and each row's text padded to that width."""
    heading = _SHORT.get(column.head, column.head)
    texts = [column.text(placing).replace("–", "−") for placing in placings]
    digits = (
        max([round(width_em(heading, bold=True) * _HEADING_EM / DIGIT_EM), *map(len, texts)]) + gap
    )
    # In a column of money every row has one comma, which is narrower than a digit.
    comma = column.kind == "fee"
    em = digits * DIGIT_EM + comma * width_em(",")
    return (heading, em), [text.rjust(digits + comma, FIGURE_SPACE) for text in texts]
