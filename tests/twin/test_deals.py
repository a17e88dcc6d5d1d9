"""One deal by itself, in both languages."""

from itertools import product
from random import Random

import pytest

from app.documents import deal_json, plain, read_deal
from app.rules import HouseRules, LostAs
from app.rules.games import BASE_VALUES, BIDS, GAME_VALUES, NULL_VALUES, most_spitzen
from app.rules.outcome import DOUBLING_NAMES
from app.rules.rows import counted
from app.rules.value import cheapest_lost_as, given_up_value
from tests.node import run_js
from tests.tiers import draws
from tests.twin.equal import assert_twins

ANNOUNCED = [
    {},
    *({f: True} for f in ("hand", "schneider_announced", "schwarz_announced", "ouvert")),
]
REACHED = [{}, {"schneider": True}, {"schwarz": True}]
SPITZEN = [(game, n) for game in BASE_VALUES for n in range(1, most_spitzen(game) + 1)]


def original(deal, rules):
    stored, outcome = counted(read_deal(deal), HouseRules(**rules))
    return [deal_json(stored), plain(outcome)]


def assert_counted(deals, **rules):
    calls = ([deal, {"grand_base": 24, **rules}] for deal in deals)
    return assert_twins("rows", "counted", original, calls)


@pytest.mark.parametrize(
    ("game", "grand_base"), [*((game, 24) for game in BASE_VALUES), ("grand", 20)]
)
def test_every_game_at_every_bid(game, grand_base):
    spitzen = range(1, most_spitzen(game) + 1)
    bids = Random(game).sample(sorted(BIDS), draws(len(BIDS)))
    assert_counted(
        (
            {"declarer": 0, "game": game, "spitzen": n, "bid": bid, "won": True, **said, **reached}
            for n, bid, said, reached in product(spitzen, [None, *bids], ANNOUNCED, REACHED)
        ),
        grand_base=grand_base,
    )


def test_every_null_at_every_bid():
    lost_as = [None, *({"game": game, "spitzen": n} for game in BASE_VALUES for n in (1, 4, 5))]
    null = {"declarer": 0, "game": "null", "won": True, "spitzen": 2, "augen": 0, "schwarz": True}
    assert_counted(
        {**null, "hand": hand, "ouvert": ouvert, "bid": bid, "lost_as": game}
        for hand, ouvert, bid, game in product([False, True], [False, True], [None, *BIDS], lost_as)
    )


def test_every_verdict_with_any_augen():
    game = {"declarer": 0, "game": "pik", "spitzen": 2, "ohne": True}
    assert_counted(
        {**game, "augen": augen, "won": won, **said, **reached}
        for augen, won, said, reached in product(
            [None, *range(-1, 122)], [None, True, False], ANNOUNCED, REACHED
        )
    )


@pytest.mark.parametrize("rules", [{}, {"ramsch_skat": "subtracted", "ramsch_cap": 100}])
def test_every_kind_of_ramsch(rules):
    choices = {
        "players": [[0], [0, 1], [], [1, 1]],
        "augen": [None, 0, 10, 70, 121],
        "skat_augen": [0, 22, 23],
        "jungfrau": [False, True],
        "durchmarsch": [False, True],
        "pushes": [0, 3, 4],
        "doublings": [0, 2, 5],
        "bock": [False, True],
    }
    deals = (dict(zip(choices, facts, strict=True)) for facts in product(*choices.values()))
    assert_counted(({"kind": "ramsch", **deal} for deal in deals), **rules)


def test_every_value_known_alone():
    assert_counted(
        {"kind": "value", "declarer": 0, "value": value, "won": won, "doublings": value % 6}
        for value, won in product(range(300), [True, False])
    )


def test_giving_up():
    assert_twins(
        "value",
        "givenUpValue",
        lambda lost_as, bid, base, hand: given_up_value(LostAs(**lost_as), bid, base, hand=hand),
        product([{"game": g, "spitzen": n} for g, n in SPITZEN], BIDS, [20, 24], [False, True]),
    )
    assert_twins(
        "value",
        "cheapestLostAs",
        lambda spitzen, bid, base, hand: plain(cheapest_lost_as(spitzen, bid, base, hand=hand)),
        product(range(1, 12), BIDS, [20, 24], [False, True]),
    )


def test_the_constants():
    def constant(module, name):
        return run_js(f"static/js/rules/{module}.js", name, [[]])[0]

    assert constant("games", "BIDS") == list(BIDS)
    assert constant("games", "NULL_VALUES") == list(NULL_VALUES)
    assert set(constant("games", "GAME_VALUES")) == GAME_VALUES
    assert constant("outcome", "DOUBLING_NAMES") == list(DOUBLING_NAMES)


def test_a_game_of_a_later_release_is_refused_not_miscounted():
    deals = [{"kind": "revolution"}, {"game": "sauspiel", "spitzen": 1, "won": True}]
    answers = run_js("static/js/rules/rows.js", "counted", [[deal, {}] for deal in deals])
    assert [answer["error"]["field"] for answer in answers] == ["kind", "game"]
