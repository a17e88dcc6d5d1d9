import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.documents.competition import SeriesPlan
from app.rules.competition import Terms
from app.store import ReadOnly
from app.store.successors import Successor
from tests.store.samples import new_list


@pytest.fixture
def following(store, token):
    return store.create(new_list(title="Zweite"), follows=token)


def test_each_link_leads_on_with_its_own_rights(store, token, following):
    view = store.open(token).view_token
    assert store.open(token).stamp.successor == Successor(
        following.edit_token, following.view_token
    )
    assert store.open(view).stamp.successor == Successor(None, following.view_token)
    with pytest.raises(ReadOnly):
        store.create(new_list(), follows=view)


def test_phones_that_ask_at_once_get_one_successor(store, token, other_process):
    def go_on(one):
        return one.create(new_list(), follows=token).edit_token

    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(go_on, [store, other_process] * 3))) == 1


def test_it_is_offered_for_twelve_hours(store, token, following, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 11.9 * 3600)
    assert store.open(token).stamp.successor
    monkeypatch.setattr(time, "time", lambda: now + 12.1 * 3600)
    assert not store.open(token).stamp.successor
    assert store.create(new_list(), follows=token).edit_token != following.edit_token


@pytest.mark.parametrize("which", ["edit", "view"])
@pytest.mark.parametrize("of_successor", [False, True])
def test_replacing_a_link_of_either_list_cuts_the_path(
    store, token, following, which, of_successor
):
    replaced = store.replace_link(following.edit_token if of_successor else token, which)
    first = store.open(token) if of_successor else replaced
    assert not first.stamp.successor
    assert not store.open(first.view_token).stamp.successor


def test_a_deleted_successor_is_not_offered(store, token, following):
    store.delete_list(following.edit_token)
    assert not store.open(token).stamp.successor


def test_a_competitions_table_has_none(store):
    token = store.competitions.create(Terms(title="Preisskat"), list("ABC")).edit_token
    table = store.competitions.add_series(token, SeriesPlan()).table(1)
    with pytest.raises(ReadOnly, match="Turnier"):
        store.create(new_list(), follows=table.edit_token)
