import json

from app.documents import deal_json, list_json, read_deal, read_list, result_json
from app.rules import score
from tests.strategies import random_list, random_paper_list


def test_a_list_survives_writing_and_reading():
    for document in [*map(random_list, range(60)), *map(random_paper_list, range(10))]:
        stored = score(read_list(document)).list
        assert read_list(json.dumps(list_json(stored))) == stored


def test_a_deal_leaves_out_its_defaults_but_not_a_no_or_a_zero():
    facts = {"declarer": 0, "game": "herz", "won": False, "augen": 0, "bock": False}
    deal = read_deal({**facts, "hand": False, "doublings": 0, "bid": None})
    assert deal_json(deal) == {"kind": "game", **facts}


def test_a_stake_is_written_as_it_was_read():
    text = '{"players": [], "rules": {"stake_cents": 0.07}}'
    assert '"stake_cents": 0.07,' in json.dumps(list_json(read_list(text)))


def test_the_result_names_the_dealer_and_bock_of_each_row():
    deals = [{"kind": "passed", "starts_bock": True}, {"kind": "passed"}]
    result = result_json(score(read_list({"players": list("ABC"), "deals": deals})))
    assert [(deal["dealer"], deal["bock"]) for deal in result["deals"]] == [(0, False), (1, True)]
