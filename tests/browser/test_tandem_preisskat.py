"""An open Preisskat of 40 with tandems, from the pasted registrations to the payout sheet."""

import re

from playwright.sync_api import expect

from tests.browser.tapping import follow, press, tap, visit
from tests.sheets.pdfs import pages

GIVEN = ["Anna", "Bernd", "Carla", "Dieter", "Elke", "Fritz", "Gisela", "Horst", "Inge", "Jürgen"]
NAMES = [
    f"{given} {surname}" for surname in ("Adler", "Busch", "Claßen", "Dorn") for given in GIVEN
]
ANNA, BERND, CARLA, DIETER = NAMES[:4]
TANDEM_OF = {name: index // 2 + 1 for index, name in enumerate(NAMES)}
# In the first series everyone wins one game: these, or else one of 24.
FIRST_GAME = {ANNA: 240, BERND: 216, CARLA: 216, DIETER: 192}


def pasted_from_excel():
    """The last two have not paid yet."""
    rows = [
        (number, name, f"SC {'ABCDE'[number % 5]}", TANDEM_OF[name], "x" * (number <= 38))
        for number, name in enumerate(NAMES, 1)
    ]
    header = ("Nr", "Name", "Verein", "Tandem", "bezahlt")
    return "".join("\t".join(map(str, row)) + "\r\n" for row in [header, *rows])


def test_from_the_pasted_registrations_to_the_payout_sheet(page, server):
    visit(page, "/turnier")
    page.get_by_label("Titel").fill("Tandem-Preisskat")
    page.get_by_label("Teilnehmer").fill(pasted_from_excel())
    page.get_by_label("Runden je Serie").fill("1")
    tap(page, "Verlustgeld und Hausregeln", "Geld: Einsatz und Kasse")
    page.get_by_label("Verlustgeld", exact=True).fill("0,50")
    press(page, "Turnier anlegen")
    expect(page.get_by_text("40 Teilnehmer stehen auf der Liste")).to_be_visible()
    api = "/api/v1/competitions/" + re.search("[0-9a-f]{32}", page.url)[0]

    tap(page, "Einlass, Preise, Urkunden", "Startgeld und Preise")
    page.get_by_label("Startgeld", exact=True).fill("10")
    tap(page, "Preise vorschlagen", "Einlass")
    for name in NAMES[-2:]:
        page.get_by_role("searchbox").fill(name)
        paid = page.get_by_role("button", name=f"Bezahlt: {name}")
        paid.click()
        expect(paid).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("400,00 €")).to_be_visible()

    tap(page, "Übersicht", "Startgeld und Preise", "Preis hinzufügen")
    page.get_by_label("Wertung").select_option(label="Tandems")
    page.get_by_label("Betrag").fill("40")
    tap(page, "Speichern", "Staffel ändern")
    page.get_by_label("Zahl der Plätze").fill("3")
    tap(page, "Neu vorschlagen", "Prozent")
    for place, percent in enumerate(("50", "30", "20"), 1):
        page.get_by_label(f"Platz {place}", exact=True).fill(percent)
    tap(page, "Speichern", "Übersicht")

    def play(number, game_of):
        tables = server.json("GET", api)["series"][number - 1]["tables"]
        assert [len({TANDEM_OF[name] for name in one["players"]}) for one in tables] == [4] * 10
        for table in tables:
            games = [game_of(name, table["players"]) for name in table["players"]]
            totals = [{"game_points": x, "won": int(x > 0), "lost": int(x < 0)} for x in games]
            address = f"{api}/series/{number}/tables/{table['number']}/totals"
            server.json("PUT", address, {"totals": totals})
        follow(page, "Übersicht")
        press(page, f"Serie {number} abschließen")

    follow(page, "Erste Serie setzen")
    expect(page.get_by_text("40 anwesend: 10 Vierertische")).to_be_visible()
    press(page, "Tische besetzen")
    play(1, lambda name, _table: FIRST_GAME.get(name, 24))
    follow(page, "Nächste Serie setzen")
    page.get_by_label("Nach Stand setzen").check()
    press(page, "Tische besetzen")
    # The highest start number at each table loses a game, and the others win one of 48.
    play(2, lambda name, table: -48 if name == max(table, key=NAMES.index) else 48)

    state = server.json("GET", api)
    assert [(x["name"], x["rank"], x["total"]) for x in state["standings"][:4]] == [
        *((ANNA, 1, 418), (BERND, 2, 394), (CARLA, 2, 394), (DIETER, 4, 370)),
    ]
    assert [(x["name"], x["total"]) for x in state["tandems"][:2]] == [("1", 812), ("2", 764)]

    def sheet():
        address = page.get_by_role("link", name="Auszahlung drucken").get_attribute("href")
        [text] = pages(page.request.get(address, timeout=90_000).body())
        return " ".join(text.split())

    def paid_to(name, text):
        return re.search(rf"{name}.*?(\d+,\d\d) €", text)[1]

    # 400 € less the tandem's 40 € give 180, 108 and 72 €. Ten lost games bring 5 €.
    tap(page, "Zur Auszahlung")
    text = sheet()
    assert [paid_to(x, text) for x in (ANNA, BERND, CARLA)] == ["180,00", "90,00", "90,00"]
    assert [paid_to(x, text) for x in ("Tandem 1", "Rest an die Kasse")] == ["40,00", "5,00"]
    assert text.count("405,00 €") == 2
    assert DIETER not in text

    tap(page, "Los ziehen", "Zur Auszahlung")
    second, third = (row["name"] for row in server.json("GET", api)["standings"][1:3])
    text = sheet()
    assert (paid_to(second, text), paid_to(third, text)) == ("108,00", "72,00")
