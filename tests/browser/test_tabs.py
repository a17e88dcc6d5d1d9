"""The writing page's tabs and its menu, with and without scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    eventually,
    expect_all_screens,
    expect_totals,
    open_list,
    tap,
    visit,
    wait_out_guard,
)

TABS = ["Start", "Eintragen", "Liste", "Teilen", "Menü"]
KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


@pytest.fixture(params=[True, False], ids=["scripts", "plain"])
def writer(request, phone, new_list):
    page = phone(java_script_enabled=request.param)
    state = new_list(players=FOUR, deals=[KREUZ])
    if request.param:
        open_list(page, state)
    else:
        page.goto(state["links"]["edit"])
    return page


def tabs(page):
    return page.get_by_role("navigation", name="Diese Liste", exact=True).get_by_role("link")


def expect_tab(page, words):
    expect(tabs(page)).to_have_text(TABS)
    expect(tabs(page).and_(page.locator("[aria-current=page]"))).to_have_text(words)


def test_every_screen_has_the_same_tabs_in_the_same_places(writer):
    places = [tab.bounding_box() for tab in tabs(writer).all()]
    for taps, current in [
        (["Liste"], "Liste"),
        (["Teilen"], "Teilen"),
        *((["Menü", row], "Menü") for row in ("Statistik", "Einstellungen", "Änderungen")),
        (["Menü", "Zwischenstand"], "Menü"),
        (["Eintragen"], "Eintragen"),
        (["Menü", "Abrechnen"], "Eintragen"),
    ]:
        for words in taps:
            (
                tabs(writer).filter(has_text=words) if words in TABS else control(writer, words)
            ).click()
        expect_tab(writer, current)
        assert [tab.bounding_box() for tab in tabs(writer).all()] == places


def test_a_finished_list_shows_no_keys_until_it_goes_on(writer):
    tap(writer, "Menü", "Abrechnen")
    expect(control(writer, "Ergebnis teilen")).to_be_visible()
    expect(control(writer, "Kreuz")).to_have_count(0)
    tap(writer, "Rückgängig")
    expect(control(writer, "Kreuz")).to_be_visible()


def test_a_row_that_was_opened_from_the_list_leads_back_there(writer):
    for last in ("Abbrechen", "Gewonnen"):
        tap(writer, "Liste")
        # Until the list's screen has come, the same row still shows above the keys.
        expect_tab(writer, "Liste")
        writer.locator("a[href*='spiel=']").filter(visible=True).click()
        tap(writer, "mit 3", last)
        expect_tab(writer, "Liste")
    expect_totals(writer, 0, 48, 0, 0)
    writer.locator("a[href*='spiel=']").filter(visible=True).click()
    tap(writer, "Löschen", "Rückgängig")
    expect_tab(writer, "Eintragen")
    expect_totals(writer, 0, 48, 0, 0)


def test_the_end_from_another_phone_waits_for_a_half_entered_deal(page, server, new_list):
    state = new_list(length=1)
    open_list(page, state)
    tap(page, "Mia", "Pik")
    expect_all_screens(page)
    server.json("POST", f"{state['links']['api']}/deals", KREUZ)
    expect_totals(page, 0, 36, 0)
    expect(page.get_by_label("Pik", exact=True)).to_be_checked()
    tap(page, "Eingabe leeren")
    expect(control(page, "Ergebnis teilen")).to_be_visible()


def test_the_menu_leads_to_the_aids_and_back(page, new_list):
    state = new_list()
    for row, heading in [("Reizhilfe", "reizen"), ("Hilfe", "Hilfe")]:
        visit(page, state["links"]["edit"] + "?ansicht=menue")
        tap(page, row)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        page.go_back()
        expect_tab(page, "Menü")


def test_a_slow_double_tap_on_the_last_deal_does_not_take_it_back(phone, server, new_list):
    page, state = phone(viewport={"width": 360, "height": 640}), new_list(length=1)
    open_list(page, state)
    tap(page, "Tom", "Kreuz", "mit 2")
    expect_all_screens(page)
    wait_out_guard(page)
    # Looks as soon as the result has come, since a slow machine would miss the moment.
    page.evaluate(
        """() => new MutationObserver(() => {
          const { x, y } = document.querySelector(".last button")?.getBoundingClientRect() ?? {};
          if (x) window.covers ??= [...document.querySelectorAll(".cover")].filter(
            ({ style }) => Math.abs(parseFloat(style.top) - y) < 1).length;
        }).observe(document.querySelector("main"), { childList: true })"""
    )
    tap(page, "Gewonnen")
    assert eventually(page, lambda: page.evaluate("window.covers")) >= 1


def test_a_page_that_could_not_come_back_warns_before_it_is_left(phone, new_list):
    page = phone(service_workers="block")
    open_list(page, new_list())
    tap(page, "Menü")
    page.context.set_offline(True)
    tap(page, "Reizhilfe")
    expect(page.get_by_text("ohne Netz nicht wieder")).to_be_visible()
    tap(page, "Hier bleiben", "Eintragen", "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect_totals(page, 0, 36, 0)


def test_the_way_back_says_what_it_takes_back(writer):
    for taps, words in [
        (["Menü", "Abrechnen"], "Ende der Liste festgelegt"),
        (["Doch noch eine Runde"], "Liste verlängert"),
    ]:
        tap(writer, *taps)
        expect(writer.get_by_text(words)).to_be_visible()
