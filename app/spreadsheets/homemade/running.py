"""Tells single entries from running totals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt
from statistics import fmean

from app.language import phrase
from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import as_number
from app.spreadsheets.homemade import sums, words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS
from app.spreadsheets.homemade.contents import Contents, Row, in_order
from app.spreadsheets.homemade.evenings import sittings
from app.spreadsheets.homemade.games import Entries, best_writing, plain_game
from app.spreadsheets.messages import located
from app.spreadsheets.reading import Numbers, Question

# If this many differences between successive numbers are all games, that is hardly by chance.
_TELLING = 4
# How many standard deviations smoother than chance the numbers must run to be taken for totals.
_SURE, _SUSPECT = 4.5, 3.0
_SMALL = 50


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

    def fit(way: Sequence[Row]) -> tuple[int, int]:
        return -_wrong_sums(way, contents), _games(way)

    def best(written: Sequence[Row]) -> list[Row]:
        """The totals may run on, or begin at 0 with each sitting or each page."""
        ways = [_as_entries(in_order([*carried, *written]), lambda _: None)]
        if len({row.sitting for row in rows}) > 1:
            ways.append(_as_entries(written, lambda row: row.sitting))
        if len({row.page for row in rows}) > 1:
            by_page = _as_entries(written, lambda row: (row.sitting, row.page))
            # Of ways that fit equally well, the first is taken.
            counted_anew = sum(row.label == "1" for row in rows) > 1
            ways.insert(0 if counted_anew else len(ways), by_page)
        return max(ways, key=fit) if len(ways) > 1 else ways[0]

    running = best(rows)
    if any(len(row.entries) < len(row.numbers) for row in rows):
        # A 0 may only stand for an empty cell, if that explains more than anything else does.
        sparse = best([replace(row, numbers=row.entries) for row in rows])
        running = sparse if fit(sparse) > max(fit(running), fit(rows)) else running
    if chosen:
        return Numbered(chosen, running if chosen == "running" else rows)
    evidence = _wrong_sums(rows, contents) - _wrong_sums(running, contents)
    evidence = evidence or _echoes(running, rows) - _echoes(rows, rows)
    if evidence:
        return Numbered("running", running) if evidence > 0 else Numbered("entries", rows)
    return _by_their_look(rows, running, tallied=tallied)


def _by_their_look(rows: list[Row], running: list[Row], *, tallied: bool) -> Numbered:
    # Where each player has one number an evening, that is no game, whatever its value.
    within = sum(_differences(its) for its in sittings(rows).values())
    as_written, as_running = (_games(rows), _games(running)) if within else (0, 0)
    scoring = sum(bool(row.entries) and not (row.ramsch or row.extra) for row in running)
    # Nobody writes down a single total again that has not changed.
    repeated = any(
        list(entries.numbers.values()) == [0] and row.entries
        for row, entries in zip(rows, running[len(running) - len(rows) :], strict=True)
    )
    all_games = as_running == scoring > 0 and not repeated
    misses = sum(bool(row.entries) and not row.ramsch for row in rows) - as_written
    telling = _differences([replace(row, numbers=row.entries) for row in rows]) >= _TELLING
    smooth = _smoothness(rows)
    if all_games and (tallied or (misses and telling)):
        return Numbered("running", running, proven=False)
    if as_running >= max(as_written + _TELLING, 0.6 * scoring) and not repeated:
        return Numbered("running", running, proven=False)
    if (
        misses
        and as_running >= as_written
        and (smooth > _SURE or _rest(rows, running, smooth, results=not within))
    ):
        return Numbered("running", running, proven=False)
    if (all_games and (misses or telling)) or (misses > as_written and smooth > _SUSPECT):
        cause = phrase(
            "Die Zahlen bis hier können einzelne Einträge oder laufende Summen sein. Bitte "
            "wählen, oder in der Datei eine Zeile „Summe“ anfügen."
        )
        question = Question(about="numbers", text=located(rows[-1].place, cause))
        if all_games and misses:
            return Numbered("running", running, proven=False, question=question)
        return Numbered("entries", rows, proven=False, question=question)
    return Numbered("entries", rows, proven=False)


def _rest(rows: Sequence[Row], running: Sequence[Row], smooth: float, *, results: bool) -> bool:
    """Whether numbers stay the same too often for chance, like the total of one who rests."""
    same = [
        abs(row.numbers[name])
        for row, gained in zip(rows, running[len(running) - len(rows) :], strict=True)
        for name in row.entries
        if not gained.numbers.get(name)
    ]
    # Small and round numbers recur by themselves, and so do the values of single deals.
    odd = {number for number in same if number > _SMALL and number % 10} if results else ()
    return (len(same) > 2 and smooth > _SUSPECT) or len(odd) >= max(2, _differences(rows) / 10)


def _differences(rows: Sequence[Row]) -> int:
    """How many numbers follow one that is not 0. Only those can differ between the readings."""
    seen: set[str] = set()
    count = 0
    for row in rows:
        count += len(seen.intersection(row.numbers))
        seen.update(row.entries)
    return count


def _as_entries(rows: Sequence[Row], run: Callable[[Row], object]) -> list[Row]:
    """The totals begin at 0 for each value of `run`."""
    totals: defaultdict[object, dict[str, int]] = defaultdict(dict)
    entries = []
    for row in rows:
        before = totals[run(row)]
        gained = {name: total - before.get(name, 0) for name, total in row.numbers.items()}
        entries.append(replace(row, numbers=gained))
        before.update(row.numbers)
    return entries


def _games(rows: Sequence[Row]) -> int:
    entries = [row.entries for row in rows if row.entries and not row.ramsch]
    return max(best_writing(entries)[1], sum(map(_is_paid_by_all, entries)))


def _is_paid_by_all(entries: Entries) -> bool:
    """Whether the declarer gets a game's entry from each of the others, as if paid at once."""
    if len(entries) < FEWEST_PLAYERS or sum(entries.values()) != 0:
        return False
    *others, _ = sorted(entries.values(), key=abs)
    return len(set(others)) == 1 and bool(plain_game(-others[0]))


