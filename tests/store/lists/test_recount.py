import pytest

from app.store import Conflict, NoDeal, ReadOnly
from tests.store.samples import add, herz, ids

FOUR = ["Lena", "Tom", "Mia", "Udo"]


def dealers(stored):
    return [deal.dealer for deal in stored.result.list.deals]


@pytest.fixture
def inserted(store, token):
    add(store, token, "abc")
    return store.add_deal(token, herz("x"), before="b")


def test_a_recount_is_one_change_that_another_process_sees(store, token, inserted, other_process):
    stored = store.recount(token, "b", key="k")
    assert (dealers(inserted), dealers(stored)) == ([0, 1, 1, 2], [0, 1, 2, 0])
    assert stored.versions == {"a": 1, "x": 1, "b": 2, "c": 2}
    assert stored.changes[:-1] == inserted.changes
    assert [row["deal"] for row in stored.changes[-1].recount] == ["b", "c"]
    assert other_process.open(token) == stored
    assert store.recount(token, "b", key="k").revision == stored.revision


def test_it_can_be_undone_and_redone(store, token, inserted, other_process):
    stored = store.recount(token, "b", key="k")
    undone = other_process.undo(token, "k")
    assert undone.result == inserted.result
    assert store.undo(token, undone.changes[-1].id).result == stored.result


@pytest.mark.usefixtures("inserted")
def test_its_undo_keeps_a_later_correction_but_not_at_the_cost_of_a_dealer(store, token):
    store.recount(token, "b", key="k")
    store.correct_deal(token, "c", herz(spitzen=4, dealer=1))
    with pytest.raises(Conflict, match="inzwischen wieder geändert"):
        store.undo(token, "k")
    store.correct_deal(token, "c", herz(spitzen=4, dealer=0))
    undone = store.undo(token, "k")
    assert (dealers(undone), undone.result.list.deals[-1].spitzen) == ([0, 1, 1, 2], 4)


def test_rows_in_step_leave_no_trace(store, token):
    stored = add(store, token, "ab")
    assert store.recount(token, "a").changes == stored.changes


def test_it_needs_the_writing_link_the_row_and_the_revision(store, token, inserted):
    with pytest.raises(ReadOnly):
        store.recount(inserted.view_token, "b")
    with pytest.raises(NoDeal):
        store.recount(token, "gone")
    with pytest.raises(Conflict):
        store.recount(token, "b", revision=inserted.revision - 1)
    assert store.open(token) == inserted


@pytest.mark.parametrize("before", ["b", "c"])
def test_an_inserted_deal_has_the_table_of_its_time(store, token, before):
    store.change_head(token, {"scoring": "seeger_fabian"})
    add(store, token, "ab")
    store.change_head(token, {"players": FOUR, "table": [0, 1, 2, 3]})
    store.add_deal(token, herz("c"))
    stored = store.add_deal(token, herz("x", won=False), before=before)
    assert f"x{before}" in ids(stored)
    assert [player.total for player in stored.result.players[1:]] == [40, 40, 0]
