"""The words of an import: a file's sheets, what the user says about them, and what they come to."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.language import phrase
from app.rules import Result, RuleError
from app.rules.lists import SCORING_NAMES, Scoring
from app.spreadsheets.cells import FileLine

Role = Literal[
    "player", "date", "name", "points", "minus", "value", "verdict", "evening", "total", "other"
]
"""What a column holds."""
ROLE_NAMES: dict[Role, str] = {
    "player": phrase("Punkte dieses Spielers"),
    "date": phrase("Datum"),
    "name": phrase("Name"),
    "points": phrase("Punkte"),
    "minus": phrase("Minuspunkte"),
    "value": phrase("Einfacher Spielwert"),
    "verdict": phrase("Gewonnen oder verloren"),
    "evening": phrase("Punkte dieses Abends"),
    "total": phrase("Summe zum Vergleich"),
    "other": phrase("Zählt nicht"),
}

Numbers = Literal["entries", "running"]
NUMBERS_NAMES: dict[Numbers, str] = {
    "entries": phrase("Einzelne Einträge"),
    "running": phrase("Laufende Summen"),
}

Counting = Scoring | Literal["points"]
"""The scoring by which rows are taken for games. With "points", none is."""
COUNTING_NAMES: dict[Counting, str] = {
    "plain": SCORING_NAMES["plain"],
    "seeger_fabian": SCORING_NAMES["seeger_fabian"],
    "bierlachs": SCORING_NAMES["bierlachs"],
    "points": phrase("Nur Punkte, wie sie dastehen"),
}

ALL_EVENINGS = 0


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """One sheet of a workbook, or a whole text file."""

    file: str = ""
    """The file's name, which may hold a date."""
    name: str = ""
    lines: tuple[FileLine, ...] = ()
    fault: str = ""
    """Why the lines end early."""
    document: str = ""
    """The text of a JSON file, which has no lines."""


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What the user has said about one sheet. Whatever he has left open is guessed."""

    taken: bool | None = None
    """Whether to import the sheet."""
    header: int | None = None
    """The number of the row that holds the columns' titles."""
    roles: Mapping[int, Role] = field(default_factory=dict)
    """By column, counted from 0."""
    numbers: Numbers | None = None
    counting: Counting | None = None
    date: datetime.date | None = None
    """For all that has no date of its own in the table."""
    evening: int | None = None
    """Which of several evenings becomes the list, counted from 1, or `ALL_EVENINGS`."""


@dataclass(frozen=True, kw_only=True)
class FileEvening:
    """What one table played on one date, or the results of a whole evening."""

    date: datetime.date | None
    totals: Mapping[str, int]
    """By name, for those who were there. A name has one spelling in the whole sheet."""
    result: Result | None = None
    """The list, if the file has the single deals. It may seat placeholders, who have no total."""
    place: str = ""
    """Where it begins, such as "Zeile 4" or "Spalte D"."""
    whole_year: bool = False
    """Whether it is a year's totals, which are dated the first of January."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """Something that the file leaves open, so that the reading is only one of several."""

    about: Literal["roles", "numbers", "date", "evening"]
    """The field of `Choices` that answers it."""
    text: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What a sheet comes to. Its texts are phrases, and those that name rows are `AboutRows`."""

    sheet: Sheet
    taken: bool = False
    ours: bool = False
    """Whether it is a list that we exported. Of the choices, only `taken` and `date` apply then."""
    header: int | None = None
    roles: tuple[Role, ...] = ()
    """One for each column, as chosen or guessed."""
    numbers: Numbers | None = None
    """None where running totals are out of the question."""
    counting: Counting | None = None
    """None if the rows are results and not deals."""
    date: datetime.date | None = None
    """The date that was chosen, or found in the title or in the name of the sheet or file."""
    counted_rows: frozenset[int] = frozenset()
    """The numbers of the rows whose points count."""
    evenings: tuple[FileEvening, ...] = ()
    guests: frozenset[str] = frozenset()
    """The names that the file marks as guests."""
    sums_agree: bool = False
    """Whether the file has sums of its own, and ours are the same."""
    differences: tuple[str, ...] = ()
    """Where the file's own sums are not ours."""
    notes: tuple[str, ...] = ()
    """What was assumed or left out."""
    head_notes: frozenset[str] = frozenset()
    """Those of `notes` that concern only the list's date, seats and scoring."""
    questions: tuple[Question, ...] = ()
    error: RuleError | None = None
    """Why it comes to nothing. Other choices may help."""

    @property
    def assumptions(self) -> tuple[str, ...]:
        return (*(question.text for question in self.questions), *self.differences, *self.notes)


@dataclass(frozen=True, kw_only=True)
class ListReading:
    """A file as one list."""

    index: int
    """Which of the file's sheets was read."""
    reading: Reading
    evening: int = ALL_EVENINGS
    result: Result | None = None
    """None if the reading has an error."""
