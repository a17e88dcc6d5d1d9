"""The `Choices` that an API request makes in its query."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import request

from app.language import t
from app.rules import RuleError
from app.spreadsheets.cells import quoted
from app.spreadsheets.reading import (
    COUNTING_NAMES,
    NUMBERS_NAMES,
    Choices,
    Counting,
    Numbers,
    Sheet,
)
from app.web.common.api.inputs import number
from app.web.lists.forms.importing.carrying import tidy_name
from app.web.lists.forms.importing.choices import WHOLE, date_of, one_of

CHOICES_QUERY: dict[str, tuple[Any, str]] = {
    "sheet": (str, "The sheet to read: its name, or else its place among the sheets, from 1."),
    "numbers": (Numbers, "Whether the players' columns hold entries or running totals."),
    "scoring": (Counting, "By which scoring rows are taken for games. With `points`, none is."),
    "date": (datetime.date, "The date of all that has none in the table."),
}
"""For `described`: what `choices_asked` reads, apart from `evening`, which only a list has."""


def choices_asked(sheets: Sequence[Sheet]) -> dict[int, Choices]:
    """What an API request's query says, for each sheet. Raises RuleError.

    With `sheet`, which may be repeated, all other sheets are left out.
    """

    def label(name: str) -> str:
        return t("„%(name)s“ in der Adresse", name=name)

    asked = request.args
    choices = Choices(
        numbers=one_of(asked.get("numbers", ""), NUMBERS_NAMES, label("numbers"), None),
        counting=one_of(asked.get("scoring", ""), COUNTING_NAMES, label("scoring"), None),
        date=date_of(asked.get("date", ""), label("date"), None),
        evening=number("evening"),
    )
    named = {index for name in asked.getlist("sheet") if name for index in _called(name, sheets)}
    return {
        index: replace(choices, taken=index in named if named else None)
        for index in range(len(sheets))
    }


def _called(name: str, sheets: Sequence[Sheet]) -> list[int]:
    wanted = tidy_name(name).casefold()
    if found := [index for index, sheet in enumerate(sheets) if sheet.name.casefold() == wanted]:
        return found
    if WHOLE.fullmatch(name) and 1 <= int(name) <= len(sheets):
        return [int(name) - 1]
    raise RuleError(
        None, t("„sheet“ in der Adresse: Die Datei hat kein Blatt %(name)s.", name=quoted(name))
    )
