"""Points rows, the Schneider trigger and the kitty's further fees, in both languages."""

import random
from dataclasses import replace

import pytest
from werkzeug.datastructures import MultiDict

from app.documents import deal_json, list_json, read_list
from app.rules import score
from app.rules.agreed import agreed_rules
from app.rules.recount import COUNTED, recount
from app.web.lists.forms.points import points_deal, points_fields
from app.web.lists.views.changes import log_view
from app.web.lists.views.display import display_view
from app.web.lists.views.end import end_view, result_text
from app.web.lists.views.last_rows import entry_view
from app.web.lists.views.menu import menu_view
from app.web.lists.views.points import points_view
from app.web.lists.views.recount import recount_view
from app.web.lists.views.scoreboard import scoreboard_view
from app.web.lists.views.statistics import statistics_view
from app.web.lists.views.whole_list import table_view
from tests.node import run_js
from tests.strategies import random_list, random_paper_list, with_additions
from tests.tiers import draws
from tests.twin.equal import answer, assert_twins
from tests.twin.test_lists import THREE, assert_scored

TASKS = ("add", "correct", "insert")


@pytest.fixture(scope="module")
def results():
    documents = [with_additions(random_list(n, deals=1 + n % 12), n) for n in range(draws(120))]
    for document in documents:
        for number, deal in enumerate(document["deals"]):
            deal["id"] = f"d{number}"
    return [score(read_list(document)) for document in documents]


def assert_alike(driver, name, pairs):
    calls, expected = zip(*pairs, strict=True)
    for call, twin, own in zip(calls, run_js(driver, name, calls), expected, strict=True):
        assert twin == own, call


def test_random_lists_are_scored_alike():
    documents = [with_additions(random_list(n, deals=n % 25), n) for n in range(draws(300))]
    documents += [with_additions(random_paper_list(n), n) for n in range(draws(40))]
    assert not any("error" in each for each in assert_scored(documents))


def test_refusals_have_the_same_field_and_words():
    rules = [
        *({"list_fee_cents": cents} for cents in (-1, 10_001)),
        *({"rank_fee_cents": fees} for fees in ([1] * 9, [0, 10_001])),
        *({"fee_cap_cents": cents} for cents in (-1, 100_001)),
    ]
    rows = [{"kind": "points", "points": numbers} for numbers in ([0] * 4, [0, 100_001])]
    away = {"players": list("ABCD"), "table": [0, 1, 2]}
    faults = [*({"rules": each} for each in rules), *({"deals": [row]} for row in rows)]
    faults.append({**away, "deals": [{"kind": "points", "points": [0, 0, 0, 1]}]})
    assert all("error" in each for each in assert_scored(THREE | fault for fault in faults))


def test_the_agreed_rules(results):
    calls = ([list_json(result.list)] for result in results)
    assert_twins("agreed", "agreedRules", lambda d: agreed_rules(read_list(d)), calls)


def test_the_lists_look_the_same(results):
    def pair(seed, result):
        index = seed % len(result.rows)
        after = deal_json(result.list.deals[index])
        change = {"id": "c", "kind": "correct", "deal": "x", "row": index + 1, "after": after}
        entries = [entry_view(result, t, index, change, "liste" * (index % 2)) for t in TASKS]
        menu = menu_view(result, closed=index % 3 == 0)
        views = [scoreboard_view(result), table_view(result), *entries, menu]
        return [list_json(result.list), index, change], views

    assert_alike("tests/twin/views.js", "screens", (pair(*each) for each in enumerate(results)))


@pytest.mark.parametrize(
    ("name", "view"), [("statistics", statistics_view), ("display", display_view)]
)
def test_statistics_and_the_large_view_are_the_same(results, name, view):
    pairs = (([list_json(result.list)], view(result)) for result in results)
    assert_alike(f"tests/twin/{name}.js", name, pairs)


def test_the_result_and_its_reckoning_are_the_same(results):
    papers = [score(read_list(with_additions(random_paper_list(n), n))) for n in range(20)]
    views = [(result, end_view(result)) for result in (*results, *papers)]
    pairs = (([list_json(r.list), False, None], [v, result_text(v, None)]) for r, v in views)
    assert_alike("tests/twin/end.js", "end", pairs)
    lines = [line for _, view in views for own in view["reckonings"] for line in own["lines"]]
    reached = {line["words"].split()[0] for line in lines}
    assert reached >= {"Gegen", "Rückstand", "Listengeld", "Platzgeld", "Verlustgeld", "Erlassen"}
    for result, view in views:
        if result.list.rules.fee_cap_cents is None:
            assert "Erlassen" not in str(view["reckonings"])


def test_a_recount_is_the_same(results):
    def pair(result):
        shifts = [vars(shift) for shift in recount(result, 0, COUNTED)]
        view = recount_view(result, "d0", COUNTED, "liste")
        return [list_json(result.list), 0, COUNTED], [shifts, view]

    assert_alike("tests/twin/recount.js", "recounted", map(pair, results))


def places(results):
    for seed, result in enumerate(results):
        for task in TASKS:
            index = len(result.rows) if task == "add" else seed % len(result.rows)
            yield result, task, index, result.list.deals[index] if task == "correct" else None


def test_the_form_shows_the_same(results):
    pairs = (
        (
            [list_json(result.list), task, index],
            [points_view(result, task, index, "liste"), points_fields(saved).to_dict()],
        )
        for result, task, index, saved in places(results)
    )
    assert_alike("tests/twin/points.js", "shown", pairs)


def test_the_form_saves_the_same(results):
    def stored(fields, result, index, saved):
        deal = points_deal(MultiDict(fields), result, index, saved)
        return deal_json(score(replace(result.list, deals=(deal,))).list.deals[0])

    rng, pairs = random.Random(1), []
    typed = ["", "", "", " ", "0", "-0", "20", "−45", "- 45", "+1.000", "−", "4,5", "100001"]
    for result, task, index, saved in places(results):
        fields = {f"points{n}": rng.choice(typed[:10] * 3 + typed) for n in (1, 2, 3)}
        fields |= {"counts": rng.choice(["deal", "extra"]), "note": rng.choice(["", " a  b"])}
        own = answer(stored, [fields, result, index, saved])
        pairs.append(([list_json(result.list), task, index, fields], own))
    assert_alike("tests/twin/points.js", "saved", pairs)
    assert 0 < sum("error" in own for _, own in pairs) < len(pairs) * 0.8


def test_the_log_reads_the_same(client):
    api = client.post("/api/v1/lists", json=THREE).json["links"]["api"]
    row = {"kind": "points", "points": [0, -45, 20], "extra": True, "note": "vergeben"}
    client.post(f"{api}/deals", json=row)
    client.post(f"{api}/deals", json=row)
    client.patch(api, json={"rules": {"list_fee_cents": 200}})
    state = client.patch(api, json={"rules": {"list_fee_cents": 0}}).json
    entries = log_view(score(read_list(state["list"])), state["changes"])["changes"]
    [in_browser] = run_js("tests/twin/views.js", "log", [[state["list"], state["changes"]]])
    assert in_browser == [{k: v for k, v in entry.items() if k != "when"} for entry in entries]
    assert entries[2]["words"] == "Spiel 1b eingetragen"
    assert entries[2]["sides"][0]["what"] == "Tom −45, Mia +20 freie Punkte (zusätzlich, vergeben)"
