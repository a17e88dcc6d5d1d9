"""The standings for `templates/standings/paper.html`.

WeasyPrint's time grows with the number of boxes, and no sheet prints while it lays out 1,000
players. So a row's numbers are one run of text, kept in columns by spaces as wide as a digit.
"""

from collections.abc import Sequence

from app.rules.standings import Placing
from app.sheets.lettering import DIGIT_EM, FIGURE_SPACE, width_em
from app.web.views import View
from app.web.views.ranking import Column, Ranking

_SHORT = {"Gewonnen": "Gew.", "Verloren": "Verl.", "Kasse in €": "Kasse €"}
_HEAD_EM = 0.8
_MOST_COLUMNS_IN_LARGE_TYPE = 9


def printed_view(ranking: Ranking) -> View:
    rank, name, *middle, result = ranking.columns
    placings = ranking.placings
    ranks = [str(rank.value(placing) or "") for placing in placings]
    small = len(ranking.columns) > _MOST_COLUMNS_IN_LARGE_TYPE
    heads, cells = zip(
        *(_padded(column, placings, 1 if small else 2) for column in middle), strict=True
    )
    return {
        "small": small,
        "head_em": _HEAD_EM,
        "heads": heads,
        "rank_em": 4 * DIGIT_EM + width_em("  "),
        "middle_em": sum(em for _, em in heads),
        "rows": [
            (place.rjust(4, FIGURE_SPACE), name.text(placing), "".join(own), result.text(placing))
            for place, placing, *own in zip(ranks, placings, *cells, strict=True)
        ],
    }


def _padded(
    column: Column, placings: Sequence[Placing], gap: int
) -> tuple[tuple[str, float], list[str]]:
    """The head with the column's width in em, and each row's text."""
    head = _SHORT.get(column.head, column.head)
    texts = [column.text(placing).replace("–", "−") for placing in placings]
    digits = max([round(width_em(head, bold=True) * _HEAD_EM / DIGIT_EM), *map(len, texts)]) + gap
    # In a column of money every row has one comma, which is narrower than a digit.
    comma = column.kind == "fee"
    em = digits * DIGIT_EM + comma * width_em(",")
    return (head, em), [text.rjust(digits + comma, FIGURE_SPACE) for text in texts]
