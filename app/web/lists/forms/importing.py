"""What an import's preview posts: the file's sheets, and what the user says about them.

The server stores nothing before the user confirms, so the form carries the sheets from post to
post. A control's option that was only guessed has an empty value. So whatever the user leaves
alone is no choice, and is guessed anew.
"""

import base64
import datetime
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Any, TypeVar

from flask import request
from pydantic import Field, TypeAdapter

from app.rules import RuleError
from app.spreadsheets.cells import FileLine, quoted, tidy
from app.spreadsheets.grids import Limits
from app.spreadsheets.importing import sheets_of
from app.spreadsheets.reading import (
    COUNTING_NAMES,
    NUMBERS_NAMES,
    ROLE_NAMES,
    Choices,
    Counting,
    Numbers,
    Role,
    Sheet,
)
from app.web.common.api.inputs import number
from app.web.common.forms.dates import parse_date

T = TypeVar("T", bound=str)

CARRIED = "sheets"
"""The name of the hidden field whose value `carried` gives."""
MOST_CARRIED = 1_800_000
"""In bytes. It leaves a request room for the choices."""
TOO_LARGE = "Die Datei ist zu groß. Möglich sind höchstens 2 MB."
CHOICES_QUERY: dict[str, tuple[Any, str]] = {
    "sheet": (str, "The sheet to read: its name, or else its place among the sheets, from 1."),
    "numbers": (Numbers, "Whether the players' columns hold entries or running totals."),
    "scoring": (Counting, "By which scoring rows are taken for games. With `points`, none is."),
    "date": (datetime.date, "The date of all that has none in the table."),
}
"""For `described`: what `choices_asked` reads, apart from `evening`, which only a list has."""

_MOST_FILES = 50
_MOST_SHEETS = 200
_MOST_LINES = 100_000
_MOST_UNPACKED = 8 * 1024 * 1024
_LONGEST_NAME = 200
_LONGEST_QUESTION = 600
TOO_MUCH = (
    "Das ist zu viel für eine Vorschau. Bitte weniger Dateien auf einmal wählen, oder nur die "
    "Tabelle in eine neue Datei kopieren."
)
_DAMAGED = "Die Vorschau ist unvollständig angekommen. Bitte die Datei noch einmal wählen."
_ROLE_FIELD = re.compile(r"role-([0-9]{1,3})-([0-9]{1,4})")
_WHOLE = re.compile(r"[0-9]{1,7}")

# A line is its number and its cells, joined by tabs. No cell holds one.
_Lines = Annotated[list[tuple[int, str]], Field(max_length=_MOST_LINES, fail_fast=True)]
_Packed = tuple[str, str, str, str, _Lines]
_PACKED: TypeAdapter[list[_Packed]] = TypeAdapter(
    Annotated[list[_Packed], Field(min_length=1, max_length=_MOST_SHEETS, fail_fast=True)]
)


def sheets_sent(limits: Limits) -> list[Sheet]:
    """The sheets of the uploaded files, or else those that the form carries. Raises RuleError."""
    files = [file for file in request.files.getlist("file") if file]
    if not files and CARRIED in request.form:
        return _unpacked(request.form[CARRIED], limits)
    if not files:
        raise RuleError("file", "Bitte eine Datei wählen.")
    if len(files) > _MOST_FILES:
        raise RuleError("file", f"Möglich sind höchstens {_MOST_FILES} Dateien auf einmal.")
    sheets: list[Sheet] = []
    for file in files:
        name = _name(file.filename or "")
        try:
            sheets += sheets_of(file.read(), name, limits)
        except RuleError as error:
            if len(files) == 1:
                raise
            raise RuleError("file", f"{quoted(name)}: {error.message}") from None
        if len(files) > 1 and _is_too_much(sheets):
            raise RuleError("file", TOO_MUCH)
    return sheets


def carried(sheets: Sequence[Sheet]) -> str:
    """The value of the hidden field `CARRIED`. Raises RuleError if no request could hold it."""
    if _is_too_much(sheets):
        raise RuleError("file", TOO_MUCH)
    text = _PACKED.dump_json([_packed(sheet) for sheet in sheets])
    value = base64.urlsafe_b64encode(zlib.compress(text)).decode()
    if len(text) > _MOST_UNPACKED or len(value) > MOST_CARRIED:
        raise RuleError("file", TOO_MUCH)
    return value


def _is_too_much(sheets: Sequence[Sheet]) -> bool:
    lines = [line for sheet in sheets for line in sheet.lines]
    return (
        len(sheets) > _MOST_SHEETS
        or len(lines) > _MOST_LINES
        or sum(len(line.cells) + len("".join(line.cells)) for line in lines) > _MOST_UNPACKED
    )


def _name(text: str) -> str:
    return tidy(text)[:_LONGEST_NAME].strip()


def _packed(sheet: Sheet) -> _Packed:
    lines = [(line.number, "\t".join(line.cells)) for line in sheet.lines]
    return sheet.file, sheet.name, sheet.fault, sheet.document, lines


def _unpacked(value: str, limits: Limits) -> list[Sheet]:
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(value), _MOST_UNPACKED + 1)
        # Count the lines before they are parsed, which takes many times their size.
        if not stream.eof or len(re.findall(rb"\],\s*\[", text)) > _MOST_LINES + _MOST_SHEETS:
            raise RuleError("file", _DAMAGED)
        packed = _PACKED.validate_json(text)
    except (ValueError, zlib.error):
        raise RuleError("file", _DAMAGED) from None
    return [
        Sheet(
            file=_name(file),
            name=_name(name),
            fault=tidy(fault),
            document=document,
            lines=_checked(lines, limits),
        )
        for file, name, fault, document, lines in packed
    ]


