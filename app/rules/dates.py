"""Dates as each language writes them."""

import datetime

from app.language.phrases import dated, pphrase

MONTHS = tuple(dated(datetime.date(2001, month, 1), "LLLL") for month in range(1, 13))
WEEKDAYS = tuple(dated(datetime.date.fromisocalendar(2001, 1, day), "cccc") for day in range(1, 8))


def day(date: datetime.date) -> str:
    """As in "12.03.2026", or "Mar 12, 2026", which America and Australia read alike."""
    return dated(date, "medium")


def short_day(date: datetime.date) -> str:
    return dated(date, pphrase("date", "dd.MM."))


def spoken_day(date: datetime.date, year: int | None) -> str:
    """As in "12. März". It gets its year unless that is `year`, the one that the page is about."""
    if date.year == year:
        return dated(date, pphrase("date", "d.\u00a0MMMM"))
    return dated(date, pphrase("date", "d.\u00a0MMMM y"))
