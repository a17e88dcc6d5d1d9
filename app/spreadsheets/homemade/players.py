"""Tells the players' columns from other columns of numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS, Column
from app.spreadsheets.homemade.companions import without_companions, without_running_totals

_LOWEST = min(GAME_VALUES)
_LAST_DAY = 31
# A Bock round is often marked with the factor 2.
_HIGHEST_FLAG = 2
_RARELY_NAMES = ("name", "stand", "wert")
_POINTS, _TOTAL = r"punkte|pkt\.?|points|pts\.?", "stand|summe|gesamt|score|total"
_POINTS_OF = re.compile(rf"(?i)^({_POINTS})[ :]+|[ :]+\(?({_POINTS}|plus|\+)\)?$")
_MINUS_OF = re.compile(r"(?i) \(?(minus|[-−–])\)?$")
_TOTAL_OF = re.compile(rf"(?i)^({_TOTAL})[ :]+|[ :]+\(?({_TOTAL})\)?$")
# With a capital, Won may be part of a name.
_COUNT_OF = re.compile(
    r"(?i)\b(gew|verl|gewonnen|verloren|spiele|schnitt|euro|dollar|chf|geld"
    r"|(?-i:won)|lost|wins|losses|games|average|money)\b|[€$£]"
)


def player_name(title: str) -> str:
    """The name in a title such as "Punkte Lena"."""
    return _TOTAL_OF.sub("", _POINTS_OF.sub("", title))


def says_minus(title: str) -> bool:
    """Whether it is a title such as "Minus" or "Lena -"."""
    return words.title_word(title) in words.MINUS or bool(_MINUS_OF.search(title))


def player_columns(columns: Sequence[Column]) -> list[Column]:
    numeric = [column for column in columns if column.may_hold_points]
    numeric = without_running_totals(
        numeric, [c for c in numeric if _is_named(c) or _is_doubtful(c)]
    )
    # A title that stands beside each name is none itself.
    recurring = Counter(column.word for column in numeric)
    parts = {word for word, count in recurring.items() if count >= FEWEST_PLAYERS}
    named = [c for c in numeric if _is_named(c) and not (c.word in parts and c.is_small)]
    named = [column for column in named if not _counts_up(column, named)]
    doubtful = [c for c in numeric if _is_doubtful(c) and c.word not in parts]
    scoring = [c for c in (*named, *doubtful) if c.numbers and c.word not in _RARELY_NAMES]
    if any(column.has_entries for column in scoring):
        scoring = [column for column in scoring if column.has_entries or _is_named(column)]
    named += [column for column in doubtful if _holds_entries(column, scoring)]
    named = without_companions(_without_repeats(sorted(named, key=lambda column: column.index)))
    sure = [column for column in named if column.numbers]
    found = _with_neighbours(sure, [column for column in named if not column.numbers], columns)
    idle = [column for column in doubtful if not column.numbers]
    return sorted(_with_idle(found, idle, columns), key=lambda column: column.index)


def _with_idle(found: list[Column], idle: list[Column], columns: Sequence[Column]) -> list[Column]:
    """One who is called Bock and has no points is known only by where he stands."""
    taken = {column.word for column in found}
    inner = range(found[0].index, found[-1].index) if found else range(0)
    # What follows each player's column, such as "gew." or "-", follows his too.
    following = {c.index - 1: "-" if says_minus(c.title) else c.word for c in columns if c.title}
    part = {following.get(column.index) for column in found} if len(found) > 1 else set()
    beside = {column.index + side for column in found for side in (-1, 1)}
    placed: list[Column] = []
    waiting: list[Column] = []
    for column in (column for column in idle if column.word not in taken):
        among = column.index in inner and not column.kinds["mark"]
        parted = column.index in following and part == {following[column.index]}
        summed = column.is_summed and column.index in beside and not column.kinds["mark"]
        (placed if among or parted or summed or _is_spoilt(column) else waiting).append(column)
    lacking = FEWEST_PLAYERS - len(found + placed)
    if lacking > 0:
        return _with_neighbours(found + placed, waiting[-lacking:], columns)
    return found + placed


def _is_spoilt(column: Column) -> bool:
    """Whether its only entry is a slip such as "4o", which must not vanish with its column."""
    return column.kinds["broken"] == len(column.texts) == 1


def _is_doubtful(column: Column) -> bool:
    return words.may_be_a_name(player_name(column.title)) and not says_minus(column.title)


def _is_named(column: Column) -> bool:
    other = _COUNT_OF.search(column.title) or says_minus(column.title)
    return words.is_a_name(player_name(column.title)) and not other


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
    # Where all have small numbers, such as places, some player's look like a count.
    if all(other.is_small for other in named) and sum(bool(one.numbers) for one in named) > 1:
        return (
            column is named[0] and len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))
        )
    return _is_a_count(numbers) or (column is named[0] and numbers in ([1], [1, 2]))


def _is_a_count(numbers: Sequence[int]) -> bool:
    steps = all(after in (before, before + 1, 1) for before, after in pairwise(numbers))
    return steps and len(set(numbers)) > 2 and min(numbers) > 0


def _holds_entries(column: Column, scoring: Sequence[Column]) -> bool:
    """Whether its numbers are like the others', and not flags, days or copies of theirs."""
    numbers = list(column.numbers.values())
    if not numbers or _is_a_count(numbers):
        return False
    others = [other for other in scoring if other is not column]
    by_row = _by_row(others)
    copied = all(by_row.get(row) in ([n], [-n], [-2 * n]) for row, n in column.numbers.items())
    if column.word in _RARELY_NAMES:
        return not copied and _stands_like_a_player(column, others)
    between = sum(abs(one.index - column.index) == 1 and one.has_entries for one in others) == 2
    if min(numbers) < 0 or (between and not copied and max(numbers) > _HIGHEST_FLAG):
        return True
    # In Bierlachs, two of three players get the same number.
    if copied and (len(others) >= FEWEST_PLAYERS or by_row.keys() == column.numbers.keys()):
        return False
    theirs = [abs(number) for other in others for number in other.numbers.values()]
    if theirs and median(theirs) < _LOWEST and len(by_row) > 1:
        return len(set(numbers)) > 1
    # A column of days is filled wherever the others are.
    if column.word in ("tag", "day") and by_row.keys() <= column.numbers.keys():
        return max(numbers) > _LAST_DAY
    return max(numbers) >= _LOWEST


def _stands_like_a_player(column: Column, others: Sequence[Column]) -> bool:
    """A value or a total would stand beside the players, and in nearly every row that they do."""
    neighbours = sum(abs(other.index - column.index) == 1 for other in others)
    rows = {row for other in others for row, _ in other.steps if row in other.numbers}
    gaps = len(rows - column.texts.keys()) > 0.4 * len(rows)
    return (gaps and neighbours > 0) or (neighbours == 2 and column.word != "wert")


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
        between = between or says_minus(column.title)
        if column.index in taken or column.index in waiting:
            runs[-1].append(column)
        elif column.is_worded or not between:
            runs.append([])
    return [one for run in runs if any(c.index in taken for c in run) for one in run]
