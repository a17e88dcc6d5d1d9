"""The phone at a competition's table."""

from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    expect_saved,
    expect_totals,
    expect_waiting,
    open_list,
    overflow,
    tap,
    visit,
)


def test_a_deal_waits_through_a_closing_and_arrives_once(page, server, axe):
    sent = {"title": "Preisskat", "players": FOUR}
    links = server.json("POST", "/api/v1/competitions", sent)["links"]
    plan = {"seating": "hand", "tables": [FOUR]}
    (table,) = server.json("POST", f"{links['api']}/series", plan)["tables"]
    series = f"{links['api']}/series/1"
    open_list(page, table)
    tap(page, "Menü", "Einstellungen")
    expect(page.get_by_label("Spieler 1", exact=True)).not_to_be_editable()
    expect(page.get_by_label("Titel")).to_be_hidden()
    page.get_by_label("Anzahl der Spiele").fill("52")
    tap(page, "Speichern")
    expect(page.get_by_text("höchstens 48 Spiele gespielt")).to_be_visible()
    axe(page)
    tap(page, "Eintragen", "Teilen")
    expect(control(page, "Tabelle des Turniers")).to_have_attribute("href", links["view"])
    expect(control(page, "Liste löschen")).to_be_hidden()
    tap(page, "Eintragen")

    page.route("**/api/**", lambda route: route.abort())
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_waiting(page)
    server.json("PATCH", series, {"closed": True})
    page.unroute("**/api/**")
    page.reload()
    expect(page.get_by_text("geht von selbst hinaus")).to_be_visible()
    expect(page.get_by_text("Die Serie ist abgeschlossen")).to_be_visible()
    expect_totals(page, 0, 72, 0, 0)
    assert (entries(server, table), overflow(page)[0]) == ([], 0)
    axe(page)

    server.json("PATCH", series, {"closed": False})
    expect_saved(page)
    expect(page.get_by_text("Die Serie ist abgeschlossen")).to_be_hidden()
    assert entries(server, table) == [22]

    revision = server.json("GET", table["links"]["api"])["revision"]
    footer = {"totals": [{"game_points": 48, "won": 1, "lost": 0}] * 4}
    server.json("PUT", f"{series}/tables/1/totals?revision={revision}", footer)
    expect(page.get_by_text("auf Papier geführt")).to_be_visible()
    for words in ("Gewonnen", "Neue Liste", "Rückgängig"):
        expect(control(page, words)).to_be_hidden()

    visit(page, table["links"]["organiser_edit"])
    page.wait_for_url(table["links"]["organiser_edit"])
    tap(page, "Teilen", "Mitschreiben lassen")
    expect(page.get_by_role("textbox", name="Link zum Mitschreiben")).to_have_value(
        table["links"]["edit"]
    )
