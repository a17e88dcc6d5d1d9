"""Columns of numbers that only go with the players' entries, whatever their titles say."""

from collections import defaultdict
from collections.abc import Sequence

from app.spreadsheets.homemade.columns import FEWEST_PLAYERS, Column
from app.spreadsheets.homemade.games import PLAIN, Entries, best_writing

# Unknown columns beside the entries, such as a bid or a factor, are looked for up to this many.
_MOST_COMPANIONS = 6


def without_running_totals(columns: list[Column], named: Sequence[Column]) -> list[Column]:
    """Drops a set of columns that only add up those of `named`, as for a chart."""
    sources = {tuple(c.numbers.items()): c.index for c in reversed(named) if c.numbers}
    offsets: defaultdict[int, list[int]] = defaultdict(list)
    for column in columns:
        if column.steps in sources and column.steps != tuple(column.numbers.items()):
            offsets[column.index - sources[column.steps]].append(column.index)
    offset, found = max(offsets.items(), key=lambda pair: len(pair[1]), default=(0, []))
    if len(found) < 2:
        return columns
    # The totals of one who has at most one game prove nothing, but stand like the others'.
    adding, steps = set(found), {column.index: column.steps for column in columns}
    for column in named[:: 1 if offset > 0 else -1]:
        own = tuple(column.numbers.items())
        if column.index not in adding and steps.get(column.index + offset) == own:
            adding.add(column.index + offset)
    return [column for column in columns if column.index not in adding]


def without_companions(named: list[Column]) -> list[Column]:
    """Drops a row's sum, a bid, a factor, or the points of a lost game without their minus."""
    if len(named) <= FEWEST_PLAYERS:
        return named
    rows = _entries(named)
    sums = [c for c in (named[-1], named[0]) if len(rows) > 2 and _sums_up(c, rows)]
    named = _without(named, sums[:1])
    rows = _entries(named) if sums else rows
    if 2 * len(_games(rows)) > len(rows):
        return _without_losses(named)
    positive = [column for column in named if _is_positive(column)]
    # The fullest first, after those whose numbers are too small for entries.
    positive.sort(key=lambda one: (not one.is_small, -len(one.numbers)))
    for count in range(1, min(len(positive), len(named) - FEWEST_PLAYERS, _MOST_COMPANIONS) + 1):
        rest = _without(named, positive[:count])
        if _accompany(positive[:count], rest):
            return _without_losses(rest)
    return named


def _without(columns: Sequence[Column], dropped: Sequence[Column]) -> list[Column]:
    indexes = {column.index for column in dropped}
    return [column for column in columns if column.index not in indexes]


def _entries(columns: Sequence[Column]) -> dict[int, Entries]:
    """By the number of their row."""
    found: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for column in columns:
        for row, number in column.numbers.items():
            found[row][column.title] = number
    return dict(found)


def _games(rows: dict[int, Entries]) -> set[int]:
    writing, _ = best_writing(list(rows.values()))
    # A value beside each won game looks like two who pay in Bierlachs without a minus.
    writing = PLAIN if writing.unsigned else writing
    return {row for row, entries in rows.items() if writing.game(entries)}


def _is_positive(column: Column) -> bool:
    return min(column.numbers.values(), default=0) > 0


def _sums_up(column: Column, rows: dict[int, Entries]) -> bool:
    """`rows` include the column's own numbers."""
    halves = all(2 * column.numbers.get(row, 0) == sum(its.values()) for row, its in rows.items())
    return halves and max(column.numbers.values(), default=0) > 0


def _without_losses(named: list[Column]) -> list[Column]:
    rows = _entries(named)
    losses = [
        column
        for column in named
        if _is_positive(column)
        and all(sorted(rows[row].values()) == [-n, n] for row, n in column.numbers.items())
    ]
    return _without(named, losses) if len(losses) == 1 and len(named) > FEWEST_PLAYERS else named


def _accompany(companions: Sequence[Column], players: Sequence[Column]) -> bool:
    """Whether the players' rows are games, and the companions stand only beside those."""
    entries = _entries(players)
    games = _games(entries)
    rows = {row for column in companions for row in column.numbers}
    small = all(column.is_small for column in companions)
    # A bid or a value goes with every game, and one player's numbers with only some.
    full = all(len(games & column.numbers.keys()) >= 0.8 * len(games) for column in companions)
    scoring = sum(bool(column.numbers) for column in players)
    if not (small or (full and scoring > 1 and rows <= entries.keys())):
        return False
    enough = 1 if small else 3
    beside_one = sum(row in games or len(entries.get(row, ())) == 1 for row in rows)
    return beside_one >= max(enough, 0.7 * len(rows)) and len(games) >= 0.6 * len(entries)
