import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    expect_installed,
    expect_list,
    expect_saved,
    expect_stored,
    expect_totals,
    open_list,
    overflow,
    stored,
    tap,
    visit,
)

NAMES = ("Lena", "Tom", "Mia")
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def name_players(page, names=NAMES):
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Spieler {seat}").fill(name)


def started(page, server):
    page.wait_for_url(re.compile("/liste/"))
    token = re.search(r"/liste/(\w+)", page.url)[1]
    return server.json("GET", f"/api/v1/lists/{token}")["list"]


def open_file(page, content):
    file = {"name": "liste.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Liste aus Datei öffnen").set_input_files(file)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_preset_and_single_rules_start_a_list(phone, server, scripts):
    page = phone(java_script_enabled=scripts)
    page.goto("/")
    tap(page, "Vierter Spieler")
    name_players(page, (*NAMES, "Ute"))
    tap(page, "Hausregeln", "Kneipe", "Ramsch, wenn", "Geld")
    page.get_by_label("Einsatz").fill("½")
    page.get_by_label("Einsatz").press("Enter")
    skat_list = started(page, server)
    rules = skat_list["rules"]
    assert (rules["kontra"], rules["ramsch"], rules["stake_cents"]) == (True, False, 0.5)
    assert (skat_list["players"], skat_list["length"]) == ([*NAMES, "Ute"], 48)


def test_remembered_rules_show_on_the_first_screen(phone):
    page = phone(viewport={"width": 360, "height": 640})
    page.goto("/")
    tap(page, "Hausregeln", "Kneipe", "Geld")
    page.get_by_label("Einsatz").fill("1/4")
    page.get_by_label("Einsatz").blur()
    page.reload()
    expect(page.get_by_text("Kontra, Bock, Ramsch · 0,25 Cent je Punkt")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    expect(control(page, "Liste starten")).to_be_in_viewport(ratio=1)


def test_after_back_the_same_names_start_another_list(phone):
    page = phone(service_workers="block")
    page.goto("/")
    addresses = set()
    name_players(page)
    for before in ([], ["Neue Liste"]):
        tap(page, *before, "Liste starten")
        page.wait_for_url(re.compile("/liste/"))
        addresses.add(page.url)
        page.go_back()
    assert len(addresses) == 2


def test_a_shared_list_starts_without_a_network(page, server):
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    expect_installed(page)
    page.context.set_offline(True)
    name_players(page)
    tap(page, "Liste starten")
    expect_totals(page, 0, 0, 0)
    page.context.set_offline(False)
    expect_saved(page)
    assert started(page, server)["players"] == list(NAMES)


def test_a_device_only_list_sends_no_name_and_warns_before_it_goes(page):
    sent = []
    page.context.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.goto("/")
    name_players(page)
    tap(page, "Nur auf diesem Gerät")
    expect(page.get_by_text("nach sieben Tagen")).to_be_visible()
    control(page, "Liste starten").dblclick()
    expect_list(page)
    expect_totals(page, 0, 0, 0)
    page.goto("/")
    expect(page.get_by_role("listitem")).to_have_text(
        [re.compile("Lena, Tom und Mia.*Spiel 1 von 36.*nur auf diesem Gerät", re.DOTALL)]
    )
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    tap(page, "Links sichern", "Entfernen")
    expect(control(page, "Zurückholen")).to_be_visible()
    assert stored(page, "lists") == []
    assert "für immer gelöscht" in asked[0]
    assert sent
    assert not any("Lena" in request for request in sent)


def test_device_only_cannot_be_chosen_before_the_script_has_come(phone):
    page = phone(service_workers="block")
    page.route("**/*.js", lambda route: route.abort())
    page.goto("/")
    expect(control(page, "Liste starten")).to_be_visible()
    expect(page.get_by_label("Nur auf diesem Gerät")).to_be_disabled()


def test_blocked_storage_starts_shared_lists_only(page, server):
    page.add_init_script(BLOCK_STORAGE)
    page.goto("/?modus=dunkel")
    name_players(page)
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    expect(page.get_by_text("voll oder gesperrt")).to_be_visible()
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    assert started(page, server)["players"] == list(NAMES)
    assert page.url.endswith("?modus=dunkel")


def test_a_file_opens_as_a_list_and_a_bad_one_says_why(page):
    page.goto("/")
    for content, cause in [
        (b"Spieler;Wert", "kein JSON"),
        (b"[1]", "keine Skatliste"),
        (b'{"players": ["a", "b", 3]}', "„players.2“ muss ein Text sein"),
        (
            json.dumps({"players": NAMES, "deals": [{**KREUZ, "spitzen": 12}]}).encode(),
            "Spiel 1: Spitzen",
        ),
    ]:
        open_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    open_file(page, json.dumps({"players": NAMES, "deals": [KREUZ]}).encode("utf-8-sig"))
    expect_totals(page, 0, 36, 0)
    assert "/geraet#" in page.url


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_is_accessible_with_everything_showing(phone, new_list, axe, scheme):
    page = phone(color_scheme=scheme, viewport={"width": 320, "height": 560})
    open_list(page, new_list())
    expect_totals(page, 0, 0, 0)
    expect_stored(page)
    visit(page, "/")
    expect(page.get_by_role("listitem")).to_have_count(1)
    tap(page, "Links sichern", "Schriftgröße")
    axe(page)
    tap(page, "Neue Liste", "Lena", "Gast")
    axe(page)
    tap(
        page,
        "Lena",
        "Andere Namen",
        "Hausregeln",
        "Kneipe",
        "Bockrunden",
        "Ramsch im",
        "Bierlachs im",
        "Geld",
        "Liste starten",
    )
    expect(page.get_by_label("Spieler 1")).to_be_focused()
    axe(page)
    assert overflow(page)[0] == 0


def test_a_message_goes_when_its_field_is_mended(page):
    page.goto("/")
    page.get_by_role("button", name="Liste starten").click()
    expect(page.get_by_text("Spieler 1: Der Name fehlt.")).to_be_visible()
    page.get_by_label("Spieler 1").fill("Lena")
    expect(page.get_by_text("Der Name fehlt.")).to_be_hidden()


def test_a_webmaster_finds_the_code_from_the_start_page(page):
    page.goto("/")
    page.get_by_role("link", name="In eine Website einbetten").click()
    expect(page.get_by_role("button", name="Code kopieren")).to_be_visible()
