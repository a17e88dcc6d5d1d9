from itertools import permutations

import pytest

from app.store import Conflict, NoChange
from tests.store.samples import add, herz, ids

FOUR = {"players": ["Lena", "Tom", "Mia", "Jo"]}
WRITES = {
    "add": lambda store, token: store.add_deal(token, herz("x"), before="b"),
    "correct": lambda store, token: store.correct_deal(token, "b", herz(spitzen=5, dealer=2)),
    "delete": lambda store, token: store.delete_deal(token, "b"),
    "delete first": lambda store, token: store.delete_deal(token, "a"),
    "settings": lambda store, token: store.change_head(
        token, {**FOUR, "table": [3, 0, 1], "rules": {"stake_cents": 0.25}}
    ),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_undo_restores_the_list_and_can_itself_be_undone(store, token, other_process, write):
    before, after = add(store, token, "abc"), write(store, token)
    change = after.changes[-1]
    undone = other_process.undo(token, change.id)
    assert (undone.result, undone.changes[-1].undoes) == (before.result, change.id)
    with pytest.raises(Conflict):
        store.undo(token, change.id)
    assert store.undo(token, undone.changes[-1].id).result == after.result


def test_a_log_entry_says_where_the_deal_stood(store, token):
    add(store, token, "abc")
    change = store.delete_deal(token, "b", key="k").changes[-1]
    assert (change.id, change.kind, change.revision) == ("k", "delete", 5)
    assert (change.deal, change.row, change.follows) == ("b", 2, "a")
    assert (change.before["game"], change.after) == ("herz", None)


def test_a_deleted_deal_returns_behind_its_neighbour_with_a_higher_version(store, token):
    add(store, token, "abc")
    store.delete_deal(token, "b", key="k")
    store.add_deal(token, herz("x"), before="a")
    stored = store.undo(token, "k")
    assert ids(stored) == "xabc"
    assert stored.versions["b"] > 1


def test_without_that_neighbour_it_keeps_its_order(store, token):
    add(store, token, "abcd")
    store.delete_deal(token, "b", key="k")
    store.delete_deal(token, "a")
    assert ids(store.undo(token, "k")) == "bcd"


@pytest.mark.parametrize("deleted", ["edc", "cde", "dce"])
def test_deals_return_in_their_order_whichever_is_restored_first(store, token, deleted):
    add(store, token, "abcdef")
    for turn, restored in enumerate(permutations(deleted)):
        for deal in deleted:
            store.delete_deal(token, deal, key=f"{turn}{deal}")
        for deal in restored:
            stored = store.undo(token, f"{turn}{deal}")
        assert ids(stored) == "abcdef", restored


def test_undo_never_discards_a_later_correction(store, token):
    add(store, token, "a")
    store.correct_deal(token, "a", herz(spitzen=3))
    with pytest.raises(Conflict):
        store.undo(token, "add-a")


def test_undoing_one_rule_keeps_a_later_one(store, token):
    store.change_head(token, {"rules": {"kontra": True}}, key="k")
    store.change_head(token, {"rules": {"ramsch": True}})
    rules = store.undo(token, "k").result.list.rules
    assert (rules.kontra, rules.ramsch) == (False, True)


def test_a_latecomer_who_has_played_stays(store, token):
    store.change_head(token, FOUR, key="k")
    store.add_deal(token, herz(declarer=3))
    with pytest.raises(Conflict, match="Spiel 1"):
        store.undo(token, "k")


def test_a_change_of_another_list_is_unknown(store, token):
    other = store.create(add(store, token, "a").result.list)
    with pytest.raises(NoChange):
        store.undo(other.edit_token, "add-a")


def test_the_state_has_the_last_50_changes_and_the_log_all(store, token, other_process):
    stored = add(store, token, map(str, range(52)))
    log = store.log(token)
    assert [change.revision for change in log] == list(range(2, 54))
    assert stored.changes == other_process.open(token).changes == log[-50:]
