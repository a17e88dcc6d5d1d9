"""The pages on which a group's members are kept."""

import pytest

from app.store.groups import members
from tests.store.groups.samples import THREE, Circle
from tests.web.groups.writer import Writer
from tests.web.visiting import words


@pytest.fixture
def circle(app, store):
    circle = Circle(store, stake_cents=1)
    circle.play("2026-03-05", THREE, (0, 48))
    circle.play("2026-03-12", ["Leni", "Tom", "Mia"], (0, 24))
    return circle


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


def own(circle, name):
    return f"mitglieder/{circle.id_of(name)}"


def test_pasted_names_join_once_and_a_guest_brings_his_evenings(circle, writer):
    page = writer.send("mitglieder", "Eintragen", {"players": "1. Kai\n2. leni"}, times=2)
    assert "Mitglieder (6)" in words(page)
    assert (2, "Leni", 24, 1) in circle.table()


def test_a_name_that_is_taken_is_asked_about(circle, writer):
    page = writer.send("mitglieder", "Eintragen", {"players": "Kai\nTom"})
    assert "„Tom“ gibt es zweimal." in words(page)
    assert "Kai" not in circle.open().names.values()
    writer.send(page, "Eintragen", {"name 1 Tom": "Tom jun."})
    assert {"Kai", "Tom jun."} < set(circle.open().names.values())


def test_a_new_name_keeps_the_results(circle, writer):
    writer.send(own(circle, "Lena"), "Speichern", {"name": "Helena"}, times=2)
    assert circle.table()[0] == (1, "Helena", 48, 1)


def test_retiring_names_what_is_open_and_can_be_taken_back(circle, writer):
    page = writer.send(own(circle, "Tom"), "Abmelden", times=2)
    assert "Tom ist abgemeldet. In der Kasse sind noch 0,72 € offen." in words(page)
    assert "Abgemeldet (1)" in words(writer.get("mitglieder"))
    writer.send(page, "Wieder aufnehmen")
    assert not any(player.left for player in circle.open().roster)


def test_a_guest_becomes_a_member_and_a_guest_again(circle, writer):
    page = writer.send(own(circle, "Leni"), "Zum Mitglied machen")
    assert (2, "Leni", 24, 1) in circle.table()
    writer.send(page, "Als Gast führen")
    assert "Leni" not in [name for _, name, _, _ in circle.table()]


def test_only_a_name_without_history_can_be_removed_and_it_can_come_back(circle, writer):
    assert "Namen streichen" not in words(writer.get(own(circle, "Lena")))
    page = writer.send(own(circle, "Udo"), "Namen streichen", times=2)
    assert "Udo" not in circle.open().names.values()
    writer.send(page, "Eintragen")
    assert "Udo" in circle.open().names.values()


def test_renaming_to_a_name_that_exists_offers_the_merge(circle, writer):
    page = writer.send(own(circle, "Leni"), "Speichern", {"name": "lena"})
    assert page.status_code == 422
    assert f"/zusammenfuehren?mit={circle.id_of('Lena')}" in page.text


def test_a_merge_is_shown_first_and_can_be_split(circle, writer):
    before = circle.table(), circle.balances()
    path = f"{own(circle, 'Leni')}/zusammenfuehren"
    page = writer.send(path, "Weiter", {"mit": circle.id_of("Lena")})
    assert "Leni 1 24 +0,48 € Lena 1 48 +0,96 € Zusammen 2 72 +1,44 €" in words(page)
    page = writer.send(page, "Zusammenführen", times=2)
    assert circle.table()[0] == (1, "Lena", 72, 2)
    writer.send(page, "Trennen von Leni", times=2)
    assert (circle.table(), circle.balances()) == before


def test_two_who_played_together_are_not_offered_a_merge(circle, writer):
    page = writer.get(f"{own(circle, 'Tom')}/zusammenfuehren?mit=Mia")
    assert "Tom und Mia haben am 05.03.2026 miteinander gespielt" in words(page)


def test_a_retired_name_that_takes_in_an_active_one_plays_again(circle):
    circle.change(members.change_member, circle.id_of("Lena"), left=True)
    circle.change(members.merge_member, circle.id_of("Udo"), "Lena")
    assert not circle.open().member(circle.id_of("Lena")).left


def test_a_thousand_members_come_in_pages_and_can_be_searched(circle, writer):
    circle.change(members.add_members, [f"Spieler {number:03}" for number in range(996)])
    assert words(writer.get("mitglieder?seite=2")).count("Spieler ") == 100
    page = writer.send("mitglieder", "Suchen", {"suche": "LER 99"})
    assert "Mitglieder (6)" in words(page)
