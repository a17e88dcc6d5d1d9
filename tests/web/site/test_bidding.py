import re

import pytest

from app.rules.hand import CARDS
from tests.cases import worked_cases


def asked(client, **query):
    return client.get("/reizen", query_string=query)


def slot(response, key):
    return re.search(f'data-text="{key}">([^<]*)<', response.text)[1]


def ticked(response):
    return re.findall(r'name="cards" value="(..)" checked', response.text)


def test_the_empty_page_offers_every_card_and_claims_no_value(client):
    response = asked(client)
    assert tuple(re.findall(r'name="cards" value="(..)"', response.text)) == CARDS
    assert (response.status_code, slot(response, "herz_value")) == (200, "")


def test_the_top_trumps_are_enough(client):
    response = asked(client, cards=["CJ", "SJ"], bid="")
    assert ticked(response) == ["CJ", "SJ"]
    assert (slot(response, "pik_spitzen"), slot(response, "pik_value")) == ("mit 2", "33")
    assert slot(response, "pik_more") == "Hand oder Schneider 44, beides 55."
    assert slot(response, "loss") == ""


def test_a_bid_that_is_too_high_gets_advice(client):
    response = asked(client, cards=["CJ"], bid=60, hand="y")
    assert slot(response, "kreuz_advice") == "Reicht für 60 nur mit Schneider angesagt."
    assert "<option selected>60<" in response.text
    assert slot(response, "nulls") == "Reicht nicht für 60."
    assert slot(response, "loss") == "Aufgeben kostet am wenigsten als Herz oder Kreuz: −120."


def test_an_ohne_game_says_what_is_safe_whatever_the_skat_holds(client):
    response = asked(client, cards=["DJ"])
    assert (slot(response, "karo_value"), slot(response, "karo_safe")) == ("36", "sicher 18")


def test_giving_up_comes_after_every_game_and_the_values_judge_no_chances(client):
    page = asked(client, cards=CARDS[:4], bid=18).text
    assert page.index("Aufgeben") > page.rindex("Reicht für 18.") > page.index("Gewinnchancen")


@pytest.mark.parametrize("query", [{"cards": CARDS[:11]}, {"cards": ["CJ"], "skat": ["H7"]}])
def test_one_card_of_the_skat_rules_out_hand(client, query):
    response = asked(client, bid=35, **query)
    assert "Hand" not in response.text.partition("Die Spiele im Einzelnen")[2]


def test_the_skat_is_a_risk_until_both_its_cards_are_known(client):
    safe = [slot(asked(client, cards="DJ", skat=skat), "karo_safe") for skat in ("H7", CARDS[-2:])]
    assert safe == ["sicher 18", ""]


def test_a_single_loss_halves_the_cost_of_giving_up(client):
    assert slot(asked(client, cards="CJ", bid=18, single_loss="y"), "loss").endswith("Karo: −18.")


def test_house_rules_count(client):
    response = asked(client, cards=["H7"], jacks_only="y", old_grand="y")
    assert (slot(response, "herz_value"), slot(response, "grand_value")) == ("50", "100")


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"cards": CARDS[:13]}, "cards"),
        ({"cards": ["CJ", "<b>"]}, "cards"),
        ({"cards": ["CJ"], "skat": ["CJ"]}, "cards"),
        ({"cards": ["CJ"], "skat": CARDS[-3:]}, "skat"),
        ({"cards": ["CJ"], "bid": "19"}, "bid"),
        ({"cards": ["CJ"], "bid": "²"}, "bid"),
    ],
)
def test_bad_input_gets_a_message_and_keeps_the_cards(client, query, field):
    response = asked(client, **query)
    assert response.status_code == 422
    assert re.search(f'data-error="{field}" role="alert">(Karten|Skat|Reizwert): ', response.text)
    assert ticked(response) == [card for card in query["cards"] if card in CARDS]


def test_the_api_answers_or_refuses_each_worked_case(client):
    replies = {
        case["name"]: client.post("/api/v1/hand", json=case["body"])
        for case in worked_cases("hand")
    }
    assert replies["at 23 a Null is the cheapest to give up"].json["cheapest_loss"]["entry"] == -46
    refused = replies.pop("the same card twice")
    assert (refused.status_code, refused.json["error"]["field"]) == (422, "cards")
    assert {reply.status_code for reply in replies.values()} == {200}
