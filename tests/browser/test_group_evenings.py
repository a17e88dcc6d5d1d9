"""A group on a phone: starting its evenings, with a network and without."""

import json

from playwright.sync_api import expect

from tests.browser import test_offline
from tests.browser.tapping import (
    control,
    eventually,
    expect_installed,
    expect_list,
    expect_ready,
    expect_saved,
    expect_totals,
    expect_waiting,
    open_list,
    tap,
    visit,
)
from tests.browser.test_start import KREUZ, open_file

own_server = test_offline.own_server

MEMBERS = ["Lena", "Tom", "Mia", "Jürgen", "Sabine"]
THREE = MEMBERS[:3]


def new_group(server, **terms):
    terms = {"title": "Donnerstagsrunde", "members": MEMBERS, **terms}
    return server.json("POST", "/api/v1/groups", terms)


def start_evening(page, *names):
    tap(page, "Abend starten")
    expect_ready(page)
    tap(page, *names, "Liste starten")
    expect_list(page)


def held(server, links):
    return [(one["players"], one["played"]) for one in server.json("GET", links["api"])["lists"]]


def test_two_lists_begun_offline_join_after_a_new_link_and_a_new_name(page, own_server):
    group = new_group(own_server)
    links = group["links"]
    visit(page, links["edit"])
    expect_installed(page)
    own_server.json("PATCH", f"{links['api']}/members/{group['members'][1]['id']}", {"name": "Tim"})
    new = own_server.json("POST", f"{links['api']}/links", {"replace": "edit"})["links"]
    own_server.stop()

    visit(page, links["edit"])
    start_evening(page, *THREE)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Menü", "Abrechnen")
    expect(control(page, "Zur Runde")).to_have_attribute("href", links["edit"])
    expect(control(page, "Feste Runde")).to_have_count(0)
    expect(page.get_by_role("heading", name="Neuer Stand")).to_have_count(0)
    tap(page, "Neue Liste", "Mia", "Herz", "mit 1", "Gewonnen")
    expect_waiting(page)

    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Diese Liste ist noch nicht in der Runde.")).to_be_visible()
    visit(page, new["edit"])
    wanted = [(["Lena", "Tim", "Mia"], 1), (["Tim", "Mia", "Lena"], 1)]
    eventually(page, lambda: sorted(held(own_server, new)), wanted.__eq__)


def test_a_hanging_network_does_not_keep_the_evening_from_starting(phone, server):
    page = phone(timezone_id="Europe/Berlin")
    links = new_group(server, rules={"kontra": True})["links"]
    visit(page, links["edit"])
    expect_installed(page)
    page.clock.set_system_time("2026-03-13T05:30:00+01:00")
    visit(page, "/")
    page.context.route(f"{links['edit']}/**", lambda _: None)
    tap(page, "Abend starten")
    expect(page.locator("#without-network")).to_contain_text("Wie immer: Kontra, offenes Ende.")
    tap(page, *THREE, "Liste starten")
    expect_saved(page)
    assert [one["date"] for one in server.json("GET", links["api"])["lists"]] == ["2026-03-12"]


def test_a_second_phone_hears_of_the_list_and_seats_a_latecomer(phone, server, axe):
    links = new_group(server)["links"]
    first, second = phone(), phone()
    visit(second, f"{links['edit']}/neu")
    visit(first, links["edit"])
    start_evening(first, *THREE)
    expect(second.get_by_text("Heute läuft schon eine Liste")).to_be_visible()
    visit(second, "/")
    axe(second)
    tap(second, "Heutige Liste")
    expect_list(second)
    tap(second, "Menü", "Einstellungen", "Jemand kommt", "Jürgen", "Speichern")
    eventually(second, lambda: held(server, links), [([*THREE, "Jürgen"], 0)].__eq__)


def test_a_club_finds_its_names_and_is_told_how_six_play(page, server, axe):
    names = [f"{first} {last}" for first in MEMBERS for last in "ABCDEFGHIJKL"]
    links = new_group(server, members=names)["links"]
    visit(page, f"{links['edit']}/neu")
    expect(control(page, "Liste starten")).to_be_in_viewport()
    axe(page)
    page.get_by_label("Namen suchen").fill("tom l")
    expect(page.locator("[name=key]").filter(visible=True)).to_have_count(1)
    tap(page, "Tom L", "Lena A", "Mia C", "Mia D", "Mia E", "Mia F")
    expect(page.get_by_text("an zwei Dreiertischen")).to_be_in_viewport()
    page.reload()
    tap(page, "Mia E", "Liste starten")
    expect_saved(page)
    assert held(server, links) == [(["Tom L", "Lena A", "Mia C", "Mia D"], 0)]


def test_a_device_only_list_founds_a_group_and_the_next_is_offered_to_it(page, server, new_list):
    ended = {"players": THREE, "length": 1, "deals": [KREUZ]}
    visit(page, "/")
    open_file(page, json.dumps({"title": "Freitag", **ended}).encode())
    expect_list(page)
    control(page, "Feste Runde").dblclick()
    expect(control(page, "Abend starten")).to_be_visible()
    links = {"api": page.url.replace("runde", "api/v1/groups")}
    other = new_list(**ended)
    open_list(page, other)
    tap(page, "In „Freitag“ übernehmen")
    expect(control(page, "Abend starten")).to_be_visible()
    assert held(server, links) == [(THREE, 1)] * 2


def test_groups_and_their_unsent_lists_move_to_a_new_phone(phone, server):
    links, old, new = new_group(server)["links"], phone(), phone()
    visit(old, new_group(server, title="Nachbarn")["links"]["view"])
    visit(old, links["edit"])
    expect_installed(old)
    old.context.route("**/api/**", lambda route: route.abort())
    start_evening(old, *THREE)
    visit(old, "/umzug")
    expect(old.get_by_text("2 Runden")).to_be_visible()
    visit(new, old.get_by_label("Umzugslink").input_value())
    tap(new, "Übernehmen", "Zu meinen Listen")
    expect(new.locator("#groups b")).to_have_text(["Donnerstagsrunde", "Nachbarn"])
    expect(control(new, "Abend starten")).to_have_attribute("href", f"{links['edit']}/neu")
    eventually(new, lambda: held(server, links), [(THREE, 0)].__eq__)

    server.request("DELETE", links["api"])
    new.reload()
    expect(new.get_by_text("Dieser Link gilt nicht mehr")).to_be_visible()
    expect(control(new, "Abend starten")).to_have_count(0)


def test_without_a_network_the_group_leads_to_the_list_that_this_phone_began(page, own_server):
    links = new_group(own_server)["links"]
    visit(page, links["edit"])
    expect_installed(page)
    start_evening(page, *THREE)
    expect_saved(page)
    own_server.stop()

    page.go_back()
    expect(control(page, "Mitschreiben")).to_contain_text("Lena, Tom und Mia")
    visit(page, links["edit"])
    tap(page, "Heutige Liste")
    expect_totals(page, 0, 0, 0)


def test_undoing_passes_over_a_new_name_from_the_group(page, server):
    group = new_group(server)
    links = group["links"]
    visit(page, links["edit"])
    start_evening(page, *THREE)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_saved(page)
    server.json("PATCH", f"{links['api']}/members/{group['members'][1]['id']}", {"name": "Tim"})
    expect(control(page, "Tim")).to_be_visible()
    tap(page, "Rückgängig")
    eventually(page, lambda: held(server, links), [(["Lena", "Tim", "Mia"], 0)].__eq__)
