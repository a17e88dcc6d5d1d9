"""A points row on a phone."""

from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    expect_all_screens,
    expect_list,
    expect_saved,
    expect_totals,
    expect_waiting,
    open_list,
    press,
    tap,
)

WON = {"kind": "value", "declarer": 0, "value": 48, "won": True}


def test_a_penalty_is_entered_and_corrected_without_a_network(page, server, new_list):
    state = new_list(deals=[WON])
    open_list(page, state)
    tap(page, "Mehr")
    expect_all_screens(page)
    page.context.set_offline(True)
    tap(page, "Freie Punkte")
    press(page, "Minus für Tom")
    page.keyboard.type("45")
    expect(page.get_by_label("Tom", exact=True)).to_have_attribute("inputmode", "numeric")
    tap(page, "Zusätzlich", "Punkte eintragen")
    expect_totals(page, 48, -45, 0)
    expect_waiting(page)
    page.get_by_role("link", name="Tom −45").click()
    press(page, "Minus für Tom")
    tap(page, "Punkte eintragen")
    expect_totals(page, 48, 45, 0)
    page.context.set_offline(False)
    expect_saved(page)
    assert server.json("GET", state["links"]["api"])["result"]["next"]["dealer"] == 1


def test_an_inserted_row_survives_a_reload_and_leads_to_the_recount(page, new_list):
    state = new_list(deals=[WON | {"id": "a"}])
    page.goto(state["links"]["edit"] + "?vor=a")
    expect_list(page)
    tap(page, "Mehr", "Freie Punkte")
    page.get_by_label("Mia", exact=True).fill("-20")
    page.reload()
    expect_list(page)
    expect(page.get_by_label("Mia", exact=True)).to_have_value("-20")
    tap(page, "Punkte eintragen")
    expect_totals(page, 48, 0, -20)
    expect(control(page, "Neu zählen")).to_be_visible()
