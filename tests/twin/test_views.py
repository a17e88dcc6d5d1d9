"""A screen shows the same and saves the same, with scripts and without."""

import random
from dataclasses import replace

import pytest
from werkzeug.datastructures import MultiDict

from app.documents import list_json, read_list
from app.rules import RuleError, score
from app.rules.games import BIDS
from app.rules.rows import counted
from app.web.lists.forms.deal import DOUBLINGS, LEVELS, TRUMPS, DealForm, completed
from app.web.lists.forms.deal_fields import fields_of
from app.web.lists.forms.row_place import place_after, place_of
from app.web.lists.views.changes import log_view
from app.web.lists.views.last_rows import entry_view
from app.web.lists.views.menu import menu_view
from app.web.lists.views.names import short_names
from app.web.lists.views.pad import pad_view
from app.web.lists.views.scoreboard import scoreboard_view
from app.web.lists.views.whole_list import table_view
from tests.node import run_js
from tests.strategies import random_list
from tests.tiers import draws

DRIVER = "tests/twin/views.js"
SIMILAR = [
    *["Michael", "Michaela", "Michaeline", "Hans Müller", "Hans Meier", "Hans Meyer"],
    *[
        "Hans-Jürgen",
        "Hans-Joachim",
        "Christian",
        "Christiane",
        "Christina",
        "Mi",
        "😀😀😀😀😀😀😀",
    ],
]


def played(seed):
    document = random_list(seed, deals=1 + seed % 20)
    for number, deal in enumerate(document["deals"]):
        deal["id"] = f"d{number}"
    return score(read_list(document))


def tapped(rng):
    choices = {
        "declarer": range(5),
        "game": ["karo", "herz", "pik", "kreuz", "grand", "null", "null", "value"],
        "spitzen": [1, 2, -1, -3, 4, 5, -11],
    }
    rarer = {
        "slot": ["normal", "bock", "ramsch"],
        "dealer": range(5),
        "null": [23, 35, 46, 59],
        "bid": BIDS[:20],
        "augen": ["", "0", "30", " 60 ", "61", "90", "120", "121", "viel", "−1"],
        "value": ["18", "19", "x"],
        "trumps": TRUMPS[:5],
        "lost_as_game": ["", "pik", "grand"],
        "pushes": ["", 1, 3],
        "skat_augen": ["0", "4", "9", "22", "23", "?"],
        "kind": ["game", "ramsch", "ramsch"],
    }
    fields = [(name, rng.choice(values)) for name, values in choices.items() if rng.random() < 0.9]
    fields += [(name, rng.choice(values)) for name, values in rarer.items() if rng.random() < 0.3]
    flags = [*LEVELS, *DOUBLINGS, "sixty", "starts_bock", "jungfrau", "durchmarsch"]
    fields += [(flag, "y") for flag in flags if rng.random() < 0.08]
    fields += [("losers", player) for player in range(3) if rng.random() < 0.4]
    fields += [
        ("ramsch_augen", rng.choice([20, 40, 55, 80, 119])),
        ("lost_as_spitzen", rng.choice([1, 6])),
    ]
    return [(name, str(value)) for name, value in fields]


def forms(count):
    for seed in range(count):
        rng = random.Random(seed)
        result = played(seed % 40)
        index = rng.randint(0, len(result.rows))
        place = place_after(result, index)
        fields = [(n, v) for n, v in tapped(rng) if n != "losers" or int(v) in place.table]
        if rng.random() < 0.3:
            table = {*place.table} ^ {rng.randrange(len(result.players))}
            fields = [(n, v) for n, v in fields if n != "losers"]
            fields += [("table", str(player)) for player in table]
        yield result, index, place, fields, DealForm(completed(MultiDict(fields), place))


def test_lists_look_the_same():
    calls, expected = [], []
    for seed in range(draws(80)):
        result = played(seed)
        index = seed % len(result.rows)
        kind = ["add", "correct", "delete"][seed % 3]
        change = {"id": "c", "kind": kind, "deal": f"d{seed % 21}", "row": 7}
        calls.append([list_json(result.list), index, change])
        back = "liste" if index % 2 else ""
        tasks = ("add", "correct", "insert")
        entries = [entry_view(result, task, index, change, back) for task in tasks]
        entries.append(menu_view(result, closed=index % 3 == 0))
        expected.append([scoreboard_view(result), table_view(result), *entries])
    assert run_js(DRIVER, "screens", calls) == expected


def test_the_form_says_the_same():
    cases = list(forms(draws(600)))
    calls = [[list_json(result.list), index, fields] for result, index, _, fields, _ in cases]
    for (result, _, place, fields, form), shown in zip(
        cases, run_js(DRIVER, "pad", calls), strict=True
    ):
        assert shown == pad_view(result.list, place, form), fields


@pytest.mark.parametrize("action", ["won", "lost", "augen", "passed"])
def test_the_form_saves_the_same(action):
    cases = list(forms(draws(300)))
    calls = [
        [list_json(result.list), index, fields, action] for result, index, _, fields, _ in cases
    ]
    for (result, _, place, fields, form), saved in zip(
        cases, run_js(DRIVER, "saved", calls), strict=True
    ):
        rules = result.list.rules
        try:
            expected = counted(form.deal(rules, place, action), rules)[1].text
        except RuleError as error:
            expected = {"error": {"field": error.field, "message": error.message}}
        assert saved == expected, fields


