"""Stakes, fees, and who pays whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations

from app.rules.house import HouseRules


@dataclass(frozen=True, kw_only=True)
class Payment:
    payer: int
    payee: int
    cents: int


def lead(points: Sequence[Mapping[int, int]], one: int, other: int) -> int:
    """By how many points `one` is ahead of `other`, over the rows that both sat through."""
    return sum(row[one] - row[other] for row in points if one in row and other in row)


def at_stake(points: int, stake: Decimal) -> int:
    """So many points in cents, rounded half away from zero."""
    return int((points * stake).to_integral_value(ROUND_HALF_UP))


def winnings(points: Sequence[Mapping[int, int]], players: int, stake: Decimal) -> list[int]:
    """What each player wins or loses in cents. `points` has each row's points by player.

    Every pair settles over the rows that both sat through, so the amounts sum to zero.
    """
    cents = [0] * players
    if not stake:
        return cents
    for one, other in combinations(range(players), 2):
        amount = at_stake(lead(points, one, other), stake)
        cents[one] += amount
        cents[other] -= amount
    return cents


def fees(rules: HouseRules, lost: int, passed: int) -> int:
    """What one player owes the kitty for his lost games and the passed deals he sat through."""
    scale = rules.loss_fee_cents or (0,)
    repeats = max(0, lost - len(scale))
    return sum(scale[:lost]) + repeats * scale[-1] + passed * rules.pass_fee_cents


def rank_fee(rules: HouseRules, rank: int) -> int:
    return (0, *rules.rank_fee_cents[:rank])[-1]


def kitty_due(rules: HouseRules, *, lost: int, passed: int, rank: int, behind: int) -> int:
    """All that one who took part owes the kitty. `behind` is his gap to the winner in points."""
    due = fees(rules, lost, passed) + rules.list_fee_cents + rank_fee(rules, rank)
    if rules.stake_mode == "to_kitty":
        due += at_stake(max(behind, 0), rules.stake_cents)
    return due if rules.fee_cap_cents is None else min(due, rules.fee_cap_cents)


def payments(cents: Sequence[int]) -> tuple[Payment, ...]:
    """Who pays whom to settle these balances, in fewer payments than there are players.

    A debt and a claim of the same amount are paired first.
    """
    owed = list(cents)
    players = range(len(owed))
    found = []
    while any(owed):
        matching = ((a, b) for a in players for b in players if 0 < owed[b] == -owed[a])
        payer, payee = next(matching, (owed.index(min(owed)), owed.index(max(owed))))
        amount = min(-owed[payer], owed[payee])
        owed[payer] += amount
        owed[payee] -= amount
        found.append(Payment(payer=payer, payee=payee, cents=amount))
    return tuple(found)
