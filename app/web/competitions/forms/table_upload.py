"""An uploaded table of players, as text for the field of names.

So a file is checked, corrected and saved exactly as a pasted table is.
"""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import StringIO

from werkzeug.datastructures import FileStorage

from app.language import joined, phrase, t
from app.rules import RuleError
from app.spreadsheets import grids
from app.spreadsheets.cells import FileLine
from app.spreadsheets.opening import sheets_of
from app.spreadsheets.reading import Sheet
from app.web.competitions.forms.pasted_names import sorted_out
from app.web.competitions.forms.player_table import (
    LIMITS,
    LONGEST_TEXT,
    TOO_MANY,
    grid_of,
    header_index,
    table_in,
    table_of,
)
from app.web.competitions.forms.table_columns import header_of, likeness

_NO_NAMES = phrase("In dieser Datei steht kein Name.")


@dataclass(frozen=True)
class Uploaded:
    text: str
    names: Sequence[str] = ()
    """Empty if the file has no header. The form then asks how its columns are meant."""
    read: Sequence[str] = ()
    ignored: Sequence[str] = ()
    """The titles of the columns that are left out."""
    sheet: str = ""
    """The name of the sheet that was read, if the file has several."""


def uploaded(file: FileStorage | None, typed: str) -> Uploaded:
    """`typed` is what the field held. Its names are kept, but not an earlier table.

    Raises RuleError.
    """
    if not file:
        raise RuleError("file", t("Bitte eine Datei wählen."))
    sheets = _sheets(file.read())
    sheet = max(sheets, key=lambda one: header_index(one.lines) is not None)
    if sheet.fault:
        raise RuleError("file", sheet.fault)
    title, at = sheet.name if len(sheets) > 1 else "", header_index(sheet.lines)
    kept = [] if len(typed) > LONGEST_TEXT or table_in(typed) else sorted_out(typed).lines
    if at is None:
        text = _as_text(sheet.lines)
        if not sorted_out(text).lines:
            raise RuleError("file", _NO_NAMES)
        return Uploaded(text + "\n".join(kept), sheet=title)
    names = [row.name for row in table_of(sheet.lines, at).rows]
    if not names:
        raise RuleError("file", _NO_NAMES)
    header = header_of(sheet.lines[at])
    read, in_file = header.read, {name.lower() for name in names}
    # Columns that are not read, such as phone numbers, do not even reach the page.
    text = _as_text(_read_columns(sheet.lines, at))
    return Uploaded(
        text + "\n".join(name for name in kept if name.lower() not in in_file),
        names,
        [header.line.at(column) for column in read],
        [cell for column, cell in enumerate(header.line.cells) if cell and column not in read],
        title,
    )


def _sheets(data: bytes) -> list[Sheet]:
    if grids.is_workbook(data) or not data.strip():
        return sheets_of(data, limits=LIMITS)
    # `sheets_of` would choose the delimiter by the titles of a score sheet.
    grid = grid_of(grids.decoded(data))
    return [Sheet(lines=tuple(grid.lines), fault=grid.fault.message if grid.fault else "")]


def _read_columns(lines: Sequence[FileLine], at: int) -> Iterable[FileLine]:
    """`at` is the index of the first header. A further one holds for the lines below it."""
    read = header_of(lines[at]).read
    for line in lines:
        if line.number < lines[at].number and len(line.filled) == 1:
            continue
        if likeness(line) > 1:
            read = header_of(line).read
        yield FileLine(line.number, tuple(map(line.at, read)))


def _as_text(lines: Iterable[FileLine]) -> str:
    """Each line keeps its number, so that a message names the row of the file."""
    text, number = StringIO(), 1
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for line in lines:
        if any(line.cells):
            text.write("\n" * (line.number - number))
            writer.writerow(line.cells)
            number = line.number + 1
        if text.tell() > LONGEST_TEXT:
            cause = t("Die Tabelle ist zu groß für eine Teilnehmerliste.")
            raise RuleError("file", joined(" ", [cause, TOO_MANY]))
    return text.getvalue()
