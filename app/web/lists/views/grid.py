"""One sheet of a file in an import's preview: its grid, and the controls for its `Choices`.

templates/lists/parts/import_grid.html shows it, and app/web/lists/forms/importing.py reads what
the controls post.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from openpyxl.utils import get_column_letter

from app.rules.dates import day
from app.spreadsheets.cells import FileLine, quoted
from app.spreadsheets.reading import (
    ALL_EVENINGS,
    COUNTING_NAMES,
    NUMBERS_NAMES,
    ROLE_NAMES,
    Choices,
    FileEvening,
    Reading,
    Role,
    Sheet,
)
from app.web.lists.forms.importing import has_agreed, question_shown

_FIRST_ROWS, _LAST_ROWS, _NAMED_ROWS, _ROWS_ABOVE_HEADER = 12, 6, 8, 4
_POSSIBLE_HEADERS = 40
# Each column has a field, and a form may have 1,000 of them.
_COLUMNS_OF_A_SHEET, _COLUMNS_OF_A_PAGE = 100, 400
_LONGEST_CELL = 30
_MOST_RADIO_BUTTONS = 8
_NAMED_ROW = re.compile(r"Zeilen? ([0-9]{1,7})")
_ISO_DATE = re.compile(r"\b([0-9]{4})-([0-9]{2})-([0-9]{2})\b")
_SHORT_ROLES: dict[Role, str] = {
    **ROLE_NAMES,
    "player": "Spieler",
    "value": "Spielwert",
    "verdict": "Ausgang",
    "evening": "Abend",
    "total": "Summe",
    "other": "zählt nicht",
}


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
    """A date has none."""
    value: str = ""
    """A date's."""
    guessed: str = ""
    """A date's value, if the user has not chosen it."""
    as_buttons: bool = False


@dataclass(frozen=True, kw_only=True)
class Asked:
    """A question. An answered one stays in its place, so that nothing moves."""

    about: str
    text: str
    is_open: bool
    control: Control | None = None
    agreement: str = ""
    """The value that accepts what is proposed, where the control has no option for that."""
    agreed: bool = False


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
    is_title: bool
    """Whether it has only one cell, above the header. That may run on across the empty ones."""
    is_header: bool
    counts: bool
    is_named: bool
    """Whether an error or a difference names it."""
    left_out: int
    """How many filled rows are not shown before it."""


@dataclass(frozen=True, kw_only=True)
class SheetView:
    index: int
    title: str
    reading: Reading
    questions: tuple[Asked, ...]
    columns: tuple[GridColumn, ...]
    columns_left_out: int
    rows: tuple[GridRow, ...]
    taken: Control
    controls: tuple[Control, ...]
    """For the sheet as a whole, apart from those that stand with a question."""
    roles: tuple[Control, ...]
    chosen_header: str
    is_changed: bool


def sheet_title(sheet: Sheet) -> str:
    named = f"Blatt {quoted(sheet.name)}" if sheet.name else ""
    return ", ".join(filter(None, (sheet.file, named))) or "Die Datei"


def sheet_control(sheets: Sequence[Sheet], index: int) -> Control | None:
    """Which sheet becomes the list. It always counts as chosen, so no other choice changes it."""
    several_files = len({sheet.file for sheet in sheets}) > 1
    names = [sheet_title(sheet) if several_files else sheet.name for sheet in sheets]
    options = tuple(
        Option(str(at), name or f"Blatt {at + 1}", at == index) for at, name in enumerate(names)
    )
    label = f"Blatt (eines von {len(sheets)})"
    return Control(name="sheet", label=label, options=options) if len(sheets) > 1 else None


