import datetime

import pytest

from app.rules import RuleError
from app.store import Conflict
from tests.store.samples import add


def test_a_patch_changes_only_its_keys(store, token, other_process):
    store.change_head(token, {"title": " Stammtisch ", "rules": {"kontra": True}})
    store.change_head(token, {"date": datetime.date(2026, 12, 26), "rules": {"stake_cents": 0.5}})
    head = other_process.open(token).result.list
    assert (head.title, head.date.day) == ("Stammtisch", 26)
    assert (head.rules.kontra, head.rules.stake_cents) == (True, 0.5)


def test_null_clears_what_is_optional(store, token):
    patch = {"date": "2026-12-26", "table": [2, 1, 0], "length": 9, "agreed_length": 36}
    empty = store.open(token).result.list
    store.change_head(token, patch)
    assert store.change_head(token, dict.fromkeys(patch)).result.list == empty


def test_the_log_holds_only_what_changed(store, token):
    patch = {"title": "", "length": 36, "rules": {"kontra": True, "ramsch": False}}
    (change,) = store.change_head(token, patch).changes
    assert change.before == {"length": None, "rules": {"kontra": False}}
    assert change.after == {"length": 36, "rules": {"kontra": True}}


def test_a_latecomer_has_no_part_in_earlier_deals(store, token):
    add(store, token, "a")
    result = store.change_head(token, {"players": ["Lena", "Tom", "Mia", "Jo"]}).result
    assert (result.list.seated, result.rows[0].table) == ((0, 1, 2, 3), (0, 1, 2))


@pytest.mark.parametrize(
    ("patch", "field"),
    [
        ({"players": ["Lena", "Tom", "Mia"]}, "players"),
        ({"players": ["Lena", "Tom", "Mia", "tom"]}, "players.3"),
        ({"deals": []}, "deals"),
        ({"titel": "Skat"}, "titel"),
        ({"title": None}, "title"),
        ({"rules": None}, "rules"),
        ({"rules": {"contra": True}}, "rules.contra"),
        ({"table": [0, 1, 7]}, "table"),
    ],
)
def test_a_bad_patch_names_its_field(store, token, patch, field):
    stored = store.change_head(token, {"players": ["Lena", "Tom", "Mia", "Jo"]})
    with pytest.raises(RuleError) as refusal:
        store.change_head(token, patch)
    assert refusal.value.field == field
    assert store.open(token) == stored


@pytest.mark.parametrize("patch", [{"title": "Mein Titel"}, {"rules": {"kontra": False}}])
def test_a_key_changed_since_the_revision_is_not_overwritten(store, token, patch):
    store.change_head(token, {"title": "Dein Titel", "rules": {"kontra": True}})
    with pytest.raises(Conflict):
        store.change_head(token, patch, revision=1)
    assert store.change_head(token, patch, revision=2).revision == 3


def test_other_keys_equal_values_and_deals_are_no_conflict(store, token):
    store.change_head(token, {"title": "Skat", "rules": {"kontra": True}})
    add(store, token, "a")
    patch = {"title": "Skat", "length": 9, "rules": {"ramsch": True}}
    assert store.change_head(token, patch, revision=1).result.list.length == 9


def test_a_patch_that_changes_nothing_leaves_no_trace(store, token):
    stored = store.change_head(token, {"scoring": "plain"})
    assert (stored.revision, store.stamp(token).revision, store.log(token)) == (1, 1, ())
