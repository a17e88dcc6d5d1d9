"""Tells the players' columns from other columns of numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column
from app.spreadsheets.homemade.games import plain_game

FEWEST_PLAYERS = 3
_LOWEST = min(GAME_VALUES)
_LAST_DAY = 31
# Unknown columns beside the entries, such as a bid or a factor, are looked for up to this many.
_MOST_COMPANIONS = 6
_POINTS_OF = re.compile(r"(?i)^(punkte|pkt\.?)[ :]+|[ :]+\(?(punkte|pkt\.?)\)?$")
_TOTAL_OF = re.compile(r"(?i)^(stand|summe|gesamt)[ :]+|[ :]+\(?(stand|summe|gesamt)\)?$")
_COUNT_OF = re.compile(r"(?i)\b(gew|verl|gewonnen|verloren|spiele|schnitt|euro|geld)\b|€")


def player_name(title: str) -> str:
    """The name in a title such as "Punkte Lena"."""
    return _TOTAL_OF.sub("", _POINTS_OF.sub("", title))


def player_columns(columns: Sequence[Column]) -> list[Column]:
    numeric = [column for column in columns if column.may_hold_points]
    named = _without_repeats([column for column in numeric if _is_named(column)])
    named = [column for column in named if not _counts_up(column, named)]
    doubtful = [column for column in numeric if words.may_be_a_name(column.title)]
    # A title that stands beside each name is none itself.
    recurring = Counter(column.word for column in doubtful)
    doubtful = [column for column in doubtful if recurring[column.word] == 1]
    scoring = [column for column in (*named, *doubtful) if column.numbers]
    named += [column for column in doubtful if _holds_entries(column, scoring)]
    named = _without_companions(sorted(named, key=lambda column: column.index))
    sure = [column for column in named if column.numbers]
    found = _with_neighbours(sure, [column for column in named if not column.numbers], columns)
    # One who is called Bock and has no points is known only by where he stands.
    idle = [column for column in doubtful if not column.numbers]
    inner = range(found[0].index, found[-1].index) if found else range(0)
    found += [column for column in idle if column.index in inner and not column.kinds["mark"]]
    if len(found) == FEWEST_PLAYERS - 1:
        found = _with_neighbours(found, idle[-1:], columns)
    return sorted(found, key=lambda column: column.index)


def _is_named(column: Column) -> bool:
    return words.is_a_name(player_name(column.title)) and not _COUNT_OF.search(column.title)


def _without_repeats(named: list[Column]) -> list[Column]:
    """Drops a second set of the same names, which holds their totals."""
    entries = [column for column in named if not _TOTAL_OF.search(column.title)]
    first: dict[str, Column] = {}
    for column in entries if len(entries) >= FEWEST_PLAYERS else named:
        first.setdefault(key(player_name(column.title)), column)
    twice = len(entries) - len(first) == 1
    # A single name that stands twice is two people, whom the user has to tell apart.
    return entries if twice else list(first.values())


def _counts_up(column: Column, named: Sequence[Column]) -> bool:
    """Whether it numbers the rows. Two numbers show that only in the first column."""
    numbers = list(column.numbers.values())
    if len(named) <= FEWEST_PLAYERS or not numbers:
        return False
    return _is_a_count(numbers) or (column is named[0] and numbers in ([1], [1, 2]))


def _is_a_count(numbers: Sequence[int]) -> bool:
    steps = all(after in (before, before + 1, 1) for before, after in pairwise(numbers))
    return steps and len(set(numbers)) > 2 and min(numbers) > 0


def _holds_entries(column: Column, scoring: Sequence[Column]) -> bool:
    """Whether its numbers are like the others', and not flags, days or copies of theirs."""
    numbers = list(column.numbers.values())
    if not numbers or _is_a_count(numbers):
        return False
    if min(numbers) < 0:
        return True
    others = [other for other in scoring if other is not column]
    by_row = _by_row(others)
    if all(by_row[row] in ([n], [-n], [-2 * n]) for row, n in column.numbers.items()):
        return False
    theirs = [abs(number) for other in others for number in other.numbers.values()]
    if theirs and median(theirs) < _LOWEST and len(by_row) > 1:
        return len(set(numbers)) > 1
    # A column of days is filled wherever the others are.
    if column.word == "tag" and by_row.keys() <= column.numbers.keys():
        return max(numbers) > _LAST_DAY
    return max(numbers) >= _LOWEST


def _without_companions(named: list[Column]) -> list[Column]:
    """Drops columns that only go with the players' entries: a row's sum, a bid, a factor."""
    by_row = _by_row(named)
    if len(named) > FEWEST_PLAYERS and len(by_row) > 2:
        for column in (named[-1], named[0]):
            sums = all(2 * column.numbers.get(row, 0) == sum(its) for row, its in by_row.items())
            if sums and max(column.numbers.values(), default=0) > 0:
                return _without_companions([other for other in named if other is not column])
    positive = [column for column in named if column.numbers and min(column.numbers.values()) > 0]
    # The fullest first, after those whose numbers are too small for entries.
    positive.sort(key=lambda one: (max(one.numbers.values()) >= _LOWEST, -len(one.numbers)))
    for count in range(1, min(len(positive), len(named) - FEWEST_PLAYERS, _MOST_COMPANIONS) + 1):
        rest = [column for column in named if all(column is not c for c in positive[:count])]
        if _accompany(positive[:count], rest):
            return rest
    return named


def _accompany(companions: Sequence[Column], players: Sequence[Column]) -> bool:
    """Whether the players' rows are single games, and the companions stand only beside those."""
    by_row = _by_row(players)
    if not all(row in by_row for column in companions for row in column.numbers):
        return False
    rows = {row for column in companions for row in column.numbers}
    games = Counter(len(its) == 1 and bool(plain_game(its[0])) for its in by_row.values())
    small = all(max(column.numbers.values()) < _LOWEST for column in companions)
    beside_one = sum(len(by_row[row]) == 1 for row in rows)
    # A bid or a value goes with every game, and one player's numbers with only some.
    full = all(len(column.numbers) >= 0.8 * len(by_row) for column in companions)
    if not (small or (full and sum(bool(column.numbers) for column in players) > 1)):
        return False
    enough = 1 if small else 3
    return beside_one >= max(enough, 0.7 * len(rows)) and games[True] >= 0.6 * len(by_row)


def _by_row(columns: Sequence[Column]) -> defaultdict[int, list[int]]:
    found = defaultdict(list)
    for column in columns:
        for row, number in column.numbers.items():
            found[row].append(number)
    return found


def _with_neighbours(
    sure: Sequence[Column], empty: Sequence[Column], columns: Sequence[Column]
) -> list[Column]:
    """Adds the names without points that stand in one run with the others."""
    taken, waiting = {column.index for column in sure}, {column.index for column in empty}
    titles = Counter(column.word for column in columns)
    runs: list[list[Column]] = [[]]
    for column in columns:
        # What each player has beside his points, such as "gew.", does not part the names.
        between = titles[column.word] > 1 or not column.title or words.may_be_a_name(column.title)
        if column.index in taken or column.index in waiting:
            runs[-1].append(column)
        elif column.is_worded or not between:
            runs.append([])
    return [one for run in runs if any(c.index in taken for c in run) for one in run]
