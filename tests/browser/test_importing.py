"""From a spreadsheet to a list, by way of the preview."""

import re

from playwright.sync_api import expect

from tests.browser.tapping import follow, overflow, press
from tests.spreadsheets.samples import BY_PLAYER, as_csv

FOUR = [["Lena", "Tom", "Mia", "Udo"], ["", 30], ["", "", -54], ["", "", "", 96], [23]]


def upload(page, rows):
    file = {"name": "Skat.csv", "mimeType": "text/csv", "buffer": as_csv(rows, encoding="cp1252")}
    page.get_by_label("Datei").set_input_files(file)
    page.wait_for_function("() => Object.keys(sessionStorage).join().includes('skatliste.file')")
    press(page, "Vorschau zeigen")


def test_a_kept_list_is_refused_mended_previewed_and_stored(page, axe):
    def check():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.goto("/import")
    upload(page, [*BY_PLAYER, ["", "", "27,5"]])
    expect(page.locator("#file-error")).to_contain_text("Zeile 7, Spalte „Mia“: „27,5“")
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
    upload(page, [*BY_PLAYER, ["", "", "27,5"]])
    expect(page.locator("#file-error")).to_be_visible()
    page.goto("/import")
    expect(page.get_by_label("Datei")).to_have_value("")


def test_a_choice_counts_at_once_and_moves_nothing(phone):
    page = phone(viewport={"width": 320, "height": 560})
    page.goto("/import")
    upload(page, FOUR)
    column, tally = page.get_by_label("Spalte D"), page.locator(".tally")
    column.focus()
    before = column.bounding_box()["y"]
    column.select_option(label="Zählt nicht")
    expect(tally).to_have_text("Lena 23 Tom 30 Mia −54")
    expect(tally).to_be_in_viewport()
    expect(column).to_be_focused()
    assert abs(column.bounding_box()["y"] - before) <= 1
    assert overflow(page)[0] == 0

    page.reload()
    press(page, "Vorschau zeigen")
    expect(tally).to_have_text("Lena 23 Tom 30 Mia −54")
    press(page, "Meine Angaben zurücksetzen")
    expect(tally).to_contain_text("Udo 96")
    expect(column.locator(":checked")).to_have_text("Punkte dieses Spielers")


def test_a_failed_update_says_so_and_the_latest_choice_wins(page):
    page.goto("/import")
    upload(page, FOUR)
    column, tally, held = page.get_by_label("Spalte D"), page.locator(".tally"), []
    page.context.set_offline(True)
    column.select_option(label="Zählt nicht")
    expect(page.get_by_text("Keine Verbindung. Die Punkte zeigen")).to_be_in_viewport()
    page.context.set_offline(False)
    press(page, "Noch einmal versuchen")
    expect(tally).not_to_contain_text("Udo")

    page.route("**/import", lambda route: held.append(route), times=1)  # noqa: PLW0108
    column.select_option(label="Punkte dieses Spielers")
    expect(page.get_by_text("Wird neu gerechnet")).to_be_visible()
    with page.expect_event("requestfailed"):
        page.get_by_label("Spalte A").select_option(label="Zählt nicht")
    expect(tally).to_have_text("Tom 30 Mia −54 Udo 96")
    assert len(held) == 1
    press(page, "Liste anlegen")
    expect(page.get_by_role("region", name="Spielstand")).not_to_contain_text("Lena")


def test_a_confirmation_without_an_answer_keeps_the_preview_and_makes_one_list(page):
    page.goto("/import")
    upload(page, FOUR)
    unconfirmed, made = page.get_by_text("das Speichern ist nicht bestätigt"), []

    def lose_the_answer(route):
        made.append(route.fetch(max_redirects=0).headers["location"])
        route.abort()

    page.route("**/import", lose_the_answer, times=1)
    press(page, "Liste anlegen")
    expect(unconfirmed).to_be_in_viewport()
    assert page.evaluate("sessionStorage['skatliste.file']")
    press(page, "Liste anlegen")
    expect(page).to_have_url(made[0])


def test_a_refused_confirmation_shows_its_reason(phone):
    page = phone(viewport={"width": 320, "height": 560})
    page.goto("/import")
    dated = [[day, *row] for day in ("05.03.2026", "12.03.2026") for row in FOUR[1:]]
    upload(page, [["Datum", *FOUR[0]], *dated])
    press(page, "Liste anlegen")
    expect(page.get_by_text("Bitte erst beantworten")).to_be_in_viewport()


def test_an_upload_that_cannot_succeed_is_not_sent(page):
    page.goto("/import")
    page.context.set_offline(True)
    for size, cause in ((10, "Keine Verbindung"), (3_000_000, "höchstens 2 MB")):
        file = {"name": "Skat.csv", "mimeType": "text/csv", "buffer": bytes(size)}
        page.get_by_label("Datei").set_input_files(file)
        expect(page.locator("#file-error")).to_be_hidden()
        press(page, "Vorschau zeigen")
        expect(page.locator("#file-error")).to_contain_text(cause)


def test_a_file_is_put_on_a_table_and_taken_back(page, server, axe):
    terms = {"title": "Pokal", "rounds": 1, "players": ["Lena", "Tom", "Mia", "Udo Roth"]}
    links = server.json("POST", "/api/v1/competitions", terms)["links"]
    server.json("POST", f"{links['api']}/series", {})
    page.goto(f"{links['edit']}/serie/1/tisch/1")
    follow(page, "Liste aus einer Datei einlesen")
    upload(page, FOUR)
    page.get_by_label("Wer ist „Udo“?").select_option(label="Udo Roth")
    expect(page.get_by_role("row", name="Udo Roth 1 gewonnen, 0 verloren 176")).to_be_visible()
    axe(page)
    press(page, "Speichern")
    expect(page.get_by_role("region", name="Abrechnung")).to_contain_text("176")
    press(page, "Einlesen zurücknehmen")
    expect(page.get_by_text("noch nichts eingetragen")).to_be_visible()


def test_without_scripts_a_button_updates_the_preview(phone):
    page = phone(java_script_enabled=False)
    page.goto("/import")
    file = {"name": "Skat.csv", "mimeType": "text/csv", "buffer": as_csv(FOUR)}
    page.get_by_label("Datei").set_input_files(file)
    press(page, "Vorschau zeigen")
    page.get_by_label("Spalte D").select_option(label="Zählt nicht")
    press(page, "Vorschau aktualisieren")
    expect(page.locator(".tally")).to_have_text("Lena 23 Tom 30 Mia −54")


def test_a_long_label_leaves_a_phone_room_for_the_first_players(page):
    rows = [["Nr.", "Lena", "Tom", "Mia"], [1, 48], [2, "", -44], [3, "", "", 27]]
    page.goto("/import")
    upload(page, [*rows, ["Summe aller Spiele des Abends", 48, -44, 27]])
    grid = page.locator(".sheet-grid")
    frame, second = grid.bounding_box(), grid.get_by_role("cell", name="Tom").bounding_box()
    assert second["x"] + second["width"] <= frame["x"] + frame["width"]
    deal, sums = (grid.locator("tbody tr").nth(at).bounding_box()["height"] for at in (3, 4))
    assert sums < 1.5 * deal
    expect(grid.get_by_role("rowheader", name="5 zählt nicht")).to_be_attached()
    expect(page.get_by_text("steht, zählt nicht")).to_be_visible()
