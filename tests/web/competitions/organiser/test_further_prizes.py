"""The prizes beside the scale."""

import re

import pytest

from app.rules.prizes import Prize
from tests.web.competitions.organiser.prize_desk import PrizeDesk
from tests.web.visiting import words

NEW, ITEMS = "/preise/neu", "/preise/sachpreise"
LADY = Prize(kind="category", category="Damen", cents=1000)
GOOSE = Prize(item="Gans")


@pytest.fixture
def empty(client, store):
    return PrizeDesk(client, store)


@pytest.fixture
def two(client, store):
    return PrizeDesk(client, store, entry_fee_cents=1000, prizes=(LADY, GOOSE))


def offered(it):
    return re.findall(r"<option[^>]*>([^<]+)", it.get(NEW).text)


def table(it):
    return [(one.place, one.item) for one in it.stored.terms.prizes]


def test_teams_and_own_categories_are_offered_only_where_there_are_some(empty):
    usual = ["Gesamtwertung", "Damen", "Jugend", "Senioren", "Beste Serie"]
    assert offered(empty) == [*usual, "Serie 1", "Serie 2", "Serie 3"]
    empty.note(["Anna"], tandem="A", categories=("Wirte",))
    assert offered(empty)[4:7] == ["Wirte", "Tandems", "Beste Serie"]


@pytest.mark.parametrize(
    ("typed", "prize"),
    [
        ({"contest": "category:damen", "cents": "10 €"}, LADY),
        ({"item": " Gans "}, GOOSE),
        ({"contest": "series", "cents": "5"}, Prize(kind="series", cents=500)),
        (
            {"contest": "series:2", "place": "2", "cents": "7,5", "item": "Sekt"},
            Prize(kind="series", series=2, place=2, cents=750, item="Sekt"),
        ),
    ],
)
def test_a_prize_sent_twice_is_added_once(empty, typed, prize):
    send = empty.opened(NEW)
    assert [send(**typed).status_code for _ in range(2)] == [303, 303]
    assert empty.stored.terms.prizes == (prize,)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({}, "Betrag: Bitte einen Betrag oder einen Sachpreis"),
        ({"item": "Gans", "place": ""}, "Platz: Bitte eine Zahl"),
        ({"item": "Gans", "place": "0"}, "Platz: Möglich sind 1 bis 1000"),
        ({"item": "Gans", "contest": "team"}, "Wertung: Bitte eine aus der Liste"),
    ],
)
def test_a_bad_prize_is_refused(empty, typed, message):
    refused = empty.send(NEW, **typed)
    assert (refused.status_code, empty.stored.terms.prizes) == (422, ())
    assert message in words(refused)


def test_the_very_same_prize_from_a_second_phone_is_refused(empty):
    first, second = empty.opened(NEW), empty.opened(NEW)
    first(item="Gans")
    refused = second(item="gans")
    assert (refused.status_code, table(empty)) == (422, [(1, "Gans")])
    assert "Für diesen Platz ist „gans“ schon eingetragen" in words(refused)
    empty.led_to(second(item="Gans", place="2"))
    assert empty.send(empty.link("/preise", "Platz 2"), place="1").status_code == 422
    empty.led_to(empty.send(empty.link("/preise", "Platz 2")))


def test_a_prize_is_changed_although_another_has_gone_meanwhile(two):
    send = two.opened(two.link("/preise", "Platz 1 Gans"))
    two.led_to(two.send(two.link("/preise", "Damen, Platz 1 10,00 €"), "Entfernen"))
    assert [send(item="Ente").status_code for _ in range(2)] == [303, 303]
    assert two.stored.terms.prizes == (Prize(item="Ente"),)


def test_a_prize_that_was_changed_meanwhile_is_neither_overwritten_nor_removed(two):
    path = two.link("/preise", "Platz 1 Gans")
    change, remove = two.opened(path), two.opened(path, "Entfernen")
    two.send(path, item="Ente")
    assert "inzwischen geändert oder entfernt" in two.then(remove())
    assert "inzwischen geändert oder entfernt" in two.then(two.get(path))
    asked = change(item="Hase")
    assert (asked.status_code, table(two)) == (409, [(1, ""), (1, "Ente")])
    two.led_to(two.send(asked))
    assert table(two) == [(1, ""), (1, "Ente"), (1, "Hase")]


def test_two_devices_remove_only_one_of_two_equal_prizes(client, store):
    it = PrizeDesk(client, store, prizes=(GOOSE, GOOSE))
    path = it.link("/preise", "Platz 1 Gans")
    for send in [it.opened(path, "Entfernen"), it.opened(path, "Entfernen")]:
        send()
    assert it.stored.terms.prizes == (GOOSE,)


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("Sachpreise:\r\nGans\r\n\r\n- Ente\r\n", [(1, "Gans"), (2, "Ente")]),
        ("1. Preis: Gans\n2) Ente\nPlatz 5 - Hase", [(1, "Gans"), (2, "Ente"), (5, "Hase")]),
        ("Platz\tPreis\n3\tGans\nEnte", [(3, "Gans"), (4, "Ente")]),
        ("2 Würste\n1.5 kg Kaffee", [(1, "2 Würste"), (2, "1.5 kg Kaffee")]),
        ("2.–3. Wurst\nSkatblatt", [(2, "Wurst"), (3, "Wurst"), (4, "Skatblatt")]),
        ("1. 2. Wahl", [(1, "2. Wahl")]),
    ],
)
def test_a_table_of_prizes_in_kind_is_read_and_comes_back_the_same(empty, typed, places):
    empty.led_to(empty.send(ITEMS, items=typed))
    assert table(empty) == places
    shown = re.search(r"(?s)<textarea[^>]*>(.*)</textarea>", empty.get(ITEMS).text)[1]
    empty.led_to(empty.send(ITEMS, items=shown))
    assert table(empty) == places


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Gans\n2.", "Sachpreise, Zeile 2: Der Preis fehlt"),
        ("5.-3. Gans", "Zeile 1: Der kleinere Platz gehört nach vorn"),
        ("x" * 101, "Sachpreise, Zeile 1: Höchstens 100 Zeichen"),
        ("1-999. Wurst", "Sachpreise: Möglich sind höchstens 300"),
        ("Wurst\n" * 300, "Preise: Möglich sind höchstens 300"),
    ],
    ids=range(5),
)
def test_a_bad_table_names_its_line(two, typed, message):
    refused = two.send(ITEMS, items=typed)
    assert (refused.status_code, two.stored.terms.prizes) == (422, (LADY, GOOSE))
    assert message in words(refused)


def test_the_table_replaces_only_itself_and_asks_if_it_has_changed(two):
    stale = two.opened(ITEMS)
    two.send(ITEMS, items="Ente")
    asked = stale(items="Hase")
    assert (asked.status_code, "Sachpreise (jetzt Ente)" in words(asked)) == (409, True)
    two.led_to(two.send(asked, items="Hase"))
    assert two.stored.terms.prizes == (LADY, Prize(item="Hase"))


def test_a_prize_in_kind_stays_text(empty):
    empty.send(NEW, item="<b>Gans</b>")
    assert "&lt;b&gt;Gans&lt;/b&gt;" in empty.get("/preise").text
