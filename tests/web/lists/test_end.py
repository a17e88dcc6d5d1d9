"""A list's result on the writing page, without scripts."""

import re

import pytest

from app.documents import read_list
from app.rules import score
from app.rules.words import euros
from app.web.lists.views.end import end_view
from tests.strategies import random_list, random_paper_list
from tests.web.visiting import words

THREE = ["Lena", "Tom", "Mia"]


def game(declarer, value, **more):
    return {"kind": "value", "declarer": declarer, "value": abs(value), "won": value > 0, **more}


def document(**changes):
    return {"players": THREE, "scoring": "plain", "length": 1, "deals": [game(1, 36)], **changes}


def view_of(**changes):
    return end_view(score(read_list(document(**changes))))


@pytest.fixture
def create(client):
    return lambda **changes: client.post("/api/v1/lists", json=document(**changes)).json["links"]


def one_more(client, link):
    return client.post(f"{link}?ansicht=ergebnis", data={"action": "another_round"})


def test_a_line_has_the_stake_and_the_fees_together(client, create):
    rules = {"stake_cents": "1", "loss_fee_cents": [50]}
    links = create(length=2, rules=rules, deals=[game(1, 120), game(1, -18)])
    page = client.get(links["edit"])
    shown = words(page)
    assert "Tom gewinnt den Abend" in shown
    assert (
        "1. Tom 84 bekommt 1,18 € 2. Lena 0 zahlt 0,84 € 2. Mia 0 zahlt 0,84 € "
        "Die Kasse bekommt 0,50 € Wer zahlt an wen? Lena zahlt an Tom 0,84 € "
        "Mia zahlt an Tom 0,84 € Tom zahlt in die Kasse 0,50 €"
    ) in shown
    assert "Nicht alle" not in shown
    region = page.text.split('<section aria-label="Spielstand">')[1].split("</section>")[0]
    assert re.findall(r"<b [^>]*>([^<]+)", region) == ["84", "0", "0"]


def test_the_money_is_explained_when_players_came_and_went():
    deals = [game(1, 120, table=[0, 1, 2]), game(0, 24, table=[0, 1, 2]), game(3, 48)]
    view = view_of(
        players=[*THREE, "Udo"], table=[0, 1, 3], deals=deals, rules={"stake_cents": "0.5"}
    )
    assert "Mia bei Spiel 1 bis 2; Udo bei Spiel 3." in view["came_and_went"]
    assert view["stake"] == "0,5 Cent"
    assert [tuple(line.values()) for line in view["reckonings"][0]["lines"]] == [
        ("Gegen Lena", "120 zu 24 in 3 Spielen, also +96", "+0,48\u00a0€"),
        ("Gegen Mia", "120 zu 0 in 2 Spielen, also +120", "+0,60\u00a0€"),
        ("Gegen Udo", "0 zu 48 in 1 Spiel, also −48", "−0,24\u00a0€"),
    ]
    assert view["persons"][0]["money"] == "bekommt 0,84\u00a0€"


def test_every_reckoning_adds_up_to_what_the_rules_say():
    checked = 0
    for seed in range(60):
        result = score(
            read_list(random_list(seed, deals=12) if seed % 6 else random_paper_list(seed))
        )
        due = {each.name: each.money_cents - each.fee_cents for each in result.players}
        for person in end_view(result)["reckonings"]:
            amounts = (line["amount"].replace("−", "-") for line in person["lines"])
            assert sum(int(re.sub(r"[^\d-]", "", each)) for each in amounts) == due[person["name"]]
            assert person["sum"].lstrip("+") == euros(due[person["name"]])
            checked += 1
    assert checked > 20


