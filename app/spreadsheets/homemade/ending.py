"""Finds where a table ends, if something else stands below it: a ranking, a legend, a note."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from app.spreadsheets.cells import FileLine, key
from app.spreadsheets.homemade import words

# Only this many lines at the end of a sheet can be something else.
_MOST_BELOW = 60


def table_length(header: Sequence[str], body: Sequence[FileLine]) -> int:
    """The table ends at an empty row, if all that follows has words where it has numbers."""
    titles = set(map(key, filter(None, header)))
    kinds: defaultdict[int, set[words.Kind]] = defaultdict(set)
    start = max(0, len(body) - 2 * _MOST_BELOW)
    for at, line in enumerate(body[start:], start):
        gap = at > max(1, len(body) - _MOST_BELOW) and line.number > body[at - 1].number + 1
        if gap and all(_is_foreign(one, kinds, titles) for one in body[at:]):
            return at if any(map(_numbers, body[at:])) else len(body)
        if _numbers(line) and not _is_a_footer(line):
            for column, cell in enumerate(line.cells):
                kinds[column].add(words.kind(cell))
    return len(body)


def _is_foreign(
    line: FileLine, kinds: Mapping[int, set[words.Kind]], titles: Collection[str]
) -> bool:
    if not _numbers(line):
        return not any(map(words.says_passed, line.filled))
    misplaced = [
        cell
        for column, cell in enumerate(line.cells)
        if key(cell) in titles or (words.kind(cell) == "word" and not any(map(str.isdigit, cell)))
        if (usual := kinds.get(column, set())) & {"number", "date"} and "word" not in usual
    ]
    if not misplaced or _is_a_footer(line) or any(map(words.says_ramsch, line.filled)):
        return False
    return _numbers(line) == 1 or any(key(cell) in titles for cell in misplaced)


def _numbers(line: FileLine) -> int:
    return sum(words.kind(cell) == "number" for cell in line.filled)


def _is_a_footer(line: FileLine) -> bool:
    return words.begins_with_sum(line.filled[0]) or words.says_footer(line.filled[0])