def sheet_views(readings: Sequence[Reading], choices: Mapping[int, Choices]) -> list[SheetView]:
    """For a page that shows all sheets. The more there are, the fewer columns each gets."""
    columns = min(_COLUMNS_OF_A_SHEET, max(2, _COLUMNS_OF_A_PAGE // max(1, len(readings))))
    return [
        sheet_view(reading, index, choices.get(index, Choices()), most_columns=columns)
        for index, reading in enumerate(readings)
    ]


def sheet_view(
    reading: Reading,
    index: int,
    choices: Choices,
    *,
    evening: int | None = None,
    takes_date: bool = True,
    most_columns: int = _COLUMNS_OF_A_SHEET,
) -> SheetView:
    """`evening` is the one that becomes a list, and None where all are taken."""
    filled = _filled_columns(reading.sheet.lines)
    last = most_columns // 4
    shown = filled
    if len(filled) > most_columns:
        shown = filled[: most_columns - last] + filled[len(filled) - last :]
    controls = _controls(reading, index, choices, evening)
    questions = _questions(reading, index, choices, controls)
    if not takes_date:
        controls.pop("date", None)
        questions = tuple(question for question in questions if question.about != "date")
    asked = {question.about for question in questions}
    return SheetView(
        index=index,
        title=sheet_title(reading.sheet),
        reading=reading,
        questions=questions,
        columns=_columns(reading, shown, filled),
        columns_left_out=len(filled) - len(shown),
        rows=_rows(reading, shown),
        taken=_taken(reading, index, choices),
        controls=tuple(control for about, control in controls.items() if about not in asked),
        roles=() if reading.ours else _roles(reading, index, choices, shown),
        chosen_header=str(choices.header or ""),
        is_changed=replace(choices, taken=None) != Choices(),
    )


def _filled_columns(lines: Sequence[FileLine]) -> list[int]:
    return sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})


def _role(reading: Reading, column: int) -> Role:
    return reading.roles[column] if column < len(reading.roles) else "other"


def _short(text: str) -> str:
    """A workbook's dates are read as "2026-03-12", but its owner knows them as "12.03.2026"."""
    text = _ISO_DATE.sub(r"\3.\2.\1", text)
    return text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"


def _columns(
    reading: Reading, shown: Sequence[int], filled: Sequence[int]
) -> tuple[GridColumn, ...]:
    has_roles = bool(reading.roles) and not reading.ours
    gap = next((column for column, own in zip(shown, filled, strict=False) if column != own), None)
    return tuple(
        GridColumn(
            letter=get_column_letter(column + 1),
            role=_SHORT_ROLES[_role(reading, column)] if has_roles else "",
            counts=not has_roles or _role(reading, column) != "other",
            after_gap=column == gap,
        )
        for column in shown
    )


def _rows(reading: Reading, columns: Sequence[int]) -> tuple[GridRow, ...]:
    """The first and last rows, those around the header, and those that a message names."""
    lines = reading.sheet.lines
    places = {line.number: place for place, line in enumerate(lines)}

    def named_in(*texts: str) -> list[int]:
        numbers = (int(number) for text in texts for number in _NAMED_ROW.findall(text))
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
    # One row takes no more room than the words that it is left out.
    wanted |= {place + 1 for place in wanted if place + 2 in wanted}
    shown = sorted(place for place in wanted if 0 <= place < len(lines))
    # A reading that has failed, or that of our own export, does not tell which rows count.
    is_known = bool(reading.counted_rows) and not reading.error and not reading.ours
    return tuple(
        GridRow(
            number=lines[place].number,
            cells=tuple(_short(lines[place].at(column)) for column in columns),
            is_title=place < header and len(lines[place].filled) == 1,
            is_header=lines[place].number == reading.header,
            counts=lines[place].number in reading.counted_rows if is_known else place >= header,
            is_named=place in faulty,
            left_out=place - before - 1,
        )
        for before, place in zip([-1, *shown], shown, strict=False)
    )


def _options(names: Mapping[Any, str], shown: object, chosen: object) -> tuple[Option, ...]:
    current = shown if chosen is None else chosen
    options = [
        Option(str(key), words, key == current, is_guessed=key == current and chosen is None)
        for key, words in names.items()
    ]
    unknown = [] if current in names else [Option("", "Bitte wählen", selected=True)]
    return (*unknown, *options)


def _taken(reading: Reading, index: int, choices: Choices) -> Control:
    words = {True: "yes", False: "no", None: None}
    names = {"yes": "Einlesen", "no": "Auslassen"}
    return Control(
        name=f"taken-{index}",
        label=sheet_title(reading.sheet),
        options=_options(names, words[reading.taken], words[choices.taken]),
        as_buttons=True,
    )


