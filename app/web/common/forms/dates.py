"""A form field for a date as people type it."""

import datetime
import re

from wtforms import Field
from wtforms.widgets import TextInput

from app.language import GERMAN, current, joined, phrase, translated
from app.rules.dates import day, month_name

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
_ENGLISH_FILLERS = re.compile(
    r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+|\b(?:the|of) |(?<=\d)(?:st|nd|rd|th)\b"
)
_NAMED_MONTH_FIRST = re.compile(r"^([a-z]{3,9})[. /-]*(\d\d?)[., /-]+(?=\d)", re.ASCII)
_TWO_NUMBERS_FIRST = re.compile(r"(\d\d?)([., /-]+)(\d\d?)[., /-]+(\d{4}|\d\d)", re.ASCII)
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
    """Parses 26.12.2026, 26.12.26, 2026-12-26 or 26. Dezember 2026. ValueError names the cause.

    Outside German it also parses Dec 26, 2026 and 12/26/2026.
    """
    text = " ".join(typed.lower().split()).rstrip(".")
    if current() != GERMAN and len(text) <= _LONGEST:
        text = _day_first(_ENGLISH_FILLERS.sub("", text))
    found = (spelling.fullmatch(text) for spelling in _SPELLINGS if len(text) <= _LONGEST)
    match = next(filter(None, found), None)
    if match is None:
        raise ValueError(phrase("Bitte Tag, Monat und Jahr angeben, etwa 26.12.2026."))
    year = int(match["year"]) + (2000 if len(match["year"]) == 2 else 0)
    if year not in _YEARS:
        raise ValueError(
            phrase(
                "Möglich sind die Jahre %(first)s bis %(last)s.", first=_YEARS[0], last=_YEARS[-1]
            )
        )
    month = _month(match["month"])
    try:
        return datetime.date(year, month, int(match["day"]))
    except ValueError:
        raise ValueError(phrase("Diesen Tag gibt es im Kalender nicht.")) from None


def _day_first(text: str) -> str:
    """Swaps a month that comes before its day.

    3/4/2026 is refused, since America and Britain read it differently. Dots put the day first.
    """
    match = _TWO_NUMBERS_FIRST.fullmatch(text)
    if match is None:
        return _NAMED_MONTH_FIRST.sub(r"\2 \1 ", text)
    first, second = int(match[1]), int(match[3])
    months = range(1, len(_MONTHS) + 1)
    if first in months and second not in months:
        return f"{second}.{first}.{match[4]}"
    if first in months and first != second and "." not in match[2]:
        raise ValueError(
            phrase(
                "Bei „%(typed)s“ ist unklar, welche Zahl der Monat ist. "
                "Bitte den Monat als Wort schreiben, etwa 26. Dezember 2026.",
                typed=text,
            )
        )
    return text


def _month(typed: str) -> int:
    if typed.isdigit():
        return int(typed)
    for number, names in enumerate(_MONTHS, 1):
        spoken = translated(month_name(number)).lower()
        if any(name.startswith(typed) for name in [*names.split(), spoken]):
            return number
    raise ValueError(phrase("„%(typed)s“ ist kein Monat.", typed=typed.capitalize()))


class TypedDateField(Field):
    """An optional date. It shows what was typed, or else its date as `day` writes it."""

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
                raise ValueError(joined(": ", [self.label.text, str(error)])) from None

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return translated(day(self.data)) if self.data else ""


class PickedDateField(TypedDateField):
    """An optional date from the browser's calendar, which sends it as 2026-12-26."""

    widget = TextInput()
    widget.input_type = "date"
