"""The help with bidding."""

import random
from itertools import combinations

import pytest

from app.rules import HouseRules
from app.rules.games import BIDS
from app.rules.hand import CARDS, Spitzen, bidding_help, spitzen_of, trumps

RULES = HouseRules()
LOW = ["C7", "C8", "C9", "S7", "S8", "S9", "H7", "H8", "H9", "D7", "D8", "D9"]


def helped(*top, count=10, bid=None, hand=False, rules=RULES):
    return bidding_help([*top, *LOW][:count], bid, rules, hand=hand)


def herz(*top, **asked):
    return helped(*top, **asked).games[1]


@pytest.mark.parametrize(
    ("cards", "spitzen", "ohne"),
    [
        (["CJ", "HJ"], 1, False),
        (["DJ"], 3, True),
        ([], 11, True),
        (trumps("pik", RULES), 11, False),
    ],
)
def test_the_top_trumps_alone_give_the_spitzen(cards, spitzen, ohne):
    assert spitzen_of(cards, "pik", RULES) == Spitzen(spitzen=spitzen, ohne=ohne)


def test_hand_and_schneider_each_add_a_level():
    game = herz("CJ", "SJ")
    assert (game.value, game.with_hand, game.with_schneider, game.with_both) == (30, 40, 40, 50)


def test_hand_is_not_offered_twice_nor_after_picking_up_the_skat():
    assert herz("CJ", hand=True).with_hand is herz("CJ", count=12).with_hand is None


def test_grand_follows_the_agreed_base_value():
    assert helped("CJ", rules=HouseRules(grand_base=20)).games[4].value == 40


@pytest.mark.parametrize(
    ("top", "warning"),
    [
        ("CJ", ""),
        ("SJ", ""),
        ("HJ", "Mit Kreuz- oder Pik-Bube im Skat nur 20."),
        (
            "HT",
            (
                "Mit Kreuz- oder Pik-Bube im Skat nur 20, mit Herz-Bube 30, mit Karo-Bube 40, "
                "mit einem hohen Trumpf ab 50."
            ),
        ),
    ],
)
def test_a_trump_in_the_skat_can_lower_an_ohne_game(top, warning):
    assert herz(top).warning == warning


def test_the_skat_counts_in_a_hand_game_too_until_it_is_known():
    assert [risk.value for risk in herz("DJ", hand=True).skat_risks] == [30, 30, 40]
    assert herz("DJ", count=12).skat_risks == ()


@pytest.mark.parametrize("seed", range(10))
def test_no_skat_lowers_a_game_below_its_warning(seed):
    cards = random.Random(seed).sample(CARDS, 10)
    skats = combinations(sorted(set(CARDS) - set(cards)), 2)
    found = [bidding_help([*cards, *skat], None, RULES, hand=False).games for skat in skats]
    for index, game in enumerate(bidding_help(cards, None, RULES, hand=False).games):
        assert game.value in BIDS
        warned = min([game.value, *(risk.value for risk in game.skat_risks)])
        assert min(games[index].value for games in found) == warned


@pytest.mark.parametrize(
    ("asked", "advice"),
    [
        ({"bid": 20}, "Reicht für 20."),
        ({"bid": 22}, "Reicht für 22 nur mit Schneider oder mit Hand."),
        ({"bid": 40}, "Reicht für 40 nur mit Schwarz oder mit Hand plus Schneider."),
        ({"bid": 40, "count": 12}, "Reicht für 40 nur mit Schwarz."),
        ({"bid": 44, "count": 12}, "Reicht nicht für 44."),
        ({"bid": 50, "hand": True}, "Reicht für 50 nur mit Schneider angesagt."),
        ({"bid": 80}, "Reicht für 80 nur mit Hand plus ouvert."),
        ({"bid": 81}, "Reicht nicht für 81."),
    ],
)
def test_what_would_still_reach_the_bid(asked, advice):
    assert herz("CJ", **asked).advice == advice


def test_only_nulls_that_can_still_be_played_are_offered():
    assert [null.value for null in helped(bid=24).null_games] == [35, 46, 59]
    assert [null.value for null in helped(bid=24, count=12).null_games] == [46]


def test_a_null_ouvert_can_be_the_cheapest_to_give_up():
    loss = helped("CJ", count=12, bid=46).cheapest_loss
    assert loss.text == "Aufgeben kostet am wenigsten als Null ouvert: −92."
