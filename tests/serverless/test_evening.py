"""An evening on a bare file server: kept, reloaded offline, passed on and printed."""

import io
import json

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    expect_installed,
    expect_list,
    expect_stored,
    expect_totals,
    stored,
    tap,
    visit,
)
from tests.browser.test_home_screen import open_app, shared_file
from tests.browser.test_links import SHARE_SHEET
from tests.browser.test_start import BLOCK_STORAGE, KREUZ, NAMES, open_file
from tests.engines.playing import THREE, enter_three_deals
from tests.engines.webkit import WebKit
from tests.serverless.evening import (
    AT_THE_END,
    FIELDS,
    LAST_DEAL,
    MONEY,
    SAVED,
    SO_FAR,
    begin,
    list_link,
    printed,
)
from tests.serverless.webspace import Opinionated, WebSpace, next_release
from tests.sheets.pdfs import pages
from tests.sheets.printed import FULL_EVENING, assert_full_evening


def scanned(picture):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    return code.text


def assert_sheet(pdf):
    [text] = pages(pdf)
    assert text.startswith("Karo Ass Grüner Baum <b>")
    assert MONEY in text


def test_chromium_keeps_an_evening_offline_passes_it_on_and_prints_it(space, phone):
    first, second = phone(device_scale_factor=2), phone()
    begin(first, space.url)
    expect_installed(first)
    space.stop()
    first.reload()
    expect_totals(first, *SO_FAR)
    link = list_link(first)
    assert scanned(first.get_by_role("img", name="QR-Code").screenshot()) == link

    space.start()
    visit(second, link)
    expect_totals(second, *SO_FAR)
    tap(second, "Hier weiterschreiben")
    expect_list(second)
    tap(second, *LAST_DEAL)
    expect(second.get_by_text("bekommt 0,30 €")).to_be_visible()
    with second.expect_download() as picture:
        tap(second, "Ergebnis teilen")
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    assert_sheet(printed(second))

    first.reload()
    expect_totals(first, *SO_FAR)
    assert space.failures() == []
    assert link.partition("#")[2] not in str(space.requests)


def test_webkit_keeps_an_evening_offline_passes_it_on_and_prints_it(space, webkit, tmp_path):
    page = webkit.page
    webkit.goto(space.url)
    page.wait_for("() => !!navigator.serviceWorker.controller")
    page.tap("Hausregeln", "Geld")
    names = {f"name{number}": name for number, name in enumerate(THREE["players"], 1)}
    for name, value in (names | FIELDS).items():
        page.fill(name, value)
    page.tap("Liste starten")
    page.wait_for("() => history.state")
    space.stop()
    enter_three_deals(page)
    page.expect_text(SAVED)
    webkit.reload()
    page.expect_totals(*SO_FAR)
    page.tap("Teilen")
    link = page.wait_for("() => document.getElementById('list-link')?.value")
    assert page.evaluate("() => document.querySelector('.qr path').getAttribute('d')")

    space.start()
    (tmp_path / "second").mkdir()
    with WebKit(tmp_path / "second") as second:
        second.goto(link)
        second.page.expect_totals(*SO_FAR)
        second.page.tap("Hier weiterschreiben")
        second.page.wait_for("() => history.state")
        second.page.tap(*LAST_DEAL)
        second.page.expect_totals(*AT_THE_END)
        second.page.expect_text("bekommt 0,30 €")
        second.page.tap("Drucken")
        assert_sheet(second.print_pdf())
    assert space.failures() == []


