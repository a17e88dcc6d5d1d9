"""The `Choices` that a preview's controls post. Each field's name has the index of its sheet.

The option that was only guessed has an empty value. So whatever the user leaves alone is no choice,
and is guessed anew. Some hidden fields tell what the posting page showed:

- `guessed-date`: the guess in the date field, which is no choice while it stands there.
- `earlier-header`: the header row under which the columns' roles were chosen.
- `asked-…`: a question's text, which stays on the page once it is answered.

`agreed-date` and `agreed-roles` accept a guess: a date, or a column's index and its role.
"""

import datetime
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from flask import request

from app.language import joined, pgettext, t
from app.rules import RuleError
from app.spreadsheets.cells import tidy
from app.spreadsheets.reading import (
    COUNTING_NAMES,
    NUMBERS_NAMES,
    ROLE_NAMES,
    Choices,
    Role,
    Sheet,
)
from app.web.common.forms.dates import parse_date

T = TypeVar("T", bound=str)
_LONGEST_QUESTION = 600
_ROLE_FIELD = re.compile(r"role-([0-9]{1,3})-([0-9]{1,4})")
WHOLE = re.compile(r"[0-9]{1,7}")


def wants_preview() -> bool:
    """Whether a button was pressed that only asks for the preview anew."""
    return "update" in request.form or "reset" in request.form


def choices_sent(sheets: Sequence[Sheet]) -> dict[int, Choices]:
    """What the user has chosen in the preview, for each sheet. Raises RuleError."""
    form = request.form
    roles: dict[int, dict[int, Role]] = {}
    for name, value in form.items():
        if (found := _ROLE_FIELD.fullmatch(name)) and (
            role := one_of(value, ROLE_NAMES, t("Spalte"))
        ):
            roles.setdefault(int(found[1]), {})[int(found[2])] = role
    choices = {}
    for index, sheet in enumerate(sheets):
        is_reset = form.get("reset") == str(index)
        chosen = Choices() if is_reset else _chosen(index, sheet, roles.get(index, {}))
        taken = one_of(form.get(f"taken-{index}", ""), ("yes", "no"), pgettext("file", "Blatt"))
        if form.get("sheet") == str(index):
            taken = "yes"
        choices[index] = replace(chosen, taken=taken == "yes" if taken else None)
    return choices


def _chosen(index: int, sheet: Sheet, roles: Mapping[int, Role]) -> Choices:
    def sent(name: str) -> str:
        return request.form.get(f"{name}-{index}", "")

    header = _whole(sent("header"), t("Kopfzeile"))
    if header is not None and all(line.number != header for line in sheet.lines):
        raise RuleError("file", t("Kopfzeile: In Zeile %(header)s steht nichts.", header=header))
    typed = "" if sent("date") == sent("guessed-date") else sent("date")
    choices = Choices(
        header=header,
        numbers=one_of(sent("numbers"), NUMBERS_NAMES, pgettext("file", "Zahlen")),
        counting=one_of(sent("counting"), COUNTING_NAMES, t("Wertung")),
        date=date_of(typed or sent("agreed-date"), t("Datum")),
    )
    # Under another header, the columns and the evenings are others.
    if sent("header") != sent("earlier-header"):
        return choices
    column, _, agreed = sent("agreed-roles").partition(" ")
    if role := one_of(agreed, ROLE_NAMES, t("Spalte")):
        roles = {_whole(column, t("Spalte")) or 0: role, **roles}
    width = max((len(line.cells) for line in sheet.lines), default=0)
    return replace(
        choices,
        roles={column: role for column, role in roles.items() if column < width},
        evening=_whole(sent("evening"), t("Abend")),
    )


def question_shown(index: int, about: str) -> str:
    """The question that the posting page had about this field of a sheet's `Choices`, if any."""
    return tidy(request.form.get(f"asked-{about}-{index}", ""))[:_LONGEST_QUESTION]


def has_agreed(index: int, about: str) -> bool:
    """Whether the user has answered that the proposed "roles" or "date" are right."""
    return bool(request.form.get(f"agreed-{about}-{index}"))


def one_of(text: str, possible: Iterable[T], label: str, field: str | None = "file") -> T | None:
    found = next((value for value in possible if value == text), None)
    if text and found is None:
        raise RuleError(
            field,
            t("%(label)s: Möglich sind %(possible)s.", label=label, possible=", ".join(possible)),
        )
    return found


def date_of(text: str, label: str, field: str | None = "file") -> datetime.date | None:
    try:
        return parse_date(text) if text.strip() else None
    except ValueError as error:
        raise RuleError(field, joined(": ", [label, str(error)])) from None


def _whole(text: str, label: str) -> int | None:
    if text and not WHOLE.fullmatch(text):
        raise RuleError("file", t("%(label)s: Erwartet wird eine ganze Zahl.", label=label))
    return int(text) if text else None
