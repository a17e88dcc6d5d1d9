"""The share screen, for lists on the server and on the device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import expect_list, tap, visit
from tests.browser.test_links import link_card

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def start_on_device(page):
    page.goto("/")
    for number, name in enumerate(["Özlem", "Tom", "Mia"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true })")
    page.get_by_role("checkbox", name="Nur auf diesem Gerät").check()
    tap(page, "Liste starten")
    expect_list(page)
    tap(page, "Eingepasst", "Teilen")


@pytest.fixture
def links(new_list):
    return new_list(title="Grüne Runde", date="2026-12-26", deals=[KREUZ])["links"]


def test_a_qr_code_is_fetched_only_when_it_shows(page, links):
    asked = []
    page.on("request", lambda request: "qr.svg" in request.url and asked.append(request.url))
    visit(page, links["edit"])
    tap(page, "Liste")
    expect_list(page)
    assert not asked
    with page.expect_response(f"{links['view']}/qr.svg"):
        tap(page, "Teilen")
    assert asked == [f"{links['view']}/qr.svg"]
    with page.expect_response(f"{links['edit']}/qr.svg"):
        tap(page, "Mitschreiben lassen")


@pytest.mark.parametrize("host", ["127.0.0.1", "kneipe.test"])
def test_the_reading_link_is_copied_also_on_plain_http(page, links, host):
    visit(page, links["edit"].replace("127.0.0.1", host))
    tap(page, "Teilen", "Link kopieren")
    expect(page.get_by_role("button", name="Kopiert")).to_be_visible()
    page.goto("/vordruck")
    field = page.get_by_label("Anzahl der Spiele")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(links["view"].replace("127.0.0.1", host))


def test_the_phone_goes_on_with_replaced_links(page, server, links):
    visit(page, links["edit"])
    tap(page, "Teilen", "Link zum Mitlesen ersetzen", "Alten Leselink sperren")
    expect(page.get_by_text("Der Link zum Mitlesen ist ersetzt.")).to_be_visible()
    tap(page, "Link zum Mitschreiben ersetzen", "Alten Schreiblink sperren")
    expect(page.get_by_text("Der Link zum Mitschreiben ist ersetzt.")).to_be_visible()
    view = page.get_by_role("textbox", name="Link zum Mitlesen").input_value()
    addresses = [links["view"], links["edit"], view, page.url]
    assert [server.request("GET", it).status for it in addresses] == [404, 404, 200, 200]


def test_deleting_needs_the_network_and_says_so(page, server, links):
    visit(page, links["edit"])
    tap(page, "Teilen", "Liste löschen")
    download = page.get_by_role("link", name="PDF zum Drucken")
    page.context.set_offline(True)
    expect(download).to_be_disabled()
    tap(page, "Endgültig löschen")
    expect(page.locator(".share [role=alert]")).to_contain_text("Verbindung")
    assert server.request("GET", links["view"]).status == 200
    page.context.set_offline(False)
    expect(download).to_be_enabled()
    tap(page, "Endgültig löschen")
    expect(page).to_have_url(f"{server.url}/")
    assert server.request("GET", links["view"]).status == 404


def test_the_file_that_the_browser_makes_is_the_servers(page, server, links):
    visit(page, links["edit"])
    tap(page, "Teilen")
    with page.expect_download() as download:
        tap(page, "Als Datei speichern")
    assert download.value.suggested_filename == "Grüne Runde 2026-12-26.json"
    saved = json.loads(download.value.path().read_bytes())
    assert saved == server.json("GET", f"{links['view']}/liste.json")


def test_a_list_that_waits_for_the_server_says_so(phone):
    page = phone(service_workers="block")
    page.route("**/api/**", lambda route: route.abort())
    start_on_device(page)
    tap(page, "Senden und Liste teilen")
    expect(link_card(page, "view").get_by_text("noch nicht auf dem Server")).to_be_visible()
    page.unroute("**/api/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("textbox", name="Link zum Mitlesen")).not_to_have_value("")


def test_a_list_on_the_device_leaves_it_only_by_a_tap_that_says_so(page, server, axe):
    posted = []
    page.context.on("request", lambda it: it.method != "GET" and posted.append(it.url))
    start_on_device(page)
    expect(page.get_by_text("nach sieben Tagen ohne Besuch")).to_be_visible()
    axe(page)
    tap(page, "Großanzeige")
    expect(page.get_by_role("region", name="Spielstand")).to_contain_text("1. Özlem 0")
    page.go_back()
    assert not posted
    with page.expect_download() as download:
        tap(page, "Senden und PDF erstellen")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert posted == [f"{server.url}/api/v1/sheet.pdf"]
    tap(page, "Senden und Liste teilen")
    expect(page.get_by_role("link", name="PDF zum Drucken")).to_be_enabled()
    view = page.get_by_role("textbox", name="Link zum Mitlesen").input_value()
    assert len(server.json("GET", f"{view}/liste.json")["deals"]) == 1
