"""Views that need more than the list: its log, its links and its competition."""

import json
import random
import re
from contextlib import suppress
from itertools import product

import pytest

from app.documents import read_deal, read_list
from app.documents.competition import SeriesPlan
from app.rules import RuleError, Totals
from app.rules.competition import Terms
from app.store import Conflict
from app.web.lists.screens.entry import undoable
from app.web.lists.states import state_json
from app.web.lists.views.table_terms import terms_view
from tests.node import run_js

DRIVER = "tests/twin/stored.js"
NAMES = ["Lena", "Tom", "Mia"]
FOOTER = [Totals(game_points=48, won=1, lost=0)] * 3


@pytest.fixture(autouse=True)
def _for_links(app):
    with app.test_request_context():
        yield


def casual(store, **head):
    return store.create(read_list({"players": NAMES, **head})).edit_token


def seated(store):
    """The organiser's token, and the competition's only table."""
    token = store.competitions.create(Terms(title="Preisskat", rounds=12), NAMES).edit_token
    return token, store.competitions.add_series(token, SeriesPlan()).table(1)


def game(spitzen=1):
    return read_deal({"declarer": 1, "game": "pik", "spitzen": spitzen, "won": True})


def change_at_random(store, link, competition, dice):
    stored = store.open(link)
    ids = [row.deal.id for row in stored.result.rows]
    last, title = undoable(stored), {"title": f"Titel {stored.revision}"}
    steps = [
        *[lambda: store.add_deal(link, game())] * 3,
        lambda: store.change_head(link, {"table": dice.sample(range(3), 3)}),
        lambda: store.change_head(link, {"length": 30, "agreed_length": dice.choice([0, 36])}),
        lambda: store.change_head(link, {"length": 36, "agreed_length": None}),
        lambda: (
            store.competitions.change_terms(competition, title)
            if competition
            else store.change_head(link, title)
        ),
    ]
    if ids:
        steps += [
            lambda: store.correct_deal(link, dice.choice(ids), game(dice.randint(2, 9))),
            lambda: store.delete_deal(link, dice.choice(ids)),
            lambda: store.recount(link, ids[0], ["dealer"]),
        ]
    if last:
        steps += [lambda: store.undo(link, last["id"])] * 4
    if stored.changes:
        # As in the log, where any change can be taken back, also an undo.
        steps += [lambda: store.undo(link, dice.choice(stored.changes).id)] * 2
    with suppress(Conflict, RuleError):
        dice.choice(steps)()


def test_the_same_change_is_taken_back(store):
    lists = []
    for seed in range(10):
        dice = random.Random(seed)
        competition, table = seated(store) if seed % 2 else (None, None)
        links = [table.edit_token, table.organiser_token] if table else [casual(store)]
        for _ in range(40):
            change_at_random(store, links[-1], competition, dice)
            lists.append(store.open(dice.choice(links)))
    expected = [undoable(stored) for stored in lists]
    assert run_js(DRIVER, "takenBack", [[state_json(stored)] for stored in lists]) == expected
    met = {
        (bool(stored.competition), change and change["kind"])
        for stored, change in zip(lists, expected, strict=True)
    }
    assert met == set(product([False, True], [None, "add", "correct", "delete", "settings"]))


@pytest.mark.parametrize("undos", [0, 4, 5, 11, 12])
def test_a_page_has_enough_of_the_log_to_take_back_the_same(client, store, undos):
    link = casual(store)
    for _ in range(12):
        store.add_deal(link, game())
    for _ in range(undos):
        store.undo(link, undoable(store.open(link))["id"])
    in_page = re.search(r'id="state">(.*?)</script>', client.get(f"/liste/{link}").text)[1]
    expected = undoable(store.open(link))
    assert (expected is None) == (undos == 12)
    assert run_js(DRIVER, "takenBack", [[json.loads(in_page)["state"]]]) == [expected]


def test_the_terms_of_a_table_are_the_same(store):
    lists = []
    for finished, followed, paper in product([False, True], repeat=3):
        footer = {"totals": [vars(line) for line in FOOTER]} if paper else {}
        link = casual(store, length=1, deals=[{"kind": "passed"}] * (finished > paper), **footer)
        if followed:
            store.create(read_list({"players": NAMES}), follows=link)
        lists.append(store.open(link))
    for closed, paper in product([False, True], repeat=2):
        competition, table = seated(store)
        if paper:
            store.competitions.set_totals(competition, 1, 1, FOOTER)
        store.competitions.change_series(competition, 1, closed=closed)
        lists += [store.open(table.edit_token), store.open(table.organiser_token)]
    expected = [terms_view(stored) for stored in lists]
    assert run_js(DRIVER, "terms", [[state_json(stored)] for stored in lists]) == expected
    for key in expected[0]:
        assert len({repr(view[key]) for view in expected}) > 1, key
