"""Draws the bottom of the last page: sums, signatures and remarks."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.language import t
from app.sheets.body import draw_totals
from app.sheets.columns import Columns
from app.sheets.lettering import LINE_HEIGHT, width_em, wrapped
from app.sheets.page import LEFT, MM_PER_POINT, RIGHT, WIDTH, Box, Page
from app.sheets.reckoning import Sum

_SUM, _SIGNATURE, _GAP = 4.6, 7.5, 1.2
_REMARK_SIZE = 7.5


def remark_lines(text: str) -> int:
    return len(wrapped(text, WIDTH / (_REMARK_SIZE * MM_PER_POINT)))


def _remark_height(text: str) -> float:
    return remark_lines(text) * _REMARK_SIZE * MM_PER_POINT * LINE_HEIGHT + _GAP


@dataclass(frozen=True)
class Footer:
    sums: Sequence[Sum]
    remarks: Sequence[str]

    @property
    def table_height(self) -> float:
        return len(self.sums) * _SUM + _SIGNATURE

    @property
    def height(self) -> float:
        return self.table_height + sum(map(_remark_height, self.remarks))

    def draw(self, page: Page, columns: Columns, top: float) -> None:
        bottom = top + self.table_height
        page.across("frame", top)
        for player in columns.players:
            page.down("rule", columns.of_player(player)[0], top, bottom)
        page.down("rule", columns["passed"].left, top, bottom)
        for index, row in enumerate(self.sums):
            _draw_sum(page, columns, row, top + index * _SUM)
        page.write(t("Unterschrift"), _label_box(columns, bottom - _SIGNATURE, bottom), 8, "right")
        for remark in self.remarks:
            height = _remark_height(remark)
            page.write(remark, Box(LEFT, bottom + _GAP - 0.1, RIGHT, bottom + height), _REMARK_SIZE)
            bottom += height


def _label_box(columns: Columns, top: float, bottom: float) -> Box:
    return Box(LEFT, top, columns["points0"].left, bottom).narrowed(1.5)


def _draw_sum(page: Page, columns: Columns, row: Sum, top: float) -> None:
    bottom = top + _SUM
    page.write(row.label, _label_box(columns, top, bottom), 8, "right", bold=row.bold)
    size = columns.font_size + row.bold
    widest = max((width_em(text, bold=row.bold) for text in row.values), default=0)
    for player, value in enumerate(row.values):
        left, right = columns.of_player(player)
        if row.counts is not None:
            right = columns[f"points{player}"].right
        # Aligned right with the points above, unless the widest amount needs more room.
        edge = max(columns.units_edge(player), left + 0.6 + widest * size * MM_PER_POINT)
        box = Box(left + 0.5, top, min(edge, right - 0.5), bottom)
        fitting = min(size, box.width / widest / MM_PER_POINT * 0.999)
        page.write(value, box, fitting, "right", bold=row.bold)
    if row.counts is not None:
        draw_totals(page, columns, row.counts, top, bottom)
    page.across("rule" if row.bold else "hair", bottom)
    if row.bold:
        page.across("rule", top)
