"""What the calculator and the help with bidding share: a list's house rules, and their memory."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import control, expect_installed, expect_stored, open_list, overflow, tap

PUB = {"grand_base": 20, "jacks_only": True, "kontra": True, "bock_rounds": True}


def keep(page, state, lists=1):
    open_list(page, state)
    expect_stored(page, lists)


def test_both_count_by_the_last_lists_rules_without_a_network(page, new_list):
    keep(page, new_list(title="Turnier"))
    keep(page, new_list(title="Stammtisch", rules=PUB), lists=2)
    expect_installed(page)
    page.context.set_offline(True)
    page.goto("/rechner")
    expect(control(page, "Hausregeln der Liste „Stammtisch“")).to_contain_text("Grand zählt 20")
    expect(control(page, "mit 5+")).to_have_count(0)
    tap(page, "Grand", "mit 1")
    for doubling in ("Kontra", "Bock"):
        page.get_by_role("checkbox", name=doubling, exact=True).check()
    expect(page.get_by_text("Gewonnen +160")).to_be_visible()
    tap(page, "Wie hoch darf ich reizen?")
    page.get_by_role("checkbox", name="Herz-7", exact=True).check()
    expect(page.locator(".values b")).to_have_text(["45", "50", "55", "60", "100"])
    expect(control(page, "Hausregeln der Liste „Stammtisch“")).to_be_visible()


def test_rules_ticked_by_hand_hold_until_the_lists_are_taken_again(page, new_list):
    keep(page, new_list(rules={"grand_base": 20}))
    page.goto("/rechner?game=grand&spitzen=1")
    expect(page.get_by_text("Gewonnen +40")).to_be_visible()
    tap(page, "Hausregeln", "Grand zählt 20")
    page.reload()
    tap(page, "Hausregeln, hier geändert")
    expect(page.get_by_text("Gewonnen +48")).to_be_visible()
    tap(page, "Regeln der Liste übernehmen")
    expect(page.get_by_text("Gewonnen +40")).to_be_visible()


def test_the_calculator_takes_house_rules_without_scripts(phone):
    page = phone(java_script_enabled=False)
    page.goto("/rechner?game=grand&spitzen=1")
    tap(page, "Hausregeln", "Grand zählt 20", "Mit Bockrunden", "Neu rechnen")
    page.get_by_role("checkbox", name="Bock", exact=True).check()
    tap(page, "Nachrechnen")
    expect(page.get_by_text("Gewonnen +80")).to_be_visible()
    tap(page, "Leeren")
    expect(control(page, "Hausregeln")).to_contain_text("Grand zählt 20 · Mit Bockrunden")


@pytest.mark.parametrize(
    ("address", "role", "choice"),
    [
        ("/rechner", "radio", "Grand"),
        ("/reizen", "checkbox", "Pik-Bube"),
        ("/einbetten", "radio", "Die ganze Skatliste Besucher führen ihre eigenen Listen."),
    ],
)
def test_a_choice_outlasts_back_a_reload_and_a_detour(page, address, role, choice):
    chosen = page.get_by_role(role, name=choice, exact=True)
    page.goto(address)
    chosen.check()
    page.reload()
    expect(chosen).to_be_checked()
    page.goto("/regeln")
    page.go_back()
    expect(chosen).to_be_checked()
    page.goto("/regeln")
    page.goto(address)
    expect(chosen).to_be_checked()


def test_a_link_with_cards_shows_only_those(page):
    page.goto("/reizen")
    page.get_by_role("checkbox", name="Pik-Bube", exact=True).check()
    page.goto("/reizen?cards=CJ")
    expect(page.locator(".values b").last).to_have_text("48")


@pytest.mark.parametrize("address", ["/rechner?game=pik", "/reizen?cards=CJ&skat=H7"])
def test_they_suit_a_small_phone_with_everything_showing(phone, new_list, axe, address):
    page = phone(color_scheme="dark", viewport={"width": 320, "height": 560})
    keep(page, new_list(title="W" * 100, rules=PUB))
    page.goto(address)
    tap(page, "Hausregeln der Liste", "Grand zählt 20")
    axe(page)
    assert overflow(page)[0] == 0
