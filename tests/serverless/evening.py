"""A short pub evening, at a cent a point, and what it comes to."""

from playwright.sync_api import expect

from tests.browser.tapping import expect_list, expect_totals, tap, visit
from tests.engines.playing import THREE, THREE_DEALS

FIELDS = {"title": "Grüner Baum <b>", "length": "4", "stake_cents": "1"}
LAST_DEAL = ("Lena", "Grand", "mit 2", "Gewonnen")
SO_FAR, AT_THE_END = (-36, 22, 20), (36, 22, 20)
SAVED = "nur auf diesem Gerät gespeichert"
# Lena is 14 ahead of Tom and 16 ahead of Mia, and Tom is 2 ahead of Mia.
MONEY = "Gewinn oder Verlust +0,30 € −0,12 € −0,18 €"


def begin(page, address):
    """Starts the list in Chromium, and enters all but the last deal."""
    visit(page, address)
    for number, name in enumerate(THREE["players"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    tap(page, "Hausregeln", "Geld")
    for name, value in FIELDS.items():
        page.locator(f"[name={name}]").fill(value)
    tap(page, "Liste starten")
    expect_list(page)
    for labels, totals in THREE_DEALS:
        tap(page, *labels)
        expect_totals(page, *totals)
    expect(page.get_by_text(SAVED)).to_be_attached()


def printed(page):
    """The paper after a tap on `Drucken`. A headless browser has no dialog to close."""
    page.evaluate("() => { print = () => { window.asked = true } }")
    tap(page, "Drucken")
    assert page.evaluate("asked")
    return page.pdf(prefer_css_page_size=True)


def list_link(page):
    """The link on the share screen."""
    tap(page, "Teilen")
    field = page.get_by_role("textbox", name="Link mit der ganzen Liste")
    expect(field).not_to_have_value("")
    return field.input_value()
