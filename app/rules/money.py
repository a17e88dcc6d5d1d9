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


def winnings(points: Sequence[Mapping[int, int]], players: int, stake: Decimal) -> list[int]:
    """What each player wins or loses in cents. `points` has each row's points by player.

    Every pair settles over the rows that both sat through, so the amounts sum to zero.
    """
    cents = [0] * players
    if not stake:
        return cents
    for one, other in combinations(range(players), 2):
        lead = sum(row[one] - row[other] for row in points if one in row and other in row)
        amount = int((lead * stake).to_integral_value(ROUND_HALF_UP))
        cents[one] += amount
        cents[other] -= amount
    return cents


def fees(rules: HouseRules, lost: int, passed: int) -> int:
    """What one player owes the kitty for his lost games and the passed deals he sat through."""
    scale = rules.loss_fee_cents or (0,)
    repeats = max(0, lost - len(scale))
    return sum(scale[:lost]) + repeats * scale[-1] + passed * rules.pass_fee_cents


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
