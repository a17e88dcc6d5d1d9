"""Browsers at and below the oldest that Skatliste serves, imitated by taking features away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    entries,
    expect_installed,
    expect_ready,
    expect_totals,
    overflow,
    tap,
    visit,
)
from tests.browser.test_start import NAMES, name_players

NO_FIND_LAST = "delete Array.prototype.findLast; delete Array.prototype.findLastIndex"
NOTICE = "Dieser Browser ist veraltet"


def without_has(route):
    """Chromium drops a selector that it does not know, as an old browser drops `:has`."""
    response = route.fetch()
    route.fulfill(response=response, body=response.text().replace(":has(", ":lacks("))


def expect_only_the_stop(page_faults):
    assert page_faults
    assert all("too old" in fault for fault in page_faults)
    page_faults.clear()


def test_a_current_browser_gets_no_notice(page):
    page.goto("/")
    expect(page.get_by_text(NOTICE)).to_be_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_an_old_browser_is_told_so_and_keeps_a_list(phone, server, page_faults, scripts):
    page = phone(service_workers="block")
    page.route("**/*.css", without_has)
    if not scripts:
        page.add_init_script(NO_FIND_LAST)
    page.goto("/")
    expect(page.get_by_text(NOTICE)).to_be_in_viewport()
    name_players(page)
    tap(page, "Liste starten")
    page.wait_for_url(re.compile("/liste/"))
    expect_ready(page)
    expect(page.get_by_text(NOTICE)).to_be_visible()
    expect(control(page, "Ramsch eintragen")).to_be_hidden()
    page.locator("[name=declarer][value='1']").check()
    tap(page, "Kreuz", "mit 2")
    expect(page.get_by_label("Kreuz", exact=True)).to_have_css("appearance", "auto")
    tap(page, "Gewonnen")
    expect_totals(page, 0, 36, 0)
    page.locator("[name=declarer][value='2']").check()
    page.locator("[name=game][value=null]").check()
    page.locator("[name=null][value='23']").check()
    tap(page, "Gewonnen")
    expect_totals(page, 0, 36, 23)
    assert overflow(page)[0] == 0
    if not scripts:
        api = page.url.replace("/liste/", "/api/v1/lists/")
        assert entries(server, {"links": {"api": api}}) == [36, 23]
        expect_only_the_stop(page_faults)


@pytest.mark.parametrize("scripts", [True, False])
def test_an_old_browser_enters_a_ramsch(phone, new_list, scripts):
    page = phone(service_workers="block", java_script_enabled=scripts)
    page.route("**/*.css", without_has)
    visit(page, new_list(rules={"ramsch": True})["links"]["edit"])
    page.locator("[name=kind][value=ramsch]").check()
    page.locator("[name=losers][value='1']").check()
    page.locator("[name=ramsch_augen]").fill("70")
    tap(page, "Ramsch eintragen")
    expect_totals(page, 0, -70, 0)


def test_an_old_browser_gets_rid_of_the_service_worker(page, new_list, page_faults):
    page.goto("/")
    expect_installed(page)
    page.add_init_script(NO_FIND_LAST)
    page.goto(new_list()["links"]["edit"])
    expect(control(page, "Eingepasst")).to_be_visible()
    expect_totals(page, 0, 0, 0)
    page.wait_for_function("() => !navigator.serviceWorker.controller")
    page.wait_for_load_state()
    expect_only_the_stop(page_faults)


def test_the_organisers_progress_ends_without_abort_signal_timeout(page, server):
    page.add_init_script("delete AbortSignal.timeout")
    document = {"title": "Altes iPhone", "players": NAMES}
    links = server.json("POST", "/api/v1/competitions", document)["links"]
    server.json("POST", f"{links['api']}/series", {"seating": "draw"})
    served = page.goto(f"{links['edit']}/drucken")
    assert "data-ready" not in served.text()
    expect(page.get_by_role("link", name="PDF öffnen")).to_be_enabled(timeout=60_000)
