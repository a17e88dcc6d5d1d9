"""A club's seasons, and the one roster that it shares with the current one."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.documents.club import read_logo
from app.documents.group_file import read_group_file
from app.rules import RuleError
from app.store.groups import members, seasons, settings
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.to_json import export_group
from tests.pictures import picture
from tests.store.groups.samples import Circle
from tests.web.competitions.samples import MEMBERS, Club


@pytest.fixture
def circle(store):
    return Circle(store, MEMBERS)


@pytest.fixture
def club(store, circle):
    """The current season, in which Lena owes 50 cents."""
    club = Club(store, minimum_series=2).first_evening()
    store.groups.adopt(circle.token, club.token)
    return club


def marks(stored):
    return {one.name: "guest" * one.guest + "left" * one.left for one in stored.roster}


def player_id(club, name):
    return next(one.id for one in club.open().roster if one.name == name)


def test_a_new_season_takes_after_the_last_and_deleting_it_restores_that(store, circle, club):
    logo = read_logo(picture())
    club.competitions.change_logo(club.token, logo, terms={"public": {"top": 3}})
    circle.change(members.change_member, circle.id_of("Udo"), left=True)
    new, again = (store.groups.add_competition(circle.token, {"title": "Neu"}, "k") for _ in "12")
    assert new.edit_token == again.edit_token
    assert list(marks(new)) == ["Lena", "Tom", "Mia", "Eva Müller"]
    assert (new.terms.public.top, new.terms.minimum_series, new.terms.rounds) == (3, 2, 1)
    assert store.competitions.logo(new.view_token) == logo
    once = store.groups.add_competition(circle.token, {"title": "Preisskat"}, current=False)
    store.groups.adopt(circle.token, Club(store).token)
    assert once.terms.minimum_series is None
    assert store.groups.season_token(circle.open().stamp.id) == new.view_token

    file = read_group_file(export_group(store.database, circle.token))
    moved = store.groups.open(store_group(store.database, checked_group(file)))
    assert moved.season.stored.terms.title == "Neu"
    store.competitions.delete(new.edit_token)
    assert circle.open().season.stored.terms.title == "Pokal"


def test_members_come_and_go_in_the_current_season_alone(store, circle, club):
    other = store.groups.add_competition(circle.token, {"title": "Preisskat"}, current=False)
    circle.change(members.add_members, ["Kai", "Gustav", "Vertippt", "Leni"])
    circle.change(members.add_members, ["Besuch"], guest=True)
    circle.change(members.change_member, circle.id_of("Tom"), left=True)
    circle.change(members.remove_member, circle.id_of("Vertippt"))
    circle.change(members.merge_member, circle.id_of("Leni"), "Lena")
    circle.change(members.remove_member, circle.id_of("Mia"))
    gone = {"Tom": "left", "Mia": "left"}
    assert marks(club.open()) == dict.fromkeys([*MEMBERS, "Gustav", "Kai"], "") | gone
    assert marks(store.competitions.open(other.edit_token)) == marks(other)


def test_who_joins_the_season_and_not_as_a_guest_is_a_member(store, circle, club):
    other = store.groups.add_competition(circle.token, {"title": "Preisskat"}, current=False)
    store.competitions.add_players(other.edit_token, ["Fremder"])
    circle.play("2026-03-05", ["Lena", "Tom", "Kai"], (2, 48))
    kai = circle.id_of("Kai")
    for _ in range(2):
        club.competitions.add_players(club.token, ["Kai", "Uwe"], key="twice")
    club.competitions.add_players(club.token, ["Besuch"], guest=True)
    club.competitions.change_player(club.token, player_id(club, "Gustav"), name="Gus", guest=False)
    assert marks(circle.open()) == dict.fromkeys([*MEMBERS, "Kai", "Uwe", "Gus"], "")
    assert (circle.id_of("Kai"), circle.table()[0][1:3]) == (kai, ("Kai", 48))
    assert seasons.roster_gaps(circle.open()) == ([], [])


def test_the_organisers_rename_keeps_the_person_and_his_fees(store, circle, club):
    listed = circle.play("2026-03-05", ["Lena", "Tom", "Mia"], (0, 48))
    circle.change(members.add_members, ["Ida"], guest=True)
    lena = player_id(club, "Lena")
    club.competitions.change_player(club.token, lena, name="Helena")
    assert circle.balances() == {"Helena": -50}
    assert store.open(listed.view_token).result.list.players[0] == "Helena"
    with pytest.raises(RuleError, match="schon jemand anderes"):
        club.competitions.change_player(club.token, lena, name="Ida")
    assert "Helena" in marks(club.open())
    # Under a name that was merged, he stays the person whom it counts as.
    circle.change(members.merge_member, circle.id_of("Helena"), "Ida")
    club.competitions.change_player(club.token, lena, name="Leni")
    assert circle.balances() == {"Ida": -50}


def test_the_group_and_its_organiser_write_at_once(circle, club, other_process):
    def add(number):
        if number % 2:
            other_process.competitions.add_players(club.token, [f"Neu {number}"])
        else:
            circle.change(members.add_members, [f"Neu {number}"])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(12)))
    new = {f"Neu {number}" for number in range(12)}
    assert new <= set(marks(circle.open())) & set(marks(club.open()))


def test_a_competition_learns_of_its_groups_name_logo_and_link(store, circle, club):
    logo, stamps = read_logo(picture()), {club.open().stamp}
    circle.change(settings.change_logo, logo)
    stamps.add(club.open().stamp)
    circle.change(settings.change_terms, {"title": "Grün-Weiß", "public_money": True})
    stamps.add(club.open().stamp)
    store.groups.replace_link(circle.token, "view")
    stored = club.open()
    assert len(stamps | {stored.stamp}) == 4
    assert vars(stored.holder) == {
        "title": "Grün-Weiß",
        "logo_name": logo.name,
        "public_money": True,
        "view_token": circle.open().view_token,
    }
    assert vars(store.competitions.club_of(stored.stamp.id)) == {"name": "Grün-Weiß", "logo": logo}
