"""A CSV or XLSX file as rows of text, within the limits."""

import csv
import datetime
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import chardet
from openpyxl import load_workbook

from app.rules import RuleError
from app.rules.lists import MAX_DEALS
from app.spreadsheets.cells import FileLine, tidy
from app.spreadsheets.guard import unguarded

TOO_LONG = f"Die Datei hat zu viele Zeilen. Eine Liste fasst höchstens {MAX_DEALS} Spiele."
_UNREADABLE = (
    "Die Datei lässt sich nicht lesen. Möglich sind XLSX, CSV und JSON. Eine andere Tabelle "
    "(.xls, .ods, .numbers) bitte erst als XLSX speichern, ohne Kennwort."
)
_TOO_LARGE_UNPACKED = (
    "Die Datei ist entpackt zu groß. Bitte nur die Liste in eine neue Datei kopieren."
)
_TOO_FAR_DOWN = (
    "Die Datei hat zu viele leere Zeilen. Bitte nur die Liste in eine neue Datei kopieren."
)
# The largest list that we export needs less than half of each of these limits.
_MAX_UNPACKED = 6 * 1024 * 1024
_MAX_TAGS = 300_000
_MAX_PARTS = 200
# Empty cells count too. LibreOffice writes an empty last row, which is row 1,048,576.
_MAX_CELLS = 1_500_000
# Beyond this row, a text file may have only empty rows. One regex search checks that.
_MAX_TEXT_ROWS = 20_000
_NO_EMPTY_ROW = re.compile(r'[^\s\u200b\ufeff";,]')
# As much as a text file can hold. A workbook could reuse one long shared string in every cell.
_MAX_CHARACTERS = 2 * 1024 * 1024
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The most that one sheet may hold."""

    lines: int
    columns: int
    too_long: str
    """The refusal of more lines."""


# A list's limits leave room for titles, subtotals and a footer.
FOR_A_LIST = Limits(lines=MAX_DEALS + 500, columns=100, too_long=TOO_LONG)
FOR_A_GROUP = Limits(
    lines=20_000,
    columns=2_000,
    too_long="Die Datei hat mehr als 20.000 Zeilen. Bitte jedes Jahr einzeln einlesen.",
)


@dataclass
class Grid:
    """One way to see a file: one of its sheets, or its text under one delimiter."""

    lines: list[FileLine] = field(default_factory=list)
    sheet: str = ""
    """The sheet's name, if the file has several."""
    fault: RuleError | None = None
    """Why the lines end early. It matters only if the list is in this grid."""
    title: str = ""
    """The sheet's name, even if it is the only one."""
    limits: Limits = FOR_A_LIST

    def fill(self, rows: Iterable[Sequence[object]]) -> None:
        # Most cells repeat, above all those that only look empty.
        text = lru_cache(maxsize=100, typed=True)(_text)
        columns = self.limits.columns
        for number, row in enumerate(rows, 1):
            if not row or row.count(None) + row.count("") == len(row):
                continue
            line = FileLine(number, tuple(map(text, row[:columns])))
            if any(row[columns:]):
                self.fault = line.refusal(f"Möglich sind höchstens {columns} Spalten.")
            elif len(self.lines) == self.limits.lines:
                self.fault = RuleError("file", self.limits.too_long)
            if self.fault:
                return
            if line.filled:
                self.lines.append(line)


def _text(value: object) -> str:
    if isinstance(value, str):
        return unguarded(tidy(value))
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        # As many digits as a spreadsheet shows.
        return f"{value:.15g}"
    return "" if value is None else str(value)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def decoded(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise RuleError("file", _UNREADABLE) from None


def text_grids(text: str, limits: Limits = FOR_A_LIST) -> Iterator[Grid]:
    """The text parsed as CSV, once for each possible delimiter."""
    # Excel's "sep=" line becomes an empty row, which keeps the row numbers.
    text = re.sub(r"\A(?i:sep)=.(?=[\r\n])", "", text)
    for delimiter in ";\t,":
        grid, stream = Grid(limits=limits), StringIO(text, newline="")
        # Unless strict, a stray quote would swallow the rows after it.
        rows = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            grid.fill(islice(rows, _MAX_TEXT_ROWS))
            if not grid.fault and _NO_EMPTY_ROW.search(text, stream.tell()):
                grid.fault = RuleError("file", _TOO_FAR_DOWN)
        except csv.Error:
            after = FileLine(grid.lines[-1].number + 1 if grid.lines else 1, ())
            grid.fault = after.refusal("Ab hier stimmen die Anführungszeichen nicht.")
        yield grid


def workbook_grids(data: bytes, limits: Limits = FOR_A_LIST) -> list[Grid]:
    try:
        return _sheets(_unpacked(data), limits)
    except RuleError:
        raise
    except Exception:  # noqa: BLE001 - openpyxl lets through whatever its parsers raise.
        raise RuleError("file", _UNREADABLE) from None


def _unpacked(data: bytes) -> BytesIO:
    """A copy without compression, so that no part can grow past the size that it claims."""
    out, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(out, "w") as copy:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > _MAX_PARTS or sum(p.file_size for p in parts.values()) > _MAX_UNPACKED:
            raise RuleError("file", _TOO_LARGE_UNPACKED)
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError(part.compress_type)
            with packed.open(part) as stream:
                content = stream.read(part.file_size)
            # A style costs openpyxl many times what a cell does.
            tags += content.count(b"<") * (1 if "sheet" in name or "Strings" in name else 5)
            copy.writestr(name, content)
    if tags > _MAX_TAGS:
        raise RuleError("file", _TOO_LARGE_UNPACKED)
    return out


def _sheets(file: BytesIO, limits: Limits) -> list[Grid]:
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    cells = characters = 0

    def counted(rows: Iterable[Sequence[object]]) -> Iterator[Sequence[object]]:
        nonlocal cells, characters
        for row in rows:
            cells += len(row) or 1
            characters += sum(len(cell) for cell in filter(None, row) if isinstance(cell, str))
            if cells > _MAX_CELLS or characters > _MAX_CHARACTERS:
                raise RuleError("file", _TOO_LARGE_UNPACKED)
            yield row

    grids = []
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            # The size that a sheet claims may be too small as well as huge.
            sheet.reset_dimensions()
            grid = Grid(sheet=sheet.title, title=sheet.title, limits=limits)
            grid.fill(counted(sheet.iter_rows(values_only=True)))
            if grid.lines or grid.fault:
                grids.append(grid)
    book.close()
    if len(grids) == 1:
        grids[0].sheet = ""
    return grids
