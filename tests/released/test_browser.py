"""Today's pages on a phone that a release has left its storage on, with that release's database."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import conftest as shared
from tests.browser.tapping import control, expect_saved, expect_totals, tap
from tests.released import recorded, refuse, storage
from tests.released.answers import differences
from tests.servers import Server

browser = shared.browser
launch_options = shared.launch_options
page_faults = shared.page_faults
phone = shared.phone
playwright = shared.playwright


@pytest.fixture
def server(release, tmp_path):
    with Server(shutil.copytree(release / "instance", tmp_path / "instance")) as running:
        yield running


@pytest.fixture
def page(release, server, phone):
    page = phone(service_workers="block")
    storage.load(page, recorded(release, "storage.json", server.url))
    return page


@pytest.fixture
def shown(release, server):
    return recorded(release, "phone.json", server.url)


def link(page, title):
    return page.get_by_role("link").filter(has_text=title)


def open_held(page, title):
    page.goto("/")
    link(page, title).click()
    page.wait_for_function("() => history.state")


def test_the_phone_shows_its_lists_and_settings_without_the_api(release, server, page, shown):
    page.route("**/api/**", lambda route: route.abort())
    for title, totals in shown["totals"].items():
        open_held(page, title)
        expect_totals(page, *totals)

    expect(control(page, "Eichel")).to_be_visible()
    tap(page, "Menü", "Einstellungen")
    expect(page.get_by_label("Deutsches Blatt")).to_be_checked()
    expect(page.get_by_label("Bildschirm anlassen")).to_be_checked()

    page.goto("/")
    expect(page.locator("#agreed")).to_have_text("Kontra, Bock, Ramsch")
    competition = recorded(release, "reads.json", server.url)["the competition"]["answer"]
    link(page, competition["title"]).click()
    page.wait_for_url(competition["links"]["edit"])


def test_what_waits_on_the_phone_reaches_the_server(server, page, shown):
    api = shown["waiting"]["api"]
    assert list(differences(shown["sent"], server.json("GET", api)))
    open_held(page, shown["half_entered_in"])
    expect_saved(page)
    refuse(differences(shown["sent"], server.json("GET", api)))

    tap(page, "Gewonnen")
    expect_saved(page)
    deals = [*shown["sent"]["list"]["deals"], shown["completed"]]
    refuse(differences(deals, server.json("GET", api)["list"]["deals"]))

    open_held(page, shown["unsent"])
    page.wait_for_url("**/liste/*")
    expect_saved(page)
    players = server.json("GET", page.url.replace("/liste/", "/api/v1/lists/"))["result"]["players"]
    assert [str(player["total"]) for player in players] == shown["totals"][shown["unsent"]]

    page.goto("/")
    held = page.get_by_role("listitem").filter(has_text=shown["device_only"])
    expect(held).to_contain_text("nur auf diesem Gerät")
