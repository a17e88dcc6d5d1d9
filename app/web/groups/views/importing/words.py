"""Short phrases about files, sheets and the imports that a group has had."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence

from app.documents.group_imports import Import
from app.language import pgettext, phrase, t
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.words import listed, points
from app.spreadsheets.reading import Reading

_MOST_LISTED = 8


def some(words: Sequence[str]) -> str:
    """A long row of names or dates is cut off."""
    if len(words) <= _MOST_LISTED + 1:
        return listed(words)
    return listed(
        [*words[:_MOST_LISTED], phrase("%(count)s weitere", count=len(words) - _MOST_LISTED)]
    )


def days(dates: Iterable[datetime.date]) -> str:
    return some([day(date) for date in sorted(set(dates))])


def span_words(dates: Sequence[datetime.date]) -> str:
    """As in "3 Abende vom 04.12.2025 bis 15.01.2026". `dates` are sorted."""
    if not dates:
        return t("Kein Abend")
    evenings, first = evenings_words(len(dates)), day(dates[0])
    if len(dates) == 1:
        return pgettext("span", "%(evenings)s vom %(date)s", evenings=evenings, date=first)
    return t(
        "%(evenings)s vom %(first)s bis %(last)s",
        evenings=evenings,
        first=first,
        last=day(dates[-1]),
    )


def sheet_words(reading: Reading) -> str:
    if not reading.taken:
        return t("Wird ausgelassen")
    if reading.error or reading.questions:
        return t("Lässt sich so nicht lesen") if reading.error else t("Oben ist eine Frage offen")
    deals = any(one.result for one in reading.evenings)
    dates = sorted({one.date for one in reading.evenings if one.date})
    kind = t("mit allen Spielen") if deals else t("nur Summen")
    return f"{span_words(dates)} · {kind}"


def sheet_totals(reading: Reading) -> str:
    """For beside the grid, where a choice shows at once what it does."""
    totals = Counter[str]()
    for evening in reading.evenings:
        totals.update(evening.totals)
    return some([f"{name}\u00a0{points(total)}" for name, total in totals.most_common()])


def import_title(record: Import) -> str:
    return some(record.files) or t("Datei ohne Namen")


def import_words(record: Import) -> str:
    stored = record.at.replace(tzinfo=datetime.UTC).astimezone().date()
    what = span_words(record.dates) if record.added else t("Nur Namen")
    return " · ".join([what, t("eingelesen am %(date)s", date=day(stored))])
