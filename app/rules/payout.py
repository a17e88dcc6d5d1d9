"""Who wins which prize, and the balance of a competition's money."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from app.rules.competition import Terms
from app.rules.prizes import Contest, Prize, scale


class Contender(NamedTuple):
    """A player, a team or a tandem that has a rank in a contest."""

    id: str
    name: str
    rank: int


@dataclass(frozen=True, kw_only=True)
class Award:
    """What one contender wins in one contest."""

    contest: Contest
    winner: Contender
    cents: int
    items: tuple[str, ...]
    """The prizes in kind. Those who tie all have the same ones, until a lot decides."""
    sharing: int
    """How many have this rank."""

    @property
    def personal(self) -> bool:
        """Whether the winner is one player."""
        return self.contest.kind not in ("team", "tandem")


@dataclass(frozen=True, kw_only=True)
class Payout:
    """In cents. Entry fees, the extra and loss fees come in. Prizes and the kitty's rest go out."""

    entry_fees: int
    extra: int
    """What is added to the pot. Below 0, what the kitty keeps of the entry fees."""
    loss_fees: int
    scale: tuple[int, ...]
    """The prize of each place, before ties."""
    others: tuple[Prize, ...]
    """The terms' further prizes, each with the cash that the pot had left for it."""
    shortfall: int
    """What the pot lacks to pay the further prizes and a fixed scale in full."""
    awards: tuple[Award, ...]

    @property
    def pot(self) -> int:
        return self.entry_fees + self.extra

    @property
    def paid_out(self) -> int:
        return sum(award.cents for award in self.awards)

    @property
    def kitty(self) -> int:
        """The loss fees, what is kept, prizes without a winner, and the odd cents of ties."""
        return self.entry_fees + max(self.extra, 0) + self.loss_fees - self.paid_out


def pay_out(
    terms: Terms, paid: int, loss_fees: int, ranking: Callable[[Contest], Sequence[Contender]]
) -> Payout:
    """`paid` is how many have paid. `ranking` gives a contest's contenders, best first."""
    entry_fees = terms.entry_fee_cents * paid
    extra = max(terms.prize_extra_cents, -entry_fees)
    pot = entry_fees + extra
    others = [
        replace(prize, cents=cents)
        for prize, cents in zip(
            terms.prizes, _covered(pot, (one.cents for one in terms.prizes)), strict=True
        )
    ]
    left = pot - sum(one.cents for one in others)
    by_place = _covered(left, terms.prize_amounts_cents) or scale(left, terms.prize_shares)
    offered = defaultdict(list)
    for prize in [*(Prize(place=n, cents=cents) for n, cents in enumerate(by_place, 1)), *others]:
        offered[prize.contest].append(prize)
    return Payout(
        entry_fees=entry_fees,
        extra=extra,
        loss_fees=loss_fees,
        scale=tuple(by_place),
        others=tuple(others),
        shortfall=max(promised(terms) - pot, 0),
        awards=tuple(
            award
            for contest in sorted(offered, key=lambda one: one != Contest())
            for award in _awards(contest, offered[contest], ranking(contest))
        ),
    )


def promised(terms: Terms) -> int:
    """The cents of all prizes that do not follow the pot."""
    return sum(one.cents for one in terms.prizes) + sum(terms.prize_amounts_cents)


def _covered(cents: int, amounts: Iterable[int]) -> list[int]:
    """The amounts in their order, each cut to what those before it have left of `cents`."""
    paid = []
    for amount in amounts:
        paid.append(min(amount, cents))
        cents -= paid[-1]
    return paid


def _awards(
    contest: Contest, prizes: Sequence[Prize], ranked: Sequence[Contender]
) -> Iterator[Award]:
    """Those who share a rank split the cash of their places equally, rounded down to the cent."""
    by_place = defaultdict(list)
    for prize in prizes:
        by_place[prize.place].append(prize)
    for rank, sharing in groupby(ranked, lambda one: one.rank):
        tied = list(sharing)
        theirs = [one for place in range(rank, rank + len(tied)) for one in by_place[place]]
        cents = sum(one.cents for one in theirs) // len(tied)
        items = tuple(one.item for one in theirs if one.item)
        if cents or items:
            for one in tied:
                yield Award(
                    contest=contest, winner=one, cents=cents, items=items, sharing=len(tied)
                )
