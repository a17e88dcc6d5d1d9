"""Any tabular data as a CSV or XLSX file that an Excel in the current language opens correctly."""

import datetime
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from app.language import current, translated
from app.spreadsheets.cells import date_in_digits
from app.spreadsheets.guard import guarded

Cell = str | int | Decimal | datetime.date | None
"""A Decimal is shown with the places that it has."""

_BOLD = Font(name="Calibri", size=11, bold=True)
_SHADE = PatternFill("solid", fgColor="E2EFE7")
_LEFT, _RIGHT = Alignment(horizontal="left", indent=1), Alignment(horizontal="right")
_WIDEST = 60


@dataclass(frozen=True, kw_only=True)
class Table:
    """The contents of one spreadsheet."""

    name: str
    """The sheet's tab: at most 31 characters, and not a user's text."""
    above: Sequence[Sequence[Cell]] = ()
    """The title in the first row, and whatever else stands over the header."""
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    below: Sequence[Sequence[Cell]] = ()
    strong: Collection[int] = ()
    """Which rows of `below` are bold."""
    hidden: Collection[str] = ()
    """The titles of columns that a workbook holds but does not show."""
    further: Sequence["Table"] = ()
    """A workbook's other sheets. A CSV file leaves them out."""

    def lines(self) -> list[Sequence[Cell]]:
        """With their phrases in the current language."""
        above = [*self.above, ()] if self.above else []
        below = [(), *self.below] if self.below else []
        return [list(map(translated, line)) for line in (*above, self.header, *self.rows, *below)]


def csv_bytes(table: Table) -> bytes:
    width = len(table.header)
    separator = ";" if current().decimal_sign == "," else ","
    lines = (
        separator.join([*map(_field, line), *[""] * (width - len(line))]) for line in table.lines()
    )
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")


def _field(cell: Cell) -> str:
    """Unlike `csv`, quotes a comma too: LibreOffice splits at all three delimiters at once."""
    text = _text(cell)
    return '"{}"'.format(text.replace('"', '""')) if re.search('[;,\t"\r\n]', text) else text


def _text(cell: Cell) -> str:
    match cell:
        case None:
            return ""
        case str():
            return guarded(cell)
        case datetime.date():
            return date_in_digits(f"{cell.day:02}", f"{cell.month:02}", f"{cell.year:04}")
        case Decimal():
            return f"{cell:f}".replace(".", current().decimal_sign)
        case int():
            return str(cell)


def xlsx_bytes(table: Table) -> bytes:
    book = Workbook()
    book.properties.creator = "Skatliste"
    _write(book.worksheets[0], table)
    for other in table.further:
        _write(book.create_sheet(), other)
    out = BytesIO()
    _InMemoryWriter(book, ZipFile(out, "w", ZIP_DEFLATED)).save()
    return out.getvalue()


def _write(sheet: Worksheet, table: Table) -> None:
    sheet.title = translated(table.name)
    lines = table.lines()
    header = len(table.above) + 2 if table.above else 1
    first_below = len(lines) - len(table.below) + 1
    bold = {1, header, *(first_below + index for index in table.strong)}
    worded = {
        column
        for line in table.rows
        for column, value in enumerate(line, 1)
        if isinstance(value, str) and value
    }
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            if value is None or value == "":
                continue
            cell = _filled(sheet, row, column, value)
            if row in bold:
                cell.font = _BOLD
            if row == header:
                cell.fill = _SHADE
            cell.alignment = _LEFT if row < header or column == 1 or column in worded else _RIGHT
    _lay_out(sheet, lines, header)
    for column, title in enumerate(table.header, 1):
        sheet.column_dimensions[get_column_letter(column)].hidden = title in table.hidden


class _InMemoryWriter(ExcelWriter):
    """Avoids openpyxl's temporary file for each sheet, since the temporary folder may be full."""

    def write_worksheet(self, ws: Any) -> None:
        writer = WorksheetWriter(ws, BytesIO())
        writer.write()
        self._archive.writestr(ws.path[1:], writer.read())  # type: ignore[attr-defined]
        self.manifest.append(ws)


def _filled(sheet: Worksheet, row: int, column: int, value: Cell) -> SheetCell:
    cell = sheet.cell(row, column)
    assert isinstance(cell, SheetCell)
    if isinstance(value, datetime.date) and value.year <= 1900:
        # Excel has no dates before 1900, and wrong ones in that year.
        value = _text(value)
    if isinstance(value, str):
        # The string type already keeps this from being a formula. Only a leading apostrophe needs
        # guarding, since the import would strip it.
        cell.value = guarded(value) if value.startswith("'") else value
        cell.data_type, cell.number_format = "s", "@"
        return cell
    cell.value = value
    if isinstance(value, datetime.date):
        cell.number_format = date_in_digits("DD", "MM", "YYYY")
    elif isinstance(value, Decimal):
        places = len(f"{value:f}".partition(".")[2])
        cell.number_format = f"{0:.{places}f}"
    return cell


def _lay_out(sheet: Worksheet, lines: list[Sequence[Cell]], header: int) -> None:
    widths: dict[int, int] = {}
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line, 1):
            runs_on = row < header and column == len(line) and isinstance(value, str)
            if not runs_on:
                widths[column] = max(widths.get(column, 0), len(_text(value)))
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width + 3, _WIDEST)
    sheet.freeze_panes = f"A{header + 1}"
    sheet.print_title_rows = f"{header}:{header}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.page_setup.fitToHeight = 0
    sheet.page_margins.left = sheet.page_margins.right = 0.4
