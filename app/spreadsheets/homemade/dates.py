"""Dates as people write them into a column, a title or the name of a sheet."""

import datetime
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from app.language import current
from app.rules.groups.evenings import YEARS

_MONTH_NAMES = (
    *("jan(?:uary?)?|jänner", "feb(?:ruary?)?", "märz?|mrz|maerz|mar(?:ch)?", "apr(?:il)?"),
    *("ma[iy]", "jun[ie]?", "jul[iy]?", "aug(?:ust)?", "sept?(?:ember)?", "o[ck]t(?:ober)?"),
    *("nov(?:ember)?", "de[cz](?:ember)?"),
)
_MONTH = rf"(?P<month>{'|'.join(_MONTH_NAMES)})\b\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_ORDINAL = "(?:st|nd|rd|th)"
_DAYS = [
    re.compile(rf"(?<!\d)(?<!\d[./-]){pattern}", re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4})[-/._](?P<month>\d\d?)[-/._](?P<day>\d\d?)(?!\d)",
        rf"(?P<day>\d\d?)(?:\. ?|(?P<dash>[-_]))(?P<month>\d\d?)(?:\. ?|[-_]){_YEAR}",
        rf"(?P<day>\d\d?)(?P<slash>/)(?P<month>\d\d?)/{_YEAR}",
        rf"\b{_MONTH} (?P<day>\d\d?){_ORDINAL}?,? (?P<year>\d{{4}})(?!\d)",
        rf"(?P<day>\d\d?)(?:{_ORDINAL}(?: of)?)?[. -]+{_MONTH}(?:[ -]{_YEAR})?",
        rf"\b{_MONTH} (?P<day>\d\d?){_ORDINAL}\b",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?!\d)",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)",
    )
]
_DAY_AND_MONTH = re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)")
# "Jan 26" may as well be a month of 2026, and "Jan 2" a player.
_MONTH_AND_DAY = re.compile(rf"{_MONTH} (?P<day>[0-2]?\d|3[01])", re.IGNORECASE)
_WHOLE_MONTH = re.compile(rf"{_MONTH}(?:[ -]{_YEAR})?", re.IGNORECASE)
_WHOLE_YEAR = re.compile(
    r"(?:(?:jahr|saison|year|season) )?((?:19|20)\d\d)(?:/\d+)?", re.IGNORECASE
)
_A_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_NO_EVENING = re.compile(r"(?i)\b(stand|seit|bis|ab|as of|since|until|through)\b\W*(\w+\W+)?$")
_SMALL_HOURS = re.compile(r"[ T]0?[0-5]:\d\d(?!.*pm)", re.IGNORECASE)
_MIDNIGHT = re.compile(r"[ T]0?0:00")
# A date that has lost its format is a number: the days since this one.
_DAY_ZERO = datetime.date(1899, 12, 30)
_SERIAL_NUMBERS = range(25_000, 70_000)
_LONGEST = 60
# In years. A date that is further from all others is taken for a slip.
_LONGEST_PAUSE = 15


@dataclass(frozen=True)
class Dated:
    date: datetime.date
    span: Literal["day", "month", "year"] = "day"
    """What the text names. For a month or a year, `date` is its first day."""


def looks_like_a_date(text: str) -> bool:
    """Whether it holds a day, even an impossible or ambiguous one."""
    return len(text) <= _LONGEST and any(map(str.isdigit, text)) and bool(_day_in(text))


def is_a_month(text: str) -> bool:
    """Also a day that is written like one, as in "Jan 8"."""
    return bool(_WHOLE_MONTH.fullmatch(text) or month_and_day(text))


def _speaks_month_first() -> bool:
    return str(current().locale.date_formats["short"]).startswith("M")


def month_and_day(text: str) -> re.Match[str] | None:
    """Finds "Jan 8", if the current language writes a day like that."""
    found = _MONTH_AND_DAY.fullmatch(text)
    return found if found and _speaks_month_first() else None


def _may_be_swapped(day: re.Match[str]) -> bool:
    """Whether some people would read its first number as the month."""
    parts = day.groupdict()
    return bool(parts.get("slash") or (parts.get("dash") and _speaks_month_first()))


