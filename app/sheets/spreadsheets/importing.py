"""A file of any kind that we read, as a checked list."""

from collections.abc import Sequence
from itertools import product

from app.documents import UnreadableJsonError, read_list
from app.rules import RuleError, score
from app.sheets.spreadsheets import grids
from app.sheets.spreadsheets.by_player import read_by_player
from app.sheets.spreadsheets.by_verdict import check_columns, read_by_verdict
from app.sheets.spreadsheets.cells import quoted
from app.sheets.spreadsheets.draft import Imported
from app.sheets.spreadsheets.exported import read_exported

_NO_HEADER = (
    "In der Datei ist keine Liste zu erkennen. Über den Spielen braucht es eine Zeile mit "
    "„Spieler“, „Spielwert“ und „Gewonnen“ oder mit den Namen von mindestens drei Spielern."
)


def read_file(data: bytes) -> Imported:
    """Goes by the content, whatever the file is called. Raises RuleError."""
    if grids.is_workbook(data):
        return _first_list(grids.workbook_grids(data))
    text = grids.decoded(data)
    if not text.strip():
        raise RuleError("file", "Die Datei ist leer.")
    if not text.lstrip().startswith("{"):
        return _first_list(list(grids.text_grids(text)))
    try:
        return Imported(score(read_list(text)))
    except UnreadableJsonError:
        raise UnreadableJsonError("file", "Die Datei ist kein lesbares JSON.") from None


def _first_list(candidates: Sequence[grids.Grid]) -> Imported:
    for read, grid in product((read_exported, read_by_verdict, read_by_player), candidates):
        try:
            imported = read(grid.lines)
        except RuleError as error:
            raise grid.fault or error from None
        if imported and grid.fault:
            raise grid.fault
        if imported:
            sheet = [f"Gelesen ist nur das Blatt {quoted(grid.sheet)}."] if grid.sheet else []
            return Imported(imported.result, (*sheet, *imported.notes))
    for grid in candidates:
        check_columns(grid.lines)
    faults = [grid.fault for grid in candidates if grid.fault]
    raise faults[0] if faults and len(faults) == len(candidates) else RuleError("file", _NO_HEADER)
