"""A form field for a date as people type it."""

import datetime
import re

from wtforms import Field
from wtforms.widgets import TextInput

_MONTHS = [
    "januar jänner",
    "februar feber",
    "märz maerz mrz",
    "april",
    "mai",
    "juni",
    "juli",
    "august",
    "september",
    "oktober",
    "november",
    "dezember",
]
_WEEKDAY = r"(?:(?:mo|di|mi|do|fr|sa|so)[a-z]*[., ]+(?:den )?)?"
_SPELLINGS = [
    re.compile(r"(?P<year>\d{4})[./-](?P<month>\d\d?)[./-](?P<day>\d\d?)", re.ASCII),
    re.compile(
        _WEEKDAY + r"(?P<day>\d\d?)[., /-]+(?P<month>\d\d?)[., /-]+(?P<year>\d{4}|\d\d)", re.ASCII
    ),
    re.compile(
        _WEEKDAY + r"(?P<day>\d\d?)[. -]*(?P<month>[a-zä]{3,9})[., -]*(?P<year>\d{4}|\d\d)",
        re.ASCII,
    ),
]
_LONGEST = 40
_YEARS = range(1900, 2200)


def parse_date(typed: str) -> datetime.date:
    """Parses 26.12.2026, 26.12.26, 2026-12-26 or 26. Dezember 2026. ValueError names the cause."""
    text = " ".join(typed.lower().split()).rstrip(".")
    found = (spelling.fullmatch(text) for spelling in _SPELLINGS if len(text) <= _LONGEST)
    match = next(filter(None, found), None)
    if match is None:
        raise ValueError("Bitte Tag, Monat und Jahr angeben, etwa 26.12.2026.")
    year = int(match["year"]) + (2000 if len(match["year"]) == 2 else 0)
    if year not in _YEARS:
        raise ValueError(f"Möglich sind die Jahre {_YEARS[0]} bis {_YEARS[-1]}.")
    month = _month(match["month"])
    try:
        return datetime.date(year, month, int(match["day"]))
    except ValueError:
        raise ValueError("Diesen Tag gibt es im Kalender nicht.") from None


def _month(typed: str) -> int:
    if typed.isdigit():
        return int(typed)
    for number, names in enumerate(_MONTHS, 1):
        if any(name.startswith(typed) for name in names.split()):
            return number
    raise ValueError(f"„{typed.capitalize()}“ ist kein Monat.")


class TypedDateField(Field):
    """An optional date. It shows what was typed, or else its date as 26.12.2026."""

    widget = TextInput()
    data: datetime.date | None

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.data = None
        if valuelist[0].strip():
            try:
                self.data = parse_date(valuelist[0])
            except ValueError as error:
                raise ValueError(f"{self.label.text}: {error}") from None

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return f"{self.data:%d.%m.%Y}" if self.data else ""


class PickedDateField(TypedDateField):
    """An optional date from the browser's calendar, which sends it as 2026-12-26."""

    widget = TextInput()
    widget.input_type = "date"
