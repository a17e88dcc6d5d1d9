"""What scored lists say beyond their totals: how those grew, and who played and won what."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import accumulate

from app.rules.deals import GameDeal, PointsDeal, RamschDeal, ValueDeal, is_extra
from app.rules.result import Result
from app.rules.rows import PlayedRow
from app.rules.scorings import row_points


@dataclass(frozen=True)
class Highest:
    """The first of the won games with the highest value. Kontra and Bock don't add to that."""

    value: int
    source: int
    """The index of its list among those that were counted."""
    row: int


@dataclass
class Record:
    """Deals by kind: a game's name, `unnamed`, `ramsch`, `durchmarsch`, `points` or `passed`."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    lost: int = 0
    highest: Highest | None = None


def running_totals(result: Result) -> list[list[int]]:
    """For each player his total after each row, with the bonuses that paper adds in the footer."""
    gains = [row_points(row, result.list.scoring, result.list.rules) for row in result.rows]
    return [
        list(accumulate(row.get(player, 0) for row in gains))
        for player in range(len(result.players))
    ]


def record_of(seats: Iterable[tuple[Result, int | None]]) -> Record:
    """Counts deals over pairs of a list and a player's index. None stands for all its players."""
    record = Record()
    for source, (result, player) in enumerate(seats):
        if result.list.totals is not None:
            _count_paper(record, result, player)
        for index, row in enumerate(result.rows):
            if is_extra(row.deal) or (player is not None and player not in row.scorers):
                continue
            kind, outcome = kind_of(row), row.outcome
            record.played[kind] += 1
            record.lost += outcome.won is False
            if outcome.won:
                record.won[kind] += 1
                if not record.highest or outcome.value > record.highest.value:
                    record.highest = Highest(outcome.value, source, index)
    return record


def combined(records: Iterable[Record]) -> Record:
    """Merges the records of single lists into what `record_of` would give for all of them."""
    whole = Record()
    for source, record in enumerate(records):
        whole.played.update(record.played)
        whole.won.update(record.won)
        whole.lost += record.lost
        if record.highest and (not whole.highest or record.highest.value > whole.highest.value):
            whole.highest = replace(record.highest, source=source)
    return whole


def _count_paper(record: Record, result: Result, player: int | None) -> None:
    for line in result.players if player is None else [result.players[player]]:
        record.played["unnamed"] += line.won + line.lost
        record.won["unnamed"] += line.won
        record.lost += line.lost
    if player is None:
        record.played["passed"] += result.passed


def kind_of(row: PlayedRow) -> str:
    """As `Record` counts it."""
    match row.deal:
        case GameDeal(game=game):
            return game
        case ValueDeal():
            return "unnamed"
        case RamschDeal(durchmarsch=durchmarsch):
            return "durchmarsch" if durchmarsch else "ramsch"
        case PointsDeal():
            return "points"
        case _:
            return "passed"
