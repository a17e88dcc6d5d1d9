"""Draws the rows of one page, and the grid around them."""

from collections.abc import Sequence
from itertools import groupby

from app import old_names
from app.language import t
from app.sheets.columns import LEVELS, PUB_MARKS, Columns
from app.sheets.lines import Cells, SheetLine
from app.sheets.page import LEFT, RIGHT, Box, Page

CARRY_HEIGHT = 5.0
_WITHIN_A_PLAYER = ("won", "lost")
_BEGINS_A_GROUP = ("base", "mit", "hand", "plus", "points", "passed")
_UNDER_A_CAPTION = ("mit", "ohne", *LEVELS)


def draw_rows(
    page: Page, columns: Columns, lines: Sequence[SheetLine], top: float, height: float
) -> None:
    for index, line in enumerate(lines):
        upper, lower = top + index * height, top + (index + 1) * height
        if not line.extra:
            left, right = columns.of_player(line.dealer)
            page.rectangle("shade", Box(left, upper, right, lower))
        page.across("rule" if line.ends_round else "hair", lower)
        cells = dict(line.cells)
        if not cells["number"].isdigit():
            # A letter is narrower than a digit, and would push the rest of the row out of line.
            box = Box(LEFT, upper, columns["number"].right - columns.digit / 2, lower)
            page.write(cells.pop("number"), box, columns.font_size, "right")
        write_cells(page, columns, cells, upper, lower)
        for player in columns.players:
            if player not in line.table:
                left, right = columns.of_player(player)
                page.line("hair", left, lower, right, upper)
        if line.caption:
            box = Box(columns["base"].left, upper, columns["ouvert"].right, lower)
            page.write(line.caption, box.narrowed(0.8), 6.5)
        if line.overbid:
            box = Box(columns["plus"].left, upper, columns["plus"].right, lower)
            page.write(t("überr."), box.narrowed(0.3), 6, "center")
    _draw_dividers(page, columns, lines, top, height)


def draw_carry(page: Page, columns: Columns, totals: Cells, top: float) -> None:
    """Draws the Übertrag: the row of totals that are carried over between pages."""
    bottom = top + CARRY_HEIGHT
    page.write(t("Übertrag"), Box(LEFT, top, columns["points0"].left - 1.5, bottom), 8, "right")
    draw_totals(page, columns, totals, top, bottom)
    for player in columns.players:
        page.down("rule", columns.of_player(player)[0], top, bottom)
    page.down("rule", columns["passed"].left, top, bottom)
    page.across("frame", top)
    page.across("frame", bottom)


def draw_totals(page: Page, columns: Columns, totals: Cells, top: float, bottom: float) -> None:
    """Points, won and lost of every player, each in its own cell."""
    write_cells(page, columns, totals, top, bottom)
    for key, column in columns.items():
        if key.startswith(_WITHIN_A_PLAYER):
            page.down("hair", column.left, top, bottom)


def draw_heading_dividers(page: Page, columns: Columns, top: float, bottom: float) -> None:
    """Draws the vertical lines between the column headings."""
    for key in list(columns)[1:]:
        if key != "minus" and not key.startswith(_WITHIN_A_PLAYER):
            _divide(page, columns, key, top, bottom)


def write_cells(page: Page, columns: Columns, cells: Cells, top: float, bottom: float) -> None:
    if cells:
        box = Box(LEFT + columns.digit / 2, top, RIGHT, bottom)
        page.write_figures(columns.row_text(cells), box, columns.font_size)


def _draw_dividers(
    page: Page, columns: Columns, lines: Sequence[SheetLine], top: float, height: float
) -> None:
    for key in list(columns)[1:]:
        if key not in _UNDER_A_CAPTION:
            _divide(page, columns, key, top, top + len(lines) * height)
    for captioned, run in groupby(lines, lambda line: bool(line.caption)):
        bottom = top + len(list(run)) * height
        for key in () if captioned else _UNDER_A_CAPTION:
            _divide(page, columns, key, top, bottom)
        top = bottom


def _divide(page: Page, columns: Columns, key: str, top: float, bottom: float) -> None:
    first_mark = next((mark for mark in PUB_MARKS if mark in columns), None)
    strong = key == first_mark or key.startswith(_BEGINS_A_GROUP)
    page.down("rule" if strong else "hair", columns[key].left, top, bottom)


old_names.serve_in(__name__)
