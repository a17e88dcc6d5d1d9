"""Plain, Seeger-Fabian and Bierlachs: what a row does to each total, and who ranks where."""

from bisect import bisect_left
from collections.abc import Sequence

from app.rules.deals import free_points
from app.rules.house import HouseRules
from app.rules.lists import Scoring
from app.rules.outcome import Outcome
from app.rules.rows import PlayedRow
from app.rules.table import playing

GAME_BONUS = 50
# What each of the others gets for a lost game, by the size of the table.
DEFENCE_BONUS = {3: 40, 4: 30, 5: 24}


def loss_factor(scoring: Scoring, rules: HouseRules) -> int:
    """How many times a lost game counts: twice, unless a Bierlachs is agreed otherwise."""
    return 1 if scoring == "bierlachs" and not rules.bierlachs_double_loss else 2


def written_entry(outcome: Outcome, scoring: Scoring, rules: HouseRules) -> int:
    """The entry as this list writes it down and counts it."""
    if outcome.won is False:
        return outcome.entry // 2 * loss_factor(scoring, rules)
    return outcome.entry


def row_points(row: PlayedRow, scoring: Scoring, rules: HouseRules) -> dict[int, int]:
    """What the row adds to the total of each player at its table."""
    points = dict.fromkeys(row.table, 0) | free_points(row.deal)
    entry, won = written_entry(row.outcome, scoring, rules), row.outcome.won
    if scoring == "bierlachs" and entry > 0:
        payers = row.table if rules.bierlachs_dealer_pays else playing(row.table, row.dealer)
        return points | {player: -entry for player in payers if player not in row.scorers}
    if scoring == "seeger_fabian" and won is not None:
        entry += GAME_BONUS if won else -GAME_BONUS
        if not won:
            points = dict.fromkeys(row.table, DEFENCE_BONUS[len(row.table)])
    return points | dict.fromkeys(row.scorers, entry)


def rank_key(scoring: Scoring, total: int, won: int, lost: int) -> tuple[int, ...]:
    """Sorts the best first. Only Seeger-Fabian breaks ties."""
    return (-total, -won, lost) if scoring == "seeger_fabian" else (-total,)


def ranks(keys: Sequence[tuple[int, ...]]) -> list[int]:
    """The rank of each key, with equal ones sharing theirs: 1, 1, 3."""
    ordered = sorted(keys)
    return [bisect_left(ordered, key) + 1 for key in keys]
