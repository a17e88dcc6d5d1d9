"""`Abend starten` without scripts, what a device is told, and the ways between list and group."""

import datetime
import re
from html import unescape
from unittest.mock import patch

import pytest
from werkzeug.datastructures import MultiDict

from app import clock
from app.clock import evening_day
from app.documents import read_deal
from app.store import Conflict
from app.store.groups import members
from tests.store.groups.samples import THREE, Circle
from tests.web.visiting import words

ONCE = "a" * 32
SEATS = {"name1": "Tom", "name2": "Mia", "name3": "Lena"}


@pytest.fixture
def circle(app, store):
    return Circle(store, [*THREE, "Udo", "Örs", "Paul"], kontra=True, stake_cents=1)


def fields(response):
    """What the page's form would post."""
    typed = MultiDict()
    for tag in re.findall(r"<input[^>]*>", response.text):
        name, value = (re.search(rf' {key}="([^"]*)"', tag) for key in ("name", "value"))
        if name and (" checked" in tag or not re.search("checkbox|radio", tag)):
            typed.add(name[1], unescape(value[1]) if value else "")
    return typed


def post(client, page, **changes):
    typed = fields(page)
    for name, value in changes.items():
        typed[name] = value
    return client.post(page.request.path, data=typed)


def tapped(client, circle, *names):
    page = client.get(f"/runde/{circle.token}/neu")
    for name in names:
        page = post(client, page, key=name)
    return page


def list_of(store, response):
    assert response.status_code == 303
    return store.open(response.location[-32:]).result.list


def test_taps_seat_the_players_and_a_double_tap_starts_one_open_list(client, circle, store):
    page = tapped(client, circle, "Udo", "Tom", "Mia", "Udo", "Lena")
    assert "Wie immer: Kontra und Re, 1 Cent je Punkt, offenes Ende." in words(page)
    first, second = post(client, page), post(client, page)
    assert first.location == second.location
    started = list_of(store, first)
    assert (started.title, started.players) == ("Donnerstagsrunde", ("Tom", "Mia", "Lena"))
    assert (started.length, started.date) == (None, evening_day())
    assert started.rules == circle.open().terms.rules
    assert len(circle.open().lists) == 1


def test_guests_are_typed_or_offered_and_a_member_keeps_his_spelling(client, circle, store):
    circle.play("2026-03-05", ["Lena", "Tom", "Ole"], (0, 48))
    page = post(client, tapped(client, circle, "Tom"), ask_guest="")
    assert 'value="Ole"' in page.text
    page = post(client, post(client, page, earlier="Ole"), guest="Kai", seat_guest="")
    started = list_of(store, post(client, page, guest="lena"))
    assert started.players == ("Tom", "Ole", "Kai", "Lena")


def test_tonights_rules_leave_the_groups_alone(client, circle, store):
    page = post(client, tapped(client, circle, *THREE), preset="Turnier")
    assert "Heute anders als sonst." in words(page)
    assert list_of(store, post(client, page)).scoring == "seeger_fabian"
    assert circle.open().terms.scoring == "plain"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name3": ""}, "mindestens drei Spieler"),
        ({"name4": "Udo", "name5": "Paul", "key": "Örs"}, "an zwei Dreiertischen"),
        ({"guest": "tom"}, "Gast: „tom“ gibt es schon"),
        ({"seat_guest": ""}, "Gast: Der Name fehlt"),
        ({"name3": "Tom"}, "Tom"),
        ({"stake_cents": "viel"}, "Einsatz:"),
        ({"date": "2150-01-01"}, "Jahr des Datums"),
    ],
)
def test_a_refusal_keeps_the_seats_and_stores_nothing(client, circle, changes, message):
    refused = post(client, tapped(client, circle), **SEATS | changes)
    assert refused.status_code == 422
    assert message in " ".join(re.findall(r'role="alert">([^<]*)', refused.text))
    assert fields(refused)["name1"] == "Tom"
    assert not circle.open().lists


def test_a_running_list_is_pointed_to_and_a_finished_one_is_not(client, circle):
    day = evening_day().isoformat()
    ended = circle.play(day, THREE, (0, 48), length=1)
    running = circle.play(day, ["Udo", "Tom", "Mia"])
    page = tapped(client, circle)
    assert "Heute läuft schon eine Liste Mitschreiben Udo, Tom und Mia" in words(page)
    assert f"/liste/{running.edit_token}" in page.text
    assert ended.edit_token not in page.text


@pytest.mark.parametrize(("hour", "day"), [(5, 11), (6, 12), (23, 12)])
def test_an_evening_lasts_until_six_in_the_morning(hour, day):
    with patch.object(clock, "datetime") as faked:
        faked.datetime.now.return_value = datetime.datetime(2026, 3, 12, hour, 59).astimezone()
        assert evening_day() == datetime.date(2026, 3, day)


