"""A file of any kind that we read, as its sheets."""

from app.language import phrase
from app.rules import RuleError
from app.spreadsheets import grids
from app.spreadsheets.draft import HEADER_WITHIN
from app.spreadsheets.exported import our_header
from app.spreadsheets.homemade.header import best_header
from app.spreadsheets.reading import Sheet

_EMPTY = phrase("Die Datei ist leer.")


def sheets_of(data: bytes, name: str = "", limits: grids.Limits = grids.FOR_A_LIST) -> list[Sheet]:
    """The content decides the format, not the name. Raises RuleError."""
    if grids.is_workbook(data):
        found = grids.workbook_grids(data, limits)
    else:
        text = grids.decoded(data)
        if text.lstrip().startswith("{"):
            return [Sheet(file=name, document=text)]
        found = [max(grids.text_grids(text, limits), key=_likeness)] if text.strip() else []
    if not found:
        raise RuleError("file", _EMPTY)
    return [
        Sheet(
            file=name,
            name=grid.title,
            lines=tuple(grid.lines),
            fault=grid.fault.message if grid.fault else "",
        )
        for grid in found
    ]


def _likeness(grid: grids.Grid) -> tuple[bool, int, int]:
    """How much a text looks like a table under one delimiter."""
    cells = sum(len(line.cells) for line in grid.lines[:HEADER_WITHIN])
    return our_header(grid.lines) is not None, best_header(grid.lines)[1], cells
