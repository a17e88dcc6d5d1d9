"""A text file or a workbook as rows of text, within the limits."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from app.language import phrase
from app.rules import RuleError
from app.spreadsheets.cells import FileLine, tidy
from app.spreadsheets.guard import unguarded
from app.spreadsheets.limits import FOR_A_GROUP, FOR_A_LIST, TOO_LONG, Limits
from app.spreadsheets.text_files import DELIMITERS, csv_rows, decoded
from app.spreadsheets.workbooks import is_workbook, visible_sheets

__all__ = [
    "FOR_A_GROUP",
    "FOR_A_LIST",
    "TOO_LONG",
    "Grid",
    "Limits",
    "decoded",
    "is_workbook",
    "text_grids",
    "workbook_grids",
]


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

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        self.fill_numbered(enumerate(rows, 1))

    def fill_numbered(self, rows: Iterable[tuple[int, Sequence[str]]]) -> None:
        # Most cells repeat, and then share one string.
        text = lru_cache(maxsize=10_000)(_text)
        columns = self.limits.columns
        for number, row in rows:
            if not any(row):
                continue
            line = FileLine(number, tuple(map(text, row[:columns])))
            if any(row[columns:]):
                self.fault = line.refusal(
                    phrase("Möglich sind höchstens %(most)s Spalten.", most=columns)
                )
            elif len(self.lines) == self.limits.lines:
                self.fault = RuleError("file", self.limits.too_long)
            if self.fault:
                return
            if any(line.cells):
                self.lines.append(line)


def _text(cell: str) -> str:
    return unguarded(tidy(cell))


def text_grids(text: str, limits: Limits = FOR_A_LIST) -> Iterator[Grid]:
    """The text parsed as CSV, once for each possible delimiter."""
    for delimiter in DELIMITERS:
        grid = Grid(limits=limits)
        try:
            grid.fill(csv_rows(text, delimiter, limits.text_rows))
        except RuleError as fault:
            grid.fault = fault.with_traceback(None)
        except csv.Error:
            after = FileLine(grid.lines[-1].number + 1 if grid.lines else 1, ())
            grid.fault = after.refusal(phrase("Ab hier stimmen die Anführungszeichen nicht."))
        yield grid


def workbook_grids(data: bytes, limits: Limits = FOR_A_LIST) -> list[Grid]:
    """The visible sheets that are not empty. Raises RuleError."""
    grids = []
    for title, rows in visible_sheets(data, limits):
        grid = Grid(sheet=title, title=title, limits=limits)
        grid.fill_numbered(rows)
        if grid.lines or grid.fault:
            grids.append(grid)
    if len(grids) == 1:
        grids[0].sheet = ""
    return grids
