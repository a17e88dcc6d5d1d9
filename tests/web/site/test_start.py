import datetime
from decimal import Decimal

import pytest

from app.rules import PassedDeal, score
from app.web.site.example import EXAMPLE

THREE = {"name1": "Lena", "name2": "Tom", "name3": "Mia", "once": "k" * 32}


def start(client, **typed):
    response = client.post("/", data={**THREE, **typed})
    assert response.status_code == 303
    return response.location.rpartition("/")[2]


@pytest.mark.parametrize(
    ("typed", "length"),
    [
        ({}, 36),
        ({"name4": "Ute"}, 48),
        ({"scoring": "bierlachs"}, None),
        ({"open_end": "y"}, None),
        ({"length": "20"}, 20),
    ],
)
def test_a_list_has_twelve_rounds_unless_agreed_otherwise(client, store, typed, length):
    assert store.open(start(client, **typed)).result.list.length == length


def test_a_list_is_dated_today_and_keeps_its_stake(client, store):
    today = datetime.datetime.now().astimezone().date()
    started = store.open(start(client, stake_cents="¼")).result.list
    assert started.date - today <= datetime.timedelta(days=1)
    assert started.rules.stake_cents == Decimal("0.25")


def test_a_form_sent_twice_makes_one_list_until_that_is_played(client, store):
    first = start(client)
    assert start(client) == first
    assert start(client, name3="Ute") != first
    store.add_deal(first, PassedDeal())
    assert start(client) != first


def test_the_same_form_starts_anew_after_its_list_was_deleted(client, store):
    first = start(client)
    store.delete_list(first)
    assert start(client) != first


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"name2": " "}, "name2", "Spieler 2: Der Name fehlt."),
        ({"name5": "Ute"}, "name4", "Spieler 4: Der Name fehlt."),
        ({"name3": "tom"}, "name3", "Spieler 3: „tom“ gibt es schon."),
        ({"length": "0"}, "length", "Anzahl der Spiele: Möglich sind 1 bis 1000."),
        ({"length": "9", "open_end": "y"}, "length", "Anzahl der Spiele: Bei offenem Ende"),
        ({"date": "31.2.26"}, "date", "Datum: Diesen Tag"),
        ({"scoring": "anders"}, "scoring", "Wertung: Möglich sind"),
        ({"stake_cents": "200 €"}, "stake_cents", "Einsatz: Möglich sind"),
        ({"pass_fee_cents": "10 20"}, "pass_fee_cents", "Passgeld: Bitte nur einen"),
    ],
)
def test_bad_input_gets_its_message_and_stays(client, typed, field, cause):
    response = client.post("/", data={**THREE, **typed, "title": "<b>Abend"})
    assert response.status_code == 422
    assert f'data-error="{field}" role="alert">{cause}' in response.text
    assert 'value="&lt;b&gt;Abend"' in response.text


def test_a_preset_fills_in_the_rules_and_starts_nothing(client):
    response = client.post("/", data={**THREE, "preset": "Kneipe", "grand_base": "y"})
    assert response.status_code == 200
    assert 'name="kontra" value="y" checked' in response.text
    assert 'name="grand_base" value="y">' in response.text
    assert 'value="Lena"' in response.text


def test_a_frame_keeps_its_look(client):
    assert client.post("/?rahmen=1&modus=dunkel", data=THREE).location.endswith(
        "?rahmen=1&modus=dunkel"
    )


def test_the_example_is_a_played_evening_with_a_stake(client):
    result = score(EXAMPLE)
    assert not result.finished
    assert all(player.won for player in result.players)
    page = client.get("/beispiel").text
    assert all(words in page for words in ("<h1>Beispiel", "Gerda", "1 Cent je Punkt"))
