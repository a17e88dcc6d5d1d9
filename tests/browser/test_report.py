"""The report for the paper, on plain HTTP: edited, overtaken by a correction, and copied."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.tapping import tap, visit

OVERTAKEN = "haben sich Ergebnisse oder Angaben geändert"


def test_an_edited_report_outlasts_a_correction_and_offers_the_new_text(page, server, axe):
    three = ["Lena", "Tom", "Mia"]
    sent = {"title": "Pokal", "scoring": "plain", "players": three}
    links = server.json("POST", "/api/v1/competitions", sent)["links"]
    server.json("POST", f"{links['api']}/series", {"seating": "hand", "tables": [three]})

    def enter(*points):
        totals = [{"game_points": one, "won": 4, "lost": 0} for one in points]
        server.json("PUT", f"{links['api']}/series/1/tables/1/totals", {"totals": totals})

    enter(300, 200, 100)
    home = links["edit"].replace("127.0.0.1", "skat.test")
    visit(page, f"{home}/bericht")
    text = page.get_by_label("Text", exact=True)
    text.fill("Lena siegt & lacht.\nEs gab Grünkohl.")
    page.reload()
    expect(text).to_have_value("Lena siegt & lacht.\nEs gab Grünkohl.")
    expect(page.get_by_text(OVERTAKEN)).to_be_hidden()
    mail = page.get_by_role("link", name="Text senden").get_attribute("href")
    assert unquote(mail).endswith("body=Lena siegt & lacht.\r\nEs gab Grünkohl.")

    tap(page, "Übersicht")
    enter(100, 200, 300)
    page.go_back()
    expect(page.get_by_text(OVERTAKEN)).to_be_visible()
    expect(text).to_have_value("Lena siegt & lacht.\nEs gab Grünkohl.")
    axe(page)
    tap(page, "Neuen Text übernehmen")
    assert text.input_value().startswith("Pokal: Mia gewinnt\n\n")
    expect(page.get_by_text(OVERTAKEN)).to_be_hidden()
    expect(page.get_by_text("wurde aufbewahrt")).to_have_css("text-decoration-line", "line-through")
    tap(page, "Verworfen. Zurückholen", "Text kopieren")
    expect(page.get_by_text("✓ Kopiert")).to_be_visible()
    text.clear()
    text.press("Control+V")
    expect(text).to_have_value("Lena siegt & lacht.\nEs gab Grünkohl.")
