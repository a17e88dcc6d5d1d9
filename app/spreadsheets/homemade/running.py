"""Tells single entries from running totals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt
from statistics import fmean

from app.spreadsheets.cells import as_number
from app.spreadsheets.homemade import sums, words
from app.spreadsheets.homemade.contents import Contents, Row, in_order
from app.spreadsheets.homemade.games import best_writing
from app.spreadsheets.reading import Numbers, Question

# If this many differences between successive numbers are all games, that is hardly by chance.
_TELLING = 4
# How many standard deviations smoother than chance the numbers must run to be taken for totals.
_SURE, _SUSPECT = 4.5, 3.0


@dataclass(frozen=True)
class Numbered:
    numbers: Numbers | None
    rows: list[Row]
    """With single entries, whichever the table has."""
    proven: bool = True
    """Whether the user has said it, or other numbers in the table show it."""
    question: Question | None = None
    by_verdict: bool = False
    """Whether each row states its game's value and whether it was won, in place of a number."""


def entries_or_running(contents: Contents, chosen: Numbers | None, *, tallied: bool) -> Numbered:
    """`tallied` says that each player has counts of games beside his points, as on paper."""
    rows = contents.rows
    if not _differences(rows):
        return Numbered(None, rows)
    carried = [replace(r, extra=True) for r in contents.asides if words.says_carried(r.label)][:1]
    written = [rows]
    if any(len(row.entries) < len(row.numbers) for row in rows):
        # A 0 may be a total, or only stand for an empty cell.
        written.append([replace(row, numbers=row.entries) for row in rows])
    ways = [_as_entries(in_order([*carried, *one]), afresh=False) for one in written]
    if len({row.sitting for row in rows}) > 1:
        ways += [_as_entries(one, afresh=True) for one in written]
    running = max(ways, key=lambda way: (_right_sums(way, contents), _games(way)))
    if chosen:
        return Numbered(chosen, running if chosen == "running" else rows)
    evidence = _right_sums(running, contents) - _right_sums(rows, contents)
    evidence = evidence or _echoes(running, rows)
    if evidence:
        return Numbered("running", running) if evidence > 0 else Numbered("entries", rows)
    return _by_their_look(rows, running, tallied=tallied)


def _by_their_look(rows: list[Row], running: list[Row], *, tallied: bool) -> Numbered:
    as_written, as_running = _games(rows), _games(running)
    scoring = sum(bool(row.entries) and not (row.ramsch or row.extra) for row in running)
    # Nobody writes down a single total again that has not changed.
    repeated = any(
        list(entries.numbers.values()) == [0] and row.entries
        for row, entries in zip(rows, running[len(running) - len(rows) :], strict=True)
    )
    all_games = as_running == scoring > 0 and not repeated
    misses = sum(bool(row.entries) and not row.ramsch for row in rows) - as_written
    telling = _differences(rows) >= _TELLING
    smooth = _smoothness(rows)
    if all_games and (tallied or (misses and telling)):
        return Numbered("running", running, proven=False)
    if as_running >= max(as_written + _TELLING, 0.6 * scoring) and not repeated:
        return Numbered("running", running, proven=False)
    if misses and as_running >= as_written and smooth > _SURE:
        return Numbered("running", running, proven=False)
    if (all_games and (misses or telling)) or (misses > as_written and smooth > _SUSPECT):
        question = Question(
            about="numbers",
            text=f"{rows[-1].place}: Die Zahlen bis hier können einzelne Einträge oder laufende "
            "Summen sein. Bitte wählen, oder in der Datei eine Zeile „Summe“ anfügen.",
        )
        if all_games and misses:
            return Numbered("running", running, proven=False, question=question)
        return Numbered("entries", rows, proven=False, question=question)
    return Numbered("entries", rows, proven=False)


def _differences(rows: Sequence[Row]) -> int:
    """How many numbers follow one that is not 0. Only those can differ between the readings."""
    seen: set[str] = set()
    count = 0
    for row in rows:
        count += len(seen.intersection(row.numbers))
        seen.update(row.entries)
    return count


def _as_entries(rows: Sequence[Row], *, afresh: bool) -> list[Row]:
    """With `afresh`, each sitting begins at 0."""
    totals: defaultdict[object, dict[str, int]] = defaultdict(dict)
    entries = []
    for row in rows:
        before = totals[row.sitting if afresh else None]
        gained = {name: total - before.get(name, 0) for name, total in row.numbers.items()}
        entries.append(replace(row, numbers=gained))
        before.update(row.numbers)
    return entries


def _games(rows: Sequence[Row]) -> int:
    return best_writing([row.entries for row in rows if row.entries and not row.ramsch])[1]


def _right_sums(rows: Sequence[Row], contents: Contents) -> int:
    return sum(one.right for one in sums.compared(rows, contents.stated))


def _echoes(running: Sequence[Row], rows: Sequence[Row]) -> int:
    """Above 0 if other columns, like plus and minus, show the differences and not the numbers."""
    votes = asked = 0
    for row, entries in zip(rows, running[len(running) - len(rows) :], strict=True):
        if len(entries.entries) != 1 or row.numbers == entries.numbers or not row.sitting.names:
            continue
        ((name, gained),) = entries.entries.items()
        others = [abs(found) for cell in row.line.cells if (found := as_number(cell))]
        for own in row.entries.values():
            if abs(own) in others:
                others.remove(abs(own))
        asked += 1
        for vote, number in ((1, gained), (-1, row.numbers[name])):
            votes += vote * (abs(number) in others or -number / 2 in others)
    return votes if abs(votes) > 0.7 * asked else 0


def _smoothness(rows: Sequence[Row]) -> float:
    """By how many standard deviations a player's numbers follow each other more closely than by
    chance. It is the correlation of each with the next, which is near 1 for running totals."""
    series = defaultdict(list)
    for row in rows:
        for name, number in row.entries.items():
            series[name].append(number)
    steps = spread = 0.0
    count = 0
    for numbers in series.values():
        mean = fmean(numbers)
        steps += sum((after - before) ** 2 for before, after in pairwise(numbers))
        spread += sum((number - mean) ** 2 for number in numbers)
        count += len(numbers) - 1
    correlation = 1 - steps / (2 * spread) if spread else 0
    # Over years, form and a change of scoring make results alike too, but never this much.
    return correlation * sqrt(count) if correlation > 0.7 else 0
