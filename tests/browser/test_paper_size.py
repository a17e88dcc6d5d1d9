"""The paper that a device prints on."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.tapping import FOUR, visit
from tests.browser.test_live import EVENING
from tests.sheets.pdfs import pages
from tests.sheets.printed import FULL_EVENING


def followed_pdf(page):
    """The address that a tap on the menu's PDF opens."""
    link = page.locator("a[href*='liste.pdf']:visible")
    link.evaluate("link => link.addEventListener('click', (event) => event.preventDefault())")
    link.press("Enter")
    return link.get_attribute("href")


def choose(page, paper):
    page.locator("#device:visible").get_by_label(paper).check()


@pytest.mark.parametrize("menu", ["{edit}?ansicht=menue", "{view}/menue"])
def test_an_american_browser_gets_letter_until_its_user_chooses(phone, new_list, menu):
    page = phone(locale="en-US")
    visit(page, menu.format(**new_list()["links"]))
    expect(page.locator("#device:visible [value=letter]")).to_be_checked()
    assert followed_pdf(page).endswith("liste.pdf?lang=en&paper=letter")
    choose(page, "A4")
    assert followed_pdf(page).endswith("liste.pdf?lang=en")
    visit(page, "/vordruck")
    expect(page.get_by_label("A4")).to_be_checked()


@pytest.mark.parametrize(
    ("locale", "query", "paper"),
    [
        ("en-CA", "", "letter"),
        ("en-AU", "", "a4"),
        ("en-US", "?lang=de", "a4"),
        ("en-US", "?paper=a4", "a4"),
    ],
)
def test_the_blank_form_starts_on_the_countrys_paper(phone, locale, query, paper):
    page = phone(locale=locale)
    visit(page, f"/vordruck{query}")
    expect(page.locator("[name=paper]:checked")).to_have_value(paper)


def test_the_browsers_sheet_is_one_letter_page(phone, new_list):
    page = phone(locale="en-US")
    page.add_init_script("print = () => {}")
    visit(page, f"{new_list(**FULL_EVENING)['links']['edit']}?ansicht=teilen")
    page.locator("[name=print]:visible").click()
    pdf = page.pdf(prefer_css_page_size=True)
    [sheet] = PdfReader(BytesIO(pdf)).pages
    assert tuple(sheet.mediabox) == (0, 0, 612, 792)
    assert pages(pdf) == pages(page.pdf(format="A4"))


def test_a_reading_page_is_one_letter_page(phone, new_list):
    page = phone(locale="en-US")
    deals = [*EVENING[:47], {"kind": "passed"}]
    state = new_list(players=FOUR, deals=deals, length=48, rules={"stake_cents": "1"})
    visit(page, state["links"]["view"])
    [sheet] = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert tuple(sheet.mediabox) == (0, 0, 612, 792)
