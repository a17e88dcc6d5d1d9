"""The whole list keeps its newest row, its names and its totals in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import FOUR, expect_list, expect_totals, overflow, tap, visit
from tests.browser.test_small_screens import BROKEN_WORDS, sized
from tests.sheets.pdfs import pages

KREUZ = {"game": "kreuz", "spitzen": 2, "won": True}
EIGHT = [*FOUR, "Udo", "Eva", "Kai", "Ida"]
# The texts that are smaller than 14 px, and the figures that are wider than their column.
MISFITS = """() => [...document.querySelectorAll(
    ".whole-list :is(td, .line, .line *, .short, .totals b)")]
  .filter((it) => it.offsetWidth > 1 && it.textContent && !it.closest(".longhand"))
  .filter((it) => {
    const range = new Range();
    range.selectNodeContents(it);
    const column = it.closest("td, .totals > p + template ~ p");
    const wide = column && range.getBoundingClientRect().width > column.offsetWidth;
    return wide || parseFloat(getComputedStyle(it).fontSize) < 14;
  })
  .map((it) => it.textContent)"""


def evening(count, seats=4, **deal):
    turns = ({"id": f"d{n}", "declarer": n % seats} for n in range(1, count + 1))
    return [KREUZ | turn | deal for turn in turns]


def address(links, link):
    return links[link] + "?ansicht=liste" * (link == "edit")


def row(page, number):
    return page.locator(".list tbody tr").nth(number - 1)


def expect_uncovered(page, number):
    """The row lies between the names and the totals."""
    names, totals = page.locator(".list thead"), page.get_by_role("region", name="Spielstand")
    for part in (row(page, number), names, totals):
        expect(part).to_be_in_viewport(ratio=0.95)
    above, line, below = (part.bounding_box() for part in (names, row(page, number), totals))
    assert above["y"] + above["height"] - 1 <= line["y"] <= below["y"] - line["height"] + 1


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("link", ["edit", "view"])
def test_it_opens_at_the_newest_row(phone, new_list, link, scripts):
    page = phone(java_script_enabled=scripts)
    links = new_list(players=FOUR, scoring="plain", deals=evening(40))["links"]
    visit(page, address(links, link))
    expect_uncovered(page, 40)
    expect_totals(page, 360, 360, 360, 360)
    assert "40 Lena Kreuz mit 2 36" in row(page, 40).aria_snapshot()
    expect(row(page, 40).get_by_role("cell").last).to_have_accessible_name("gibt")
    assert overflow(page) == [0, 0]


@pytest.mark.parametrize("link", ["edit", "view"])
def test_it_follows_new_deals_unless_the_user_has_scrolled_up(page, server, new_list, link):
    links = new_list(players=FOUR, deals=evening(40), scoring="plain")["links"]
    visit(page, address(links, link))
    server.json("POST", f"{links['api']}/deals", evening(41)[-1])
    expect_uncovered(page, 41)
    # Safari does not anchor the scroll position by itself.
    page.locator(".leaf").evaluate("(it) => { it.style.overflowAnchor = 'none' }")
    row(page, 10).scroll_into_view_if_needed()
    before = row(page, 10).bounding_box()
    server.json("POST", f"{links['api']}/deals", evening(42)[-1])
    expect(row(page, 42)).to_be_attached()
    assert row(page, 10).bounding_box()["y"] == pytest.approx(before["y"], abs=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_address_can_name_a_row(phone, new_list, scripts):
    page = phone(java_script_enabled=scripts)
    links = new_list(players=FOUR, deals=evening(40))["links"]
    visit(page, address(links, "edit") + "&zeile=d12")
    expect_uncovered(page, 12)
    visit(page, address(links, "edit") + "&zeile=deleted")
    expect_uncovered(page, 40)


def test_back_from_a_correction_finds_the_row_where_it_was(page, new_list):
    visit(page, address(new_list(players=FOUR, deals=evening(40))["links"], "edit"))
    row(page, 12).scroll_into_view_if_needed()
    before = row(page, 12).bounding_box()
    row(page, 12).click(position={"x": 340, "y": 20})
    expect(page.get_by_text("Spiel 12 ändern")).to_be_visible()
    page.go_back()
    expect_list(page)
    expect_uncovered(page, 12)
    assert row(page, 12).bounding_box() == before
    tap(page, "Liste")
    expect_uncovered(page, 40)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_reader_taps_a_row_for_its_sum(phone, new_list, scripts):
    page = phone(java_script_enabled=scripts)
    visit(page, new_list(players=FOUR, deals=evening(40, bid=40))["links"]["view"])
    spoken = row(page, 40).get_by_text("überreizt 4 × 12 = 48, verloren −96. Überreizt: 40 gereizt")
    expect(spoken).to_be_hidden()
    row(page, 40).click()
    expect(spoken).to_be_in_viewport()
    expect_uncovered(page, 40)


@pytest.mark.parametrize("size", ["normal", "largest"])
def test_five_names_fit_a_narrow_phone(phone, new_list, axe, size):
    page = phone(viewport={"width": 320, "height": 560})
    deals = evening(40, 5, game="grand", spitzen=4, won=False)
    visit(page, new_list(players=EIGHT[:5], scoring="plain", deals=deals)["links"]["view"])
    page.evaluate("(size) => { document.documentElement.dataset.size = size }", size)
    expect_totals(page, *[-1920] * 5)
    assert (page.evaluate(MISFITS), overflow(page)) == ([], [0, 0])
    assert size == "largest" or row(page, 40).bounding_box()["height"] == 45
    axe(page)


def test_a_switch_shows_those_who_are_not_at_the_table(phone, new_list):
    page = phone(java_script_enabled=False)
    deals = evening(4, table=[0, 1, 2, 3])
    links = new_list(players=EIGHT, table=[7, 0, 5], scoring="plain", deals=deals)["links"]
    visit(page, address(links, "edit"))
    totals = page.get_by_role("region", name="Spielstand").locator("b").filter(visible=True)
    expect(page.get_by_role("columnheader")).to_contain_text(["Spiel", "Ida", "Lena", "Eva"])
    expect(totals).to_have_text(["0", "36", "0"])
    page.get_by_role("switch", name="Andere Spieler").check()
    expect(page.get_by_role("columnheader")).to_contain_text(["Tom", "Mia", "Jürgen", "Udo", "Kai"])
    expect(totals).to_have_text(["36", "36", "36", "0", "0"])


def test_without_scripts_the_writing_page_prints_48_deals_on_one_page(phone, new_list):
    page = phone(java_script_enabled=False)
    rules = {"stake_cents": "1", "loss_fee_cents": [50]}
    links = new_list(players=FOUR, deals=evening(48, won=False), rules=rules)["links"]
    visit(page, address(links, "edit"))
    [text] = pages(page.pdf(prefer_css_page_size=True))
    assert text.count("Kreuz mit 2") == 48
    assert "In die Kasse 6,00 €" in text


def test_a_reader_chooses_the_deck_in_the_menu(page, new_list):
    visit(page, new_list(players=FOUR, deals=evening(1))["links"]["view"])
    tap(page, "Menü", "Deutsches Blatt", "Liste")
    expect(row(page, 1)).to_contain_text("Eichel mit 2")
    expect(page.locator("#suit-kreuz .in-german")).to_have_css("visibility", "visible")


@pytest.mark.parametrize(("width", "text"), [(320, 16), (360, 32)])
def test_no_word_breaks_on_a_readers_screens(phone, new_list, width, text):
    view = new_list(players=FOUR, deals=evening(3, won=False, bock=True))["links"]["view"]
    page = sized(phone, width, 560, text)
    for screen in ("", "/statistik"):
        visit(page, view + screen)
        assert (page.evaluate(BROKEN_WORDS), overflow(page)[0]) == ([], 0), screen
