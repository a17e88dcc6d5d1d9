import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    tap,
)

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def open_settings(page, state):
    open_list(page, state)
    page.get_by_role("link", name="Liste", exact=True).click()
    tap(page, "Einstellungen")
    expect(page.get_by_label("Spieler 1", exact=True)).to_be_visible()


def saved(page, server, state):
    expect(control(page, "Eingepasst")).to_be_visible()
    expect_saved(page)
    return server.json("GET", state["links"]["api"])["list"]


def test_players_come_swap_and_go_without_a_network(page, server, new_list):
    state = new_list(deals=[KREUZ])
    open_settings(page, state)
    page.context.set_offline(True)
    page.get_by_label("Platz von Spieler 1").select_option("Platz 2")
    expect(page.get_by_label("Platz von Spieler 2")).to_have_value("1")
    tap(page, "Jemand kommt dazu")
    page.get_by_label("Name").fill("Ute")
    page.get_by_label("Setzt sich").select_option("anstelle von Mia")
    tap(page, "Speichern")
    expect_totals(page, 36, 0, 0)
    page.context.set_offline(False)
    skat_list = saved(page, server, state)
    assert (skat_list["players"][3], skat_list["table"]) == ("Ute", [1, 0, 3])


def test_one_who_comes_back_moves_the_others_up(page, new_list):
    open_settings(page, new_list(players=FOUR, table=[0, 1, 2]))
    page.get_by_label("Platz von Spieler 4").select_option("Platz 2")
    assert [seat.input_value() for seat in page.get_by_label("Platz von").all()] == list("1342")


@pytest.mark.parametrize("scripts", [True, False])
def test_past_results_change_only_after_a_second_tap(phone, server, new_list, scripts):
    page, state = phone(java_script_enabled=scripts), new_list(deals=[KREUZ])
    if scripts:
        open_settings(page, state)
    else:
        page.goto(state["links"]["edit"] + "?ansicht=einstellungen")
    tap(page, "Seeger-Fabian")
    control(page, "Speichern").click(click_count=1 + scripts)
    expect(page.get_by_text("Tom, Punkte: 36 → 86")).to_be_in_viewport()
    expect_totals(page, 0, 36, 0)
    control(page, "Trotzdem ändern").click(delay=700)
    assert saved(page, server, state)["scoring"] == "seeger_fabian"


def test_another_phones_change_neither_disturbs_typing_nor_is_lost(page, server, new_list):
    state = new_list()
    open_settings(page, state)
    page.get_by_label("Spieler 1", exact=True).fill("Lene")
    server.json(
        "PATCH", state["links"]["api"], {"title": "Dort", "players": ["Lena", "Tom", "Pia"]}
    )
    expect(page.get_by_role("heading", name="Dort")).to_be_visible()
    expect(page.get_by_label("Spieler 1", exact=True)).to_be_focused()
    tap(page, "Speichern")
    skat_list = saved(page, server, state)
    assert (skat_list["title"], skat_list["players"]) == ("Dort", ["Lene", "Tom", "Pia"])


def test_two_phones_that_change_the_same_are_told(page, server, new_list):
    state = new_list()
    open_settings(page, state)
    page.get_by_label("Titel").fill("Hier")
    server.json("PATCH", state["links"]["api"], {"title": "Dort"})
    expect(page.get_by_role("heading", name="Dort")).to_be_visible()
    tap(page, "Speichern")
    expect(page.get_by_text("Nicht gespeichert")).to_be_in_viewport()
    expect(page.get_by_label("Titel")).to_have_value("Dort")


def test_the_german_deck_shows_at_once(page, new_list):
    open_settings(page, new_list())
    tap(page, "Deutsches Blatt", "‹ Zurück")
    expect(control(page, "Eichel")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screen_is_accessible_with_everything_showing(phone, new_list, axe, scheme):
    page = phone(color_scheme=scheme, viewport={"width": 320, "height": 560})
    open_settings(page, new_list(deals=[KREUZ]))
    tap(page, "Jemand kommt dazu", "Hausregeln", "Bockrunden", "Geld")
    page.get_by_label("Einsatz").fill("1/3")
    tap(page, "Speichern")
    expect(page.get_by_text("Einsatz: Möglich sind")).to_be_in_viewport()
    axe(page)
    page.get_by_label("Einsatz").fill("1")
    tap(page, "Speichern")
    expect(page.get_by_text("Tom, Geld: 0,00 € → 0,72 €")).to_be_visible()
    axe(page)
    assert overflow(page)[0] == 0
