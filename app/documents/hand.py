"""The request for help with bidding, and its answer, as JSON."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from app.documents.from_json import STRICT, Json, read
from app.documents.to_json import plain
from app.language import phrase
from app.rules import HouseRules, RuleError
from app.rules.errors import inside
from app.rules.hand import DEALT, WITH_SKAT, bidding_help
from app.rules.house import check_house_rules


@dataclass(frozen=True, kw_only=True)
class HandRequest:
    """A player's cards, and how far the bidding went."""

    __pydantic_config__ = STRICT

    cards: tuple[str, ...]
    """10, or 12 with the Skat: the suit (C S H D), then the rank (A T K Q J 9 8 7)."""
    bid: int | None = None
    hand: bool = False
    rules: HouseRules = field(default_factory=HouseRules)
    """Only `jacks_only` and `grand_base` matter."""


HAND: TypeAdapter[HandRequest] = TypeAdapter(HandRequest)


def hand_json(source: Json) -> dict[str, Any]:
    """The `BiddingHelp` for a `HandRequest`. Raises RuleError."""
    asked = read(HAND, source)
    if len(asked.cards) not in (DEALT, WITH_SKAT):
        raise RuleError(
            "cards",
            phrase(
                "Karten: Erwartet werden %(dealt)s, mit dem Skat %(with_skat)s, nicht %(count)s.",
                dealt=DEALT,
                with_skat=WITH_SKAT,
                count=len(asked.cards),
            ),
        )
    with inside("rules"):
        check_house_rules(asked.rules)
    answer: dict[str, Any] = plain(
        bidding_help(asked.cards, asked.bid, asked.rules, hand=asked.hand)
    )
    return answer
