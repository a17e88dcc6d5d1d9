"""Splits a list's rows into pages, and draws each page."""

from dataclasses import dataclass
from math import ceil

from app.language import speaking, t
from app.rules import score
from app.rules.words import shown_title
from app.sheets.body import CARRY_HEIGHT, draw_carry, draw_heading_dividers, draw_rows
from app.sheets.columns import Columns
from app.sheets.footer import Footer, remark_lines
from app.sheets.lines import ROWS_ON_A_PAGE, SheetLine, full_page, sheet_lines
from app.sheets.page import BOTTOM, LEFT, RIGHT, Box, Page
from app.sheets.reckoning import notes, remarks, sums
from app.sheets.sheet import Sheet
from app.sheets.top import COLUMN_HEADING, TitleBlock, draw_game_headings, draw_player_headings

# Row heights in mm: the maximum, and the minimums to which rows shrink to save a page.
_TALLEST, _TO_WRITE_IN, _TO_READ = 7.5, 4.3, 3.5
_MOST_LINES_OF_NOTES = 3


@dataclass(frozen=True)
class LaidOut:
    title: str
    pages: list[Page]
    notes: list[str]
    """Notes that did not fit into the footer, and follow on pages of their own."""


def lay_out(sheet: Sheet) -> LaidOut:
    with speaking(sheet.language):
        layout = _Layout(sheet)
        pages = [layout.page(index) for index in range(len(layout.page_lines))]
    return LaidOut(shown_title(layout.result.list.title), pages, layout.notes_apart)


class _Layout:
    def __init__(self, sheet: Sheet) -> None:
        self.result = result = score(sheet.skat_list)
        self.names = sheet.names or result.list.players
        self.lines = sheet_lines(result)
        self.by_pen = len(self.lines) > len(result.rows)
        self.title = TitleBlock(sheet, result)
        self.notes_apart = notes(result)
        closing = remarks(result)
        if 0 < remark_lines(joined := " · ".join(self.notes_apart)) <= _MOST_LINES_OF_NOTES:
            closing.append(joined)
            self.notes_apart = []
        self.footer = Footer(sums(result, by_pen=self.by_pen), closing)
        written = [cells for line in self.lines for cells in (line.cells, line.totals)]
        self.columns = Columns(result.list, written + [s.counts or {} for s in self.footer.sums])
        self.room = BOTTOM - self.title.bottom - COLUMN_HEADING
        self.page_lines = self._paginate()

    def _paginate(self) -> list[list[SheetLine]]:
        """Splits the lines into as few pages as possible, about equally full, in whole rounds."""
        count, seats = len(self.lines), len(self.result.list.seated)
        lowest = _TO_WRITE_IN if self.by_pen else _TO_READ
        if count <= ROWS_ON_A_PAGE or count * lowest <= self.room - self.footer.height:
            return [self.lines]
        pages = ceil(count / full_page(seats))
        per_page = ceil(count / pages / seats) * seats
        return [self.lines[start : start + per_page] for start in range(0, count, per_page)]

    def _row_height(self, index: int) -> float:
        below = self.footer.height if index == len(self.page_lines) - 1 else CARRY_HEIGHT
        room = self.room - below - (CARRY_HEIGHT if index else 0)
        return min(_TALLEST, room / max(1, len(self.page_lines[index])))

    def page(self, index: int) -> Page:
        page, lines, columns = Page(), self.page_lines[index], self.columns
        self.title.draw(page)
        y = self._draw_column_headings(page)
        if index:
            draw_carry(page, columns, self.page_lines[index - 1][-1].totals, y)
            y += CARRY_HEIGHT
        height = self._row_height(index)
        draw_rows(page, columns, lines, y, height)
        y += len(lines) * height
        if index < len(self.page_lines) - 1:
            draw_carry(page, columns, lines[-1].totals, y)
            y += CARRY_HEIGHT
        else:
            self.footer.draw(page, columns, y)
            y += self.footer.table_height
        page.rectangle("frame", Box(LEFT, self.title.bottom, RIGHT, y))
        self._draw_legend(page, index)
        return page

    def _draw_column_headings(self, page: Page) -> float:
        top, columns = self.title.bottom, self.columns
        bottom = top + COLUMN_HEADING
        if self.lines:
            draw_game_headings(page, columns, top)
            draw_heading_dividers(page, columns, top, bottom)
        else:
            box = Box(LEFT, top, columns["points0"].left, bottom).narrowed(1.5)
            page.write(t("Auf Papier geführt. Hier stehen nur die Summen."), box, 8)
            passed = columns["passed"]
            page.write_upward(t("eingepasst"), Box(passed.left, top, passed.right, bottom), 6.5)
            for player in columns.players:
                page.down("rule", columns.of_player(player)[0], top, bottom)
            page.down("rule", passed.left, top, bottom)
        draw_player_headings(page, columns, top, self.names)
        page.across("frame", bottom)
        return bottom

    def _draw_legend(self, page: Page, index: int) -> None:
        lines = self.page_lines[index]
        legend = {
            t("Grau: Geber"): bool(lines),
            t("Schrägstrich: nicht am Tisch"): any(len(ln.table) < len(self.names) for ln in lines),
            t("überr.: überreizt"): any(line.overbid for line in lines),
        }
        box = Box(LEFT, BOTTOM + 0.6, RIGHT, BOTTOM + 3.6)
        page.write(" · ".join(text for text, shown in legend.items() if shown), box, 6)
        if len(self.page_lines) > 1:
            folio = t("Seite %(page)s von %(pages)s", page=index + 1, pages=len(self.page_lines))
            page.write(folio, box, 6, "right")
