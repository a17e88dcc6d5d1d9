"""Reading pages follow their list."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import FOUR, visit
from tests.sheets.pdfs import pages

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
EVENING = [KREUZ | {"declarer": (index + 1) % 4} for index in range(48)]


def standings(page):
    return page.get_by_role("region", name="Spielstand")


def poll(page):
    """Has the page ask now, and waits until it has asked."""
    with page.expect_request(page.url):
        page.evaluate("dispatchEvent(new Event('online'))")


@pytest.mark.parametrize("ending", ["", "/anzeige"])
def test_a_new_deal_shows_by_itself(page, server, new_list, ending):
    links = new_list(scoring="plain")["links"]
    page.goto(links["view"] + ending)
    server.json("POST", f"{links['api']}/deals", KREUZ)
    expect(standings(page)).to_contain_text("Tom 36")


def test_an_update_keeps_focus_scroll_and_the_german_deck(page, server, new_list):
    links = new_list(players=FOUR, deals=EVENING[:20], scoring="plain")["links"]
    page.add_init_script("localStorage.setItem('skatliste.deck', 'german')")
    page.goto(links["view"])
    link, fifth = page.get_by_role("link", name="Statistik"), page.locator("tbody tr").nth(4)
    link.focus()
    fifth.scroll_into_view_if_needed()
    place = fifth.bounding_box()
    server.json("POST", f"{links['api']}/deals", KREUZ | {"game": "pik"})
    expect(page.locator("tbody tr").last).to_contain_text("Grün mit 2")
    expect(page.locator("main")).not_to_contain_text("Kreuz")
    expect(link).to_be_focused()
    assert fifth.bounding_box() == place


@pytest.mark.parametrize("status", [200, 404])
def test_a_login_page_changes_nothing_and_is_told_as_no_connection(phone, new_list, status):
    page = phone(service_workers="block")
    links = new_list(scoring="plain", deals=[KREUZ])["links"]
    page.goto(links["view"])
    page.route(
        f"{links['view']}*", lambda route: route.fulfill(status=status, body="<h1>WLAN</h1>")
    )
    poll(page)
    expect(page.get_by_role("status")).to_contain_text("Keine Verbindung. Stand: ")
    expect(standings(page)).to_contain_text("Tom 36")
    page.unroute_all()
    poll(page)
    expect(page.get_by_role("status")).to_be_empty()


def test_a_replaced_link_says_so_and_keeps_its_last_state(page, server, new_list):
    links = new_list(scoring="plain", deals=[KREUZ])["links"]
    page.goto(links["embed"])
    server.json("POST", f"{links['api']}/links", {"replace": "view"})
    expect(page.get_by_role("status")).to_contain_text("Dieser Link gilt nicht mehr.")
    expect(standings(page)).to_contain_text("Tom 36")


def test_without_scripts_a_link_brings_the_new_state(phone, server, new_list):
    page = phone(java_script_enabled=False)
    links = new_list(scoring="plain")["links"]
    page.goto(links["embed"])
    server.json("POST", f"{links['api']}/deals", KREUZ)
    page.get_by_role("link", name="Aktualisieren", exact=True).click()
    expect(standings(page)).to_contain_text("Tom 36")


def test_an_evening_with_payments_prints_on_one_page(page, new_list):
    deals = [*EVENING[:47], {"kind": "passed"}]
    links = new_list(players=FOUR, deals=deals, length=48, rules={"stake_cents": "1"})["links"]
    page.goto(links["view"])
    [text] = pages(page.pdf(prefer_css_page_size=True))
    assert text.count("Kreuz mit") == 47
    assert "Lena zahlt an" in text
    assert "Statistik" not in text


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("pages", ["reading", "tabs", "writing", "help"])
def test_pages_for_reading_are_accessible_and_fit_a_small_phone(
    phone, new_list, axe, scheme, pages
):
    small = {"width": 320, "height": 560}
    page = phone(color_scheme=scheme, viewport=small, service_workers="block")
    names = [f"{name} Wolfeschlegelsteinhausenberger" for name in FOUR]
    deals = [*EVENING[:2], EVENING[2] | {"won": False}]
    links = new_list(players=names, deals=deals)["links"]
    ended = new_list(players=names, deals=deals, length=3, rules={"stake_cents": "1"})["links"]
    view, edit = links["view"], links["edit"]
    addresses = {
        "reading": [view, ended["view"], f"{view}/anzeige", links["embed"], f"{view}/einbetten"],
        "tabs": [f"{view}/ergebnis", f"{view}/statistik", f"{view}/menue", f"{edit}?ansicht=liste"],
        "writing": [f"{edit}?ansicht=teilen", f"{edit}?ansicht=anzeige"],
        "help": ["/regeln", "/hilfe", "/vordruck"],
    }
    for address in addresses[pages]:
        visit(page, address)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true })")
        axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address
