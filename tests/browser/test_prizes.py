"""From the entry fee to the payout, by the words on the screen."""

from playwright.sync_api import expect

from tests.browser.tapping import FOUR, expect_ready, overflow, tap

COME_INTO_SIGHT = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"


def enter(server, links, *points):
    totals = [{"game_points": one, "won": 1, "lost": 0} for one in points]
    server.json("PUT", f"{links['api']}/series/1/tables/1/totals", {"totals": totals})


def type_scale(page, server):
    """Lena and Tom are tied for prizes of 20 and 15 euros."""
    sent = {"title": "Preisskat", "players": FOUR, "scoring": "plain", "rounds": 1}
    links = server.json("POST", "/api/v1/competitions", sent)["links"]
    server.json("POST", f"{links['api']}/series", {"seating": "hand", "tables": [FOUR]})
    enter(server, links, 72, 72, 48, 18)
    page.goto(f"{links['edit']}/preise")
    page.get_by_label("Startgeld", exact=True).fill("10")
    tap(page, "Preise vorschlagen", "Alle haben bezahlt", "Staffel ändern")
    page.get_by_label("Platz 1", exact=True).fill("20")
    page.get_by_label("Platz 2", exact=True).fill("15")
    return links


def expect_prize(page, name, amount):
    expect(page.get_by_role("listitem").filter(has_text=name)).to_contain_text(amount)


def test_a_fee_a_typed_scale_and_a_lot_lead_to_the_payout(page, server, axe):
    type_scale(page, server)
    page.reload()
    axe(page)
    tap(page, "Speichern", "Zur Auszahlung")
    expect_prize(page, "Lena", "17,50")
    tap(page, "Im Saal gelost")
    page.get_by_label("Tom").fill("1")
    page.get_by_label("Lena").fill("2")
    tap(page, "Los speichern", "Zur Auszahlung")
    expect_prize(page, "Tom", "20,00")
    expect(page.get_by_role("row", name="Rest an die Kasse")).to_contain_text("5,00")
    assert overflow(page)[0] == 0
    axe(page)


def test_the_payout_catches_up_after_back_and_in_sight_or_says_that_it_cannot(page, server):
    links = type_scale(page, server)
    tap(page, "Speichern", "Zur Auszahlung")
    expect_prize(page, "Lena", "17,50")
    tap(page, "Übersicht")
    enter(server, links, 72, 96, 48, 18)
    page.go_back()
    expect_prize(page, "Lena", "15,00")
    expect_ready(page)

    enter(server, links, 120, 96, 48, 18)
    page.context.set_offline(True)
    page.evaluate(COME_INTO_SIGHT)
    expect(page.get_by_text("Der Stand kann veraltet sein")).to_be_visible()
    expect_prize(page, "Lena", "15,00")
    page.context.set_offline(False)
    page.evaluate(COME_INTO_SIGHT)
    expect_prize(page, "Lena", "20,00")
