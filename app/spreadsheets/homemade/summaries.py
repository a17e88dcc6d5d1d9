"""Leaves out what a workbook holds twice, such as a sheet that sums up the others."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from app.language import phrase
from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import key, quoted
from app.spreadsheets.reading import FileEvening, Reading

Attendance = tuple[datetime.date | None, str]

_NO_RESULTS = re.compile(
    r"kasse|geld|beitr[aä]g|finanz|plätze|platzierung|ränge|verlauf|diagramm|grafik|kumul|chart"
    r"|mitglieder|adresse|anwesenheit|statistik|^mannschaften$|^tandems$"
    r"|kitty|cash|money|fees|dues|financ|places|ranks|graph|cumul|members|address|attendance"
    r"|statistic|^teams$"
)


def without_summaries(readings: Sequence[Reading], open_to_us: Sequence[bool]) -> list[Reading]:
    """`open_to_us` says of each sheet whether the user has left it to us to take it or not."""
    workbooks = defaultdict(list)
    for index, reading in enumerate(readings):
        if reading.taken and reading.sheet.name:
            workbooks[reading.sheet.file].append(index)
    found = dict(enumerate(readings))
    for indexes in workbooks.values():
        book = {index: found[index] for index in indexes}
        # The smallest first, since that is the summary if two sheets have the same totals.
        order = sorted((i for i in indexes if open_to_us[i]), key=lambda i: _size(found[i]))
        for step in (_no_results, _sums_of_sheets, _known_evenings):
            book |= dict(step({i: one for i, one in book.items() if one.taken}, order))
        found |= book
    return list(found.values())


def _size(reading: Reading) -> tuple[bool, int, int]:
    lists = any(evening.result for evening in reading.evenings)
    return lists, len(reading.evenings), len(reading.counted_rows)


def _left_out(reading: Reading, why: Literal["undated", "no points", "summary"]) -> Reading:
    name = quoted(reading.sheet.name)
    if why == "undated":
        note = phrase(
            "Das Blatt %(name)s hat keine Ergebnisse mit Datum und zählt nicht mit.", name=name
        )
    elif why == "no points":
        note = phrase(
            "Das Blatt %(name)s hat wohl etwas anderes als Punkte und zählt nicht mit.", name=name
        )
    else:
        note = phrase(
            "Das Blatt %(name)s fasst nur andere zusammen und zählt nicht mit.", name=name
        )
    return replace(reading, taken=False, notes=(note, *reading.notes), questions=(), error=None)


def _no_results(book: Mapping[int, Reading], order: Sequence[int]) -> Iterator[tuple[int, Reading]]:
    """The sheets without dates, and those of money or places, as their name or numbers show."""
    dated = {index for index, reading in book.items() if _has_dates(reading)}
    results = {index for index in dated if not _NO_RESULTS.search(key(book[index].sheet.name))}
    scored = {date for i in results if not _is_small(book[i]) for date in _dates(book[i])}
    results -= {i for i in results if _is_small(book[i]) and _dates(book[i]) <= scored}
    for index in order if dated else ():
        if index not in dated:
            yield index, _left_out(book[index], "undated")
        elif results and index not in results:
            yield index, _left_out(book[index], "no points")


def _is_small(reading: Reading) -> bool:
    """Whether it has numbers, but none as large as a game's."""
    sizes = [abs(total) for evening in reading.evenings for total in evening.totals.values()]
    return bool(sizes) and max(sizes) < min(GAME_VALUES)


def _dates(reading: Reading) -> set[datetime.date | None]:
    return {evening.date for evening in reading.evenings}


def _has_dates(reading: Reading) -> bool:
    return bool(reading.date or any(evening.date for evening in reading.evenings)) or (
        bool(reading.error) and not {"date", "evening"}.isdisjoint(reading.roles)
    )


def _sums_of_sheets(
    book: Mapping[int, Reading], order: Sequence[int]
) -> Iterator[tuple[int, Reading]]:
    """The sheets whose totals are those of one other sheet, or of all the others."""
    totals = {index: _totals(reading.evenings) for index, reading in book.items()}
    longest: dict[frozenset[tuple[str, int]], int] = {}
    for index in sorted(book, key=lambda index: len(book[index].evenings)):
        longest[frozenset(totals[index].items())] = len(book[index].evenings)
    count = sum(len(reading.evenings) for reading in book.values())
    everything = Counter(_totals(e for reading in book.values() for e in reading.evenings))
    scorers = sum(map(bool, everything.values()))
    for index in (index for index in order if totals.get(index)):
        own = totals[index]
        half = len(own) == scorers and all(everything[name] == 2 * n for name, n in own.items())
        # A sum stands for more evenings than it has itself.
        evenings = len(book[index].evenings)
        of_more = (half and count > 2 * evenings) or longest[frozenset(own.items())] > evenings
        if of_more and _may_be_sums(book[index]):
            yield index, _left_out(book[index], "summary")
            count -= evenings
            everything.subtract(own)
            scorers = sum(map(bool, everything.values()))


def _may_be_sums(reading: Reading) -> bool:
    """Whether it has neither deals nor days of its own: only a title's date, months or years."""
    return all(
        not one.result and (not one.date or one.date == reading.date or one.date.day == 1)
        for one in reading.evenings
    )


def _totals(evenings: Iterable[FileEvening]) -> dict[str, int]:
    totals = Counter[str]()
    for evening in evenings:
        totals.update({name.casefold(): total for name, total in evening.totals.items()})
    return {name: total for name, total in totals.items() if total}


def _known_evenings(
    book: Mapping[int, Reading], order: Sequence[int]
) -> Iterator[tuple[int, Reading]]:
    """The sheets without what a larger one has: a year's evenings, a list, or the same result."""
    years = {index: _years(reading) for index, reading in book.items()}
    sheets_of_year = Counter(year for own in years.values() for year in own)
    held = _Held()
    for index in book.keys() - set(order):
        held.add(book[index].evenings)
    for index in (index for index in reversed(order) if index in book):
        reading = book[index]
        own = [
            held.rest_of(one)
            for one in reading.evenings
            if not (one.whole_year and one.date)
            or sheets_of_year[one.date.year] == (one.date.year in years[index])
        ]
        own = [evening for evening in own if evening.totals]
        held.add(own)
        if reading.evenings and not own:
            yield index, _left_out(reading, "summary")
        elif tuple(own) != reading.evenings:
            note = phrase("Was schon auf anderen Blättern steht, zählt hier nicht noch einmal.")
            yield index, replace(reading, evenings=tuple(own), notes=(note, *reading.notes))


def _years(reading: Reading) -> set[int]:
    return {one.date.year for one in reading.evenings if one.date and not one.whole_year}


class _Held:
    """The results of the sheets that count so far."""

    def __init__(self) -> None:
        self._totals = Counter[Attendance]()
        self._listed: set[Attendance] = set()

    def add(self, evenings: Iterable[FileEvening]) -> None:
        for evening in evenings:
            own = {(evening.date, name.casefold()): n for name, n in evening.totals.items()}
            self._totals.update(own)
            self._listed.update(own if evening.result else ())

    def rest_of(self, evening: FileEvening) -> FileEvening:
        """Without the totals of those who are in a list, or without any if all are known."""
        own = {name: (evening.date, name.casefold()) for name in evening.totals}
        if all(self._totals.get(own[name]) == total for name, total in evening.totals.items()):
            return replace(evening, totals={})
        if evening.result:
            return evening
        rest = {name: n for name, n in evening.totals.items() if own[name] not in self._listed}
        return replace(evening, totals=rest)
