import random
from contextlib import suppress
from dataclasses import replace

import pytest

from app.documents import read_list
from app.rules import PassedDeal, RuleError, Totals, score
from app.store import Conflict, NoDeal
from tests.store.samples import add, herz, ids, new_list
from tests.strategies import random_list


def test_a_deal_is_stored_with_its_place_at_the_table(store, token, other_process):
    add(store, token, "ab")
    deal = other_process.open(token).result.list.deals[1]
    assert (deal.table, deal.dealer, deal.bock, deal.ramsch_slot) == ((0, 1, 2), 1, False, False)


def test_deals_without_an_id_get_different_ones(store):
    stored = store.create(new_list(deals=(herz(), herz())))
    assert len(store.add_deal(stored.edit_token, herz()).versions) == 3


def test_an_id_is_used_once_even_if_its_deal_was_deleted(store, token):
    add(store, token, "ab")
    revision = store.delete_deal(token, "a").revision
    for deal_id in "ab":
        again = store.add_deal(token, herz(deal_id), after="stale")
        assert (ids(again), again.repeated, again.revision) == ("b", True, revision)
    assert store.stamp(token).revision == revision


def test_after_must_name_the_last_deal(store, token):
    store.add_deal(token, herz("a"), after="")
    store.add_deal(token, herz("b"), after="a")
    for stale in ("", "a", "unknown"):
        with pytest.raises(Conflict):
            store.add_deal(token, herz("c"), after=stale)
    assert ids(store.open(token)) == "ab"


def test_a_revision_guards_an_insertion_and_an_undo_against_any_change(store, token):
    seen = store.add_deal(token, herz("a"))
    inserted = store.add_deal(token, herz("x"), before="a", revision=seen.revision)
    with pytest.raises(Conflict):
        store.add_deal(token, herz("y"), before="a", revision=seen.revision)
    with pytest.raises(Conflict):
        store.undo(token, seen.changes[-1].id, revision=seen.revision)
    assert store.add_deal(token, herz("x"), before="a", revision=seen.revision).repeated
    assert ids(store.undo(token, seen.changes[-1].id, revision=inserted.revision)) == "x"


def test_before_inserts_and_leaves_later_dealers_alone(store, token, other_process):
    add(store, token, "ab")
    store.add_deal(token, herz("x"), before="b")
    store.add_deal(token, herz("y"), before="a")
    stored = other_process.open(token)
    assert ids(stored) == "yaxb"
    assert [deal.dealer for deal in stored.result.list.deals] == [0, 0, 1, 1]


def test_a_correction_keeps_the_place_that_it_omits(store, token):
    store.add_deal(token, herz("a", table=(2, 1, 0), dealer=1, bock=True, note="Prost"))
    stored = store.correct_deal(token, "a", PassedDeal())
    kept = PassedDeal(id="a", table=(2, 1, 0), dealer=1, bock=True, ramsch_slot=False)
    assert (stored.result.list.deals, stored.versions) == ((kept,), {"a": 2})


def test_a_stale_version_neither_corrects_nor_deletes(store, token):
    add(store, token, "a")
    store.correct_deal(token, "a", herz(spitzen=3), version=1)
    with pytest.raises(Conflict):
        store.correct_deal(token, "a", herz(spitzen=4), version=1)
    with pytest.raises(Conflict):
        store.delete_deal(token, "a", version=1)
    assert store.open(token).result.list.deals[0].spitzen == 3


def test_a_missing_deal_is_named_as_such(store, token):
    add(store, token, "a")
    store.delete_deal(token, "a")
    with pytest.raises(NoDeal):
        store.correct_deal(token, "a", herz(), version=1)
    with pytest.raises(NoDeal):
        store.delete_deal(token, "a")
    with pytest.raises(NoDeal):
        store.add_deal(token, herz(), before="a")


def test_a_refused_deal_names_its_field_and_changes_nothing(store, token, other_process):
    stored = add(store, token, "a")
    with pytest.raises(RuleError) as refusal:
        store.add_deal(token, herz("b", spitzen=12), key="same")
    assert refusal.value.field == "spitzen"
    assert other_process.open(token) == stored
    assert ids(store.add_deal(token, herz("b"), key="same")) == "ab"


def test_a_list_of_totals_takes_no_deal(store):
    stored = store.create(new_list(totals=(Totals(game_points=30, won=1, lost=0),) * 3))
    with pytest.raises(RuleError, match="nur Summen"):
        store.add_deal(stored.edit_token, herz())


def test_a_full_list_takes_no_deal(store):
    stored = store.create(new_list(deals=(PassedDeal(),) * 1000))
    with pytest.raises(RuleError, match="höchstens 1000"):
        store.add_deal(stored.edit_token, herz())


@pytest.mark.parametrize("seed", range(5))
def test_the_database_holds_what_each_write_answered(store, other_process, seed):
    rng, evening = random.Random(seed), score(read_list(random_list(seed, deals=20))).list
    spare = [replace(deal, id=None) for deal in evening.deals]
    stored = store.create(evening)
    token = stored.edit_token
    for _ in range(15):
        target = rng.choice(list(stored.versions))
        write, *arguments = rng.choice(
            [
                (store.add_deal, rng.choice(spare), None, rng.choice([None, target])),
                (store.correct_deal, target, rng.choice(spare)),
                (store.delete_deal, target),
                *((store.undo, change.id) for change in stored.changes[-2:]),
            ]
        )
        with suppress(Conflict):
            stored = write(token, *arguments)
        assert other_process.open(token) == stored
    assert stored.revision > 8
