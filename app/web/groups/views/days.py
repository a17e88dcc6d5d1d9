"""Dates and numbers of evenings in words."""

import datetime

MONTHS = (
    *("Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September"),
    *("Oktober", "November", "Dezember"),
)


def spoken_day(date: datetime.date, year: int | None) -> str:
    """As in "12. März". It gets its year unless that is `year`, the one that the page is about."""
    return f"{date.day}.\u00a0{MONTHS[date.month - 1]}" + f" {date.year}" * (date.year != year)


def evenings_words(count: int) -> str:
    return f"{count}\u00a0{'Abend' if count == 1 else 'Abende'}"
