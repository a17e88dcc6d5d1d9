import html
import re

import pytest
from werkzeug.datastructures import MultiDict

from app.documents import read_deal, read_list
from app.web.lists.forms.settings import SettingsForm, head_fields, with_fitting_length

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def value_of(name, response):
    screen = response.text.partition("screen-settings")[2]
    return html.unescape(re.search(rf'name="{name}"[^>]* value="([^"]*)"', screen)[1])


@pytest.fixture
def token(store):
    document = {
        "players": ["Lena", "Tom", "Mia"],
        "length": 3,
        "agreed_length": 36,
        "deals": [KREUZ],
    }
    return store.create(read_list(document)).edit_token


@pytest.fixture
def save(client, store, token):
    """Posts the form as it was when the test began, with some fields changed."""
    url = f"/liste/{token}?ansicht=einstellungen"
    opened = client.get(url)
    fields = head_fields(store.open(token).result.list).to_dict()
    fields |= {name: value_of(name, opened) for name in ("seen", "revision")}
    return lambda **typed: client.post(url, data={**fields, **typed})


def test_only_what_was_changed_is_written(save, store, token):
    store.change_head(token, {"rules": {"kontra": True}})
    assert save(title="Abend", ramsch="y").status_code == 303
    stored = store.open(token)
    assert stored.changes[-1].after == {"title": "Abend", "rules": {"ramsch": True}}
    assert stored.result.list.rules.kontra
    assert stored.result.list.agreed_length == 36


def test_a_length_set_by_hand_is_the_agreed_one(save, store, token):
    save(length="12")
    assert store.open(token).changes[-1].after == {"length": 12, "agreed_length": None}


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ({"name4": "Ute"}, (0, 1, 2, 3)),
        ({"name4": "Ute", "joins": "after 0"}, (0, 3, 1, 2)),
        ({"name4": "Ute", "joins": "for 1"}, (0, 3, 2)),
        ({"name4": "Ute", "seat1": ""}, (3, 1, 2)),
        ({"seat1": "5"}, (1, 2, 0)),
        ({"name4": "Ute", "joins": "for 1", "seat2": ""}, (0, 3, 2)),
        ({"name4": "Ute", "joins": "after 1", "seat2": ""}, (0, 3, 2)),
        ({"name4": "Ute", "joins": "for 1", "seat2": "", "seat3": "2"}, (0, 3, 2)),
    ],
)
def test_seats_change_and_past_deals_do_not(save, store, token, typed, table):
    assert save(**typed).status_code == 303
    result = store.open(token).result
    assert (result.list.seated, result.rows[0].table) == (table, (0, 1, 2))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"seat2": "1"}, "Platz 1: Dort sitzt schon Lena."),
        ({"seat2": ""}, "3 bis 5 Spieler. Bitte eintragen, wer einspringt"),
        ({"name4": "mia"}, "Spieler 4: „mia“ gibt es schon."),
        ({"joins": "for 1"}, "Spieler 4: Der Name fehlt."),
        ({"name4": "Ute", "joins": "for 7"}, "Dieser Spieler sitzt nicht mehr"),
        ({"loss_fee_cents": "1"}, "Verlustgeld: 1 Cent oder 1 €?"),
        ({"seen": "{"}, "Das Formular kam unvollständig an."),
    ],
)
def test_bad_input_is_named_once_and_changes_nothing(save, store, token, typed, message):
    response = save(**typed)
    assert (response.status_code, response.text.count(message)) == (422, 1)
    assert not store.open(token).changes


def test_a_change_to_past_results_needs_a_yes_to_its_figures(save, store, token):
    asked = save(scoring="seeger_fabian")
    assert "Tom, Punkte: 36 → 86" in asked.text
    consent = value_of("consent", asked)
    assert "Lena, Punkte: 0 → −36" in save(scoring="bierlachs", consent=consent).text
    assert not store.open(token).changes
    assert save(scoring="seeger_fabian", consent=consent).status_code == 303
    assert store.open(token).result.players[1].total == 86


def test_a_length_below_the_deals_played_needs_a_yes(save, store, token):
    store.add_deal(token, read_deal({"kind": "passed"}))
    assert "damit beendet: Sie hat schon 2 Spiele, mehr als 1." in save(length="1").text
    assert store.open(token).result.list.length == 3


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ({}, (1, 2, 3, 0)),
        ({"joins": "for 2"}, (1, 0, 3)),
        ({"joins": "after 1", "seat1": "5"}, (1, 0, 2, 3)),
        ({"seat1": "1", "seat2": "4"}, (0, 2, 3, 1)),
    ],
)
def test_a_player_who_comes_back_keeps_her_column(typed, table):
    seen = read_list({"players": ["Anna", "Tom", "Mia", "Emil"], "table": [1, 2, 3]})
    fields = MultiDict({**head_fields(seen).to_dict(), "name5": "anna", **typed})
    assert SettingsForm(fields).patch(seen) == {"table": list(table)}


@pytest.mark.parametrize(
    ("head", "played", "typed", "length"),
    [
        ({"length": 36}, 0, {"scoring": "bierlachs"}, ""),
        ({"length": 48}, 47, {"scoring": "bierlachs"}, ""),
        ({"length": 36}, 36, {"scoring": "bierlachs"}, "36"),
        ({"length": 24}, 0, {"scoring": "bierlachs"}, "24"),
        ({"length": 36}, 0, {"scoring": "bierlachs", "length": "12"}, "12"),
        ({"length": 36}, 0, {"scoring": "bierlachs", "length_for": "bierlachs"}, "36"),
        ({"length": 36}, 0, {"length": "", "length_for": "bierlachs"}, "36"),
        ({}, 0, {"scoring": "seeger_fabian"}, ""),
        ({"scoring": "bierlachs"}, 35, {"scoring": "plain"}, "36"),
        ({"scoring": "bierlachs"}, 36, {"scoring": "plain"}, ""),
    ],
)
def test_a_usual_length_follows_the_scoring(head, played, typed, length):
    seen = read_list({"players": ["Lena", "Tom", "Mia"], **head})
    fields = MultiDict({**head_fields(seen).to_dict(), **typed})
    assert with_fitting_length(fields, seen, played)["length"] == length


def test_another_phones_change_is_not_overwritten(save, store, token):
    store.change_head(token, {"title": "Dort"})
    response = save(title="Hier")
    assert (response.status_code, value_of("title", response)) == (409, "Dort")
    assert store.open(token).result.list.title == "Dort"
