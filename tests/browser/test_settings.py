import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    expect_list,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    tap,
    visit,
)

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def open_settings(page, state):
    open_list(page, state)
    tap(page, "Menü", "Einstellungen")
    expect(page.get_by_label("Spieler 1", exact=True)).to_be_visible()
    expect_list(page)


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
    page.get_by_label("Name", exact=True).fill("Ute")
    page.get_by_label("Setzt sich").select_option("anstelle von Mia")
    tap(page, "Speichern")
    expect_totals(page, 36, 0, 0)
    page.context.set_offline(False)
    skat_list = saved(page, server, state)
    assert (skat_list["players"][3], skat_list["table"]) == ("Ute", [1, 0, 3])


def test_one_who_comes_back_moves_the_others_up(page, new_list):
    open_settings(page, new_list(players=FOUR, table=[0, 1, 2]))
    page.get_by_label("Platz von Spieler 4").select_option("Platz 2")
    seats = page.get_by_label("Platz von")
    expect(seats).to_have_count(4)
    for seat, place in zip(seats.all(), "1342", strict=True):
        expect(seat).to_have_value(place)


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
    tap(page, "Trotzdem ändern")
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
    page.get_by_label("Spieler 1", exact=True).fill("Lene")
    page.get_by_label("Titel").fill("Hier")
    server.json("PATCH", state["links"]["api"], {"title": "Dort"})
    expect(page.get_by_role("heading", name="Dort")).to_be_visible()
    tap(page, "Speichern")
    expect(page.get_by_text("Nicht gespeichert")).to_be_in_viewport()
    expect(page.get_by_label("Titel")).to_have_value("Dort")
    expect(page.get_by_text("Titel (getippt war „Hier“)")).to_be_in_viewport()
    expect(page.get_by_label("Spieler 1", exact=True)).to_have_value("Lene")


def test_another_phones_change_moves_nothing_until_it_is_asked_for(page, server, new_list):
    def places():
        return page.locator("main :is(input, select, summary)").evaluate_all(
            "(all) => all.map((one) => [one.offsetTop, one.value, one.checked])"
        )

    state = new_list()
    open_settings(page, state)
    expect(page.locator(".seat").first).to_have_css("display", "grid")
    before = places()
    change = {"players": FOUR, "table": [0, 1, 2, 3], "rules": {"kontra": True}}
    server.json("PATCH", state["links"]["api"], change)
    expect(control(page, "Neuen Stand zeigen")).to_be_visible()
    assert places() == before
    page.get_by_label("Titel").fill("Hier")
    tap(page, "Neuen Stand zeigen")
    expect(page.get_by_label("Spieler 4", exact=True)).to_have_value("Jürgen")
    expect(page.get_by_label("Titel")).to_have_value("Hier")


def test_typing_outlasts_back_a_reload_and_a_detour_until_it_is_saved(page, server, new_list):
    state = new_list()
    open_settings(page, state)
    tap(page, "Jemand kommt dazu")
    newcomer = page.get_by_role("textbox", name="Name", exact=True)
    newcomer.fill("Ute")
    page.get_by_label("Setzt sich").select_option("links neben Lena")
    page.go_back()
    tap(page, "Einstellungen")
    expect(newcomer).to_have_value("Ute")
    page.reload()
    expect(newcomer).to_have_value("Ute")
    page.goto("/regeln")
    open_settings(page, state)
    expect(page.get_by_text("Gespeichert ist sie noch nicht")).to_be_in_viewport()
    tap(page, "Speichern")
    assert saved(page, server, state)["table"] == [0, 3, 1, 2]
    open_settings(page, state)
    expect(page.get_by_text("aufbewahrt")).to_have_count(0)


def test_a_change_that_was_declined_does_not_come_back(page, new_list):
    open_settings(page, new_list(deals=[KREUZ]))
    tap(page, "Seeger-Fabian", "Speichern")
    tap(page, "Nichts ändern")
    expect(page.get_by_role("radio", name="Einfach")).to_be_checked()


@pytest.mark.parametrize("scripts", [True, False])
def test_bierlachs_runs_to_its_limit_and_the_others_twelve_rounds(phone, new_list, scripts):
    page, state = phone(java_script_enabled=scripts), new_list(length=36)
    for scoring, progress in [("Bierlachs", "Spiel 1, bis 501"), ("Einfach", "Spiel 1 von 36")]:
        visit(page, state["links"]["edit"] + "?ansicht=einstellungen")
        if scripts:
            expect(page.get_by_text("Deutsches Blatt")).to_be_visible()
        page.get_by_role("radio", name=scoring).check()
        tap(page, "Speichern")
        expect(page.get_by_text(progress)).to_be_visible()
        expect_saved(page)


def test_a_substitute_takes_a_leavers_seat_and_the_leaver_comes_back(page, server, new_list):
    state = new_list(deals=[KREUZ])
    for leaver, name, place in [(2, "Emil", "anstelle von Tom"), (4, "Tom", "anstelle von Emil")]:
        open_settings(page, state)
        page.get_by_label(f"Platz von Spieler {leaver}").select_option("ist weg")
        tap(page, "Jemand kommt dazu")
        page.get_by_role("textbox", name="Name", exact=True).fill(name)
        page.get_by_label("Setzt sich").select_option(place)
        tap(page, "Speichern")
        expect_totals(page, 0, 36 if name == "Tom" else 0, 0)
        skat_list = saved(page, server, state)
    assert skat_list["players"] == ["Lena", "Tom", "Mia", "Emil"]


def test_the_german_deck_shows_at_once(page, new_list):
    open_settings(page, new_list())
    tap(page, "Deutsches Blatt", "Eintragen")
    expect(control(page, "Eichel")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screen_is_accessible_with_everything_showing(phone, new_list, axe, scheme):
    page = phone(color_scheme=scheme, viewport={"width": 320, "height": 560})
    open_settings(page, new_list(deals=[KREUZ]))
    tap(page, "Jemand kommt dazu", "Hausregeln", "Bockrunden", "Geld")
    page.get_by_label("Einsatz").fill("1/3")
    tap(page, "Speichern")
    expect(page.get_by_text("Einsatz: Möglich sind")).to_be_in_viewport()
    # Until the end of the page, "Speichern" floats over whichever field is passing under it.
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    axe(page)
    page.get_by_label("Einsatz").fill("1")
    tap(page, "Speichern")
    expect(page.get_by_text("Tom, Geld: 0,00 € → 0,72 €")).to_be_visible()
    axe(page)
    assert overflow(page)[0] == 0