def test_the_reading_link_starts_nothing_and_is_told_no_secret(client, circle):
    running = circle.play(evening_day().isoformat(), THREE)
    view = circle.open().view_token
    assert client.get(f"/runde/{view}/neu").status_code == 403
    assert client.post(f"/runde/{view}/neu", data=SEATS).status_code == 403
    told = client.get(f"/runde/{view}/geraet.json")
    assert [name for name, _ in told.json["members"]] == [
        "Lena",
        "Mia",
        "Örs",
        "Paul",
        "Tom",
        "Udo",
    ]
    for secret in (circle.token, running.edit_token, running.view_token, "cents"):
        assert secret not in told.text
    again = client.get(told.request.path, headers={"If-None-Match": told.headers["ETag"]})
    assert again.status_code == 304


def test_a_next_list_begun_offline_gets_the_present_names(client, circle):
    before, tom = circle.play("2026-03-05", THREE, (0, 48)), circle.id_of("Tom")
    circle.change(members.change_member, tom, name="Thomas")
    address = f"/api/v1/lists/{before.edit_token}/next?id=offline&members=,{tom},"
    state = client.post(address, json={"players": THREE}).json
    assert state["list"]["players"] == ["Lena", "Thomas", "Mia"]
    assert len(circle.open().lists) == 2


def test_a_result_names_the_year_and_leads_to_the_reading_link_only(client, circle):
    circle.type_in("2026-01-08", Udo=100, Tom=10)
    ended = circle.play("2026-03-05", THREE, (1, 48), length=1)
    for screen in ("", "?ansicht=menue"):
        page = client.get(f"/liste/{ended.edit_token}{screen}")
        assert f'href="http://localhost/runde/{circle.open().view_token}"' in page.text
        assert circle.token not in page.text
    line = "Neuer Stand 2026: 1. Udo 100 · 2. Tom 58 · 3. Lena 0 · 3. Mia 0"
    assert line in words(client.get(f"/liste/{ended.edit_token}"))


def test_a_pasted_link_opens_the_group(client, circle):
    view = circle.open().view_token
    link = f"http://localhost/runde/{view} und http://localhost/runde/{circle.token}danke"
    assert client.post("/link", data={"link": link}).location == f"/runde/{circle.token}"


def found(client, stored, **typed):
    return client.post(f"/runde/aus-liste/{stored.edit_token}", data={"once": ONCE, **typed})


def test_a_finished_list_founds_one_group_whose_link_no_other_form_gets(client, circle, store):
    head = {"title": "Freitag", "scoring": "seeger_fabian", "rules": {"ramsch": True}, "length": 1}
    ended = circle.single("2026-03-06", THREE, (0, 48), **head)
    first, second = found(client, ended), found(client, ended)
    assert first.location == second.location
    group = store.groups.open(first.location.removesuffix("?erledigt=angelegt")[-32:])
    assert "Bitte aufbewahren. Link an mich senden" in words(client.get(first.location))
    assert (group.terms.title, group.terms.scoring) == ("Freitag", "seeger_fabian")
    assert group.terms.rules.ramsch
    assert [(one.name, one.guest) for one in group.roster] == [(name, False) for name in THREE]
    assert [one.id for one in group.lists] == [ended.id]
    other = found(client, ended, once="b" * 32)
    assert other.status_code == 409
    assert group.edit_token not in other.text
    assert client.post(f"/runde/aus-liste/{ended.view_token}").status_code == 403


@pytest.mark.parametrize(
    ("paid", "left"), [("ja", {}), ("nein", {"Lena": 96, "Tom": -48, "Mia": -48})]
)
def test_a_list_for_money_is_asked_about_before_it_joins(client, circle, paid, left):
    ended = circle.single("2026-03-06", THREE, (0, 48), rules={"stake_cents": 1}, length=1)
    question = found(client, ended, into=circle.token)
    assert "schon bezahlt?" in words(question)
    assert not circle.open().lists
    assert post(client, question, paid=paid).location == f"/runde/{circle.token}"
    assert len(circle.open().lists) == 1
    assert circle.balances() == left


def test_a_new_name_from_the_group_is_not_undone_on_one_list(client, circle, store):
    single = circle.single("2026-03-06", THREE, (0, 48))
    page = f"/liste/{single.edit_token}"
    hint = r"<p([^>]*)>Ein anderer Name ist für die Runde eine andere Person"
    assert "hidden" in re.search(hint, client.get(f"{page}?ansicht=einstellungen").text)[1]
    store.groups.adopt(circle.token, single.edit_token, None, paid=False)
    assert "hidden" not in re.search(hint, client.get(f"{page}?ansicht=einstellungen").text)[1]
    deal = store.add_deal(single.edit_token, read_deal({"kind": "passed"})).changes[-1]
    circle.change(members.change_member, circle.id_of("Lena"), name="Li")
    renaming = store.open(single.edit_token).changes[-1]

    for screen in (page, f"{page}?ansicht=verlauf"):
        offered = re.sub(r"<button[^>]* hidden>", "", client.get(screen).text)
        assert f'value="{deal.id}"' in offered
        assert f'value="{renaming.id}"' not in offered
    assert "Name in der Runde geändert" in words(client.get(f"{page}?ansicht=verlauf"))
    with pytest.raises(Conflict, match="in der Runde geändert"):
        store.undo(single.edit_token, renaming.id)
