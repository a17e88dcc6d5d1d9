"""The pot and its scale, also before anyone has paid."""

from bisect import bisect_right
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from app.clock import today
from app.language import ngettext, pgettext, t
from app.rules.competition import MAX_ROSTER, Player
from app.rules.payout import pay_out, promised
from app.rules.prizes import MAX_PRIZE_CENTS, proposed_shares, scale
from app.store import StoredCompetition
from app.web.common.digest import digest
from app.web.competitions.forms.scale import TypedScale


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


def entry_fee_line(stored: StoredCompetition, payers: int) -> Amount:
    fee = stored.terms.entry_fee_cents
    words = t("Startgeld, %(payers)s × %(fee)s", payers=payers, fee=stored.money(fee))
    return Amount(words, payers * fee)


class Pot:
    """While nobody has paid, it reckons as if all who play had."""

    def __init__(self, stored: StoredCompetition) -> None:
        self.stored, self.terms = stored, stored.terms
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
    def amounts(self) -> tuple[int, ...]:
        """The scale by place. A fixed one is whole, even while the pot falls short."""
        return self.terms.prize_amounts_cents or self.payout.scale

    @property
    def rest(self) -> int:
        """What no prize takes, and so goes to the kitty."""
        return self.for_scale - sum(self.payout.scale)

    @property
    def uses(self) -> list[Amount]:
        """Where the pot goes. Empty if the scale simply divides all of it."""
        fixed = self.terms.prize_amounts_cents
        if not (fixed or self.for_others):
            return []
        lines = [
            Amount(t("Weitere Preise"), sum(one.cents for one in self.terms.prizes)),
            Amount(t("Staffel, fest") if fixed else t("Staffel"), sum(self.amounts)),
            Amount(t("Bleibt für die Kasse"), self.rest),
            Amount(pgettext("money", "Es fehlen"), self.payout.shortfall),
        ]
        return [line for line in lines if line.cents]

    @property
    def rises_at(self) -> int | None:
        """The first place that is to get more than the one before it."""
        figures: tuple[Decimal | int, ...] = self.terms.prize_shares or self.amounts
        return next((n for n, (a, b) in enumerate(pairwise(figures), 2) if b > a), None)

    @property
    def outlook(self) -> str:
        """Whether those who have yet to pay would make up for the shortfall."""
        stored, fee = self.stored, self.terms.entry_fee_cents
        may_pay = playing(stored) if stored.series else [x for x in stored.roster if not x.left]
        unpaid = sum(not one.paid for one in may_pay)
        if self.assumed or not (fee and unpaid and self.payout.shortfall):
            return ""
        lacking = promised(self.terms) - self.payout.entry_fees - self.terms.prize_extra_cents
        if (beyond := lacking - unpaid * fee) > 0:
            return t(
                "Auch wenn alle bezahlen, fehlen noch %(amount)s.", amount=stored.money(beyond)
            )
        return ngettext(
            "Das ist gedeckt, sobald %(num)s weiterer Teilnehmer bezahlt.",
            "Das ist gedeckt, sobald %(num)s weitere bezahlen.",
            -(-lacking // fee),
        )

    @property
    def covering_extra(self) -> int | None:
        """The extra with which the pot pays every prize. None if none is needed, or possible."""
        extra = self.payout.extra + self.payout.shortfall
        return extra if self.payout.shortfall and extra <= MAX_PRIZE_CENTS else None

    @property
    def shortfall_digest(self) -> str:
        """An offer to cover the shortfall holds only for the amounts that it named."""
        return digest(self.terms.prize_extra_cents, self.payout.shortfall)

    @property
    def lines(self) -> list[Amount]:
        """How the pot comes about."""
        fee, extra = self.terms.entry_fee_cents, self.payout.extra
        fees = [entry_fee_line(self.stored, self.payers)] if fee else []
        words = t("Zuschuss") if extra > 0 else t("Die Kasse behält")
        return fees + [Amount(words, extra)] * bool(extra)

    @cached_property
    def proposal(self) -> tuple[Decimal, ...]:
        return proposed_shares(self.payers)

    @property
    def _proposed_for(self) -> int | None:
        """For how many players the scale was proposed. None for one that was typed."""
        shares = self.terms.prize_shares
        players = int(sum(shares))
        return players if players <= MAX_ROSTER and shares == proposed_shares(players) else None

    @property
    def outgrown(self) -> int | None:
        """For how many the scale was proposed, if today's proposal has more places or fewer."""
        return self._proposed_for if len(self.terms.prize_shares) != len(self.proposal) else None

    def as_typed(self) -> TypedScale:
        """The stored scale for its form, in the unit in which it was typed or proposed."""
        shares = self.terms.prize_shares
        if not shares:
            return TypedScale("euros", self.terms.prize_amounts_cents)
        return self.in_euros(shares) if self._proposed_for else _as_shares(shares)

    def proposed(self, places: int | None) -> tuple[Decimal, ...]:
        """For so many places, it is the proposal for the largest field that has them."""
        if places in (None, len(self.proposal)):
            return self.proposal
        fields = range(1, MAX_ROSTER + 1)
        largest = bisect_right(fields, places or 0, key=lambda n: len(proposed_shares(n)))
        return proposed_shares(largest)

    def in_euros(self, shares: tuple[Decimal, ...]) -> TypedScale:
        """Or as shares, if the pot is too small to give every place something."""
        amounts = tuple(scale(self.for_scale, shares))
        return TypedScale("euros", amounts) if all(amounts) else _as_shares(shares)


def _as_shares(shares: tuple[Decimal, ...]) -> TypedScale:
    typed = TypedScale("percent", tuple(int(100 * one) for one in shares))
    return typed if typed.adds_up else typed._replace(unit="parts")
