"""Seating as people do it: Back, a missing name, a second organiser, with and without scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import FOUR, expect_ready, tap


@pytest.fixture
def links(server):
    sent = {"title": "Preisskat", "players": [*FOUR, "Udo"], "rules": {"loss_fee_cents": [50]}}
    return server.json("POST", "/api/v1/competitions", sent)["links"]


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def organiser(request, phone, links):
    page = phone(java_script_enabled=request.param)
    page.goto(links["edit"])
    return page


def test_back_after_the_draw_leads_to_the_series_that_is_seated(organiser, server, links):
    tap(organiser, "Erste Serie setzen")
    tap(organiser, "Tische besetzen")
    organiser.wait_for_url("**erledigt=gesetzt")
    organiser.go_back()
    expect(organiser.get_by_role("heading", level=1)).to_have_text("Serie 1 ist schon gesetzt")
    tap(organiser, "Serie 1 neu setzen")
    organiser.get_by_label("Udo").uncheck()
    tap(organiser, "Tische besetzen")
    organiser.wait_for_url("**erledigt=gesetzt")
    [series] = server.json("GET", links["api"])["series"]
    assert sorted(series["tables"][0]["players"]) == sorted(FOUR)


def test_back_finds_the_series_also_from_an_address_without_its_number(page, links, axe):
    page.goto(f"{links['edit']}/serie/neu")
    tap(page, "Tische besetzen")
    page.wait_for_url("**erledigt=gesetzt")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Serie 1 ist schon gesetzt")
    axe(page)


def test_a_missing_name_is_added_in_the_seating_form(organiser, server, links):
    tap(organiser, "Erste Serie setzen")
    organiser.get_by_label("Datum").fill("2030-01-02")
    organiser.get_by_label("Udo").uncheck()
    organiser.get_by_text("Jemand fehlt auf der Liste").click()
    organiser.get_by_label("Teilnehmer").fill("Hilde 0171 1234567")
    tap(organiser, "Eintragen")
    expect(organiser.get_by_text("Eingetragen und angehakt: Hilde.")).to_be_in_viewport()
    expect(organiser.get_by_label("Teilnehmer")).to_have_value("")
    expect_ready(organiser)
    organiser.reload()
    expect(organiser.get_by_label("Hilde")).to_be_checked()
    tap(organiser, "Tische besetzen")
    organiser.wait_for_url("**erledigt=gesetzt")
    [series] = server.json("GET", links["api"])["series"]
    assert series["date"] == "2030-01-02"
    assert sorted(series["tables"][0]["players"]) == sorted([*FOUR, "Hilde"])


def test_settings_left_open_keep_what_another_has_changed(organiser, server, links):
    tap(organiser, "Einstellungen")
    organiser.get_by_label("Titel").fill("Herbstskat")
    other = {"title": "Pokal", "rounds": 9, "rules": {"loss_fee_cents": [100], "kontra": True}}
    theirs = server.json("PATCH", links["api"], other)
    tap(organiser, "Speichern")
    expect(organiser.get_by_text("geändert: Titel (jetzt „Pokal“).")).to_be_visible()
    tap(organiser, "Speichern")
    organiser.wait_for_url("**erledigt=vereint")
    state = server.json("GET", links["api"])
    assert (state["title"], state["rounds"], state["rules"]) == ("Herbstskat", 9, theirs["rules"])
