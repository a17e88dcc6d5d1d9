"""A sheet's cells as its spreadsheet shows them, with what counts and what does not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from openpyxl.utils import get_column_letter

from app.language import phrase, pphrase, t
from app.spreadsheets.cells import FileLine, date_in_digits, quoted
from app.spreadsheets.messages import rows_in
from app.spreadsheets.reading import (
    ROLE_NAMES,
    Reading,
    Role,
    Sheet,
)

_FIRST_ROWS, _LAST_ROWS, _NAMED_ROWS, _ROWS_ABOVE_HEADER = 12, 6, 8, 4
LONGEST_CELL = 30
_ISO_DATE = re.compile(r"\b([0-9]{4})-([0-9]{2})-([0-9]{2})\b")
_SHORT_ROLES: dict[Role, str] = {
    **ROLE_NAMES,
    "player": pphrase("list file", "Spieler"),
    "value": phrase("Spielwert"),
    "verdict": phrase("Ausgang"),
    "evening": phrase("Abend"),
    "total": phrase("Summe"),
    "other": phrase("zählt nicht"),
}


@dataclass(frozen=True, kw_only=True)
class GridColumn:
    letter: str
    role: str
    counts: bool
    after_gap: bool
    """Whether filled columns are left out before it."""


@dataclass(frozen=True, kw_only=True)
class GridRow:
    number: int
    cells: tuple[str, ...]
    title_at: int | None
    """For a row above the header that has only one cell: its index in `cells`."""
    is_header: bool
    counts: bool
    is_named: bool
    """Whether an error or a difference names it."""
    left_out: int
    """How many filled rows are not shown before it."""


def sheet_title(sheet: Sheet) -> str:
    named = t("Blatt %(sheet)s", sheet=quoted(sheet.name)) if sheet.name else ""
    return ", ".join(filter(None, (sheet.file, named))) or t("Die Datei")


def filled_columns(lines: Sequence[FileLine]) -> list[int]:
    return sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})


def role_of(reading: Reading, column: int) -> Role:
    return reading.roles[column] if column < len(reading.roles) else "other"


def shortened(text: str) -> str:
    """A workbook's dates are read as "2026-03-12", but a German knows them as "12.03.2026"."""
    text = _ISO_DATE.sub(lambda date: date_in_digits(date[3], date[2], date[1]), text)
    return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 1]}…"


def grid_columns(
    reading: Reading, shown: Sequence[int], filled: Sequence[int]
) -> tuple[GridColumn, ...]:
    has_roles = bool(reading.roles) and not reading.ours
    gap = next((column for column, own in zip(shown, filled, strict=False) if column != own), None)
    return tuple(
        GridColumn(
            letter=get_column_letter(column + 1),
            role=_SHORT_ROLES[role_of(reading, column)] if has_roles else "",
            counts=not has_roles or role_of(reading, column) != "other",
            after_gap=column == gap,
        )
        for column in shown
    )


def grid_rows(reading: Reading, columns: Sequence[int]) -> tuple[GridRow, ...]:
    """The first and last rows, those around the header, and those that a message names."""
    lines = reading.sheet.lines
    places = {line.number: place for place, line in enumerate(lines)}

    def named_in(*texts: str) -> list[int]:
        """Each message's first row comes before any message's second."""
        numbers = (number for some in zip_longest(*map(rows_in, texts)) for number in some)
        return [places[number] for number in numbers if number in places][:_NAMED_ROWS]

    faulty = named_in(reading.error.message if reading.error else "", *reading.differences)
    header = places.get(reading.header or 0, 0)
    wanted = {
        *range(_ROWS_ABOVE_HEADER),
        *range(header, header + 1 + _FIRST_ROWS),
        *range(len(lines) - _LAST_ROWS, len(lines)),
        *faulty,
        *named_in(*(question.text for question in reading.questions), *reading.notes),
    }
    # A gap of one row is filled, since the line that marks a gap would take as much room.
    wanted |= {place + 1 for place in wanted if place + 2 in wanted}
    shown = sorted(place for place in wanted if 0 <= place < len(lines))
    # A reading that has failed, or that of our own export, does not tell which rows count.
    is_known = bool(reading.counted_rows) and not reading.error and not reading.ours
    return tuple(
        GridRow(
            number=lines[place].number,
            cells=tuple(shortened(lines[place].at(column)) for column in columns),
            title_at=_only_cell(lines[place], columns) if place < header else None,
            is_header=lines[place].number == reading.header,
            counts=lines[place].number in reading.counted_rows if is_known else place >= header,
            is_named=place in faulty,
            left_out=place - before - 1,
        )
        for before, place in zip([-1, *shown], shown, strict=False)
    )


def _only_cell(line: FileLine, columns: Sequence[int]) -> int | None:
    filled = [at for at, column in enumerate(columns) if line.at(column)]
    return filled[0] if len(filled) == 1 else None
