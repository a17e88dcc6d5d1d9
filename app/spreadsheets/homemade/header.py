"""Finds the row of titles among whatever else a sheet holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from app.language import pphrase
from app.spreadsheets.cells import FileLine, as_number, key
from app.spreadsheets.draft import HEADER_WITHIN
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.dates import whole_year

# How many lines are looked at to tell a header from a title.
_SAMPLE = HEADER_WITHIN + 60
_FEWEST_NAMES = 3
_VERDICT_TITLES = {
    pphrase("list file", "Spieler"): words.NAME,
    pphrase("list file", "Spielwert"): words.VALUE,
    pphrase("list file", "Gewonnen"): words.WON,
}


@dataclass(frozen=True)
class _Shape:
    """The columns in which a line has words, and those in which it has numbers."""

    line: FileLine

    @cached_property
    def kinds(self) -> list[words.Kind]:
        return list(map(words.kind, self.line.cells))

    @cached_property
    def numbers(self) -> set[int]:
        return {column for column, kind in enumerate(self.kinds) if kind == "number"}

    def _is_named(self, column: int) -> bool:
        """In a line without numbers, "Geber" is a title and not the one who sits out."""
        return not self.numbers and words.may_be_a_name(self.line.cells[column])

    @cached_property
    def titles(self) -> set[int]:
        worded = {column for column, kind in enumerate(self.kinds) if kind in ("word", "date")}
        worded |= {c for c, kind in enumerate(self.kinds) if kind == "mark" and self._is_named(c)}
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
    # What stands right under a row of dates describes the evenings, such as their hosts.
    if best and counts[best] and ("date", "date") in pairwise(shapes[best - 1].kinds):
        best, counts[best - 1] = best - 1, counts[best]
    for index in range(best):
        # The longest table may be a later page of the first, or the next evening's.
        same = set(map(key, lines[index].filled)) == set(map(key, lines[best].filled))
        alike = len(below[index]) > 1 and _are_alike(shapes[index], shapes[best])
        if counts[index] and (same or alike):
            return index, counts[best]
    return best, max(counts, default=0)


def _are_alike(one: _Shape, other: _Shape) -> bool:
    """Whether they head tables of one kind, though one may have more players or evenings."""
    shared = set(map(key, one.line.filled)) & set(map(key, other.line.filled))
    dated = all("date" in shape.kinds[1:] for shape in (one, other))
    nested = one.titles <= other.titles or other.titles <= one.titles
    return one.titles == other.titles or (nested and (len(shared) > 1 or dated))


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
