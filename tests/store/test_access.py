import pytest
from sqlalchemy import update

from app.store import NoList, ReadOnly
from app.store.schema import meta
from tests.store.samples import add, herz, new_list

WRITERS_ONLY = {
    "add": lambda store, token: store.add_deal(token, herz("a"), key="add-a"),
    "correct": lambda store, token: store.correct_deal(token, "a", herz()),
    "delete": lambda store, token: store.delete_deal(token, "a"),
    "settings": lambda store, token: store.change_head(token, {}),
    "undo": lambda store, token: store.undo(token, "add-a"),
    "log": lambda store, token: store.log(token),
    "link": lambda store, token: store.replace_link(token, "edit"),
    "delete list": lambda store, token: store.delete_list(token),
}


@pytest.mark.parametrize("attempt", WRITERS_ONLY.values(), ids=WRITERS_ONLY)
def test_only_the_writing_link_may(store, token, attempt):
    stored = add(store, token, "a")
    with pytest.raises(ReadOnly):
        attempt(store, stored.view_token)
    for unknown in ("0" * 32, "", "\x00", stored.id):
        with pytest.raises(NoList):
            attempt(store, unknown)
    assert store.open(token) == stored


def test_a_reader_gets_the_result_but_no_writing_token(store, token):
    written = add(store, token, "a")
    read = store.open(written.view_token)
    assert (read.result, read.may_write, read.changes) == (written.result, False, ())
    assert token not in repr(read)


@pytest.mark.parametrize(("which", "other"), [("edit", "view"), ("view", "edit")])
def test_replacing_a_link_ends_that_one_alone(store, token, which, other):
    old, new = store.open(token), store.replace_link(token, which)
    with pytest.raises(NoList):
        store.open(getattr(old, f"{which}_token"))
    assert store.open(getattr(new, f"{which}_token")).id == old.id
    assert store.open(getattr(old, f"{other}_token")).id == old.id


def test_a_stamp_differs_by_revision_access_and_epoch(store, token):
    stamps = {store.stamp(token), store.stamp(token)}
    stamps |= {store.stamp(add(store, token, "a").view_token), store.stamp(token)}
    with store.database.writing() as connection:
        connection.execute(update(meta).values(value="restored"))
    assert len(stamps | {store.stamp(token)}) == 4


def test_a_list_with_a_deleted_ones_id_shows_nothing_of_it(store, other_process):
    store.delete_list(store.create(new_list(deals=(herz(),)), list_id="same").edit_token)
    token = other_process.create(new_list(), list_id="same").edit_token
    assert store.open(token).result.list == new_list()
