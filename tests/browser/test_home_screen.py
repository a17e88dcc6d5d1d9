"""The app on an iPhone's home screen, which has no Back button: no file may replace the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import tap, visit
from tests.browser.test_links import SHARE_SHEET
from tests.browser.test_start import KREUZ, NAMES

TAKE = "Drucken, sichern oder senden"
# What keeps files in the page comes with the second part of the page's script.
LATER_SCRIPT = """async () => {
  await import(document.querySelector("script[type=module]").src.replace(/js$/, "later.js"));
  await new Promise((done) => setTimeout(done));
}"""


@pytest.fixture
def app_page(page):
    page.add_init_script("navigator.standalone = true")
    return page


def open_app(page, address):
    visit(page, address)
    page.evaluate(LATER_SCRIPT)


def shared_file(page, words):
    """The name and the first bytes of what the control hands to the share sheet."""
    address = page.url
    tap(page, words, TAKE)
    file = page.evaluate(
        """async () => {
          const [file] = shared.pop().files;
          return [file.name, await file.slice(0, 4).text()];
        }"""
    )
    page.get_by_role("dialog").get_by_role("button", name="Zurück").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert (page.url, len(page.context.pages)) == (address, 1)
    return file


def test_every_kind_of_file_goes_to_the_share_sheet(app_page, server, new_list):
    page = app_page
    page.add_init_script(SHARE_SHEET)
    links = new_list(title="Grüne Runde", date="2026-12-26", deals=[KREUZ])["links"]
    name = "Grüne Runde 2026-12-26"
    open_app(page, f"{links['edit']}?ansicht=menue")
    assert shared_file(page, "PDF zum Drucken") == [f"{name}.pdf", "%PDF"]
    tap(page, "Teilen")
    assert shared_file(page, "Für Excel") == [f"{name}.xlsx", "PK\x03\x04"]
    assert shared_file(page, "Als Datei speichern")[0] == f"{name}.json"
    open_app(page, f"{links['view']}/menue")
    assert shared_file(page, "Als CSV")[0] == f"{name}.csv"
    open_app(page, "/vordruck")
    assert shared_file(page, "PDF erstellen") == ["Skatliste Vordruck.pdf", "%PDF"]
    competition = server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": NAMES})
    open_app(page, f"{competition['links']['edit']}/links")
    assert shared_file(page, "Blatt mit beiden Links") == ["Pokal Links.pdf", "%PDF"]


def test_without_a_share_sheet_the_file_is_downloaded(app_page, new_list):
    open_app(app_page, new_list()["links"]["view"].replace("127.0.0.1", "kneipe.test") + "/menue")
    with app_page.expect_download() as download:
        tap(app_page, "PDF zum Drucken", TAKE)
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_file_that_cannot_come_says_why(app_page, axe):
    open_app(app_page, "/vordruck")
    app_page.get_by_label("Anzahl der Spiele").fill("viele")
    tap(app_page, "PDF erstellen")
    dialog = app_page.get_by_role("dialog")
    expect(dialog).to_contain_text("Anzahl der Spiele")
    axe(app_page)
    tap(app_page, "Zurück")
    app_page.context.set_offline(True)
    tap(app_page, "PDF erstellen")
    expect(dialog).to_contain_text("nicht erreichbar")
    expect(dialog.get_by_role("button", name=TAKE)).to_be_disabled()


def test_the_large_view_leads_back_to_the_entry_form(app_page, new_list):
    open_app(app_page, new_list()["links"]["edit"])
    tap(app_page, "Teilen", "Großanzeige", "‹ Zurück", "Eingepasst")
    assert "/liste/" in app_page.url