def _wrong_sums(rows: Sequence[Row], contents: Contents) -> int:
    # Numbers around the table that fit neither reading are as wrong in both.
    found = sums.compared(rows, contents.stated)
    return sum(len(one.wrong if one.is_telling else one.stated.totals) for one in found)


def _echoes(rows: Sequence[Row], written: Sequence[Row]) -> int:
    """How many single entries recur in another column of their row, such as plus or minus.

    It is 0 unless most of them do. `written` are the rows with the numbers as they stand.
    """
    found = []
    for row, own in zip(rows[len(rows) - len(written) :], written, strict=True):
        if len(row.entries) == 1 and row.sitting.names:
            (entry,) = row.entries.values()
            others = Counter(abs(as_number(cell) or 0) for cell in row.line.cells)
            others.subtract(map(abs, own.entries.values()))
            sizes = (abs(entry), -entry / 2)
            found.append(any(others[int(size)] > 0 for size in sizes if size >= min(GAME_VALUES)))
    return sum(found) if sum(found) > 0.7 * len(found) else 0


def _smoothness(rows: Sequence[Row]) -> float:
    """By how many standard deviations a player's numbers follow each other more closely than by
    chance. It is the correlation of each with the next, which is near 1 for running totals."""
    series = defaultdict(list)
    for row in rows:
        for name, number in row.entries.items():
            series[name].append(number)
    steps = spread = 0.0
    count = 0
    for numbers in filter(_varies_in_its_steps, series.values()):
        mean = fmean(numbers)
        steps += sum((after - before) ** 2 for before, after in pairwise(numbers))
        spread += sum((number - mean) ** 2 for number in numbers)
        count += len(numbers) - 1
    correlation = 1 - steps / (2 * spread) if spread else 0
    # Over years, form and a change of scoring make results alike too, but never this much.
    return correlation * sqrt(count) if correlation > 0.7 else 0


def _varies_in_its_steps(numbers: Sequence[int]) -> bool:
    """Nobody gains the same every time, so numbers that count up evenly are no totals."""
    steps = Counter(after - before for before, after in pairwise(numbers))
    return len(numbers) < _TELLING or max(steps.values()) < 0.8 * steps.total()
