"""A file of any kind that we read, as a checked list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, product

from app.documents import UnreadableJsonError, read_list
from app.rules import RuleError, score
from app.rules.words import is_invisible
from app.spreadsheets import grids
from app.spreadsheets.by_player import read_by_player
from app.spreadsheets.by_verdict import check_columns, read_by_verdict
from app.spreadsheets.cells import quoted
from app.spreadsheets.draft import Imported
from app.spreadsheets.exported import read_exported

_NO_HEADER = (
    "In der Datei ist keine Liste zu erkennen. Über den Spielen braucht es eine Zeile mit "
    "„Spieler“, „Spielwert“ und „Gewonnen“ oder mit den Namen von mindestens drei Spielern."
)


def read_file(data: bytes) -> Imported:
    """Imports a list from XLSX, CSV or JSON, detected by content. Raises RuleError."""
    return _with_visible_names(_read(data))


def _with_visible_names(imported: Imported) -> Imported:
    """Replaces invisible names. A new list refuses them, but an old list's export may have one."""
    skat_list = imported.result.list
    taken = {name.lower() for name in skat_list.players}
    names, notes = list(skat_list.players), []
    for index, name in enumerate(skat_list.players):
        if is_invisible(name):
            number = next(n for n in count(index + 1) if f"spieler {n}" not in taken)
            names[index] = f"Spieler {number}"
            taken.add(names[index].lower())
            notes.append(f"Ein Name aus unsichtbaren Zeichen heißt jetzt „{names[index]}“.")
    if not notes:
        return imported
    return Imported(score(replace(skat_list, players=tuple(names))), (*imported.notes, *notes))


def _read(data: bytes) -> Imported:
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
