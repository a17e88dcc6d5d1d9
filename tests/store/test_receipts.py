import pytest

from app.rules import RuleError
from app.store import Conflict, NoList
from tests.store.samples import KEY, add, herz, new_list

WRITES = {
    "add": lambda store, token: store.add_deal(token, herz(), after="b", key=KEY),
    "correct": lambda store, token: store.correct_deal(token, "a", herz(spitzen=3), 1, KEY),
    "delete": lambda store, token: store.delete_deal(token, "a", 1, KEY),
    "settings": lambda store, token: store.change_head(token, {"title": "Alt"}, key=KEY),
    "no change": lambda store, token: store.change_head(token, {"title": ""}, key=KEY),
    "undo": lambda store, token: store.undo(token, "add-b", KEY),
    "edit link": lambda store, token: store.replace_link(token, "edit", KEY),
    "view link": lambda store, token: store.replace_link(token, "view", KEY),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_late_repeat_changes_nothing_and_gets_the_same_links(store, token, other_process, write):
    add(store, token, "ab")
    first = write(store, token)
    latest = store.change_head(first.edit_token, {"title": "Neu"})
    again = write(other_process, token)
    assert again.repeated
    assert (again.edit_token, again.view_token) == (first.edit_token, first.view_token)
    assert (again.stamp, again.result) == (latest.stamp, latest.result)
    assert store.stamp(first.edit_token) == latest.stamp


def test_a_repeated_creation_makes_one_list(store):
    first, again = (store.create(new_list(deals=(herz(),)), KEY) for _ in range(2))
    assert (again.edit_token, again.result) == (first.edit_token, first.result)


def test_a_shared_key_never_tells_another_lists_links(store):
    first = store.create(new_list(), KEY)
    assert store.create(new_list(title="Tisch 2"), KEY).id != first.id
    assert store.create(new_list(), KEY, "mine").id == "mine"


def test_a_short_key_creates_no_list(store):
    with pytest.raises(RuleError, match="mindestens 16"):
        store.create(new_list(), "1")


def test_a_proposed_id_opens_nothing_without_its_key(store):
    first = store.create(new_list(), KEY, "mine")
    assert store.create(new_list(deals=(herz(),)), KEY, "mine").edit_token == first.edit_token
    for key in (None, KEY[::-1]):
        with pytest.raises(Conflict):
            store.create(new_list(), key, "mine")


def test_a_key_counts_for_one_list_under_any_of_its_writing_links(store, token):
    store.add_deal(token, herz(), key=KEY)
    assert store.add_deal(store.replace_link(token, "edit").edit_token, herz(), key=KEY).repeated
    assert not store.add_deal(store.create(new_list()).edit_token, herz(), key=KEY).repeated


def test_a_key_used_for_something_else_is_no_success(store, token):
    store.add_deal(token, herz("a"), key=KEY)
    with pytest.raises(Conflict):
        store.add_deal(token, herz("b"), key=KEY)


def test_no_old_request_gets_past_a_replaced_link(store):
    token = store.create(new_list(), KEY).edit_token
    store.add_deal(token, herz(), key="deal")
    store.replace_link(token, "view", "view")
    second = store.replace_link(token, "edit", "edit").edit_token
    store.replace_link(second, "edit")
    for repeat in (
        lambda: store.create(new_list(), KEY),
        lambda: store.add_deal(token, herz(), key="deal"),
        lambda: store.replace_link(token, "view", "view"),
        lambda: store.replace_link(token, "edit", "edit"),
    ):
        with pytest.raises(NoList):
            repeat()


def test_a_deletion_can_be_repeated_but_not_the_creation_after_it(store):
    token = store.create(new_list(), KEY).edit_token
    store.delete_list(token, "gone")
    store.delete_list(token, "gone")
    with pytest.raises(NoList):
        store.delete_list(token, "another")
    with pytest.raises(NoList):
        store.create(new_list(), KEY)
