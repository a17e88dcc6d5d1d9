"""From a spreadsheet to a list, by way of the preview."""

import re

from playwright.sync_api import expect

from tests.browser.tapping import press
from tests.spreadsheets.samples import BY_PLAYER, as_csv


def upload(page, rows):
    file = {"name": "Skat.csv", "mimeType": "text/csv", "buffer": as_csv(rows, encoding="cp1252")}
    page.get_by_label("Datei").set_input_files(file)
    page.wait_for_function("() => sessionStorage.getItem('skatliste.file')")
    press(page, "Vorschau zeigen")


def test_a_kept_list_is_refused_mended_previewed_and_stored(page, axe):
    def check():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.goto("/import")
    upload(page, [*BY_PLAYER, ["", "", -27]])
    expect(page.locator("#file-error")).to_contain_text("Zeile 7, Spalte „Mia“: −27")
    check()

    upload(page, [["Skat im Löwen"], *BY_PLAYER])
    expect(page.get_by_role("heading", name="Vorschau: Skat im Löwen")).to_be_visible()
    expect(page.get_by_role("row", name="Jürgen 0 gewonnen, 1 verloren −54")).to_be_visible()
    expect(page.get_by_text("Zuerst gibt Lena, dann geht es reihum.")).to_be_visible()
    check()

    press(page, "Liste anlegen")
    expect(page).to_have_url(re.compile("/liste/"))
    expect(page.get_by_role("region", name="Spielstand").get_by_text("−54")).to_be_visible()


def test_the_chosen_file_outlasts_a_detour_until_it_is_a_list(page):
    kept = page.get_by_text("Die zuletzt gewählte Datei wurde aufbewahrt")
    preview = page.get_by_role("row", name="Jürgen 0 gewonnen, 1 verloren −54")
    page.goto("/import")
    upload(page, BY_PLAYER)
    expect(preview).to_be_visible()
    page.goto("/regeln")
    page.go_back()
    expect(kept).to_be_visible()
    page.goto("/import")
    page.reload()
    expect(kept).to_be_visible()
    press(page, "Vorschau zeigen")
    expect(preview).to_be_visible()
    press(page, "Liste anlegen")
    expect(page).to_have_url(re.compile("/liste/"))
    page.goto("/import")
    expect(page.get_by_label("Datei")).to_have_value("")


def test_a_refused_file_is_not_offered_again(page):
    page.goto("/import")
    upload(page, [*BY_PLAYER, ["", "", -27]])
    expect(page.locator("#file-error")).to_be_visible()
    page.goto("/import")
    expect(page.get_by_label("Datei")).to_have_value("")
