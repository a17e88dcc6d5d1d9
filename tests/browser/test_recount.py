"""A change that puts dealers or Bock out of step asks whether to recount."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    entries,
    expect_all_screens,
    expect_saved,
    expect_totals,
    open_list,
    press,
    tap,
)

SIXTY = {"bock_triggers": ["sixty"]}
PASSED = {"kind": "passed"}
PIK = {"declarer": 1, "game": "pik", "spitzen": 1, "won": True}


def won(declarer, value):
    return {"kind": "value", "declarer": declarer, "value": value, "won": True}


@pytest.fixture
def sit_down(page, new_list):
    def start(**document):
        state = new_list(**document)
        open_list(page, state)
        return state

    return start


@pytest.fixture
def dealers(server):
    return lambda state: [
        deal["dealer"] for deal in server.json("GET", state["links"]["api"])["list"]["deals"]
    ]


def open_row(page, number):
    page.locator(".recent li a").nth(number - 1).click()


def asked(page):
    return page.get_by_role("region", name="Neu zählen")


def test_a_forgotten_deal_is_recounted_offline_and_can_be_taken_back(page, sit_down, dealers, axe):
    deals = [won(1, 24), won(0, 48), won(1, 33)]
    state = sit_down(players=list("ABCD"), scoring="bierlachs", deals=deals)
    open_row(page, 2)
    expect_all_screens(page)
    page.context.set_offline(True)
    tap(page, "Davor einfügen", "C", "Herz", "mit 1", "Gewonnen")
    expect(asked(page)).to_contain_text("Geber ab Spiel 3 neu zählen?")
    expect(asked(page)).to_contain_text("Punkte D −125 → −92")
    axe(page)
    tap(page, "Neu zählen")
    expect_totals(page, -53, -48, -57, -92)
    page.context.set_offline(False)
    expect_saved(page)
    assert dealers(state) == [0, 1, 2, 3]
    tap(page, "Rückgängig")
    expect_totals(page, -53, 0, -72, -125)


def test_who_declines_finds_the_offer_at_the_row(page, sit_down, dealers):
    state = sit_down(deals=[{**PIK, "dealer": dealer} for dealer in (0, 1, 2, 0)])
    open_row(page, 2)
    tap(page, "Löschen", "So lassen")
    expect_saved(page)
    assert dealers(state) == [0, 2, 0]
    open_row(page, 2)
    tap(page, "Neu zählen")
    expect(asked(page)).to_contain_text("Nächster Geber Tom → Lena")
    tap(page, "Neu zählen")
    expect(page.get_by_text("Geber ab Spiel 2 neu gezählt")).to_be_visible()
    expect_saved(page)
    assert dealers(state) == [0, 1, 2]


def test_another_first_dealer_moves_all_others(page, sit_down, dealers):
    state = sit_down(deals=[PIK] * 3)
    open_row(page, 1)
    tap(page, "Mehr", "Geber: Mia", "Mehr", "Gewonnen")
    expect(asked(page)).to_contain_text("Spiele 2 bis 3 anderer Geber")
    tap(page, "Neu zählen")
    expect(asked(page)).to_be_hidden()
    expect_saved(page)
    assert dealers(state) == [2, 0, 1]


def test_a_sixty_that_is_added_and_removed_takes_its_bock_along(page, sit_down):
    sit_down(rules=SIXTY, deals=[{**PIK, "declarer": 0, "won": False}, PIK])
    open_row(page, 1)
    tap(page, "60:60", "Verloren")
    expect(asked(page)).to_contain_text("Wird Bock Spiel 2")
    tap(page, "Neu zählen")
    expect_totals(page, -44, 44, 0)
    open_row(page, 1)
    tap(page, "60:60", "Verloren")
    expect(asked(page)).to_contain_text("Verliert den Bock Spiel 2")
    tap(page, "Neu zählen")
    expect_totals(page, -44, 22, 0)


def test_keeping_both_deals_asks_about_the_second_dealer(page, server, sit_down, dealers):
    state = sit_down()
    page.context.set_offline(True)
    tap(page, "Mia", "Herz", "mit 1", "Gewonnen")
    server.json("POST", f"{state['links']['api']}/deals", PIK)
    page.context.set_offline(False)
    tap(page, "Beide Spiele")
    expect(asked(page)).to_contain_text("In Spiel 2 gibt Lena, an der Reihe wäre aber Tom.")
    tap(page, "Neu zählen")
    expect(asked(page)).to_be_hidden()
    expect_saved(page)
    assert (entries(server, state), dealers(state)) == ([22, 20], [0, 1])


def test_undone_deals_return_in_their_order(page, server, sit_down):
    state = sit_down()
    for value in (18, 20, 22):
        server.json("POST", f"{state['links']['api']}/deals", won(0, value))
    for total in (60, 38, 18):
        expect_totals(page, total, 0, 0)
        tap(page, "Rückgängig")
    tap(page, "Menü", "Änderungen")
    for value in (22, 20, 18):
        entry = page.locator(".card").filter(has_text=f"Vorher: Lena Spielwert {value}")
        entry.get_by_role("button").click()
        expect(entry.get_by_role("button")).to_have_count(0)
    expect_saved(page)
    assert entries(server, state) == [18, 20, 22]


def test_a_deal_that_was_corrected_since_is_not_blamed_on_another_phone(page, sit_down):
    sit_down()
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    open_row(page, 1)
    tap(page, "mit 2", "Gewonnen", "Menü", "Änderungen")
    press(page.locator(".card").filter(has_text="Spiel 1 eingetragen"), "Zurücknehmen")
    expect(page.get_by_text("Bitte erst die spätere Änderung zurücknehmen")).to_be_visible()
    tap(page, "Eintragen", "Eingepasst")
    expect(control(page, "Meine Eingabe")).to_have_count(0)
    expect_saved(page)
    expect_totals(page, 0, 33, 0)


def test_a_sixty_added_offline_meets_the_other_phones_deal(page, server, sit_down):
    state = sit_down(rules=SIXTY, deals=[{**PIK, "declarer": 0, "won": False}])
    open_row(page, 1)
    expect_all_screens(page)
    page.context.set_offline(True)
    tap(page, "60:60", "Verloren")
    server.json("POST", f"{state['links']['api']}/deals", PIK)
    page.context.set_offline(False)
    notice = page.get_by_text("stimmen Geber oder Bock nicht mehr")
    expect(notice).to_be_visible()
    expect_saved(page)
    page.reload()
    tap(page, "Neu zählen …")
    expect(asked(page)).to_contain_text("Wird Bock Spiel 2")
    expect(notice).to_be_hidden()
    page.go_back()
    tap(page, "Neu zählen …")
    asked(page).get_by_role("button", name="Neu zählen").click()
    expect_totals(page, -44, 44, 0)
    expect(notice).to_be_hidden()


@pytest.mark.parametrize(("answer", "first"), [("Lena gab", [0, 1, 2]), ("Tom gab", [1, 2, 0])])
def test_deleting_the_first_row_asks_who_dealt_first(page, sit_down, dealers, answer, first):
    state = sit_down(deals=[PIK] * 3)
    open_row(page, 1)
    tap(page, "Löschen", "Eingepasst")
    expect_saved(page)
    page.reload()
    tap(page, answer)
    if answer == "Lena gab":
        tap(page, "Neu zählen")
    expect(asked(page)).to_be_hidden()
    expect_saved(page)
    assert dealers(state) == first
    expect(page.get_by_text("Wer hat zuerst gegeben?")).to_be_hidden()


def test_taking_back_a_recount_asks_about_the_rows_entered_since(page, sit_down):
    sit_down(deals=[PIK] * 3)
    open_row(page, 2)
    tap(page, "Löschen", "Neu zählen", "Eingepasst", "Menü", "Änderungen")
    page.locator(".card").filter(has_text="neu gezählt").get_by_role("button").click()
    expect(asked(page)).to_contain_text("Geber ab Spiel 3 neu zählen?")
