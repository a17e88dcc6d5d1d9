"""The entry screen with scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    expect_list,
    expect_saved,
    expect_totals,
    open_list,
    overflow,
    tap,
)

ALL_PUB = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty", "all_passed"]}
PIK = {"declarer": 1, "game": "pik", "spitzen": 1, "won": True}
LONG = [f"{name} von und zu {'Langenschwalbach' * 2}"[:40] for name in [*FOUR, "Udo"]]


@pytest.fixture
def entering(page, new_list):
    def start(**document):
        state = new_list(**document)
        open_list(page, state)
        return state

    return start


def test_the_sum_and_both_entries_show_before_saving(page, entering):
    entering()
    tap(page, "Lena", "Pik", "mit 2", "Hand")
    expect(page.get_by_text("mit 2, Spiel 3, Hand 4 × 11 = 44")).to_be_visible()
    expect(control(page, "Gewonnen")).to_have_text("Gewonnen +44")
    expect(control(page, "Verloren")).to_have_text("Verloren −88")
    tap(page, "Reizwert", "48")
    expect(
        page.get_by_text("Überreizt: 48 gereizt, das Spiel zählt nur 44. Das kostet 110.")
    ).to_be_visible()
    expect(control(page, "Gewonnen")).to_have_text("Gewonnen −110")


def test_an_incomplete_deal_is_not_saved_and_says_what_it_lacks(page, entering):
    entering()
    tap(page, "Pik", "mit 2", "Gewonnen")
    expect(page.get_by_text("Alleinspieler: Wer hat gespielt?")).to_be_visible()
    tap(page, "Tom", "Gewonnen")
    expect_totals(page, 0, 33, 0)


def test_the_highest_game_can_be_reached(page, entering):
    entering()
    tap(page, "Mia", "Kreuz", "mit 5+", "mit 11", "Mehr", "Ouvert")
    expect(page.get_by_label("Hand", exact=True)).to_be_checked()
    tap(page, "Gewonnen")
    expect_totals(page, 0, 0, 216)


def test_augen_stand_for_the_verdict_and_rule_out_what_cannot_be(page, entering):
    entering()
    tap(page, "Mia", "Herz", "mit 1", "Mehr")
    augen = page.get_by_label("Augen", exact=True).filter(visible=True)
    augen.fill("55")
    expect(control(page, "Gewonnen")).to_be_disabled()
    expect(page.get_by_label("Schneider", exact=True)).to_be_disabled()
    augen.fill("91")
    augen.press("Enter")
    expect_totals(page, 0, 0, 30)


def test_grand_takes_away_spitzen_that_it_cannot_have(page, entering):
    entering()
    tap(page, "Mia", "Kreuz", "mit 5+", "mit 6", "Grand")
    expect(page.get_by_text("Mit oder ohne wie viele?")).to_be_visible()
    expect(page.get_by_text("mit 5+")).to_be_hidden()


def test_null_has_its_four_games_and_proposes_the_cheapest_loss(page, entering):
    entering()
    tap(page, "Tom", "Null", "46", "Hand")
    expect(control(page, "Gewonnen")).to_have_text("Gewonnen +59")
    tap(page, "23", "Reizwert", "27")
    expect(control(page, "Verloren")).to_have_text("Verloren −54")
    page.get_by_label("Null wird verloren als").select_option("herz")
    tap(page, "Verloren")
    expect_totals(page, 0, -60, 0)


def test_tapped_jacks_count_the_spitzen(page, entering):
    entering()
    tap(page, "Tom", "Herz", "Mehr", "Spitzen aus den Karten")
    for suit in ("Kreuz", "Pik", "Karo"):
        page.get_by_label(f"Bube {suit}").check()
    expect(page.get_by_label("mit 2", exact=True)).to_be_checked()


def test_who_sits_out_follows_a_corrected_dealer(page, server, entering):
    state = entering(players=FOUR)
    expect(page.get_by_role("radio", name="Lena gibt")).to_be_disabled()
    tap(page, "Tom", "Mehr", "Geber: Tom", "Mehr")
    expect(page.get_by_role("radio", name="Tom gibt")).not_to_be_checked()
    tap(page, "Lena", "Karo", "mit 1", "Gewonnen")
    expect(page.get_by_role("radio", name="Mia gibt")).to_be_disabled()
    expect_saved(page)
    assert server.json("GET", state["links"]["api"])["list"]["deals"][0]["dealer"] == 1


def test_a_double_tap_saves_once_and_undoes_once(page, server, entering):
    state = entering()
    tap(page, "Tom", "Karo", "mit 1", "Gewonnen")
    control(page, "Eingepasst").dblclick()
    expect(page.get_by_text("Spiel 3")).to_be_visible()
    control(page, "Rückgängig").dblclick()
    expect(page.get_by_text("Spiel 2")).to_be_visible()
    expect_saved(page)
    assert entries(server, state) == [18]


def test_a_half_entered_deal_outlives_a_reload_a_correction_and_the_back_button(page, entering):
    entering(deals=[PIK])
    tap(page, "Mia", "Grand", "ohne 2")
    page.reload()
    expect(control(page, "Gewonnen")).to_have_text("Gewonnen +72")
    page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(page, "mit 2", "Gewonnen", "Liste")
    page.go_back()
    tap(page, "Gewonnen")
    expect_totals(page, 0, 33, 72)


def test_a_half_entered_deal_follows_a_row_that_the_user_brings_back(page, server, entering):
    state = entering(deals=[PIK])
    page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(page, "Löschen", "Mia", "Grand", "ohne 2", "Menü", "Änderungen", "Wiederherstellen")
    tap(page, "Eintragen", "Gewonnen")
    expect_totals(page, 0, 22, 72)
    expect_saved(page)
    assert entries(server, state) == [22, 72]


def test_a_correction_that_was_left_half_done_says_so_when_it_returns(page, entering):
    entering(deals=[PIK])
    row, resumed = page.get_by_role("link", name="Tom Pik"), page.get_by_text("Noch von vorhin")
    row.click()
    tap(page, "mit 3")
    page.go_back()
    row.click()
    expect(resumed).to_be_visible()
    tap(page, "Abbrechen")
    row.click()
    expect(control(page, "Gewonnen")).to_have_text("Gewonnen +22")
    expect(resumed).to_be_hidden()


def test_rows_are_inserted_deleted_and_restored_from_the_log(page, server, entering):
    state = entering(deals=[PIK])
    page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(page, "Davor einfügen", "Lena", "Herz", "mit 1", "Gewonnen", "So lassen")
    page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(page, "Löschen")
    expect_totals(page, 20, 0, 0)
    tap(page, "Menü", "Änderungen", "Wiederherstellen")
    expect_totals(page, 20, 22, 0)
    expect_saved(page)
    assert entries(server, state) == [20, 22]


def test_the_last_round_ends_the_list_and_one_tap_starts_the_next(page, entering):
    state = entering(length=36, deals=[PIK, PIK])
    tap(page, "Menü", "Letzte Runde")
    expect(page.get_by_text("Spiel 3 von 3")).to_be_visible()
    tap(page, "Eingepasst")
    expect(page.get_by_text("Tom gewinnt den Abend")).to_be_visible()
    expect_totals(page, 44, 0, 0)
    tap(page, "Neue Liste")
    expect(page.get_by_text("Spiel 1 von 36")).to_be_visible()
    page.wait_for_url(lambda url: "/liste/" in url and url != state["links"]["edit"])


def test_a_ramsch_round_opens_its_form_and_allows_a_grand_hand(page, entering):
    rules = {"bock_triggers": ["all_passed"], "bock_pattern": "alternating"}
    entering(rules=rules, deals=[{"kind": "passed"}, PIK])
    expect(control(page, "Ramsch eintragen")).to_be_visible()
    tap(page, "Grand Hand", "Lena", "mit 1", "Gewonnen")
    expect_totals(page, 72, 44, 0)
    expect(control(page, "Ramsch eintragen")).to_be_visible()
    expect(page.get_by_text("Spiel 3")).to_be_visible()


def test_a_table_without_pub_rules_sees_none(page, entering):
    entering()
    tap(page, "Mehr")
    for words in ("Kontra", "Re", "Bock", "60:60", "Ramsch", "Supra"):
        expect(control(page, words)).to_have_count(0)


def test_the_german_deck_renames_suits_but_no_player(page, new_list):
    page.add_init_script("localStorage.setItem('skatliste.deck', 'german')")
    open_list(page, new_list(players=["Herz", "Tom", "Mia"]))
    tap(page, "Herz", "Eichel", "mit 1", "Gewonnen")
    expect(page.get_by_role("link", name="Herz Eichel mit 1")).to_be_visible()


@pytest.mark.parametrize("players", [LONG[:3], LONG[:4], LONG])
def test_every_pub_rule_fits_the_screen_with_large_targets(page, entering, players):
    entering(players=players, scoring="seeger_fabian", rules=ALL_PUB, deals=[{"kind": "passed"}])
    for labels in ([], ["Mia", "Kreuz", "ohne 2", "Hand", "Schneider", "Re"], ["Null"], ["Ramsch"]):
        tap(page, *labels)
        assert overflow(page) == [0, 0]
        for tile in page.locator(".pad .tile").filter(visible=True).all():
            box = tile.bounding_box()
            assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(phone, new_list, axe, scheme):
    page = phone(color_scheme=scheme)
    rules = {**ALL_PUB, "stake_cents": 1, "loss_fee_cents": [50]}
    deals = [PIK, {**PIK, "declarer": 0, "won": False, "note": "Pech"}]
    open_list(page, new_list(players=FOUR, scoring="seeger_fabian", rules=rules, deals=deals))
    steps = [
        [],
        ["Tom", "Pik", "mit 1", "Mehr"],
        ["Reizwert"],
        ["44", "Null"],
        ["Bock"],
        ["Ramsch"],
        ["Liste"],
        ["Menü"],
        ["Abrechnen"],
        ["Menü", "Änderungen"],
        ["Eintragen"],
        ["Liste", "1"],
    ]
    for labels in steps:
        tap(page, *labels)
        expect_list(page)
        axe(page)
    for address in ("/rechner?game=pik&spitzen=2", "/geraet#none", "/kein-netz", "/gibt-es-nicht"):
        page.goto(address)
        expect(page.get_by_role("heading", level=1)).not_to_be_empty()
        axe(page)


def test_a_wide_screen_has_the_whole_list_beside_the_form(phone, new_list):
    page = phone(viewport={"width": 1280, "height": 800})
    open_list(page, new_list(deals=[PIK]))
    tap(page, "Mia", "Grand", "mit 1", "Gewonnen")
    expect(page.locator(".whole-list .totals b")).to_have_text(["0", "22", "48"])
    expect(page.get_by_role("row", name="Mia Grand mit 1")).to_be_in_viewport()


def test_the_browser_prints_the_reading_address(page, entering):
    state = entering()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.wait_for_url(state["links"]["view"])
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.wait_for_url(state["links"]["edit"])


def test_the_calculator_answers_at_once_and_keeps_its_game(page):
    page.goto("/rechner")
    tap(page, "Grand", "ohne 1", "Hand", "Schneider")
    expect(page.get_by_text("Gewonnen +96")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Verloren −192")).to_be_visible()


def test_saving_takes_the_focus_from_a_field_so_that_its_keyboard_closes(page, entering):
    entering()
    tap(page, "Mia", "Mehr", "Nur Spielwert")
    value = page.get_by_label("Spielwert", exact=True)
    value.fill("48")
    control(page, "Gewonnen").hover()
    page.mouse.down()
    expect(value).not_to_be_focused()
    page.mouse.up()
    expect_totals(page, 0, 0, 48)
