import random
from dataclasses import replace

import pytest

from app.documents import read_list
from app.rules import RuleError, score
from app.rules.recount import COUNTED, nearest_out_of_step, put_out_of_step, recount, shifted
from tests.strategies import edited, unrecounted
from tests.tiers import draws

FOUR = ["A", "B", "C", "D"]
SIXTY = {"declarer": 1, "game": "herz", "spitzen": 1, "augen": 60}
PASSED = {"kind": "passed"}
BOCK_AFTER_SIXTY = {"bock_triggers": ["sixty"]}


def won(declarer, value, **stamps):
    return {"kind": "value", "declarer": declarer, "value": value, "won": True, **stamps}


def scored(deals, players="ABC", **head):
    numbered = [{"id": str(number), **deal} for number, deal in enumerate(deals, 1)]
    return score(read_list({"players": list(players), "deals": numbered, **head}))


def recounted(result, start=0, what=COUNTED):
    return shifted(result, recount(result, start, what))


def column(result, name):
    return [getattr(deal, name) for deal in result.list.deals]


def test_a_forgotten_deal_moves_the_dealers_and_in_bierlachs_the_totals():
    deals = [won(1, 24, dealer=0), won(2, 20, dealer=1), won(0, 48, dealer=1), won(1, 33, dealer=2)]
    result = recounted(scored(deals, FOUR, scoring="bierlachs"), 1)
    assert column(result, "dealer") == [0, 1, 2, 3]
    assert [player.total for player in result.players] == [-53, -48, -57, -92]


def test_row_one_keeps_its_dealer_and_the_others_follow_it():
    result = scored([{**PASSED, "dealer": dealer} for dealer in (2, 1, 2)])
    assert column(recounted(result), "dealer") == [2, 0, 1]


def test_a_row_whose_declarer_would_sit_out_keeps_its_dealer():
    deals = [won(1, 24, dealer=0), won(1, 24, dealer=2), won(1, 24, dealer=0)]
    assert column(recounted(scored(deals, FOUR)), "dealer") == [0, 2, 3]


def test_a_forgotten_sixty_doubles_a_round_and_a_removed_one_no_longer_does():
    single = [SIXTY, *[won(0, 18, bock=False)] * 4]
    doubled = recounted(scored(single, rules=BOCK_AFTER_SIXTY))
    assert column(doubled, "bock") == [False, True, True, True, False]
    assert doubled.players[0].total == 36 * 3 + 18
    removed = [PASSED, *[won(0, 18, bock=True)] * 3]
    assert recounted(scored(removed, rules=BOCK_AFTER_SIXTY)).players[0].total == 18 * 3


@pytest.mark.parametrize(
    ("start", "what", "dealers", "bocks"),
    [
        (0, ["dealer"], [0, 1, 2], [False] * 3),
        (0, ["bock"], [0, 0, 0], [False, True, True]),
        (2, COUNTED, [0, 0, 1], [False, False, True]),
    ],
)
def test_only_what_is_asked_for_changes(start, what, dealers, bocks):
    deals = [SIXTY, *[won(0, 18, dealer=0, bock=False)] * 2]
    result = recounted(scored(deals, rules=BOCK_AFTER_SIXTY), start, what)
    assert (column(result, "dealer"), column(result, "bock")) == (dealers, bocks)


def test_a_row_in_a_ramsch_slot_keeps_its_bock():
    ramsch = {"kind": "ramsch", "players": [0], "augen": 60, "ramsch_slot": True, "bock": True}
    assert recount(scored([PASSED, ramsch]), 0, COUNTED) == []


def test_a_dealer_who_was_set_by_hand_earlier_is_not_asked_about_again():
    old = scored([{**PASSED, "dealer": dealer} for dealer in (0, 2, 0, 1, 2)])
    new = score(replace(old.list, deals=old.list.deals[:3] + old.list.deals[4:]))
    assert put_out_of_step(old, old, []) == ("", [])
    assert put_out_of_step(old, new, []) == ("5", ["dealer"])
    assert put_out_of_step(old, new, ["5"]) == ("", [])
    assert [nearest_out_of_step(new, index)[0] for index in range(4)] == ["2", "2", "5", "5"]


def entered_in_order(skat_list):
    """Each deal takes the dealer and the Bock that the form proposes, if it can be saved so."""
    result, by_hand = score(replace(skat_list, deals=())), 0
    for index, deal in enumerate(skat_list.deals):
        proposed = replace(deal, bock=result.next.bock)
        dealer = result.next.dealer if index else deal.dealer
        try:
            deals = (*result.list.deals, replace(proposed, dealer=dealer))
            result = score(replace(skat_list, deals=deals))
        except RuleError:
            result = score(replace(skat_list, deals=(*result.list.deals, proposed)))
            by_hand += 1
    return result, by_hand


def test_after_any_changes_a_recount_gives_the_list_as_entered_in_order():
    changed = without_hand = 0
    lists = draws(150)
    for seed in range(lists):
        rng = random.Random(seed + 1000)
        document = unrecounted(seed)
        for _ in range(rng.randint(1, 5)):
            document = edited(rng, document)
        result = score(read_list(document))
        expected, by_hand = entered_in_order(result.list)
        assert recounted(result) == expected, seed
        assert recount(expected, 0, COUNTED) == [], seed
        changed += expected.players != result.players
        without_hand += not by_hand
    assert changed > lists * 4 / 15
    assert without_hand > lists * 4 / 15
