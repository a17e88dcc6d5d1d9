"""Short German phrases about files, sheets and the imports that a group has had."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence

from app.documents.group_imports import Import
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.words import listed, points
from app.spreadsheets.reading import Reading

_MOST_LISTED = 8


def some(words: Sequence[str]) -> str:
    """A long row of names or dates is cut off."""
    if len(words) <= _MOST_LISTED + 1:
        return listed(words)
    return listed([*words[:_MOST_LISTED], f"{len(words) - _MOST_LISTED} weitere"])


def days(dates: Iterable[datetime.date]) -> str:
    return some([day(date) for date in sorted(set(dates))])


def span_words(dates: Sequence[datetime.date]) -> str:
    """As in "3 Abende vom 04.12.2025 bis 15.01.2026". `dates` are sorted."""
    if not dates:
        return "Kein Abend"
    until = f" bis {day(dates[-1])}" if len(dates) > 1 else ""
    return f"{evenings_words(len(dates))} vom {day(dates[0])}{until}"


def sheet_words(reading: Reading) -> str:
    if not reading.taken:
        return "Wird ausgelassen"
    if reading.error or reading.questions:
        return "Lässt sich so nicht lesen" if reading.error else "Oben ist eine Frage offen"
    deals = any(one.result for one in reading.evenings)
    dates = sorted({one.date for one in reading.evenings if one.date})
    return f"{span_words(dates)} · {'mit allen Spielen' if deals else 'nur Summen'}"


def sheet_totals(reading: Reading) -> str:
    """For beside the grid, where a choice shows at once what it does."""
    totals = Counter[str]()
    for evening in reading.evenings:
        totals.update(evening.totals)
    return some([f"{name}\u00a0{points(total)}" for name, total in totals.most_common()])


def import_title(record: Import) -> str:
    return some(record.files) or "Datei ohne Namen"


def import_words(record: Import) -> str:
    stored = record.at.replace(tzinfo=datetime.UTC).astimezone().date()
    what = span_words(record.dates) if record.added else "Nur Namen"
    return f"{what} · eingelesen am {day(stored)}"
