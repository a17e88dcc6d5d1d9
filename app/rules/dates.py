"""Dates as each language writes them."""

import datetime

from app.language.phrases import dated, pphrase


def month_name(month: int) -> str:
    return dated(datetime.date(2001, month, 1), "LLLL")


def weekday_name(date: datetime.date) -> str:
    return dated(date, "cccc")


def day(date: datetime.date) -> str:
    """As in "12.03.2026", or "Mar 12, 2026", which America and Australia read alike."""
    return dated(date, pphrase("date", "dd.MM.y"))


def short_day(date: datetime.date) -> str:
    return dated(date, pphrase("date", "dd.MM."))


def spoken_day(date: datetime.date, year: int | None) -> str:
    """As in "12. März". It gets its year unless that is `year`, the one that the page is about."""
    if date.year == year:
        return dated(date, pphrase("date", "d.\u00a0MMMM"))
    return dated(date, pphrase("date", "d.\u00a0MMMM y"))
