"""Larger text, the simple entry, and entering by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    expect_all_screens,
    expect_list,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    tap,
    visit,
)

ALL_PUB = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"]}
KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def text_size(page):
    return page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")


def test_the_text_size_lasts_and_holds_on_every_page(page, new_list, axe):
    state = new_list(players=FOUR, deals=[KREUZ])
    open_list(page, state)
    tap(page, "Menü", "Sehr groß")
    assert text_size(page) == 20.8
    axe(page)
    tap(page, "Eintragen", "Mia", "Grand", "mit 1", "Gewonnen")
    expect_totals(page, 0, 36, 48, 0)
    expect(control(page, "Rückgängig")).to_be_in_viewport()
    assert overflow(page)[0] == 0
    for address in ("/", "/rechner", "/hilfe", state["links"]["view"]):
        visit(page, address)
        assert (text_size(page), overflow(page)[0]) == (20.8, 0), address
    open_list(page, state)
    tap(page, "Menü", "Normal")
    assert text_size(page) == 16


@pytest.fixture
def simply(page, new_list):
    def start(**document):
        state = new_list(**document)
        open_list(page, state)
        tap(page, "Menü", "Einfache Eingabe", "Eintragen")
        return state

    return start


def test_name_number_and_verdict_make_a_deal_and_the_mode_lasts(page, server, simply, axe):
    state = simply(rules=ALL_PUB)
    expect(control(page, "Kreuz")).to_have_count(0)
    assert overflow(page) == [0, 0]
    axe(page)
    tap(page, "Tom", "3", "6", "Gewonnen")
    expect_saved(page)
    page.reload()
    expect_list(page)
    tap(page, "Mia", "7", "Leeren", "6", "0", "Kontra", "Verloren")
    expect_totals(page, 0, 36, -240)
    expect_saved(page)
    assert entries(server, state) == [36, -240]
    tap(page, "Menü", "Einfache Eingabe", "Eintragen", "Lena", "Pik", "mit 1", "Gewonnen")
    expect_totals(page, 22, 36, -240)


def test_two_quick_taps_on_one_digit_are_two_digits(page, simply):
    simply()
    tap(page, "Tom")
    control(page, "4").dblclick()
    tap(page, "Gewonnen")
    expect_totals(page, 0, 44, 0)


def test_a_number_that_no_game_has_is_refused_and_stays(page, simply):
    simply()
    tap(page, "Tom", "3")
    expect(page.get_by_text("Spielwert: Was zählt das Spiel?")).to_be_visible()
    tap(page, "7", "Gewonnen")
    expect(page.get_by_role("alert").filter(has_text="Kein Spiel zählt 37")).to_be_visible()
    expect(page.get_by_label("Spielwert", exact=True)).to_have_value("37")
    expect_totals(page, 0, 0, 0)
    tap(page, "3", "6", "Gewonnen")
    expect_totals(page, 0, 36, 0)


def test_a_ramsch_and_a_stored_game_keep_their_keys(page, simply):
    simply(rules=ALL_PUB, deals=[KREUZ])
    tap(page, "Ramsch", "Mia")
    page.get_by_label("Augen", exact=True).filter(visible=True).fill("70")
    tap(page, "Ramsch eintragen")
    expect_totals(page, 0, 36, -70)
    expect(control(page, "Leeren")).to_be_visible()
    page.get_by_role("link", name="Tom Kreuz").tap()
    tap(page, "mit 3", "Gewonnen")
    expect_totals(page, 0, 48, -70)


@pytest.fixture
def laptop(phone, new_list):
    page = phone(viewport={"width": 1280, "height": 720}, has_touch=False)
    open_list(page, new_list(rules=ALL_PUB))
    expect_all_screens(page)
    return page


def shown_key(page, words):
    return control(page, words).evaluate(
        """(tile) => getComputedStyle(tile.querySelector("input") ?? tile, "::after").content"""
    )


def test_deals_are_entered_by_the_keys_that_are_shown(laptop, axe):
    shown = [shown_key(laptop, words)[1] for words in ("Tom", "Kreuz", "mit 2", "Gewonnen")]
    assert shown == ["W", "F", "2", "+"]
    expect(control(laptop, "Gewonnen")).to_be_in_viewport(ratio=1)
    axe(laptop)
    laptop.keyboard.type("wf2+")
    expect_totals(laptop, 0, 36, 0)
    # Lena loses a Grand Hand ohne 1 with Kontra: 3 × 24 × 2 × 2.
    laptop.keyboard.type("qgyhu-")
    expect_totals(laptop, -288, 36, 0)
    laptop.keyboard.type("en3+")
    expect_totals(laptop, -288, 36, 46)
    laptop.keyboard.type("pw64+")
    expect_totals(laptop, -288, -28, 46)
    # Under Mehr the digits are Augen: Karo mit 1 and Schneider.
    laptop.keyboard.type("qa1m95")
    laptop.keyboard.press("Enter")
    expect_totals(laptop, -261, -28, 46)


def test_a_note_is_only_text_and_shortcuts_can_be_turned_off(laptop):
    laptop.keyboard.type("wf2m")
    note = laptop.get_by_label("Notiz")
    note.press_sequentially("gut + 1")
    expect(note).to_have_value("gut + 1")
    tap(laptop, "Menü")
    laptop.keyboard.type("+")
    tap(laptop, "Ohne Tastenkürzel", "Eintragen")
    laptop.keyboard.type("+")
    assert shown_key(laptop, "Tom") == "none"
    expect(laptop.get_by_label("Kreuz", exact=True)).to_be_checked()
    expect_totals(laptop, 0, 0, 0)


def test_digits_in_an_open_panel_choose_there_and_not_behind_it(laptop):
    # Kreuz mit 1 is worth 24, so a bid of 48 loses twice 48.
    laptop.keyboard.type("wf1k48+")
    expect_totals(laptop, 0, -96, 0)
    laptop.keyboard.type("qa510+")
    expect_totals(laptop, 99, -96, 0)


def test_a_key_that_is_pressed_twice_saves_once(phone, new_list):
    page = phone(viewport={"width": 1280, "height": 720}, has_touch=False)
    open_list(page, new_list())
    expect_all_screens(page)
    page.keyboard.type("ppwf2+")
    expect_totals(page, 0, 36, 0)
    expect(page.get_by_text("Spiel 3", exact=True)).to_be_visible()


@pytest.mark.parametrize("simple", [False, True])
def test_the_largest_text_keeps_the_verdict_on_a_low_screen(page, new_list, simple):
    open_list(page, new_list(players=FOUR, rules=ALL_PUB, deals=[KREUZ]))
    tap(page, "Menü", "Sehr groß", *["Einfache Eingabe"] * simple, "Eintragen")
    expect(control(page, "Gewonnen")).to_be_in_viewport(ratio=1)
