from dataclasses import replace
from random import Random

import pytest

from app.documents import read_list
from app.rules import RuleError, SkatList, Totals, score
from app.rules.paper import check_footer
from tests.strategies import NAMES, random_deal, random_rules


def played_list(seed):
    """A list that keeps to its own rules, at a table that stays as it is."""
    rng = Random(seed)
    table = list(range(rng.randint(3, 5)))
    rules = random_rules(rng) if seed % 2 else {}
    deals = []
    for row in range(len(table) * rng.choice([1, 2, 12])):
        deal = random_deal(rng, table, row % len(table))
        while deal["kind"] == "ramsch" and not rules.get("ramsch"):
            deal = random_deal(rng, table, row % len(table))
        barred = ["bock", "ramsch_slot"]
        barred += ["doublings"] * (not rules.get("kontra"))
        barred += ["starts_bock"] * (not rules.get("bock_rounds"))
        deals.append({key: value for key, value in deal.items() if key not in barred})
    head = {"players": NAMES[: len(table)], "scoring": "seeger_fabian", "rules": rules}
    result = score(read_list(head | {"deals": deals}))
    return score(replace(result.list, length=result.played))


def on_paper(result):
    totals = [Totals(game_points=p.game_points, won=p.won, lost=p.lost) for p in result.players]
    return replace(result.list, deals=(), totals=tuple(totals))


def test_the_footer_of_a_played_list_is_accepted_and_gives_its_totals():
    for seed in range(150):
        result = played_list(seed)
        paper = on_paper(result)
        check_footer(paper)
        assert [p.total for p in score(paper).players] == [p.total for p in result.players], seed


def test_grand_hands_in_a_ramsch_round_come_on_top_of_the_length():
    grand = {"declarer": 1, "game": "grand", "spitzen": 1, "hand": True, "won": True}
    deals = [grand | {"starts_bock": True}, *[grand] * 4]
    rules = {"bock_rounds": True, "bock_pattern": "alternating"}
    result = score(read_list({"players": NAMES[:3], "length": 3, "rules": rules, "deals": deals}))
    assert result.played == 2
    check_footer(on_paper(result))


@pytest.mark.parametrize(
    ("first", "field"),
    [
        ((500, 48, 1), "totals"),
        ((900, 37, 0), "totals.0.won"),
        ((19, 1, 0), "totals.0.game_points"),
        ((170, 10, 0), "totals.0.game_points"),
        ((36, 0, 1), "totals.0.game_points"),
        ((-47, 0, 1), "totals.0.game_points"),
        ((24, 0, 0), "totals.0.game_points"),
    ],
)
def test_an_impossible_footer_is_refused_at_its_field(first, field):
    rows = [first, *[(0, 0, 0)] * 3]
    totals = tuple(Totals(game_points=points, won=won, lost=lost) for points, won, lost in rows)
    with pytest.raises(RuleError) as refusal:
        check_footer(SkatList(players=tuple(NAMES[:4]), length=48, totals=totals))
    assert refusal.value.field == field
