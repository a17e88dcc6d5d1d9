"""The help with bidding, in both languages."""

import random

from app.documents import plain
from app.rules import HouseRules
from app.rules.games import BIDS
from app.rules.hand import CARDS, bidding_help
from tests.tiers import draws
from tests.twin.equal import assert_twins


def original(cards, bid, rules, hand, skat=(), single_loss=False):
    agreed = HouseRules(**rules)
    return plain(bidding_help(cards, bid, agreed, hand=hand, skat=skat, single_loss=single_loss))


def random_call(seed):
    rng = random.Random(seed)
    cards = rng.sample(CARDS, rng.choice([10, 12, rng.randint(0, 12)]))
    rules = {"jacks_only": rng.random() < 0.2, "grand_base": rng.choice([20, 24])}
    split, bid = rng.choice([0, 0, 1, 2, 3]), rng.choice([None, *BIDS[:30]])
    return [cards[split:], bid, rules, rng.random() < 0.3, cards[:split], rng.random() < 0.2]


def test_random_hands():
    assert_twins("hand", "biddingHelp", original, map(random_call, range(draws(1000))))


def test_refusals():
    faults = [(CARDS[:13], None), (["CJ", "CJ"], None), (["JC"], None), (["CJ"], 19)]
    calls = ([cards, bid, {}, False] for cards, bid in faults)
    assert all("error" in answer for answer in assert_twins("hand", "biddingHelp", original, calls))
