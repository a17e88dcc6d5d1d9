"""An organiser's evening, from the pasted roster to the printed result."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import expect_ready, follow, press, visit
from tests.sheets.pdfs import pages

NAMES = [
    "Anna",
    "Bernd",
    "Carla",
    "Dieter",
    "Elke",
    "Fritz",
    "Gisela",
    "Horst",
    "Inge",
    "Jürgen",
    "Karin",
    "Łukasz",
    "Monika",
    "Norbert",
    "Özlem",
    "Peter",
    "Renate",
    "Siegfried",
    "Traudl",
    "Uwe",
    "Volker",
    "Waltraud",
]


@pytest.fixture
def sound(axe):
    """Asserts that a page passes axe in both themes, and fits the narrowest phone."""

    def check(page):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            axe(page)
        size = page.viewport_size
        page.set_viewport_size({"width": 320, "height": 560})
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
        page.set_viewport_size(size)

    return check


def type_in(page, *cells):
    for cell in cells:
        page.keyboard.type(str(cell))
        page.keyboard.press("Enter")


def test_a_preisskat_of_22_players_and_two_series(page, server, sound):
    page.goto("/")
    follow(page, "Preisskat und Verein")
    page.get_by_label("Titel").fill("Preisskat im Krug")
    pasted = [f"{number}.\t{name}\n" for number, name in enumerate([*NAMES[:-1], "Anna"], 1)]
    page.get_by_label("Teilnehmer").fill("\n".join(pasted))
    page.get_by_label("Runden je Serie").fill("1")
    page.get_by_text("Verlustgeld und Hausregeln").click()
    page.get_by_text("Geld: Einsatz und Kasse").click()
    page.get_by_label("Verlustgeld", exact=True).fill("0,50")
    press(page, "Turnier anlegen")
    page.get_by_label("22. Name").fill(NAMES[-1])
    sound(page)
    press(page, "Turnier anlegen")
    expect(page.get_by_text("Das Turnier ist angelegt")).to_be_visible()
    sound(page)
    api = "/api/v1/competitions/" + re.search("[0-9a-f]{32}", page.url)[0]
    totals = Counter()

    def play_by_phone(tables):
        """In each deal Vorhand wins Kreuz, the more the higher the table's number."""
        for table in tables:
            players = table["players"]
            for row in range(len(players)):
                declarer, spitzen = (row + 1) % len(players), table["number"] + row
                deal = {"declarer": declarer, "game": "kreuz", "spitzen": spitzen, "won": True}
                server.json("POST", table["links"]["api"].removeprefix(server.url) + "/deals", deal)
                totals[players[declarer]] += 12 * (spitzen + 1) + 50

    follow(page, "Erste Serie setzen")
    expect(page.get_by_text("22 anwesend: 4 Vierertische, 2 Dreiertische")).to_be_visible()
    sound(page)
    press(page, "Tische besetzen")
    expect(page.get_by_text("0 von 6 Tischen fertig")).to_be_visible()
    sound(page)
    follow(page, "Sitzplan und Listen drucken")
    opening = page.get_by_role("link", name="PDF öffnen")
    expect(opening).to_be_enabled(timeout=90_000)
    sound(page)
    plan, *sheets = pages(page.request.get(opening.get_attribute("href")).body())
    assert len(sheets) == 6
    assert all(name in plan for name in NAMES)

    follow(page, "Weiter zur Übersicht")
    on_paper, *by_phone = server.json("GET", api)["series"][0]["tables"]
    play_by_phone(by_phone)
    expect(page.get_by_text("5 von 6 Tischen fertig")).to_be_visible()
    follow(page, "Papierlisten eintragen")
    follow(page, "Spiel für Spiel")
    first, second, third, fourth = on_paper["players"]
    expect(page.get_by_role("textbox", name="Spiel 1: Spieler")).to_be_focused()
    type_in(page, 2, 240, 2, -96)
    expect(page.get_by_text(f"{second} setzt bei diesem Spiel aus")).to_be_visible()
    expect(page.get_by_text(f"{second} 240")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Die letzte Eingabe wurde aufbewahrt")).to_be_visible()
    expect(page.get_by_text(f"{second} setzt bei diesem Spiel aus")).to_be_visible()
    sound(page)
    page.get_by_role("textbox", name="Spiel 2: Spieler").select_text()
    type_in(page, 3, -96, 0, 1, 23)
    expect(page.get_by_role("region", name="Abrechnung")).to_contain_text("103")
    page.keyboard.press("Enter")
    totals.update({first: 103, second: 320, third: -146, fourth: 30})
    press(page, "Serie 1 abschließen")

    follow(page, "Nächste Serie setzen")
    page.get_by_label("Nach Stand setzen").check()
    press(page, "Tische besetzen")
    expect(page.get_by_text("nach dem Stand des Tages gesetzt")).to_be_visible()
    *by_phone, on_paper = tables = server.json("GET", api)["series"][1]["tables"]
    seated = [totals[player] for table in tables for player in table["players"]]
    assert seated == sorted(totals.values(), reverse=True)
    play_by_phone(by_phone)
    follow(page, "Tisch 6")
    sound(page)
    follow(page, "Summen vom Papier eintragen")
    expect(page.locator("[data-cell]").first).to_be_focused()
    type_in(page, 48, 1, 0, -36, 0, 1, 0, 0, 0)
    expect(page.get_by_role("region", name="Abrechnung")).to_contain_text("138")
    sound(page)
    press(page, "Speichern")
    for player, total in zip(on_paper["players"], (138, -86, 40), strict=True):
        totals[player] += total
    press(page, "Serie 2 abschließen")
    expect(page.get_by_text("In der Kasse: 1,00 €")).to_be_visible()

    printing = page.get_by_role("link", name=re.compile("Ergebnis vom .* drucken"))
    for address in (printing.get_attribute("href"), server.json("GET", api)["links"]["pdf"]):
        printed = " ".join(pages(page.request.get(address, timeout=90_000).body()))
        in_order = sorted(NAMES, key=printed.index)
        assert [totals[name] for name in in_order] == sorted(totals.values(), reverse=True)
        for name, line in zip(in_order, re.split("|".join(NAMES), printed)[1:], strict=False):
            assert str(totals[name]) in line.replace("−", "-").split()

    page.goto("/")
    follow(page, "Preisskat im Krug")
    expect(page.get_by_role("heading", name="Frühere Serien")).to_be_visible()


def test_the_roster_seating_by_hand_the_links_and_the_end(page, server, sound):
    created = server.json("POST", "/api/v1/competitions", {"title": "Saison", "players": NAMES[:4]})
    page.goto(created["links"]["edit"])
    follow(page, "Teilnehmer")
    page.get_by_role("textbox", name="Teilnehmer").fill("Alt, Eva\nÖz, Can")
    press(page, "Eintragen")
    page.get_by_label("Jede Zeile ist ein Spieler").check()
    sound(page)
    press(page, "Eintragen")
    follow(page, "Öz, Can")
    sound(page)

    follow(page, "Übersicht")
    follow(page, "Erste Serie setzen")
    press(page, "Niemand")
    expect(page.get_by_text("0 anwesend: zu wenige")).to_be_visible()
    press(page, "Alle")
    page.get_by_label("Von Hand setzen").check()
    press(page, "Tische besetzen")
    page.get_by_label("Alt, Eva: Tisch").focus()
    sound(page)
    type_in(page, 1, 2, 1, 2, 1)
    expect(page.get_by_text("5 von 6 haben einen Tisch. Tisch 2 hat 2.")).to_be_visible()
    type_in(page, 2, "")
    expect(page.get_by_text("Anna · Carla · Öz, Can")).to_be_visible()
    follow(page, "Datum ändern, Serie löschen")
    sound(page)

    follow(page, "Links")
    page.get_by_text("Link der Turnierleitung ersetzen").click()
    press(page, "Alten Leitungslink sperren")
    expect(page.get_by_text("Der alte gilt nicht mehr")).to_be_visible()
    sound(page)
    visit(page, "/")
    expect(page.get_by_role("link", name="Saison")).to_have_count(1)
    sound(page)
    follow(page, "Saison")
    follow(page, "Einstellungen")
    page.get_by_text("Turnier löschen", exact=True).click()
    sound(page)
    press(page, "Endgültig löschen")
    expect(page.get_by_text("Das Turnier ist gelöscht")).to_be_visible()
    follow(page, "Startseite")
    expect_ready(page)
    expect(page.get_by_role("button", name="Liste starten")).to_be_visible()
    expect(page.get_by_role("link", name="Saison")).to_have_count(0)
