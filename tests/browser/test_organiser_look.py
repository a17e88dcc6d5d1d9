"""The organiser's tabs and main action, and the layout of his and the site's pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import overflow, tap, visit
from tests.browser.test_standings import competition  # noqa: F401

TABLE = "/serie/2/tisch/1"
TABS = {
    "Übersicht": ["", "/serie/2", "/serie/neu", TABLE, f"{TABLE}/spiele", f"{TABLE}/wechsel"],
    "Teilnehmer": ["/teilnehmer"],
    "Links": ["/links"],
    "Einstellungen": ["/einstellungen"],
}
DATES = ["2026-12-19", "2026-12-26"]


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (768, "dark")])
def test_each_page_has_the_tabs_and_fits_the_largest_text(phone, competition, axe, width, scheme):  # noqa: F811
    home = competition(8, DATES)[0]["edit"]
    viewport = {"width": width, "height": 700}
    page = phone(color_scheme=scheme, viewport=viewport, service_workers="block")
    tabs = page.get_by_role("navigation", name="Turnier")
    for current, paths in TABS.items():
        for path in paths:
            visit(page, home + path)
            expect(tabs.get_by_role("link")).to_have_text(["Start", *TABS])
            expect(tabs.locator("[aria-current]")).to_have_text(current)
            assert page.locator("main :is(.primary, [aria-current=step]):visible").count() <= 1
            axe(page)
            page.evaluate("document.documentElement.dataset.size = 'largest'")
            assert overflow(page)[0] == 0, path


def test_the_organiser_finds_what_he_hides(page, server, competition):  # noqa: F811
    links = competition(8, DATES)[0]
    visit(page, links["edit"])
    expect(page.get_by_role("heading", name="Serie vom 26.12.2026")).to_be_visible()
    expect(page.get_by_role("link", name="Vollständige Tabelle")).to_have_count(0)
    full = server.json("PATCH", links["api"], {"public": {"top": 3}})["links"]
    for words, link in [
        ("Vollständige Tabelle", "full_view"),
        ("Tabelle drucken", "full_pdf"),
        ("Tabelle ansehen", "view"),
    ]:
        expect(page.get_by_role("link", name=words)).to_have_attribute("href", full[link])
    tap(page, "Öffentliche Ansicht und Verein")
    expect(page.locator(".tabs [aria-current]")).to_have_text("Einstellungen")
