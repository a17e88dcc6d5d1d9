"""A recount changes the same rows and asks in the same words, with scripts and without."""

import random

from app.documents import list_json, read_list
from app.rules import score
from app.rules.recount import COUNTED, nearest_out_of_step, put_out_of_step, recount
from app.store.lists.history import place_on_return
from app.web.lists.states import change_json
from app.web.lists.views.recount import recount_view
from tests.node import run_js
from tests.store.samples import herz, new_list
from tests.strategies import edited, random_list, unrecounted
from tests.tiers import draws

LISTS = draws(150)
DRIVER = "tests/twin/recount.js"


def before_and_after(seed):
    """Half of the lists have Ramsch slots, changing tables, and flags set by hand."""
    document = unrecounted(seed)
    if seed % 2:
        document = random_list(seed, deals=14)
        for number, deal in enumerate(document["deals"]):
            deal["id"] = f"d{number}"
        document = list_json(score(read_list(document)).list)
    return [
        score(read_list(one)) for one in (document, edited(random.Random(seed + 1000), document))
    ]


def test_the_same_rows_change_and_the_question_reads_the_same():
    calls, expected = [], []
    for seed in range(LISTS):
        result = before_and_after(seed)[1]
        start, what = seed % 7, [list(COUNTED), ["dealer"], ["bock"]][seed % 3]
        calls.append([list_json(result.list), start, what])
        shifts = [vars(shift) for shift in recount(result, start, what)]
        expected.append([shifts, recount_view(result, result.rows[start].deal.id, what, "liste")])
    assert run_js(DRIVER, "recounted", calls) == expected
    assert LISTS / 5 < sum(bool(shifts) for shifts, _ in expected) < LISTS * 14 / 15


def test_the_same_changes_lead_to_the_question():
    calls, expected = [], []
    for seed in range(LISTS):
        old, new = before_and_after(seed)
        index = seed % len(new.rows)
        chosen = new.rows[index].deal.id
        calls.append([list_json(old.list), list_json(new.list), chosen, index])
        found = put_out_of_step(old, new, [chosen]), nearest_out_of_step(new, index)
        expected.append([list(pair) for pair in found])
    assert run_js(DRIVER, "missteps", calls) == expected
    assert LISTS / 5 < sum(bool(caused[1]) for caused, _ in expected) < LISTS * 14 / 15


def test_a_deleted_deal_returns_to_the_same_place(store):
    rng, calls, expected = random.Random(1), [], []
    stored = store.create(new_list(deals=tuple(herz(name) for name in "abcdefgh")))
    token, deletions = stored.edit_token, []
    for _ in range(80):
        ids = [deal.id for deal in stored.result.list.deals]
        if deletions and rng.random() < 0.35:
            log, change = store.log(token), deletions.pop(rng.randrange(len(deletions)))
            calls.append([ids, [change_json(entry) for entry in log], change.deal])
            expected.append(place_on_return(ids, log, change.deal))
            stored = store.undo(token, change.id)
        elif ids and rng.random() < 0.7:
            stored = store.delete_deal(token, rng.choice(ids))
            deletions.append(stored.changes[-1])
        else:
            stored = store.add_deal(token, herz(), before=rng.choice([*ids, None]))
    assert len(calls) > 15
    assert run_js("static/js/sync/history.js", "placeOnReturn", calls) == expected
