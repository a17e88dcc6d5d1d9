"""Who can win a list, and which Ramsch a deal can give."""

from itertools import combinations_with_replacement, product

import pytest

from app.documents import read_list
from app.rules import RamschDeal, RuleError, score
from app.rules.ramsch import check_possible
from app.rules.rows import numbered
from app.web.lists.views.scoreboard import verdict

LATECOMER = {"players": ["Lena", "Tom", "Mia", "Udo"], "table": [0, 1, 2], "length": 3}
LOSSES = [{"kind": "value", "declarer": p, "value": 18 + 2 * p, "won": False} for p in range(3)]


def test_a_name_that_sat_at_no_deal_ranks_last():
    result = score(read_list({**LATECOMER, "deals": LOSSES}))
    assert [player.rank for player in result.players] == [1, 2, 3, 4]
    assert verdict(result) == "Lena gewinnt mit −36 Punkten."


def test_a_name_that_sat_at_no_deal_does_not_lose_a_bierlachs():
    document = {**LATECOMER, "scoring": "bierlachs", "deals": [{"kind": "passed"}] * 3}
    assert score(read_list(document)).losers == (0, 1, 2)


def test_before_the_first_deal_all_share_the_first_rank():
    assert {player.rank for player in score(read_list(LATECOMER)).players} == {1}


def test_grand_hands_in_a_ramsch_round_take_letters():
    grand = {"declarer": 0, "game": "grand", "spitzen": 1, "hand": True, "won": True}
    on_top, passed = {**grand, "ramsch_slot": True}, {"kind": "passed"}
    result = score(read_list({**LATECOMER, "deals": [passed, on_top, on_top, passed, on_top]}))
    assert numbered(result.rows) == ["1", "2a", "2b", "2", "3a"]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"augen": 120, "skat_augen": 22}, "bei 22 im Skat: Möglich sind 33 bis 98"),
        ({"augen": 35, "jungfrau": True}, "bei Jungfrau: Möglich sind 49 bis 120"),
        ({"augen": 35, "skat_augen": 4}, "Möglich sind 39 bis 116"),
        ({"augen": 50, "skat_augen": 9}, "Zwei Karten ergeben nie 9"),
        ({"augen": 119}, "ein einzelnes Auge"),
        ({"augen": 61, "players": (0, 1)}, "Möglich sind 33 bis 60"),
        ({"augen": 40, "players": (0, 1, 2), "jungfrau": True}, "Wer keinen Stich hat"),
        ({"augen": 39, "players": (0, 1, 2), "skat_augen": 4}, "Gleichstand"),
    ],
)
def test_a_ramsch_that_no_deal_can_give(facts, message):
    with pytest.raises(RuleError, match=message):
        check_possible(RamschDeal(**{"players": (0,), **facts}))


def test_a_skat_that_is_entered_as_0_leaves_all_augen_to_the_players():
    deal = RamschDeal(players=(0,), augen=35)
    check_possible(deal)
    with pytest.raises(RuleError, match="bei 0 im Skat: Möglich sind 40 bis 120"):
        check_possible(deal, skat_known=True)


def test_every_way_to_share_the_augen_is_possible():
    skats = {sum(cards) for cards in combinations_with_replacement([0, 2, 3, 4, 10, 11], 2)}
    checked = 0
    for skat, second, third in product(skats, range(61), range(41)):
        shares = [120 - skat - second - third, second, third]
        if 1 in shares or shares != sorted(shares, reverse=True):
            continue
        losers = tuple(range(shares.count(shares[0])))
        for entered in (0, skat):
            facts = {"augen": shares[0], "skat_augen": entered, "jungfrau": third == 0}
            check_possible(RamschDeal(players=losers, **facts), skat_known=entered == skat)
            checked += 1
    assert checked > 10_000
