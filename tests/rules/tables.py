"""Short ways to write down a list."""

import pytest

from app.documents import read_list
from app.rules import RuleError, score
from tests.strategies import NAMES

PASSED = {"kind": "passed"}


def game(declarer=0, **facts):
    """Herz mit 1, which is worth 20, and won unless the facts or the Augen say otherwise."""
    verdict = {} if "augen" in facts else {"won": True}
    return {"declarer": declarer, "game": "herz", "spitzen": 1, **verdict, **facts}


def ramsch(*players, **facts):
    return {"kind": "ramsch", "players": list(players), **facts}


def scored(*deals, seats=3, **head):
    return score(read_list({"players": NAMES[:seats], "deals": list(deals), **head}))


def outcome(deal, **rules):
    return scored(deal, rules=rules).rows[0].outcome


def column(result, name):
    return [getattr(player, name) for player in result.players]


def refused_field(*deals, **head):
    with pytest.raises(RuleError) as refused:
        scored(*deals, **head)
    return refused.value.field
