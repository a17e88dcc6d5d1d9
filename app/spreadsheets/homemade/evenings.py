"""Parts a table's rows into evenings: lists where the rows are deals, and else totals."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from app.language import phrase, t, translated
from app.rules import RuleError, SkatList
from app.rules.dates import day
from app.rules.house import HouseRules
from app.rules.lists import MAX_DEALS, MAX_PLAYERS, Scoring
from app.spreadsheets.cells import FileLine
from app.spreadsheets.grids import TOO_LONG
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS
from app.spreadsheets.homemade.contents import Row, Sitting
from app.spreadsheets.homemade.games import Writing
from app.spreadsheets.homemade.lists import Built, built
from app.spreadsheets.reading import FileEvening

# So many deals at the end of a list may all have been passed.
_MOST_PASSED = 3
TOO_MANY_NAMES = phrase(
    "Eine Liste hat höchstens %(players)s Namen. Die Ergebnisse von mehr Spielern lassen sich in "
    "eine feste Runde einlesen.",
    players=MAX_PLAYERS,
)


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What all the evenings of a sheet share."""

    header: FileLine
    names: Mapping[str, int]
    """Each with its place in the table."""
    title: str
    date: datetime.date | None
    writing: Writing | None
    scoring: Scoring
    details: Mapping[str, int]
    """The columns that describe a game, by their titles."""
    lists: bool
    """Whether an evening is to be a list, and not only totals."""


@dataclass(frozen=True)
class Part:
    sitting: Sitting
    rows: Sequence[Row]
    evening: FileEvening
    built: Built | None


def sittings(rows: Sequence[Row]) -> dict[Sitting, list[Row]]:
    """Rows are often numbered ahead, so those after a sitting's last entry were never dealt."""
    found = defaultdict(list)
    for row in rows:
        found[row.sitting].append(row)
    for its in found.values():
        while its and not (its[-1].numbers or its[-1].marked):
            its.pop()
    return {sitting: its for sitting, its in found.items() if its}


def without_prepared(rows: list[Row]) -> list[Row]:
    """A template's formulas show 0, or the last totals, in the rows that nobody has played."""
    end = len(rows)
    while end and _is_blank(rows[end - 1]):
        end -= 1
    zeros = [row for row in rows[end:] if row.numbers or row.marked]
    if not (end and zeros):
        return rows
    later_date = zeros[0].sitting.dated != rows[end - 1].sitting.dated
    # One evening of zeros is a result.
    return rows[:end] if len(zeros) > (1 if later_date else _MOST_PASSED) else rows


def _is_blank(row: Row) -> bool:
    """A single 0 is one player's result."""
    return not (row.entries or row.passed or len(row.numbers) == 1)


def parted(frame: Frame, rows: Sequence[Row]) -> list[Part]:
    return _as_lists(frame, rows) if frame.lists else _as_totals(frame, rows)


def _as_totals(frame: Frame, rows: Sequence[Row]) -> list[Part]:
    return [
        Part(sitting, its, _evening(frame, sitting, its), None)
        for sitting, its in sittings(rows).items()
        if any(row.numbers for row in its)
    ]


def _as_lists(frame: Frame, rows: Sequence[Row]) -> list[Part]:
    """A sitting that is too large for a list has only its totals."""
    parts = []
    found = sittings(rows)
    for sitting, its in found.items():
        evening = _evening(frame, sitting, its)
        present = _present(frame, its, alone=len(found) == 1)
        made = None
        if len(present) <= MAX_PLAYERS and len(its) <= MAX_DEALS:
            head = SkatList(
                title=frame.title,
                date=evening.date,
                players=(*present, *_placeholders(present)),
                scoring=frame.scoring,
                rules=frame.writing.rules if frame.writing else HouseRules(),
            )
            made = built(head, its, frame.writing, frame.header, frame.details)
            players = made.result.players[: len(present)]
            totals = {player.name: player.total for player in players}
            evening = replace(evening, totals=totals, result=made.result)
        if any(row.numbers for row in its) or len(found) == 1:
            parts.append(Part(sitting, its, evening, made))
    return parts


def check_names_fit_a_list(rows: Sequence[Row]) -> None:
    """Refuses a table early of which no part could become a list."""
    parts = ({name for row in its for name in row.numbers} for its in sittings(rows).values())
    if min(map(len, parts), default=0) > MAX_PLAYERS:
        raise RuleError("file", TOO_MANY_NAMES)


def why_no_list(evening: FileEvening) -> RuleError:
    return RuleError("file", TOO_MANY_NAMES if len(evening.totals) > MAX_PLAYERS else TOO_LONG)


def in_one_sitting(rows: Sequence[Row], *, deals: bool) -> list[Row]:
    """For a list of all evenings. Results that each have a row of their own get one together."""
    parts = sittings(rows)
    if not deals and not rows[0].sitting.names:
        parts = {sitting: [_added_up(its)] for sitting, its in parts.items()}
    names = frozenset[str]().union(*(sitting.names for sitting in parts))
    one = next(iter(parts)) if len(parts) == 1 else Sitting(names=names)
    return [replace(row, sitting=one) for its in parts.values() for row in its]


def _added_up(rows: Sequence[Row]) -> Row:
    dated = rows[0].sitting.dated
    return replace(
        rows[0], numbers=_totals(rows), label=translated(day(dated.date)) if dated else ""
    )


def _totals(rows: Sequence[Row]) -> dict[str, int]:
    totals = Counter[str]()
    for row in rows:
        totals.update(row.numbers)
    return dict(totals)


def _evening(frame: Frame, sitting: Sitting, rows: Sequence[Row]) -> FileEvening:
    return FileEvening(
        date=sitting.dated.date if sitting.dated else frame.date,
        totals=_totals(rows),
        place=rows[0].place,
        whole_year=bool(sitting.dated and sitting.dated.span == "year"),
    )


def _present(frame: Frame, rows: Sequence[Row], *, alone: bool) -> list[str]:
    """One who never declared has nothing in his column, like one who was not there."""
    heading = rows[0].sitting.names or frame.names.keys()
    written = {name for row in rows for name in (*row.numbers, *row.sitting_out)}
    everyone = len(heading) <= (MAX_PLAYERS if alone else FEWEST_PLAYERS)
    return sorted(written.union(heading) if everyone else written, key=frame.names.__getitem__)


def _placeholders(names: Sequence[str]) -> list[str]:
    return list(islice(spare_names(names, len(names) + 1), max(FEWEST_PLAYERS - len(names), 0)))


def spare_names(names: Sequence[str], first: int) -> Iterator[str]:
    """Names such as "Spieler 3" that are not among `names`, in the user's language."""
    taken = {name.lower() for name in names}
    proposed = (t("Spieler %(number)s", number=number) for number in count(first))
    return (name for name in proposed if name.lower() not in taken)
