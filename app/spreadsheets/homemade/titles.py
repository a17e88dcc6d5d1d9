"""Gives each column one title, though a header may take up several rows."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from app.language import phrase
from app.spreadsheets.cells import FileLine, key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.dates import looks_like_a_date
from app.spreadsheets.homemade.ending import table_length

# The tournament sheet has a row of start numbers between the names and "gew." and "verl.".
_FURTHEST = 3
_FEWEST_NAMES = 3
_GLANCE = 20
_BY_KIND = {"date": phrase("Datum"), "number": phrase("Punkte"), "nothing": ""}
_NAME = phrase("Name")
_PARTS = (
    *words.POINTS,
    *words.WON,
    *words.LOST,
    *words.VALUE,
    *("spiel", "stand", "platz", "game", "place", "rank"),
)


@dataclass(frozen=True)
class Headed:
    """A sheet, parted at its header."""

    above: Sequence[FileLine]
    header: FileLine
    """With a title for every column, empty or not."""
    body: Sequence[FileLine]
    below: Sequence[FileLine] = ()
    """What follows the table and is no part of it."""
    later: frozenset[int] = frozenset()
    """The columns whose title is a name that only a header further down has."""


def parted_at(lines: Sequence[FileLine], index: int) -> Headed:
    width = max(len(line.cells) for line in lines[index:])
    first = last = index
    titles = [lines[index].at(column) for column in range(width)]
    if pair := _owners_and_parts(lines, index):
        first, last = pair
        titles = _joined(lines[first], lines[last], width)
        # A title in a cell that is merged downwards stands in the top row.
        if first and _titles_in(lines[first - 1]) >= _FEWEST_NAMES:
            first -= 1
            titles = [title or lines[first].at(column) for column, title in enumerate(titles)]
    end = last + 1 + table_length(titles, lines[last + 1 :])
    body = lines[last + 1 : end]
    later = _later_names(titles, body)
    cells = tuple(later.get(column, title) for column, title in enumerate(titles))
    header = FileLine(lines[index].number, cells)
    return Headed(lines[:first], header, body, lines[end:], frozenset(later))


def untitled(lines: Sequence[FileLine]) -> Headed | None:
    """For a sheet without a header, whose rows are all a date, a name and a number."""
    start = int(bool(lines) and len(lines[0].filled) == 1)
    shapes = {
        tuple(_BY_KIND.get(words.kind(c), _NAME) for c in line.cells)
        for line in lines[start:_GLANCE]
    }
    if len(shapes) != 1 or len(lines) - start < _FEWEST_NAMES:
        return None
    (titles,) = shapes
    if sorted(filter(None, titles)) != ["Datum", "Name", "Punkte"]:
        return None
    return Headed(lines[:start], FileLine(0, titles), lines[start:])


def _titles_in(line: FileLine) -> int:
    """How many cells are titles that we know. A line with a number or date has none."""
    if any(words.kind(cell) in ("number", "date") for cell in line.filled):
        return 0
    return sum(not words.is_a_name(cell) for cell in line.filled)


def _owners_and_parts(lines: Sequence[FileLine], index: int) -> tuple[int, int] | None:
    """The row of names or dates, and the row below it with what each has, such as Punkte."""
    for distance in range(1, _FURTHEST + 1):
        for upper in (index - distance, index):
            lower = upper + distance
            if upper >= 0 and lower < len(lines) and _owns(lines[upper], lines[lower]):
                return upper, lower
    return None


def _owns(upper: FileLine, lower: FileLine) -> bool:
    if any(words.kind(cell) == "number" for cell in lower.filled):
        return False
    owners = {key(cell): column for column, cell in enumerate(upper.cells) if _may_own(cell)}
    under = (lower.at(column) or lower.at(column + 1) for column in owners.values())
    parts = Counter(_part(title) for title in under if _is_a_part(title))
    # "Platz 1" is a seat, whose name follows.
    seats = sum(key(cell).startswith(("platz ", "seat ")) for cell in upper.filled) > 1
    return max(parts.values(), default=0) > 1 and not seats


def _may_own(title: str) -> bool:
    return words.could_name_a_player(title) or looks_like_a_date(title)


def _is_a_part(title: str) -> bool:
    return words.title_word(title) in _PARTS or words.is_numbered(title)


def _part(title: str) -> str:
    """The same for "1. Spieltag" and "2. Spieltag"."""
    return words.title_word(title).strip("0123456789")


def _joined(upper: FileLine, lower: FileLine, width: int) -> list[str]:
    """Each name goes to the column of his points, and a date to those of all its series."""
    titles = [lower.at(column) or upper.at(column) for column in range(width)]
    starts = [column for column in range(width) if upper.at(column)]
    counts = Counter(map(_part, lower.filled))
    for start, end in pairwise([*starts, width]):
        owner = upper.at(start)
        span = [c for c in range(start, end) if lower.at(c) and counts[_part(lower.at(c))] > 1]
        series = [column for column in span if words.is_numbered(lower.at(column))]
        points = [column for column in span if words.title_word(lower.at(column)) in words.POINTS]
        # Without a title of their own, the points stand right under the name.
        if _may_own(owner) and lower.at(start):
            for column in (looks_like_a_date(owner) and series) or points[:1] or span[:1]:
                titles[column] = owner
    return titles


def names_anew(line: FileLine, columns: Sequence[int]) -> bool:
    """Whether it is another header, with names in these columns, which ascend."""
    cells = [line.cells[column] for column in columns[: bisect_left(columns, len(line.cells))]]
    others = (cell for cell in cells if not words.could_name_a_player(cell))
    if any(words.kind(cell) in ("number", "broken", "mark") for cell in others):
        return False
    return len(set(filter(words.could_name_a_player, cells))) >= _FEWEST_NAMES


def _later_names(titles: Sequence[str], body: Sequence[FileLine]) -> dict[int, str]:
    """A later list may have more players than the first, whose columns have no name yet."""
    named = [column for column, title in enumerate(titles) if words.could_name_a_player(title)]
    known = set(map(key, titles))
    others = {key(title) for title in titles if not words.is_a_name(title)}
    found: dict[int, str] = {}
    for line in body if len(named) >= _FEWEST_NAMES else ():
        if not names_anew(line, named):
            continue
        places = {key(cell): column for column, cell in enumerate(line.cells)}
        for column, cell in enumerate(line.cells[named[0] :], named[0]):
            # A title such as "Wert" may have moved to the right to make room.
            title = key(titles[column])
            moved = title in others and places.get(title, 0) > column and key(cell) not in known
            if (moved or not title) and words.could_name_a_player(cell) and key(cell) not in others:
                found.setdefault(column, cell)
    return found
