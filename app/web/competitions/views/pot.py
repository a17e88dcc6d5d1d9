"""The pot and its scale, also before anyone has paid."""

from bisect import bisect_right
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from app.clock import today
from app.rules.competition import MAX_ROSTER, Player
from app.rules.payout import pay_out
from app.rules.prizes import Prize, proposed_shares, scale
from app.rules.words import euros
from app.store import StoredCompetition
from app.web.competitions.forms.pot import typed_euros
from app.web.competitions.forms.scale import TypedScale, shares_of

_WHOLE = 100_00
# Three times 33,3 % mean the whole too.
_NEARLY_WHOLE = 10


class Amount(NamedTuple):
    """A line of a reckoning."""

    words: str
    cents: int


def playing(stored: StoredCompetition) -> list[Player]:
    """Who sits or sat at a table. Before the first series, who is expected today."""
    if not stored.series:
        return list(stored.expected(today()))
    seated = {one.id for s in stored.series for table in s.tables for one in table.taking_part}
    return [one for one in stored.roster if one.id in seated]


def entry_fee_line(payers: int, fee: int) -> Amount:
    return Amount(f"Startgeld, {payers} × {euros(fee)}", payers * fee)


class Pot:
    """While nobody has paid, it reckons as if all who play had."""

    def __init__(self, stored: StoredCompetition) -> None:
        self.terms = stored.terms
        self.assumed = bool(self.terms.entry_fee_cents) and not stored.paid
        self.payers = stored.paid or len(playing(stored))
        self.payout = pay_out(self.terms, self.payers, 0, lambda _contest: ())

    @property
    def exists(self) -> bool:
        return bool(self.terms.entry_fee_cents) or self.terms.prize_extra_cents > 0

    @property
    def for_others(self) -> int:
        return sum(one.cents for one in self.payout.others)

    @property
    def for_scale(self) -> int:
        return self.payout.pot - self.for_others

    @property
    def lines(self) -> list[Amount]:
        """How the pot comes about."""
        fee, extra = self.terms.entry_fee_cents, self.payout.extra
        fees = [entry_fee_line(self.payers, fee)] if fee else []
        return fees + [Amount("Zuschuss" if extra > 0 else "Die Kasse behält", extra)] * bool(extra)

    @cached_property
    def proposal(self) -> tuple[Decimal, ...]:
        return proposed_shares(self.payers)

    @property
    def outgrown(self) -> int | None:
        """For how many the scale was proposed, if today's proposal has more places or fewer."""
        shares = self.terms.prize_shares
        players = int(sum(shares))
        differs = len(shares) != len(self.proposal) and players <= MAX_ROSTER
        return players if differs and shares == proposed_shares(players) else None

    def as_typed(self) -> TypedScale:
        """The stored scale for its form."""
        shares = self.terms.prize_shares
        in_euros = not shares or scale(self.for_scale, shares) == [100 * one for one in shares]
        if sum(shares) == 100 and not in_euros:
            return TypedScale("percent", tuple(int(100 * one) for one in shares))
        return self._in_euros(shares)

    def proposed(self, places: int | None) -> TypedScale:
        """For so many places, it is the proposal for the largest field that has them."""
        if places in (None, len(self.proposal)):
            return self._in_euros(self.proposal)
        fields = range(1, MAX_ROSTER + 1)
        largest = bisect_right(fields, places or 0, key=lambda n: len(proposed_shares(n)))
        return self._in_euros(proposed_shares(largest))

    def _in_euros(self, shares: tuple[Decimal, ...]) -> TypedScale:
        """Or as parts, if the pot is too small to give every place something."""
        amounts = tuple(scale(self.for_scale, shares))
        if all(amounts):
            return TypedScale("euros", amounts)
        return TypedScale("parts", tuple(int(100 * one) for one in shares))


class Fitting:
    """How a typed scale fits the pot, and the two ways of storing it as changes to the terms."""

    def __init__(self, pot: Pot, typed: TypedScale) -> None:
        self.pot, self.typed = pot, typed
        self.shares = shares_of(typed.hundredths)
        self.total = sum(typed.hundredths)
        self.spread = scale(pot.for_scale, self.shares)
        """What each place gets if the whole pot is divided in these proportions."""
        self.amounts = self.spread
        """What the figures ask for."""
        if typed.unit == "euros":
            self.amounts = list(typed.hundredths)
        elif typed.unit == "percent" and abs(self.total - _WHOLE) > _NEARLY_WHOLE:
            self.amounts = scale(pot.for_scale * self.total // _WHOLE, self.shares)
        self.rest = pot.for_scale - sum(self.amounts) if self.amounts else 0
        """What that leaves of the pot. Below 0, what is lacking."""
        self.lacking = max(pot.payout.shortfall - self.rest, 0)

    @property
    def percent(self) -> str:
        return typed_euros(self.total)

    def in_proportion(self) -> dict[str, Any]:
        return {"prize_shares": self.shares}

    def exactly(self) -> dict[str, Any]:
        """The kitty keeps the rest, or an extra makes up for what is lacking.

        The amounts become fixed prizes where a scale cannot give them: it pays whole euros, and
        the terms cannot hold an extra and a rest for the kitty at once.
        """
        terms, payout = self.pot.terms, self.pot.payout
        needed = payout.extra + payout.shortfall - self.rest
        extra = needed if self.rest else terms.prize_extra_cents
        keeps_extra = self.rest > 0 and payout.extra > 0
        if not keeps_extra and scale(sum(self.amounts), self.shares) == self.amounts:
            return {"prize_shares": self.shares, "prize_extra_cents": extra}
        fixed = [Prize(place=n, cents=x) for n, x in enumerate(self.amounts, 1) if x]
        return {
            "prize_shares": (),
            "prize_extra_cents": terms.prize_extra_cents if keeps_extra else extra,
            "prizes": (*terms.prizes, *fixed),
        }
