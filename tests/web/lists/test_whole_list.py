"""The whole list as on a pad: what its lines and columns say, and a reading link's screens."""

import re

import pytest

from app.documents import read_list
from app.rules import score
from app.web.lists.views.whole_list import table_view
from tests.web.visiting import words

NAMES = ["Lena", "Tom", "Mia", "Jürgen", "Udo", "Eva", "Kai"]
KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
NULL = {"declarer": 1, "game": "null", "won": True}
RAMSCH = {"kind": "ramsch", "players": [1], "augen": 70}
PASSED = {"kind": "passed"}


def view(*deals, linked=True, **head):
    document = {"players": NAMES[:3], "scoring": "plain", "deals": list(deals), **head}
    return table_view(score(read_list(document)), linked=linked)


def texts(line):
    return [cell["text"] for cell in line["cells"]]


def create(client, **document):
    document = {"players": NAMES[:3], "scoring": "plain", "deals": [KREUZ], **document}
    return client.post("/api/v1/lists", json=document).json["links"]


@pytest.mark.parametrize(
    ("deal", "shorthand", "value"),
    [
        (KREUZ, "#suit-kreuz 2", "36"),
        (KREUZ | {"ohne": True, "won": False}, "#suit-kreuz o.2", "−72"),
        (KREUZ | {"game": "grand", "hand": True, "schneider": True}, "G 2 H S", "120"),
        (KREUZ | {"augen": 95}, "#suit-kreuz 2 S", "48"),
        (KREUZ | {"schneider": True, "schwarz": True}, "#suit-kreuz 2 Sz", "60"),
        (KREUZ | {"hand": True, "schneider_announced": True}, "#suit-kreuz 2 H S!", "72"),
        (KREUZ | {"game": "grand", "ouvert": True}, "G 2 O", "216"),
        (KREUZ | {"bid": 40}, "#suit-kreuz 2 Ü", "−96"),
        (KREUZ | {"doublings": 2, "bock": True}, "#suit-kreuz 2 Re B", "288"),
        (NULL | {"ouvert": True, "hand": True, "doublings": 1}, "N O H K", "118"),
        (RAMSCH | {"jungfrau": True}, "Ramsch J", "−140"),
        (RAMSCH | {"durchmarsch": True}, "Durchmarsch", "120"),
        ({"kind": "value", "declarer": 1, "value": 24, "won": False}, "Spiel", "−48"),
        (PASSED | {"bock": True}, "Passe", ""),
    ],
)
def test_a_deal_in_one_line(deal, shorthand, value):
    [row] = view(deal)["rows"]
    assert " ".join(filter(None, [row["symbol"], row["letter"], row["marks"]])) == shorthand
    assert row["value"] == value


def test_a_total_stands_where_it_was_written_and_a_round_ends_with_a_line():
    rows = view(KREUZ, PASSED, KREUZ | {"won": False})["rows"]
    assert [texts(row) for row in rows] == [["", "36", ""], ["", "", ""], ["", "−36", ""]]
    dealers = [["deals" in cell["classes"] for cell in row["cells"]].index(True) for row in rows]
    assert dealers == [0, 1, 2]
    assert [row["classes"] for row in rows] == ["", "", "ends-round"]


def test_bierlachs_names_the_winner_and_explains_a_loss_as_it_is_written():
    rules = {"bierlachs_double_loss": False}
    shown = view(KREUZ, KREUZ | {"won": False}, scoring="bierlachs", rules=rules, linked=False)
    assert [texts(row) for row in shown["rows"]] == [["−36", "gew.", "−36"], ["", "−36", ""]]
    assert shown["rows"][1]["sum"] == "mit 2, Spiel 3 × 12 = 36, verloren −36"


