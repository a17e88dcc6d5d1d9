"""Dates as Germans write them."""

import datetime

MONTHS = (
    *("Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September"),
    *("Oktober", "November", "Dezember"),
)
WEEKDAYS = ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag")


def day(date: datetime.date) -> str:
    return f"{short_day(date)}{date.year:04}"


def short_day(date: datetime.date) -> str:
    return f"{date.day:02}.{date.month:02}."


def spoken_day(date: datetime.date, year: int | None) -> str:
    """As in "12. März". It gets its year unless that is `year`, the one that the page is about."""
    return f"{date.day}.\u00a0{MONTHS[date.month - 1]}" + f" {date.year}" * (date.year != year)
