"""Whole lists, in both languages."""

import datetime
import random
from types import SimpleNamespace

from app.documents import list_json, plain, read_list
from app.rules import score
from app.rules.agreed import agreed_rules
from app.rules.lists import SCORING_NAMES, ending_at, next_list, usual_length
from app.rules.rows import numbered
from tests.cases import worked_cases
from tests.node import run_js
from tests.strategies import random_list, random_paper_list, unstamped
from tests.tiers import draws
from tests.twin.equal import assert_twins

THREE = {"players": ["Lena", "Tom", "Mia"]}
GAME = {"declarer": 0, "game": "herz", "spitzen": 1, "won": True}
LINE = {"game_points": 0, "won": 0, "lost": 0}
BAD_RULES = [
    {"bierlachs_limit": 0},
    {"bock_high_value": 100_001},
    {"ramsch_cap": 0},
    {"bock_triggers": ["re", "re"]},
    {"stake_cents": -1},
    {"stake_cents": 10_000.01},
    {"stake_cents": 0.125},
    {"loss_fee_cents": [1] * 21},
    {"loss_fee_cents": [50, -1]},
    {"pass_fee_cents": 10_001},
]
BAD_DEALS = [
    {"id": ""},
    {"id": "ä"},
    {"id": "a\n"},
    {"id": "a" * 65},
    {"table": [0, 1]},
    {"dealer": 3},
    {"declarer": -1},
    {"note": "x" * 201},
    {"bid": 0},
    {"spitzen": None},
    {"spitzen": 0},
    {"doublings": 5},
]
BAD_LISTS = [
    {"players": ["Lena", "Tom"]},
    {"players": list("ABCDEFGHI")},
    {"players": list("ABCDEF")},
    {"players": ["Lena", "Tom", "TOM"]},
    {"players": list("ABCD"), "deals": [GAME]},
    {"title": "x" * 101},
    {"table": [0, 1, 1]},
    {"table": [0, 1, 3]},
    {"length": 0},
    {"agreed_length": 1001},
    {"totals": []},
    {"totals": [LINE] * 3, "deals": [GAME]},
    {"totals": [LINE] * 3, "scoring": "bierlachs"},
    *({"totals": [LINE, LINE, {**LINE, key: -1_000_001}]} for key in LINE),
    {"deals": [{**GAME, "id": "a"}] * 2},
    *({"rules": rules} for rules in BAD_RULES),
    *({"deals": [GAME, {**GAME, **deal}]} for deal in BAD_DEALS),
]


def original(document):
    result = score(read_list(document))
    answer = {**plain(result), "list": list_json(result.list)}
    for row, deal in zip(answer["rows"], answer["list"]["deals"], strict=True):
        row["deal"] = deal
    return answer


def assert_scored(documents):
    return assert_twins("result", "score", original, ([document] for document in documents))


def stored_lists(count):
    return [list_json(read_list(random_list(seed))) for seed in range(count)]


def test_random_lists_under_random_house_rules():
    answers = assert_scored(random_list(seed) for seed in range(draws(300)))
    assert not any("error" in answer for answer in answers)


def test_lists_that_leave_the_dealer_to_the_rotation():
    answers = assert_scored(unstamped(seed) for seed in range(draws(80)))
    assert not any("error" in answer for answer in answers)


def test_a_list_of_the_greatest_length():
    assert assert_scored([random_list(1, deals=1000, players=8)])[0]["played"] > 900


def test_names_that_sat_at_no_deal():
    absent = {"players": list("ABCD"), "table": [0, 1, 2], "length": 1}
    assert_scored(
        {**absent, "scoring": scoring, "deals": deals}
        for scoring in SCORING_NAMES
        for deals in ([], [{"kind": "passed"}], [{**GAME, "won": False}])
    )


def test_the_numbers_of_rows():
    turns = [False] * 28 + [True, True, False, True]
    assert_twins(
        "rows",
        "numbered",
        lambda rows: numbered(SimpleNamespace(**row) for row in rows),
        [[[{"counts": counts} for counts in turns]]],
    )


def test_lists_kept_on_paper():
    answers = assert_scored(random_paper_list(seed) for seed in range(draws(100)))
    assert all(answer["finished"] for answer in answers)


def test_the_worked_cases():
    assert_scored(case["body"] for case in worked_cases("score") if "expect" in case)


def test_refusals_have_the_same_field_and_words():
    answers = assert_scored({**THREE, **fault} for fault in BAD_LISTS)
    assert all("error" in answer for answer in answers)


def test_lists_with_one_slip_are_counted_or_refused_alike():
    def slipped(seed):
        rng, document = random.Random(seed), random_list(seed, deals=6)
        deal = rng.choice(document["deals"])
        deal[rng.choice([key for key in deal if type(deal[key]) is int])] = rng.randint(-1, 12)
        return document

    answers = assert_scored(slipped(seed) for seed in range(300))
    assert 50 < sum("error" in answer for answer in answers) < 290


def test_unknown_fields_are_kept():
    document = {**THREE, "series": 2, "rules": {"hirsch": 0}, "deals": [{**GAME, "time": 0}]}
    kept = run_js("static/js/rules/result.js", "score", [[document]])[0]["list"]
    assert (kept["series"], kept["rules"]["hirsch"], kept["deals"][0]["time"]) == (2, 0, 0)


def test_the_agreed_rules():
    calls = ([document] for document in stored_lists(draws(200)))
    assert_twins("agreed", "agreedRules", lambda d: agreed_rules(read_list(d)), calls)


def test_ending_a_list_and_starting_the_next():
    lists = stored_lists(30)
    ended = assert_twins(
        "lists",
        "endingAt",
        lambda document, length: list_json(ending_at(read_list(document), length)),
        ([document, 7] for document in lists),
    )
    assert_twins(
        "lists",
        "nextList",
        lambda document, dealer, date: list_json(
            next_list(read_list(document), dealer, datetime.date.fromisoformat(date))
        ),
        ([document, document["table"][1], "2027-01-02"] for document in lists + ended),
    )


def test_the_scorings_names_and_usual_lengths():
    assert_twins("lists", "SCORING_NAMES", lambda: SCORING_NAMES, [[]])
    calls = ([scoring, seats] for scoring in SCORING_NAMES for seats in (3, 4, 5))
    assert_twins("lists", "usualLength", usual_length, calls)
