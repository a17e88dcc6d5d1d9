"""The controls for a sheet's `Choices`. app/web/lists/forms/importing/choices.py reads them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from openpyxl.utils import get_column_letter

from app.language import joined, t, translated
from app.rules.dates import day
from app.spreadsheets.cells import FileLine, quoted
from app.spreadsheets.messages import column_place, located, row_place
from app.spreadsheets.reading import (
    ALL_EVENINGS,
    COUNTING_NAMES,
    NUMBERS_NAMES,
    ROLE_NAMES,
    Choices,
    FileEvening,
    Reading,
    Sheet,
)
from app.web.lists.views.importing.grid import LONGEST_CELL, role_of, sheet_title, shortened

_POSSIBLE_HEADERS = 40


@dataclass(frozen=True)
class Option:
    key: str
    words: str
    selected: bool = False
    is_guessed: bool = False
    hint: str = ""

    @property
    def value(self) -> str:
        return "" if self.is_guessed else self.key


@dataclass(frozen=True, kw_only=True)
class Control:
    name: str
    label: str
    options: tuple[Option, ...] = ()
    """Without any it is a date field, to which `value` and `guessed` belong."""
    value: str = ""
    guessed: str = ""
    """Equal to `value` while the user has not chosen the date."""
    as_buttons: bool = False


def which_sheet(sheets: Sequence[Sheet], index: int) -> Control | None:
    """Which sheet becomes the list. Even the guess is posted, so no other choice changes it."""
    several_files = len({sheet.file for sheet in sheets}) > 1
    names = [sheet_title(sheet) if several_files else sheet.name for sheet in sheets]
    options = tuple(
        Option(str(at), name or t("Blatt %(sheet)s", sheet=at + 1), at == index)
        for at, name in enumerate(names)
    )
    label = t("Blatt (eines von %(count)s)", count=len(sheets))
    return Control(name="sheet", label=label, options=options) if len(sheets) > 1 else None


def taken_control(reading: Reading, index: int, choices: Choices) -> Control:
    words = {True: "yes", False: "no", None: None}
    names = {"yes": t("Einlesen"), "no": t("Auslassen")}
    return Control(
        name=f"taken-{index}",
        label=sheet_title(reading.sheet),
        options=_options(names, words[reading.taken], words[choices.taken]),
        as_buttons=True,
    )


def role_controls(
    reading: Reading, index: int, choices: Choices, columns: Sequence[int]
) -> tuple[Control, ...]:
    lines = reading.sheet.lines
    header = next((line for line in lines if line.number == reading.header), FileLine(0, ()))
    return tuple(
        Control(
            name=f"role-{index}-{column}",
            label=_column_name(column, header.at(column)),
            options=_options(ROLE_NAMES, role_of(reading, column), choices.roles.get(column)),
        )
        for column in columns
    )


def _column_name(column: int, title: str) -> str:
    place = column_place(get_column_letter(column + 1))
    return joined(" ", [place, quoted(title)]) if title else place


def sheet_controls(
    reading: Reading, index: int, choices: Choices, evening: int | None
) -> dict[str, Control]:
    """Those that apply, by their field of `Choices`. What was chosen can always be changed."""
    asked = {question.about for question in reading.questions}
    controls = {}

    def offer(about: str, label: str, names: Mapping[Any, str], shown: object) -> None:
        options = _options(names, shown, getattr(choices, about))
        controls[about] = Control(name=f"{about}-{index}", label=label, options=options)

    if not reading.ours and reading.sheet.lines:
        if evening is not None and (len(reading.evenings) > 1 or choices.evening):
            offer("evening", t("Abend"), _evening_names(reading.evenings), evening)
        if reading.numbers or choices.numbers or "numbers" in asked:
            offer("numbers", t("Die Zahlen sind"), NUMBERS_NAMES, reading.numbers)
        if reading.counting or choices.counting:
            offer("counting", t("Wertung"), COUNTING_NAMES, reading.counting)
        offer("header", t("Kopfzeile"), _header_names(reading), reading.header)
    has_dates = not {"date", "evening"}.isdisjoint(reading.roles)
    is_dated = has_dates and all(each.date for each in reading.evenings)
    if reading.ours:
        is_dated = bool(reading.date or reading.error)
    if not is_dated or choices.date or "date" in asked:
        date = choices.date or reading.date
        value = date.isoformat() if date else ""
        guessed = "" if choices.date else value
        controls["date"] = Control(
            name=f"date-{index}", label=t("Datum"), value=value, guessed=guessed
        )
    return controls


def _options(names: Mapping[Any, str], shown: object, chosen: object) -> tuple[Option, ...]:
    """`shown` is what the reading has used, and `chosen` what the user has said, if anything."""
    current = shown if chosen is None else chosen
    options = [
        Option(str(key), words, key == current, is_guessed=key == current and chosen is None)
        for key, words in names.items()
    ]
    unknown = [] if current in names else [Option("", t("Bitte wählen"), selected=True)]
    return (*unknown, *options)


def _header_names(reading: Reading) -> dict[int, str]:
    return {
        line.number: located(
            row_place(line.number), shortened(", ".join(line.filled[:LONGEST_CELL]))
        )
        for place, line in enumerate(reading.sheet.lines)
        if place < _POSSIBLE_HEADERS or line.number == reading.header
    }


def _evening_names(evenings: Sequence[FileEvening]) -> dict[int, str]:
    names = {
        number: (
            translated(day(evening.date)) if evening.date else t("%(number)s. Abend", number=number)
        )
        + (f" ({translated(evening.place)})" if evening.place else "")
        for number, evening in enumerate(evenings, 1)
    }
    return {ALL_EVENINGS: t("Alle zusammen in einer Liste"), **names}
