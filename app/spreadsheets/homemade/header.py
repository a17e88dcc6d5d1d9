"""Finds the row of titles among whatever else a sheet holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from app.spreadsheets.cells import FileLine, as_number, key
from app.spreadsheets.draft import HEADER_WITHIN
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.dates import looks_like_a_date, whole_year

# How many lines are looked at to tell a header from a title.
_SAMPLE = HEADER_WITHIN + 60
_FEWEST_NAMES = 3
_VERDICT_TITLES = {"Spieler": words.NAME, "Spielwert": words.VALUE, "Gewonnen": words.WON}


@dataclass(frozen=True)
class Headed:
    """A sheet, parted at its header."""

    above: Sequence[FileLine]
    header: FileLine
    """With a title for every column, empty or not. Two rows of titles are joined into one."""
    body: Sequence[FileLine]


@dataclass(frozen=True)
class _Shape:
    """The columns in which a line has words, and those in which it has numbers."""

    line: FileLine

    @cached_property
    def _kinds(self) -> list[words.Kind]:
        return list(map(words.kind, self.line.cells))

    @cached_property
    def numbers(self) -> set[int]:
        return {column for column, kind in enumerate(self._kinds) if kind == "number"}

    @cached_property
    def titles(self) -> set[int]:
        worded = {column for column, kind in enumerate(self._kinds) if kind in ("word", "date")}
        counts = [as_number(self.line.cells[column]) or 0 for column in sorted(self.numbers)]
        # 1, 2, 3 or 2023, 2024, 2025 are titles too.
        counting = len(counts) > 1 and all(b == a + 1 for a, b in pairwise(counts))
        named = any(words.title_word(self.line.cells[column]) in words.NAME for column in worded)
        if counting and (whole_year(str(counts[0])) or (counts[0] == 1 and named)):
            return worded | self.numbers
        return worded


def best_header(lines: Sequence[FileLine]) -> tuple[int, int]:
    """The header's index, and how many numbers stand under its titles. With 0, there is none."""
    shapes = [_Shape(line) for line in lines[:_SAMPLE]]
    below = [_numbers_below(shapes, index) for index in range(min(len(shapes), HEADER_WITHIN))]
    counts = [sum(rows) + (not lacking_titles(lines[at])) for at, rows in enumerate(below)]
    # A title may stand over as many numbers as the header does, so the last of equals wins.
    best = max(reversed(range(len(counts))), key=counts.__getitem__, default=0)
    for index in range(best):
        # The longest table may be a later page of the first.
        same = set(map(key, lines[index].filled)) == set(map(key, lines[best].filled))
        alike = shapes[index].titles == shapes[best].titles and len(below[index]) > 1
        if counts[index] and (same or alike):
            return index, counts[best]
    return best, max(counts, default=0)


def _numbers_below(shapes: Sequence[_Shape], index: int) -> list[int]:
    """For each row down to the next header: how many numbers it has under this line's titles."""
    titles, rest = shapes[index].titles, shapes[index + 1 :]
    if len(titles) < 2:
        return []
    counts = []
    for at, shape in enumerate(rest):
        if found := len(shape.numbers & titles - shape.titles):
            counts.append(found)
        elif len(shape.titles) > 1:
            numeric = set[int]().union(*(below.numbers for below in rest[at + 1 :]))
            covered = len(shape.titles & numeric)
            if covered and covered >= min(len(titles & numeric), _FEWEST_NAMES):
                break
    return counts


def lacking_titles(line: FileLine) -> list[str]:
    """Which of Spieler, Spielwert and Gewonnen the line does not have."""
    found = set(map(words.title_word, line.filled))
    return [title for title, spellings in _VERDICT_TITLES.items() if found.isdisjoint(spellings)]


def parted_at(lines: Sequence[FileLine], index: int) -> Headed:
    width = max(len(line.cells) for line in lines[index:])
    first = last = index
    titles = [lines[index].at(column) for column in range(width)]
    for upper in (index - 1, index):
        if 0 <= upper < len(lines) - 1 and _are_two_rows_of_titles(*lines[upper : upper + 2]):
            first, last = upper, upper + 1
            titles = _joined(lines[first], lines[last], width)
            break
    return Headed(lines[:first], FileLine(lines[index].number, tuple(titles)), lines[last + 1 :])


def _are_two_rows_of_titles(upper: FileLine, lower: FileLine) -> bool:
    """Whether names or dates stand over parts such as Punkte, gew. and verl., which recur."""
    owners = {
        column
        for column, cell in enumerate(upper.cells)
        if words.is_a_name(cell) or words.may_be_a_name(cell) or looks_like_a_date(cell)
    }
    parts = Counter(key(lower.at(column)) for column in owners if _is_a_part(lower.at(column)))
    return max(parts.values(), default=0) > 1 and not _Shape(lower).numbers


def _is_a_part(title: str) -> bool:
    word = words.title_word(title)
    return word in (*words.POINTS, *words.WON, *words.VALUE) or word.startswith("serie")


def _joined(upper: FileLine, lower: FileLine, width: int) -> list[str]:
    """Each name goes to the column of his points, and a date to all columns under it."""
    titles = [lower.at(column) or upper.at(column) for column in range(width)]
    starts = [column for column in range(width) if upper.at(column)]
    recurring = {part for part, count in Counter(map(key, lower.filled)).items() if count > 1}
    for start, end in pairwise([*starts, width]):
        owner = upper.at(start)
        span = [column for column in range(start, end) if key(lower.at(column)) in recurring]
        series = [column for column in span if key(lower.at(column)).startswith("serie")]
        points = [column for column in span if words.title_word(lower.at(column)) in words.POINTS]
        for column in (looks_like_a_date(owner) and series) or points[:1] or span[:1]:
            titles[column] = owner
    return titles