def test_seeger_fabians_lines_lead_from_the_columns_to_the_totals():
    shown = view(KREUZ | {"won": False}, scoring="seeger_fabian")
    assert {line["label"]: texts(line) for line in shown["footer"] if not line["classes"]} == {
        "Spielpunkte": ["0", "−72", "0"],
        "± 50 je Spiel": ["0", "−50", "0"],
        "Gegenspiele": ["+40", "0", "+40"],
    }
    assert [head["total"] for head in shown["heads"]] == ["40", "−122", "40"]


@pytest.mark.parametrize(("count", "switched"), [(5, []), (7, ["Lena", "Jürgen", "Eva", "Kai"])])
def test_the_table_comes_first_and_only_more_than_five_need_the_switch(count, switched):
    shown = view(players=NAMES[:count], table=[4, 1, 2])
    assert [head["name"] for head in shown["heads"]][:4] == ["Udo", "Tom", "Mia", "Lena"]
    assert [head["name"] for head in shown["heads"] if head["classes"]] == switched
    assert shown["others"] == bool(switched)


@pytest.mark.parametrize(
    ("pattern", "played", "ahead"),
    [
        ("bock", 0, "Noch 3 Bockspiele"),
        ("bock", 2, "Noch 1 Bockspiel"),
        ("bock", 3, ""),
        ("alternating", 1, "Noch 5 Bock- und Ramschspiele, jetzt Ramsch"),
        ("bock_then_ramsch", 5, "Noch 1 Ramschspiel"),
    ],
)
def test_the_remaining_bock_deals(pattern, played, ahead):
    deals = [KREUZ | {"starts_bock": True}, *[KREUZ] * played]
    assert view(*deals, rules={"bock_pattern": pattern})["ahead"] == ahead
    assert view(*deals, rules={"bock_pattern": pattern}, length=len(deals))["ahead"] == ""


def test_a_paper_list_says_why_it_has_no_rows(client):
    totals = [{"game_points": 48, "won": 2, "lost": 0}] * 3
    shown = words(client.get(create(client, deals=[], totals=totals)["edit"] + "?ansicht=liste"))
    assert "Gewonnen / verloren 2/0 2/0 2/0" in shown
    assert "auf Papier geführt" in shown


def test_notes_and_names_stay_text(client):
    links = create(client, players=["<i>Lena", "<i>Tom", "Mia"], deals=[KREUZ | {"note": "<u>Oh"}])
    for address in (links["view"], links["edit"] + "?ansicht=liste"):
        response = client.get(address)
        assert "<u>Oh" in words(response)
        assert not re.search("<[iu]>(Lena|Tom|Oh)", response.text)


@pytest.mark.parametrize(("length", "first"), [(48, "Liste"), (1, "Ergebnis")])
def test_a_reading_link_has_the_same_tabs_on_all_its_screens(client, length, first):
    def tabs(address):
        bar = re.search(r'(?s)<nav class="tabs".*?</nav>', client.get(address).text)[0]
        found = re.findall(r'(?s)<a href="([^"]+)"([^>]*)>.*?(\w+)</a>', bar)
        [current] = [word for _, marks, word in found if "aria-current" in marks]
        return {word: href for href, _, word in found}, current

    offered, current = tabs(create(client, length=length)["view"])
    assert (list(offered), current) == (["Start", "Liste", "Ergebnis", "Statistik", "Menü"], first)
    for word in list(offered)[1:]:
        assert tabs(offered[word]) == (offered, word)


def test_a_reader_sees_the_money_of_a_running_list(client):
    shown = words(client.get(create(client, rules={"stake_cents": "1"})["view"] + "/ergebnis"))
    assert "Zwischenstand" in shown
    assert "Tom 36 bekommt 0,72 €" in shown


def test_the_reading_page_names_its_preview(client):
    page = client.get(create(client, length=1)["view"]).text
    assert re.search(r'og:description" content="[^"]*Tom gewinnt', page)
    picture = re.search(r'og:image" content="([^"]+)', page)[1]
    assert client.get(picture).mimetype == "image/png"
