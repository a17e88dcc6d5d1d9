"""From the entry fee to the payout, by the words on the screen."""

from playwright.sync_api import expect

from tests.browser.tapping import FOUR, overflow, tap


def test_a_fee_a_typed_scale_and_a_lot_lead_to_the_payout(page, server, axe):
    sent = {"title": "Preisskat", "players": FOUR, "scoring": "plain", "rounds": 1}
    links = server.json("POST", "/api/v1/competitions", sent)["links"]
    server.json("POST", f"{links['api']}/series", {"seating": "hand", "tables": [FOUR]})
    totals = [{"game_points": points, "won": 1, "lost": 0} for points in (72, 72, 48, 18)]
    server.json("PUT", f"{links['api']}/series/1/tables/1/totals", {"totals": totals})
    page.goto(f"{links['edit']}/preise")
    page.get_by_label("Startgeld", exact=True).fill("10")
    tap(page, "Preise vorschlagen", "Alle haben bezahlt", "Staffel ändern")
    page.get_by_label("Platz 1", exact=True).fill("20")
    page.get_by_label("Platz 2", exact=True).fill("15")
    page.reload()
    axe(page)
    tap(page, "Speichern", "Zur Auszahlung")
    expect(page.get_by_role("listitem").filter(has_text="Lena")).to_contain_text("17,50")
    tap(page, "Im Saal gelost")
    page.get_by_label("Tom").fill("1")
    page.get_by_label("Lena").fill("2")
    tap(page, "Los speichern", "Zur Auszahlung")
    expect(page.get_by_role("listitem").filter(has_text="Tom")).to_contain_text("20,00")
    expect(page.get_by_role("row", name="Rest an die Kasse")).to_contain_text("5,00")
    assert overflow(page)[0] == 0
    axe(page)
