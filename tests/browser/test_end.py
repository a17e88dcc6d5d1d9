"""The end of a list: its result, sharing it, and the ways on and back."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    entries,
    eventually,
    expect_all_screens,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    pause,
    tap,
    wait_out_guard,
)

GRAND = {"declarer": 1, "game": "grand", "spitzen": 4, "won": True}
ENDED = {"title": "Runde", "scoring": "plain", "length": 1, "deals": [GRAND]}
SHEET = """
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file], text }) => {
    // `event` is set only while the tap's handler runs, so nothing was awaited before.
    shared.push({ name: file.name, type: file.type, text, during: window.event?.type });
    if (window.refusal) throw new DOMException("", refusal);
  };
"""


def saved_picture(page):
    with page.expect_download() as download:
        tap(page, "Ergebnis teilen")
    with Image.open(download.value.path()) as picture:
        return picture.convert("RGB")


def test_the_share_sheet_gets_picture_and_text_at_once_and_offline(page, new_list):
    state = new_list(**ENDED, rules={"stake_cents": "1"})
    page.add_init_script(SHEET)
    open_list(page, state)
    expect_all_screens(page)
    page.context.set_offline(True)
    tap(page, "Ergebnis teilen")
    text = (
        "Runde · 1 Spiel\nTom gewinnt den Abend\n1. Tom 120, bekommt 2,40\u00a0€\n"
        f"2. Lena 0, zahlt 1,20\u00a0€\n2. Mia 0, zahlt 1,20\u00a0€\n{state['links']['view']}"
    )
    assert page.evaluate("shared") == [
        {"name": "Runde.png", "type": "image/png", "text": text, "during": "click"}
    ]


def test_a_closed_sheet_does_nothing_and_a_refused_one_saves(page, new_list):
    page.add_init_script(SHEET)
    downloads = []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    open_list(page, new_list(**ENDED))
    expect_all_screens(page)
    page.evaluate("window.refusal = 'AbortError'")
    tap(page, "Ergebnis teilen")
    wait_out_guard(page)
    expect(page.get_by_text("Das Bild ist gespeichert")).to_be_hidden()
    page.evaluate("window.refusal = 'NotAllowedError'")
    saved_picture(page)
    expect(page.get_by_text("Das Bild ist gespeichert")).to_be_visible()
    assert downloads == ["Runde.png"]


def test_on_plain_http_the_picture_is_saved_and_the_text_copied(page, new_list, axe):
    link = new_list(**ENDED)["links"]["edit"].replace("127.0.0.1", "laptop.test")
    open_list(page, {"links": {"edit": link}})
    expect_all_screens(page)
    assert page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    picture = saved_picture(page)
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert picture.width == 1080
    assert colours[0x17, 0x53, 0x3A] > colours[0xFF, 0xD9, 0x7A] > 50_000
    expect(page.get_by_text("dieser Text ist kopiert")).to_be_visible()
    axe(page)
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("body > textarea").press("ControlOrMeta+v")
    pasted = page.locator("body > textarea").input_value()
    assert "Tom gewinnt den Abend" in pasted
    assert "/liste/" not in pasted


def test_a_tap_before_the_script_has_come_is_not_lost(phone, new_list):
    page, held = phone(service_workers="block"), []
    page.route("**/*.later.js*", lambda route, _request: held.append(route))
    page.goto(new_list(**ENDED)["links"]["edit"])
    tap(page, "Ergebnis teilen")
    expect(control(page, "Bild speichern")).to_be_visible()
    eventually(page, lambda: held)
    with page.expect_download():
        held[0].continue_()
    expect(control(page, "Ergebnis teilen")).to_have_count(1)


def test_a_list_on_the_device_is_shared_without_a_link_or_a_request(page):
    page.add_init_script(SHEET)
    page.goto("/")
    for number, name in enumerate(["Lena", "Tom", "Mia"], 1):
        page.get_by_label(f"Spieler {number}", exact=True).fill(name)
    tap(page, "Nur auf diesem Gerät", "Liste starten", "Tom", "Pik", "mit 1", "Gewonnen")
    tap(page, "Menü", "Abrechnen")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    tap(page, "Ergebnis teilen")
    [shared] = page.evaluate("shared")
    assert "Tom gewinnt den Abend" in shared["text"]
    assert "http" not in shared["text"]
    assert [address for address in asked if "/static/" not in address] == []


def test_the_deal_that_ended_the_list_can_be_corrected_and_taken_back(page, server, new_list):
    state = new_list(scoring="plain", length=1)
    open_list(page, state)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_totals(page, 22, 0, 0)
    tap(page, "Rückgängig", "Mia", "Pik", "mit 1", "Gewonnen")
    expect(page.get_by_role("heading", name="Mia gewinnt den Abend")).to_be_visible()
    tap(page, "1 Mia", "Verloren")
    expect(page.get_by_role("heading", name="Lena und Tom gewinnen")).to_be_visible()
    eventually(page, lambda: entries(server, state), lambda found: found == [-44])


def test_one_more_round_and_the_next_list_keeps_the_agreed_length(page, new_list):
    open_list(page, new_list(**ENDED))
    expect_all_screens(page)
    tap(page, "Doch noch eine Runde")
    expect(page.get_by_text("Spiel 2 von 4")).to_be_visible()
    tap(page, "Eingepasst", "Eingepasst", "Eingepasst", "Neue Liste")
    expect(page.get_by_text("Spiel 1 von 1")).to_be_visible()


def test_a_bierlachs_goes_on_to_a_higher_limit(page, server, new_list):
    state = new_list(
        scoring="bierlachs", deals=[GRAND], rules={"bierlachs_limit": 101, "kontra": True}
    )
    open_list(page, state)
    expect_all_screens(page)
    expect(page.get_by_role("heading", name="Lena und Mia zahlen die Runde")).to_be_visible()
    tap(page, "Doch noch eine Runde")
    expect(control(page, "Gewonnen")).to_be_visible()
    expect_saved(page)
    rules = server.json("GET", state["links"]["api"])["list"]["rules"]
    assert (rules["bierlachs_limit"], rules["kontra"]) == (201, True)


@pytest.mark.parametrize("height", [560, 640, 740])
def test_a_double_tap_on_the_last_deal_presses_nothing_at_the_end(phone, new_list, height):
    page = phone(viewport={"width": 360, "height": height})
    open_list(page, new_list(scoring="plain", length=1, rules={"stake_cents": "1"}))
    tap(page, "Tom", "Pik", "mit 1")
    expect_all_screens(page)
    wait_out_guard(page)
    page.evaluate(
        "() => { window.pressed = 0; addEventListener('click', ({ target }) =>"
        " { pressed += !!target.closest('.screen-end') }, true) }"
    )
    box = control(page, "Gewonnen").bounding_box()
    # The guard's time stands still, so a slow machine's second tap is as quick as a finger's.
    page.evaluate(
        "() => { const later = setTimeout;"
        " window.setTimeout = (work, ms) => (ms >= 400 ? 0 : later(work, ms)) }"
    )
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    expect(page.get_by_role("heading", name="Tom gewinnt den Abend")).to_be_visible()
    for stray in (0, -25):
        page.touchscreen.tap(x + stray, y + stray)
    pause(page, 50)
    assert page.evaluate("pressed") == 0


def test_without_a_network_the_list_is_printed_from_the_device(page, new_list):
    state = new_list(scoring="plain", length=1)
    page.add_init_script("print = () => { window.printed = sheet.textContent }")
    open_list(page, state)
    tap(page, "Tom", "Pik", "mit 1")
    expect_all_screens(page)
    page.context.set_offline(True)
    tap(page, "Gewonnen", "Drucken")
    assert "Spielpunkte0220" in page.evaluate("printed")
    page.context.set_offline(False)
    expect(control(page, "Drucken")).to_have_attribute("href", state["links"]["pdf"])


def test_without_scripts_the_server_has_the_picture(phone, new_list):
    page = phone(java_script_enabled=False)
    page.goto(new_list(**ENDED)["links"]["edit"])
    tap(page, "Ergebnis teilen")
    assert "Tom gewinnt" in page.get_by_label("Das Ergebnis zum Kopieren").input_value()
    with page.expect_download() as download:
        tap(page, "Bild speichern")
    with Image.open(download.value.path()) as picture:
        assert picture.size == (1200, 630)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_long_names_fit_a_small_phone_in_large_text(phone, new_list, axe, scheme):
    page = phone(viewport={"width": 320, "height": 560}, color_scheme=scheme)
    players = [f"Donaudampfschifffahrtsgesellschaftskapi{number}" for number in range(8)]
    deals = [GRAND | {"table": [0, 1, 2]}, GRAND | {"table": [1, 3, 4], "won": False}]
    rules = {"stake_cents": "100", "loss_fee_cents": [50]}
    open_list(page, new_list(players=players, table=[5, 6, 7], deals=deals, length=2, rules=rules))
    expect_all_screens(page)
    assert overflow(page)[0] == 0
    page.evaluate("document.documentElement.dataset.size = 'largest'")
    tap(page, "Wer zahlt an wen?", "Nachrechnen")
    expect(page.get_by_text("Nicht alle waren immer dabei")).to_be_visible()
    assert overflow(page)[0] == 0
    wait_out_guard(page)
    axe(page)
