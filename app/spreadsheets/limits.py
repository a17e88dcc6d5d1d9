"""How much a file may hold. These limits keep a small file from costing much time or memory."""

from dataclasses import dataclass

from app.language import phrase
from app.rules.lists import MAX_DEALS

TOO_LONG = phrase(
    "Die Datei hat zu viele Zeilen. Eine Liste fasst höchstens %(games)s Spiele.", games=MAX_DEALS
)
UNREADABLE = phrase(
    "Die Datei lässt sich nicht lesen. Sie hat ein Kennwort, ist beschädigt, viel zu groß oder "
    "keine Tabelle. Möglich sind XLSX, XLS, ODS, CSV und JSON. Aus Numbers bitte als Excel-Datei "
    "exportieren."
)
MOST_FILLED = 300_000
"""Filled cells in one upload, which bounds the work from rows to evenings."""
_MB = 2**20


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The most that one sheet may hold, and from `sheets` on a whole workbook."""

    lines: int
    columns: int
    too_long: str
    """The refusal of more lines."""
    text_rows: int
    """Beyond this row, a text file may have only empty rows."""

    sheets: int
    all_lines: int
    cells: int
    """In each row, all up to the last one that is filled."""
    characters: int
    """A workbook could reuse one long shared string in every cell."""
    unpacked: int
    """The bytes in an XLSX or ODS file, which is a ZIP archive."""
    parts: int
    tags: int
    memory: int
    """The bytes that the process which opens a workbook may take."""
    seconds: int
    """The processor time of that process."""


# These leave room for titles, subtotals and a footer.
FOR_A_LIST = Limits(
    lines=MAX_DEALS + 500,
    columns=100,
    too_long=TOO_LONG,
    text_rows=20_000,
    sheets=200,
    all_lines=60_000,
    cells=1_500_000,
    characters=2 * _MB,
    unpacked=6 * _MB,
    parts=200,
    tags=300_000,
    memory=192 * _MB,
    seconds=2,
)
# Enough for every deal of ten years, also with a sheet for each evening.
FOR_A_GROUP = Limits(
    lines=20_000,
    columns=2_000,
    too_long=phrase("Die Datei hat mehr als 20.000 Zeilen. Bitte jedes Jahr einzeln einlesen."),
    text_rows=60_000,
    sheets=1_000,
    all_lines=60_000,
    cells=1_500_000,
    characters=4 * _MB,
    unpacked=48 * _MB,
    parts=4_000,
    tags=2_000_000,
    memory=256 * _MB,
    seconds=5,
)