def is_a_serial_number(text: str) -> bool:
    return len(text) == 5 and text.isdecimal() and int(text) in _SERIAL_NUMBERS


def whole_year(text: str) -> int | None:
    found = _WHOLE_YEAR.fullmatch(text)
    return int(found[1]) if found else None


def year_among(texts: Iterable[str]) -> int | None:
    return next((int(found[0]) for text in texts if (found := _A_YEAR.search(text))), None)


def date_among(texts: Iterable[str], year: int | None) -> datetime.date | None:
    """The date of the first text that has exactly one. "Stand 31.12." is no evening's date."""
    for text in texts:
        found = _day_in(text)
        if not found or _day_in(text[found.end() :]):
            continue
        if _NO_EVENING.search(text[: found.start()]):
            continue
        if dated := Calendar([text], year).read(found[0]):
            return dated.date
    return None


def _day_in(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(text) for pattern in _DAYS)), None)


def _stray_years(days: Sequence[re.Match[str]]) -> set[int]:
    """The year of a single date that is far from all the others, such as 2062 for 2026."""
    years = sorted(_full_year(day["year"]) for day in days if day.groupdict().get("year"))
    ends = ((years[0], years[1]), (years[-1], years[-2])) if len(years) > 3 else ()
    stray = {year for year, nearest in ends if abs(year - nearest) > _LONGEST_PAUSE}
    return stray if len(stray) == 1 else set()


def _full_year(written: str) -> int:
    year = int(written)
    return year if len(written) > 2 else year + (2000 if year < 69 else 1900)


class Calendar:
    """Reads the dates of one column or row in their order, so that each helps with the next."""

    def __init__(self, texts: Iterable[str], year: int | None) -> None:
        """`texts` are all that will be read. `year` is for those that name none."""
        self._year = year
        self._last: datetime.date | None = None
        found = [one for text in set(texts) if looks_like_a_date(text) and (one := _day_in(text))]
        self._stray = _stray_years(found)
        slashed = list(filter(_may_be_swapped, found))
        # 01/02/2026 is February or January. Another date with a day above 12 tells which.
        self._day_first = any(int(one["day"]) > 12 for one in slashed)
        self._month_first = any(int(one["month"]) > 12 for one in slashed)

    def read(self, text: str) -> Dated | None:
        """None if it is no date, or not a certain one."""
        dated = None
        with suppress(ValueError, OverflowError):
            dated = self._read(text)
        if not dated or dated.date.year not in YEARS:
            return None
        if dated.span == "day" and dated.date.year in self._stray:
            return None
        self._last = dated.date
        return dated

    def _read(self, text: str) -> Dated:
        if year := whole_year(text):
            return Dated(datetime.date(year, 1, 1), "year")
        if is_a_serial_number(text):
            return Dated(_DAY_ZERO + datetime.timedelta(int(text)))
        found = _day_in(text) or _DAY_AND_MONTH.fullmatch(text) or month_and_day(text)
        found = found or _WHOLE_MONTH.fullmatch(text)
        if not found:
            raise ValueError(text)
        parts = found.groupdict()
        day, month = int(parts.get("day") or 1), _month(parts["month"])
        if _may_be_swapped(found) and day != month:
            if self._day_first == self._month_first:
                raise ValueError(text)
            day, month = (day, month) if self._day_first else (month, day)
        date = datetime.date(self._year_of(parts.get("year"), month), month, day)
        if self._last and _SMALL_HOURS.search(text) and not _MIDNIGHT.search(text):
            # The evening has gone on past midnight.
            date = self._last if (date - self._last).days == 1 else date
        return Dated(date, "day" if "day" in parts else "month")

    def _year_of(self, written: str | None, month: int) -> int:
        if written:
            return _full_year(written)
        if self._last:
            # January follows December in the next year, whichever way the dates run.
            gap = self._last.month - month
            return self._last.year + (gap > 6) - (gap < -9)
        if self._year is None:
            raise ValueError(month)
        return self._year


def _month(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return next(
        n for n, name in enumerate(_MONTH_NAMES, 1) if re.fullmatch(name, text, re.IGNORECASE)
    )
