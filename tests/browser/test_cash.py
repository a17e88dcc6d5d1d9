"""The cash book under real fingers, and on a bad network."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import eventually, follow, press, visit, wait_out_guard

NAMES = [f"Spieler {number:02}" for number in range(14)]


@pytest.fixture
def links(server):
    links = server.json("POST", "/api/v1/groups", {"title": "Runde", "members": NAMES})["links"]
    for name in NAMES:
        charge = {"kind": "charge", "cents": 123_456, "member": name}
        server.json("POST", f"{links['api']}/bookings", charge)
    return links


@pytest.fixture
def booked(server, links):
    def since_the_start():
        bookings = server.json("GET", links["api"])["bookings"][len(NAMES) :]
        return [(one["member"], one["cents"]) for one in bookings if not one["cancelled"]]

    return since_the_start


def lose_the_next_answer(page):
    def lose(route):
        route.fetch()
        route.abort()

    page.route("**/kasse/**", lose, times=1)


def test_taps_count_once_each_and_move_no_button(page, links, booked):
    visit(page, f"{links['edit']}/kasse")
    first, second, last = (page.get_by_role("button", name=name) for name in NAMES[-3:])
    last.scroll_into_view_if_needed()
    place, low = last.bounding_box(), second.bounding_box()
    first.dblclick()
    page.mouse.click(low["x"] + 20, low["y"] + 22)
    told = page.locator("#told")
    expect(told).to_contain_text(f"Gebucht: {NAMES[-2]}")
    expect(told).to_be_in_viewport(ratio=1)
    assert last.bounding_box() == place
    assert booked() == [(name, 123_456) for name in NAMES[-3:-1]]
    press(page, "Rückgängig")
    expect(told).to_contain_text("Storniert")
    assert booked() == [(NAMES[-3], 123_456)]


def test_a_tap_without_an_answer_claims_nothing_and_is_safe_to_repeat(phone, links, booked):
    page = phone(service_workers="block")
    visit(page, f"{links['edit']}/kasse")
    lose_the_next_answer(page)
    button = page.get_by_role("button", name=NAMES[0])
    button.click()
    expect(page.locator("#told")).to_contain_text("nicht bestätigt")
    button.click()
    expect(page.locator("#told")).to_contain_text("nicht noch einmal gebucht")
    assert booked() == [(NAMES[0], 123_456)]


def test_a_form_survives_bad_input_a_lost_answer_and_a_reload(phone, links, booked):
    page = phone(service_workers="block")
    visit(page, f"{links['edit']}/kasse/neu/ausgabe")
    amount = page.get_by_label("Betrag")
    amount.fill("12,505")
    press(page, "Buchen")
    expect(amount).to_have_attribute("aria-invalid", "true")
    amount.fill("12,5")
    lose_the_next_answer(page)
    press(page, "Buchen")
    expect(page.get_by_role("alert")).to_contain_text("nicht bestätigt")
    page.reload()
    expect(amount).to_have_value("12,5")
    press(page, "Buchen")
    expect(page.locator("#told")).to_contain_text("nicht noch einmal gebucht")
    assert booked() == [(None, 1250)]
    follow(page, "Ausgabe oder Einnahme")
    wait_out_guard(page)
    expect(amount).to_have_value("")
    amount.fill("12,5")
    press(page, "Buchen")
    eventually(page, booked, lambda found: found == [(None, 1250)] * 2)


def test_an_open_form_asks_before_it_books_in_a_new_currency(phone, server, links, booked):
    page = phone(service_workers="block")
    visit(page, f"{links['edit']}/kasse/neu/ausgabe")
    page.get_by_label("Betrag").fill("5")
    server.json("PATCH", links["api"], {"rules": {"currency": "CHF"}})
    press(page, "Buchen")
    expect(page.locator("#cents-error")).to_contain_text("jetzt in CHF")
    expect(page.locator("#cents-hint")).to_have_text("in Franken")
    assert booked() == []
    wait_out_guard(page)
    press(page, "Buchen")
    eventually(page, booked, lambda found: found == [(None, 500)])


def test_dues_for_all_but_one_and_then_a_part_of_a_balance_that_changed(
    server, page, links, booked
):
    visit(page, f"{links['edit']}/kasse/neu/beitrag")
    page.get_by_label("Betrag").fill("2")
    page.get_by_label("Alle Mitglieder").check()
    page.get_by_label(NAMES[1]).uncheck()
    press(page, "Buchen")
    expect(page.locator("#told")).to_contain_text("je 2,00\u00a0€ für 13 Mitglieder")
    follow(page, NAMES[1])
    follow(page, "Teilbetrag")
    page.get_by_label("Betrag").fill("34")
    meanwhile = {"kind": "deposit", "cents": 56, "member": NAMES[1]}
    server.json("POST", f"{links['api']}/bookings", meanwhile)
    press(page, "Buchen")
    expect(page.get_by_role("alert")).to_contain_text("Noch nicht gebucht")
    press(page, "Buchen")
    expect(page.locator(".fact")).to_contain_text("1200,00")
    assert booked()[13:] == [(NAMES[1], 56), (NAMES[1], 3400)]


def test_an_evening_is_paid_on_its_live_page(server, page, links, booked):
    game = {"kind": "value", "declarer": 0, "value": 20, "won": True}
    played = {"date": "2026-03-05", "players": NAMES[:3], "rules": {"stake_cents": 1}}
    server.json("POST", f"{links['api']}/lists", played | {"deals": [game]})
    visit(page, f"{links['edit']}/abend/2026-03-05")
    press(page, "Abend bezahlt")
    expect(page.get_by_text("Bezahlt am")).to_be_visible()
    assert booked() == [(NAMES[1], 20), (NAMES[2], 20)]
    press(page, "Rückgängig")
    expect(page.get_by_role("button", name="Abend bezahlt")).to_be_visible()
    assert booked() == []


def test_without_scripts_a_form_that_is_sent_again_after_back_books_once(phone, links, booked):
    page = phone(java_script_enabled=False)
    page.goto(f"{links['edit']}/kasse/neu/ausgabe")
    page.get_by_label("Betrag").fill("3")
    page.get_by_label("Betrag").press("Enter")
    expect(page.locator("#told")).to_contain_text("Gebucht")
    page.go_back()
    page.get_by_label("Betrag").press("Enter")
    expect(page.locator("#told")).to_contain_text("nicht noch einmal gebucht")
    assert booked() == [(None, 300)]