@pytest.mark.parametrize(
    ("changes", "headline", "steps"),
    [
        ({}, "Tom gewinnt den Abend", [["Tom"], ["Lena", "Mia"]]),
        ({"deals": [game(1, -18)]}, "Lena und Mia gewinnen den Abend", [["Lena", "Mia"], ["Tom"]]),
        ({"deals": [{"kind": "passed"}]}, "Unentschieden", [THREE]),
        ({"scoring": "bierlachs"}, "Lena und Mia zahlen die Runde", [["Tom"], ["Lena", "Mia"]]),
        ({"deals": []}, "Noch kein Spiel", []),
    ],
)
def test_the_podium(changes, headline, steps):
    view = view_of(**changes)
    assert view["headline"] == headline
    assert [[each["name"] for each in step["names"]] for step in view["steps"]] == steps


def test_a_running_list_has_its_money_and_no_winner(client, create):
    links = create(length=36, rules={"stake_cents": "1"})
    shown = words(client.get(f"{links['edit']}?ansicht=ergebnis"))
    assert "Zwischenstand 1 von 36 Spielen" in shown
    assert "1. Tom 36 bekommt 0,72 €" in shown
    assert "gewinnt" not in shown


def test_the_picture_and_the_text_hold_only_the_reading_link(client, create):
    links = create(players=["Lena", "</textarea>", "Mia"])
    page = client.get(links["edit"]).text
    assert f'href="{links["view"]}/vorschau.png" download' in page
    [text] = re.findall(r"<textarea[^>]*>([^<]+)</textarea>", page)
    assert text.splitlines() == [
        "Skatliste · 1 Spiel",
        "&lt;/textarea&gt; gewinnt den Abend",
        *("1. &lt;/textarea&gt; 36", "2. Lena 0", "2. Mia 0"),
        links["view"],
    ]


@pytest.mark.parametrize(
    ("changes", "length", "agreed", "limit"),
    [
        ({}, 4, 1, 501),
        ({"agreed_length": 36}, 36, None, 501),
        ({"agreed_length": 0}, None, None, 501),
        ({"scoring": "bierlachs"}, 4, 1, 501),
        (
            {"scoring": "bierlachs", "length": None, "deals": [game(1, -240)]}
            | {"rules": {"bierlachs_limit": 301}},
            *(None, None, 501),
        ),
    ],
)
def test_another_round_counts_once(client, create, changes, length, agreed, limit):
    links = create(**changes)
    for _ in range(2):
        assert one_more(client, links["edit"]).status_code == 303
    state = client.get(links["api"]).json
    head = state["list"]
    assert (head["length"], head.get("agreed_length")) == (length, agreed)
    assert head["rules"]["bierlachs_limit"] == limit
    assert not state["result"]["finished"]


def test_a_competitions_table_only_returns_to_its_length(client):
    terms = {"title": "Pokal", "rounds": 1, "players": THREE}
    api = client.post("/api/v1/competitions", json=terms).json["links"]["api"]
    client.post(f"{api}/series", json={"seating": "draw"})
    links = client.get(api).json["series"][0]["tables"][0]["links"]
    client.post(f"{links['api']}/deals", json=game(1, 36))
    client.post(f"{links['edit']}?ansicht=menue", data={"action": "settle"})
    shown = words(client.get(links["edit"]))
    assert "gewinnt am Tisch" in shown
    assert "Weiter bis Spiel 3" in shown
    one_more(client, links["edit"])
    for _ in range(2):
        client.post(f"{links['api']}/deals", json={"kind": "passed"})
    one_more(client, links["edit"])
    state = client.get(links["api"]).json
    assert (state["list"]["length"], state["result"]["finished"]) == (3, True)
    client.patch(f"{api}/series/1", json={"closed": True})
    shown = words(client.get(links["edit"]))
    assert "Die Serie ist abgeschlossen" in shown
    assert "Rückgängig" not in shown


def test_the_reading_page_names_its_preview_anew_after_a_change(client, create):
    links = create(length=2)

    def named():
        page = client.get(links["view"]).text
        return re.search(r'property="og:image" content="([^"]+)"', page)[1]

    before = named()
    client.post(f"{links['api']}/deals", json=game(2, 48))
    assert before != named()
    assert named().startswith(f"{links['view']}/vorschau.png?stand=")
    assert "og:image" not in client.get(links["edit"]).text
