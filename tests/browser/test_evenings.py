"""Founding a group and adding earlier evenings to it, as far as scripts take part."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import eventually, expect_list, expect_stored, open_list, tap, visit
from tests.browser.test_start import name_players


@pytest.fixture
def group(server):
    terms = {"title": "Runde", "members": ["Lena", "Tom", "Mia"]}
    return server.json("POST", "/api/v1/groups", terms)["links"]


def test_back_after_founding_makes_no_second_group(page):
    visit(page, "/runde")
    page.get_by_label("Name der Runde").fill("Donnerstagsrunde")
    page.get_by_label("Mitglieder").fill("Lena, Tom, Mia")
    tap(page, "Runde anlegen")
    expect(page.get_by_role("link", name="Link an mich senden")).to_be_visible()
    page.wait_for_load_state()
    page.go_back()
    tap(page, "Runde anlegen")
    expect(page.get_by_text("Name der Runde: Bitte einen Namen eingeben.")).to_be_visible()


def test_totals_take_their_minus_from_a_key_and_survive_a_reload(page, server, group):
    visit(page, f"{group['edit']}/ergebnis")
    tom = page.get_by_label("Tom", exact=True)
    expect(tom).to_have_attribute("inputmode", "numeric")
    tom.fill("48")
    page.get_by_role("button", name="Vorzeichen wechseln: Tom").click()
    page.reload()
    expect(tom).to_have_value("-48")
    tap(page, "Speichern")
    expect(page.get_by_text("Gespeichert.", exact=True)).to_be_visible()
    assert server.json("GET", group["api"])["results"][0]["totals"] == {"Tom": -48}


def test_the_device_offers_only_lists_that_the_group_lacks(page, server, group, new_list):
    old, held = new_list(title="Alt"), new_list(title="Schon da")
    for count, state in enumerate((old, held), 1):
        open_list(page, state)
        expect_stored(page, count)
    server.json("POST", f"{group['api']}/adopt", {"link": held["links"]["edit"]})
    visit(page, f"{group['edit']}/uebernehmen")
    expect(page.get_by_role("checkbox", name="Alt")).to_be_visible()
    expect(page.get_by_role("checkbox")).to_have_count(1)


def test_a_list_that_only_the_device_has_is_sent_and_adopted(page, server, group):
    visit(page, "/")
    name_players(page)
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    expect_list(page)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect(page.get_by_text("nur auf diesem Gerät gespeichert").first).to_be_visible()
    visit(page, f"{group['edit']}/uebernehmen")
    page.get_by_label("kommt dafür auf den Server").check()
    page.route("**/api/v1/lists*", lambda route: route.abort())
    page.context.set_offline(True)
    tap(page, "Übernehmen")
    expect(page.get_by_text("Noch nicht übernommen.")).to_be_visible()
    page.unroute_all()
    page.context.set_offline(False)
    tap(page, "Übernehmen")
    expect(page).to_have_url(re.compile("/abend/"))
    state = server.json("GET", group["api"])
    assert [(one["played"], one["adopted"]) for one in state["lists"]] == [(1, True)]


def test_an_adopted_link_is_not_offered_again_as_unsaved(page, group, new_list):
    own, other = (new_list(players=["Lena", "Tom", "Mia"], date=f"2026-03-0{day}") for day in "56")
    open_list(page, own)
    expect_stored(page)
    visit(page, f"{group['edit']}/uebernehmen")
    page.get_by_role("checkbox").check()
    page.get_by_role("textbox", name="Link").fill(other["links"]["edit"])
    tap(page, "Übernehmen")
    expect(page.get_by_role("heading", name="Vor dem Übernehmen")).to_be_visible()
    tap(page, "Übernehmen")
    expect(page).to_have_url(re.compile("erledigt="))
    eventually(page, lambda: page.evaluate("localStorage['skatliste.typed']"), "{}".__eq__)
