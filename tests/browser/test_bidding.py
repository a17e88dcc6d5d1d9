"""The help with bidding, by taps."""

import pytest
from playwright.sync_api import expect

from app.rules.hand import CARDS
from tests.browser.tapping import tick


def values(page):
    return page.get_by_role("region", name="Höchster Reizwert").locator("b")


def test_each_tap_is_answered_on_the_same_screen_without_a_network(page):
    page.goto("/reizen")
    page.context.set_offline(True)
    tick(page, "Kreuz-Bube", "Pik-Bube")
    expect(values(page)).to_have_text(["27", "30", "33", "36", "72"])
    expect(values(page).last).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    page.get_by_role("checkbox", name="Hand").tap()
    expect(values(page)).to_have_text(["36", "40", "44", "48", "96"])


@pytest.mark.parametrize(
    ("cards", "bid"),
    [(["HT"], ""), (["CJ"], "60"), (["HJ", *CARDS[4:15]], "35"), (CARDS[:13], "")],
)
def test_the_page_says_the_same_with_and_without_scripts(phone, cards, bid):
    def said(page, *, scripts):
        page.goto("/reizen")
        for card in cards:
            page.locator(f"[name=cards][value={card}]").check()
        page.get_by_label("Gereizt bis").select_option(bid)
        if not scripts:
            page.get_by_role("button", name="Ausrechnen").tap()
            page.wait_for_url("**#werte")
        return page.locator(":is([data-text], .error):visible").all_inner_texts()

    with_scripts = said(phone(), scripts=True)
    assert len(with_scripts) > 1
    assert with_scripts == said(phone(java_script_enabled=False), scripts=False)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_first_card_of_the_skat_ends_all_talk_of_hand(phone, scripts):
    page = phone(java_script_enabled=scripts)
    page.goto("/reizen?cards=CJ&bid=36&hand=y")
    page.get_by_text("Skat aufgenommen?").tap()
    tick(page, "Herz-Ass im Skat")
    if not scripts:
        page.get_by_role("button", name="Ausrechnen").tap()
    expect(values(page)).to_have_text(["18", "20", "22", "24", "48"])
    games = page.get_by_role("region", name="Die Spiele im Einzelnen")
    expect(games).to_contain_text("Reicht für 36 nur mit Schneider.")
    expect(games).not_to_contain_text("Hand")


def test_the_skat_takes_two_cards_that_are_not_in_the_hand_and_none_of_them_moves(page):
    def card(name):
        return page.get_by_role("checkbox", name=f"{name} im Skat")

    page.goto("/reizen?cards=DJ")
    page.get_by_text("Skat aufgenommen?").tap()
    expect(card("Karo-Bube")).to_be_disabled()
    top = "(box) => box.getBoundingClientRect().top + scrollY"
    before = card("Pik-7").evaluate(top)
    tick(page, "Kreuz-Bube im Skat", "Pik-8 im Skat")
    expect(values(page).last).to_have_text("48")
    expect(card("Pik-7")).to_be_disabled()
    assert card("Pik-7").evaluate(top) == before


def test_a_reload_keeps_the_cards_and_clearing_keeps_the_house_rules(page):
    page.goto("/reizen?old_grand=y")
    tick(page, "Kreuz-Bube")
    page.reload()
    expect(values(page).last).to_have_text("40")
    page.get_by_role("link", name="Leeren").tap()
    expect(values(page).last).to_be_hidden()
    tick(page, "Herz-Bube")
    expect(values(page).last).to_have_text("60")


def test_the_house_rules_of_the_last_list_hold_until_they_are_unticked(page):
    page.goto("/")
    page.get_by_text("Hausregeln, Geld").click()
    page.locator("[name=grand_base]").check()
    page.goto("/reizen")
    tick(page, "Kreuz-Bube")
    expect(values(page).last).to_have_text("40")
    page.get_by_text("Hausregeln wie auf der Startseite").tap()
    page.get_by_label("Grand zählt 20").uncheck()
    page.reload()
    expect(values(page).last).to_have_text("48")


def test_the_german_deck_names_cards_and_warnings(page):
    page.add_init_script("localStorage.setItem('skatliste.deck', 'german')")
    page.goto("/reizen")
    tick(page, "Rot-Unter")
    expect(page.get_by_text("Mit Eichel- oder Grün-Unter im Skat nur 48.")).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 320)])
def test_it_suits_a_small_phone(phone, axe, scheme, width):
    page = phone(color_scheme=scheme, viewport={"width": width, "height": 560})
    page.goto("/reizen?cards=DJ&cards=HA&bid=44")
    axe(page)
    boxes = [card.bounding_box() for card in page.locator("[name=cards]").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert len({box["y"] for box in boxes}) == 5
    assert page.evaluate("document.documentElement.scrollWidth") == width