def test_a_row_opened_and_saved_again_keeps_its_points():
    results = [played(seed) for seed in range(draws(60))]
    in_browser = run_js(DRIVER, "resaved", [[list_json(result.list)] for result in results])
    for result, resaved in zip(results, in_browser, strict=True):
        deals = []
        for index, row in enumerate(result.rows):
            place = place_of(result, index)
            action = {True: "won", False: "lost"}.get(getattr(row.deal, "won", None), row.deal.kind)
            form = DealForm(completed(fields_of(row.deal), place))
            deals.append(replace(form.deal(result.list.rules, place, action), id=row.deal.id))
        for again in (replace(result.list, deals=tuple(deals)), read_list(resaved)):
            assert score(again).players == result.players
            assert score(again).next == result.next


def test_the_log_reads_the_same(client):
    api = client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"][
        "api"
    ]
    game = {"id": "a", "declarer": 1, "game": "pik", "spitzen": 2, "augen": 70, "bid": 22}
    client.post(f"{api}/deals", json=game)
    client.put(f"{api}/deals/a", json={**game, "note": "knapp"})
    client.patch(api, json={"title": "Neu", "date": "2026-01-02", "rules": {"kontra": True}})
    client.patch(api, json={"players": ["Lena", "Tom", "Mia", "Udo"], "table": [3, 0, 1]})
    client.post(f"{api}/deals", json={"kind": "passed", "dealer": 3, "table": [3, 0, 1]})
    recounted = client.post(f"{api}/recount", json={"from": "a"}).json["changes"][-1]
    client.post(f"{api}/changes/{recounted['id']}/undo")
    deleted = client.delete(f"{api}/deals/a").json["changes"][-1]
    state = client.post(f"{api}/changes/{deleted['id']}/undo").json
    entries = log_view(score(read_list(state["list"])), state["changes"])["changes"]
    [in_browser] = run_js(DRIVER, "log", [[state["list"], state["changes"]]])
    assert in_browser == [{k: v for k, v in entry.items() if k != "when"} for entry in entries]
    assert entries[-1]["sides"][0]["what"] == "Tom Pik mit 2 +33 (gereizt 22, 70 Augen, Lena gibt)"
    assert entries[3]["words"] == "Geber ab Spiel 2 neu gezählt"


def test_the_log_names_the_augen_of_a_ramsch_once(client):
    head = {"players": ["Lena", "Tom", "Mia"], "rules": {"ramsch": True}}
    api = client.post("/api/v1/lists", json=head).json["links"]["api"]
    state = client.post(f"{api}/deals", json={"kind": "ramsch", "players": [1], "augen": 70}).json
    [entry] = log_view(score(read_list(state["list"])), state["changes"])["changes"]
    [[in_browser]] = run_js(DRIVER, "log", [[state["list"], state["changes"]]])
    assert in_browser["sides"] == entry["sides"]
    assert entry["sides"][0]["what"].count("70 Augen") == 1


def test_a_tables_log_offers_only_what_its_link_can_take_back(client):
    names = ["Lena", "Tom", "Mia"]
    api = client.post("/api/v1/competitions", json={"title": "A", "players": names}).json["links"][
        "api"
    ]
    own = client.post(f"{api}/series", json={}).json["tables"][0]["links"]["api"]
    client.post(f"{own}/deals", json={"kind": "passed"})
    client.patch(api, json={"title": "B"})
    footer = {"totals": [{"game_points": 18, "won": 1, "lost": 0}] * 3}
    state = client.put(f"{api}/series/1/tables/1/totals?revision=3", json=footer).json
    for organiser in (True, False):
        entries = log_view(score(read_list(state["list"])), state["changes"], (), organiser)[
            "changes"
        ]
        [in_browser] = run_js(DRIVER, "log", [[state["list"], state["changes"], organiser]])
        assert in_browser == [{k: v for k, v in entry.items() if k != "when"} for entry in entries]
        assert [entry["stands"] for entry in entries] == [organiser, False, False, False]


def test_a_deal_of_a_column_that_is_gone_can_still_be_read(client):
    deal = {"declarer": 3, "game": "pik", "spitzen": 2, "won": True}
    names = ["Lena", "Tom", "Mia"]
    api = client.post("/api/v1/lists", json={"players": [*names, "Udo"]}).json["links"]["api"]
    changes = client.post(f"{api}/deals", json=deal).json["changes"]
    head = list_json(score(read_list({"players": names})).list)
    [entry] = log_view(score(read_list(head)), changes)["changes"]
    [[in_browser]] = run_js(DRIVER, "log", [[head, changes]])
    assert in_browser["sides"] == entry["sides"]
    assert entry["sides"][0]["what"] == "Spieler 4 Pik mit 2 +33 (Lena gibt)"


def test_similar_names_never_look_alike():
    rng = random.Random(1)
    calls = [[rng.sample(SIMILAR, count), count] for count in range(3, 9) for _ in range(60)]
    shortened = [short_names(*call) for call in calls]
    assert run_js("static/js/views/names.js", "shortNames", calls) == shortened
    assert all(len(set(names)) == len(names) for names in shortened)
    assert short_names(["Michael", "Michaela", "Hans Müller", "Hans Meier", "Katharina"], 5) == [
        "Mic…el",
        "Mic…la",
        "Han…Mü",
        "Han…Me",
        "Katha…",
    ]
