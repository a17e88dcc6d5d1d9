"""A list's currency on the device."""

from playwright.sync_api import expect

from tests.browser.tapping import (
    expect_all_screens,
    expect_saved,
    open_list,
    overflow,
    stored,
    tap,
    visit,
)
from tests.browser.test_settings import KREUZ, open_settings
from tests.browser.test_transfer import expect_heading, file_of, give_file


def test_a_currency_is_chosen_without_a_network(page, server, new_list):
    state = new_list(rules={"list_fee_cents": 150}, deals=[KREUZ])
    open_settings(page, state)
    page.context.set_offline(True)
    page.get_by_text("Hausregeln und Geld").click()
    if not page.get_by_label("Währung").is_visible():
        page.get_by_text("Geld: Einsatz und Kasse").click()
    page.get_by_label("Währung").select_option("CHF")
    expect(page.get_by_label("Listengeld")).to_have_value("1,50\u00a0CHF")
    expect(page.locator("#stake_cents-hint")).to_contain_text("Rappen je Punkt")
    assert overflow(page)[0] == 0
    page.get_by_label("Passgeld").fill("1 €")
    tap(page, "Speichern")
    expect(page.locator("#pass_fee_cents-error")).to_contain_text("anderen Währung")
    page.get_by_label("Passgeld").fill("20 Rp.")
    tap(page, "Speichern")
    expect(page.locator(".effects")).to_contain_text("1,50\u00a0CHF")
    page.locator(".effects button").first.click()
    page.context.set_offline(False)
    expect_saved(page)
    rules = server.json("GET", state["links"]["api"])["list"]["rules"]
    assert (rules["currency"], rules["list_fee_cents"], rules["pass_fee_cents"]) == ("CHF", 150, 20)


def test_the_currency_reaches_the_next_list_offline_and_a_new_phone(phone, new_list):
    old, new = phone(service_workers="block"), phone()
    rules = {"currency": "CHF", "list_fee_cents": 150}
    open_list(old, new_list(rules=rules, length=1, deals=[KREUZ]))
    expect_all_screens(old)
    old.context.route("**/api/**", lambda route: route.abort())
    tap(old, "Neue Liste")
    expect(old.get_by_text("Spiel 1 von 1")).to_be_visible()
    visit(old, "/umzug")
    visit(new, "/umzug")
    give_file(new, file_of(old))
    tap(new, "Übernehmen")
    expect_heading(new, "Alles ist angekommen")
    held = [state["list"]["rules"]["currency"] for state in stored(new, "states")]
    assert held == ["CHF", "CHF"]