def _roles(
    reading: Reading, index: int, choices: Choices, columns: Sequence[int]
) -> tuple[Control, ...]:
    lines = reading.sheet.lines
    header = next((line for line in lines if line.number == reading.header), FileLine(0, ()))
    return tuple(
        Control(
            name=f"role-{index}-{column}",
            label=f"Spalte {get_column_letter(column + 1)}"
            + (f" {quoted(header.at(column))}" if header.at(column) else ""),
            options=_options(ROLE_NAMES, _role(reading, column), choices.roles.get(column)),
        )
        for column in columns
    )


def _controls(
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
            offer("evening", "Abend", _evening_names(reading.evenings), evening)
        if reading.numbers or choices.numbers or "numbers" in asked:
            offer("numbers", "Die Zahlen sind", NUMBERS_NAMES, reading.numbers)
        if reading.counting or choices.counting:
            offer("counting", "Wertung", COUNTING_NAMES, reading.counting)
        offer("header", "Kopfzeile", _header_names(reading), reading.header)
    has_dates = not {"date", "evening"}.isdisjoint(reading.roles)
    is_dated = has_dates and all(each.date for each in reading.evenings)
    if reading.ours:
        is_dated = bool(reading.date or reading.error)
    if not is_dated or choices.date or "date" in asked:
        date = choices.date or reading.date
        value = date.isoformat() if date else ""
        guessed = "" if choices.date else value
        controls["date"] = Control(
            name=f"date-{index}", label="Datum", value=value, guessed=guessed
        )
    return controls


def _header_names(reading: Reading) -> dict[int, str]:
    return {
        line.number: f"Zeile {line.number}: {_short(', '.join(line.filled[:_LONGEST_CELL]))}"
        for place, line in enumerate(reading.sheet.lines)
        if place < _POSSIBLE_HEADERS or line.number == reading.header
    }


def _evening_names(evenings: Sequence[FileEvening]) -> dict[int, str]:
    names = {
        number: (day(evening.date) if evening.date else f"{number}. Abend")
        + (f" ({evening.place})" if evening.place else "")
        for number, evening in enumerate(evenings, 1)
    }
    return {ALL_EVENINGS: "Alle zusammen in einer Liste", **names}


def _questions(
    reading: Reading, index: int, choices: Choices, controls: Mapping[str, Control]
) -> tuple[Asked, ...]:
    questions = []
    for about in ("roles", "numbers", "evening", "date"):
        text = " ".join(each.text for each in reading.questions if each.about == about)
        is_answered = getattr(choices, about) not in (None, {})
        agreed = is_answered and has_agreed(index, about)
        stays = agreed or (is_answered and about in controls)
        earlier = question_shown(index, about) if stays else ""
        if not (text or earlier):
            continue
        control = controls.get(about)
        questions.append(
            Asked(
                about=about,
                text=text or earlier,
                is_open=bool(text),
                control=control and _as_answers(control, is_open=not is_answered),
                agreement=_agreement(reading, about) if text or agreed else "",
                agreed=agreed,
            )
        )
    return tuple(questions)


def _as_answers(control: Control, *, is_open: bool) -> Control:
    """While a question is open nothing is selected, so that the guess can be chosen too."""
    if not control.options:
        return control
    options = [
        replace(
            option,
            is_guessed=False,
            selected=option.selected and not is_open,
            hint="So ist jetzt gerechnet." if option.selected else "",
        )
        for option in control.options
        if option.key
    ]
    if len(options) <= _MOST_RADIO_BUTTONS:
        return replace(control, options=tuple(options), as_buttons=True)
    unanswered = [Option("", "Bitte wählen", selected=True)] if is_open else []
    return replace(control, options=(*unanswered, *options))


def _agreement(reading: Reading, about: str) -> str:
    if about == "date" and reading.date:
        return reading.date.isoformat()
    if about == "roles":
        # One role answers the question, and the others are guessed as before.
        counted = (f"{at} {role}" for at, role in enumerate(reading.roles) if role != "other")
        return next(counted, "")
    return ""