def test_a_newer_export_over_the_older_keeps_every_list_also_half_uploaded(space, page):
    begin(page, space.url)
    expect_installed(page)
    address, newer = page.url, next_release()
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      const { installing } = await registration.update();
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((done) => installing.addEventListener("statechange", done));
      }
    }"""
    script = page.locator("script[type=module]")

    space.upload({name: it for name, it in newer.items() if not name.startswith("static/")})
    page.evaluate(update)
    visit(page, address)
    expect_totals(page, *SO_FAR)
    assert "0123456789" not in script.get_attribute("src")

    space.upload(newer)
    page.evaluate(update)
    space.stop()
    visit(page, address)
    assert "0123456789" in script.get_attribute("src")
    tap(page, *LAST_DEAL)
    expect_totals(page, *AT_THE_END)


def test_a_host_that_renames_pages_and_declares_latin_1_works_offline_too(tmp_path, page):
    with WebSpace(tmp_path, Opinionated) as space:
        begin(page, f"{space.url}index.html")
        expect_installed(page)
    page.reload()
    expect_totals(page, *SO_FAR)
    tap(page, "Menü", "Hilfe")
    expect(page.get_by_text("Aufhören und abrechnen")).to_be_visible()


def test_plain_http_keeps_a_list_and_passes_it_on(space, phone):
    first, second = phone(), phone()
    begin(first, space.url.replace("127.0.0.1", "verein.test"))
    visit(second, list_link(first))
    expect_totals(second, *SO_FAR)
    assert space.failures() == []


def test_the_home_screen_has_every_page_and_the_blank_sheets_offline(space, page):
    page.add_init_script(f"navigator.standalone = true; {SHARE_SHEET}")
    visit(page, space.url)
    expect_installed(page)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], space.url)
    space.stop()
    for words, heading in [("Rechner", "Spielwert"), ("Reizhilfe", "reizen"), ("Regeln", "zählt")]:
        visit(page, space.url)
        tap(page, words)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    open_app(page, f"{space.url}vordruck.html")
    page.evaluate(
        "document.querySelectorAll('main nav:not(:last-of-type)').forEach(it => it.remove())"
    )
    assert shared_file(page, "Bierlachs") == ["5-spieler-bierlachs.pdf", "%PDF"]


def test_a_file_comes_back_as_a_list_and_prints_on_one_page(space, page):
    visit(page, space.url)
    rules = {"stake_cents": 1, "loss_fee_cents": [50]}
    open_file(page, json.dumps(FULL_EVENING | {"rules": rules}).encode())
    expect_list(page)
    with page.expect_download() as saving:
        tap(page, "Teilen", "Als Datei speichern")
    visit(page, space.url)
    open_file(page, saving.value.path().read_bytes())
    expect_list(page)
    expect_stored(page, 2)
    page.evaluate("delete document.documentElement.dataset.club")
    tap(page, "Menü")
    assert_full_evening(printed(page))


def test_without_storage_no_list_begins_and_the_names_stay(space, page):
    page.add_init_script(BLOCK_STORAGE)
    visit(page, space.url)
    for number, name in enumerate(THREE["players"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    tap(page, "Liste starten")
    expect(page.get_by_text("Speicher des Browsers ist voll oder gesperrt")).to_be_visible()
    expect(page.get_by_label("Spieler 3")).to_have_value("Mia")
    assert space.failures() == []


@pytest.mark.parametrize("opened", ["from the disk", "without scripts"])
def test_an_app_that_cannot_start_says_so(space, phone, opened):
    on_disk = opened == "from the disk"
    page = phone(java_script_enabled=on_disk)
    page.goto((space.root / "verein/skat/index.html").as_uri() if on_disk else space.url)
    expect(page.get_by_text("Von der Festplatte aus startet sie nicht")).to_be_visible()
    expect(control(page, "Liste starten")).to_have_count(0)


def test_a_transfer_from_a_server_brings_what_needs_none(space, phone, new_list):
    old, new = phone(), phone()
    visit(old, new_list(title="Geteilt")["links"]["edit"])
    expect_stored(old)
    visit(old, "/")
    open_file(old, json.dumps({"title": "Daheim", "players": NAMES, "deals": [KREUZ]}).encode())
    expect_list(old)
    visit(old, "/umzug")
    expect(old.get_by_label("Umzugslink")).to_be_visible()

    visit(new, space.url)
    new.get_by_label("Link mit einer Liste").fill(old.get_by_label("Umzugslink").input_value())
    tap(new, "Link öffnen", "Übernehmen")
    expect(new.locator("#done li")).to_contain_text(
        ["Geteilt Kommt nicht mit", "Daheim übernommen"]
    )
    expect(control(new, "Noch einmal")).to_have_count(0)
    assert [copy["deviceOnly"] for copy in stored(new, "lists")] == [True]
    visit(new, f"{space.url}umzug.html")
    expect(new.get_by_label("Umzugslink")).to_be_visible()
    assert new.get_by_label("Umzugslink").input_value().startswith(f"{space.url}umzug.html#z")
    assert space.failures() == []
