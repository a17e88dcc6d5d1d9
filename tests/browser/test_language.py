"""Choosing a language, and an evening in English."""

import pytest
from playwright.sync_api import expect

from tests.browser.every_screen import FIVE, PUB
from tests.browser.tapping import (
    control,
    entries,
    eventually,
    expect_installed,
    expect_list,
    expect_ready,
    expect_totals,
    follow,
    open_list,
    overflow,
    tap,
    visit,
)
from tests.servers import Server

_IS_STORED = "async () => !!(await caches.match('/.en'))"


@pytest.fixture
def own_server():
    with Server() as running:
        yield running


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect_ready(page)


def test_the_switch_chooses_for_the_device_and_an_address_overrules_it(page):
    visit(page, "/")
    follow(page, "English")
    expect_language(page, "en")
    page.goto("/regeln#reizen")
    expect_language(page, "en")
    assert page.url.endswith("/regeln?lang=en#reizen")
    page.goto("/hilfe?lang=de")
    expect_language(page, "de")
    page.goto("/")
    expect_language(page, "en")
    assert page.context.cookies() == []


def test_an_english_browser_can_choose_german(phone):
    page = phone(locale="en-AU")
    visit(page, "/")
    expect_language(page, "en")
    follow(page, "Deutsch")
    expect_language(page, "de")
    page.goto("/rechner")
    expect_language(page, "de")


def test_without_scripts_the_links_and_forms_keep_the_choice(phone):
    page = phone(java_script_enabled=False)
    page.goto("/")
    follow(page, "English")
    for number, name in enumerate(["Lena", "Tom", "Mia"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    tap(page, "Start list", "Tom", "Clubs", "with 2", "Won")
    expect(page.get_by_text("Clubs with 2").first).to_be_visible()
    tap(page, "Menu", "Deutsch", "Eintragen")
    expect(control(page, "Gewonnen")).to_be_visible()


def test_a_list_that_is_only_on_the_device_switches_too(page):
    visit(page, "/?lang=de")
    for number, name in enumerate(["Lena", "Tom", "Mia"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    expect_list(page)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Menü", "English")
    expect_language(page, "en")
    expect(page.get_by_role("region", name="Score").locator("b")).to_have_text(["0", "22", "0"])


def test_a_language_that_was_never_shown_says_that_it_needs_the_network(page, own_server):
    visit(page, own_server.url)
    expect_installed(page)
    own_server.stop()
    follow(page, "English")
    expect(page.get_by_text("Die andere Sprache braucht einmal Netz.")).to_be_visible()


def test_two_phones_on_one_list_differ(phone, new_list):
    state, german, english = new_list(), phone(), phone(locale="en-US")
    open_list(german, state)
    open_list(english, state)
    tap(english, "Tom", "Clubs", "with 2", "Won")
    expect_totals(german, 0, 36, 0)
    tap(german, "Mia", "Herz", "mit 1", "Verloren")
    expect(english.get_by_role("link", name="Mia Hearts with 1")).to_be_visible()
    expect(german.get_by_role("link", name="Tom Kreuz mit 2")).to_be_visible()


def test_a_chosen_language_lasts_offline(page, own_server):
    state = own_server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"]})
    open_list(page, state)
    expect_installed(page)
    tap(page, "Menü", "English")
    expect_language(page, "en")
    eventually(page, lambda: page.evaluate(_IS_STORED))
    own_server.stop()

    page.goto(state["links"]["edit"])
    expect_language(page, "en")
    expect_list(page)
    tap(page, "Tom", "Spades", "with 1", "Won", "Menu", "Changes")
    expect(page.get_by_role("heading", name="Game 1 entered")).to_be_visible()
    tap(page, "Menu", "Deutsch")
    expect_language(page, "de")
    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    eventually(page, lambda: entries(own_server, state) == [22])


@pytest.mark.parametrize("locale", ["de-DE", "en-US"])
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_entry_screen_fits_a_small_phone(phone, new_list, locale, seats):
    page = phone(locale=locale)
    open_list(page, new_list(players=FIVE[:seats], rules=PUB))
    expect_language(page, locale[:2])
    assert overflow(page) == [0, 0]
    cut = """(keys) => keys.filter((key) => key.checkVisibility() && (
      key.scrollWidth > key.clientWidth + 1 || key.getBoundingClientRect().bottom > innerHeight
    )).map((key) => key.textContent.trim())"""
    keys = page.locator(".screen-entry :is(label, button)")
    assert keys.count() > 15
    assert keys.evaluate_all(cut) == []
