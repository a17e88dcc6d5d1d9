"""Renaming, retiring and merging a group's members."""

import pytest

from app.rules import RuleError
from app.store import Conflict
from app.store.groups import members
from tests.store.groups.samples import THREE, Circle
from tests.web.competitions.samples import Club


@pytest.fixture
def circle(store):
    return Circle(store, stake_cents=1)


def rename(circle, old, new):
    circle.change(members.change_member, circle.id_of(old), name=new)


def test_a_new_name_goes_onto_lists_and_competitions_and_frees_the_old_one(store, circle):
    listed, club = circle.play("2026-01-08", THREE, (1, 48)), Club(store, ["TOM", "Mia", "Udo"])
    store.groups.adopt(circle.token, club.token)
    circle.book("deposit", 4, "Tom")
    rename(circle, "Tom", "Tom K.")
    assert store.open(listed.edit_token).result.list.players == ("Lena", "Tom K.", "Mia")
    assert club.open().roster[0].name == "Tom K."
    circle.play("2026-01-15", THREE, (1, 18))
    assert circle.balances() == {"Tom K.": 100, "Tom": 36, "Lena": -66, "Mia": -66}


def test_a_renamed_guest_is_not_the_next_guest_of_his_old_name(circle):
    circle.play("2026-01-08", ["Lena", "Tom", "Kai"], (2, 48))
    rename(circle, "Kai", "Kai B.")
    circle.play("2026-01-15", ["Lena", "Tom", "Kai"], (2, 18))
    assert (circle.balances()["Kai B."], circle.balances()["Kai"]) == (96, 36)


def test_a_name_that_a_guest_has_is_taken(circle):
    circle.play("2026-01-08", ["Lena", "Mia", "Kai"], (2, 48))
    with pytest.raises(RuleError, match="gibt es schon"):
        rename(circle, "Tom", "kai")


def test_a_guest_who_becomes_a_member_brings_his_evenings(circle):
    circle.play("2026-01-08", ["Lena", "Tom", "Kai"], (2, 48))
    circle.change(members.add_members, ["kai", "Ida"])
    assert circle.table()[0] == (1, "Kai", 48, 1)
    with pytest.raises(RuleError, match="gibt es schon") as refused:
        circle.change(members.add_members, ["Ole", "IDA"])
    assert refused.value.field == "members.1"


def test_a_retired_member_stands_only_in_the_years_that_he_played(circle):
    circle.play("2025-01-08", THREE, (1, 48))
    circle.type_in("2026-01-08", Lena=1)
    circle.change(members.change_member, circle.id_of("Tom"), left=True)
    assert circle.table(2025)[0][1] == "Tom"
    assert "Tom" not in [row[1] for row in circle.table(2026)]
    assert circle.balances()["Tom"] == 96


def test_merging_joins_points_and_money_and_can_be_undone(circle):
    circle.play("2026-01-08", THREE, (1, 48))
    circle.play("2026-01-15", ["Lena", "Tommy", "Mia"], (1, 18))
    circle.type_in("2026-01-22", Thomas=5)
    circle.book("payout", 6, "Tommy")
    before, tommy = (circle.table(), circle.balances()), circle.id_of("Tommy")
    thomas = circle.id_of("Thomas")
    circle.change(members.merge_member, thomas, "Tommy")
    circle.change(members.merge_member, tommy, "tom")
    assert circle.table()[0] == (1, "Tom", 71, 3)
    assert circle.balances() == {"Tom": 126, "Lena": -66, "Mia": -66}
    assert circle.play("2026-01-29", ["Lena", "Tommy", "Mia"]).result.list.players[1] == "Tom"
    for merged in (tommy, thomas):
        circle.change(members.split_member, merged)
    assert (circle.table(), circle.balances()) == before


def test_two_who_played_each_other_are_not_one(circle):
    circle.play("2026-01-08", THREE, (1, 48))
    with pytest.raises(RuleError, match=r"08\.01\.2026 miteinander gespielt"):
        circle.change(members.merge_member, circle.id_of("Tom"), "Mia")


def test_only_a_member_without_history_can_be_removed(circle):
    circle.play("2026-01-08", THREE)
    with pytest.raises(Conflict):
        circle.change(members.remove_member, circle.id_of("Tom"))
    circle.change(members.remove_member, circle.id_of("Udo"))
    assert [player.name for player in circle.open().roster] == THREE