def _checked(lines: Sequence[tuple[int, str]], limits: Limits) -> tuple[FileLine, ...]:
    numbers = [0, *(row for row, _ in lines), 10**7]
    if (
        len(lines) > limits.lines
        or any(above >= below for above, below in pairwise(numbers))
        or any(text.count("\t") >= limits.columns for _, text in lines)
    ):
        raise RuleError("file", _DAMAGED)
    read = (
        FileLine(row, tuple(cell and tidy(cell) for cell in text.split("\t")))
        for row, text in lines
    )
    return tuple(line for line in read if any(line.cells))


def wants_preview() -> bool:
    """Whether a button was pressed that only asks for the preview anew."""
    return "update" in request.form or "reset" in request.form


def choices_sent(sheets: Sequence[Sheet]) -> dict[int, Choices]:
    """What the user has chosen in the preview, for each sheet. Raises RuleError."""
    form = request.form
    roles: dict[int, dict[int, Role]] = {}
    for name, value in form.items():
        if (found := _ROLE_FIELD.fullmatch(name)) and (
            role := _one_of(value, ROLE_NAMES, "Spalte")
        ):
            roles.setdefault(int(found[1]), {})[int(found[2])] = role
    choices = {}
    for index, sheet in enumerate(sheets):
        is_reset = form.get("reset") == str(index)
        chosen = Choices() if is_reset else _chosen(index, sheet, roles.get(index, {}))
        taken = _one_of(form.get(f"taken-{index}", ""), ("yes", "no"), "Blatt")
        if form.get("sheet") == str(index):
            taken = "yes"
        choices[index] = replace(chosen, taken=taken == "yes" if taken else None)
    return choices


def _chosen(index: int, sheet: Sheet, roles: Mapping[int, Role]) -> Choices:
    def sent(name: str) -> str:
        return request.form.get(f"{name}-{index}", "")

    header = _whole(sent("header"), "Kopfzeile")
    if header is not None and all(line.number != header for line in sheet.lines):
        raise RuleError("file", f"Kopfzeile: In Zeile {header} steht nichts.")
    typed = "" if sent("date") == sent("guessed-date") else sent("date")
    choices = Choices(
        header=header,
        numbers=_one_of(sent("numbers"), NUMBERS_NAMES, "Zahlen"),
        counting=_one_of(sent("counting"), COUNTING_NAMES, "Wertung"),
        date=_date(typed or sent("agreed-date"), "Datum"),
    )
    # Under another header, the columns and the evenings are others.
    if sent("header") != sent("earlier-header"):
        return choices
    column, _, agreed = sent("agreed-roles").partition(" ")
    if role := _one_of(agreed, ROLE_NAMES, "Spalte"):
        roles = {_whole(column, "Spalte") or 0: role, **roles}
    width = max((len(line.cells) for line in sheet.lines), default=0)
    return replace(
        choices,
        roles={column: role for column, role in roles.items() if column < width},
        evening=_whole(sent("evening"), "Abend"),
    )


def question_shown(index: int, about: str) -> str:
    """The question that the posting page had about this field of a sheet's `Choices`, if any."""
    return tidy(request.form.get(f"asked-{about}-{index}", ""))[:_LONGEST_QUESTION]


def has_agreed(index: int, about: str) -> bool:
    """Whether the user has answered that the proposed "roles" or "date" are right."""
    return bool(request.form.get(f"agreed-{about}-{index}"))


def choices_asked(sheets: Sequence[Sheet]) -> dict[int, Choices]:
    """What an API request's query says, for each sheet. Raises RuleError.

    With `sheet`, which may be repeated, all other sheets are left out.
    """

    def label(name: str) -> str:
        return f"„{name}“ in der Adresse"

    asked = request.args
    choices = Choices(
        numbers=_one_of(asked.get("numbers", ""), NUMBERS_NAMES, label("numbers"), None),
        counting=_one_of(asked.get("scoring", ""), COUNTING_NAMES, label("scoring"), None),
        date=_date(asked.get("date", ""), label("date"), None),
        evening=number("evening"),
    )
    named = {index for name in asked.getlist("sheet") if name for index in _called(name, sheets)}
    return {
        index: replace(choices, taken=index in named if named else None)
        for index in range(len(sheets))
    }


def _called(name: str, sheets: Sequence[Sheet]) -> list[int]:
    wanted = _name(name).casefold()
    if found := [index for index, sheet in enumerate(sheets) if sheet.name.casefold() == wanted]:
        return found
    if _WHOLE.fullmatch(name) and 1 <= int(name) <= len(sheets):
        return [int(name) - 1]
    raise RuleError(None, f"„sheet“ in der Adresse: Die Datei hat kein Blatt {quoted(name)}.")


def _one_of(text: str, possible: Iterable[T], label: str, field: str | None = "file") -> T | None:
    found = next((value for value in possible if value == text), None)
    if text and found is None:
        raise RuleError(field, f"{label}: Möglich sind {', '.join(possible)}.")
    return found


def _whole(text: str, label: str) -> int | None:
    if text and not _WHOLE.fullmatch(text):
        raise RuleError("file", f"{label}: Erwartet wird eine ganze Zahl.")
    return int(text) if text else None


def _date(text: str, label: str, field: str | None = "file") -> datetime.date | None:
    try:
        return parse_date(text) if text.strip() else None
    except ValueError as error:
        raise RuleError(field, f"{label}: {error}") from None
