"""Typing in paper lists at tables where someone comes or goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    expect_saved,
    expect_totals,
    open_list,
    press,
    tap,
    visit,
    wait_out_guard,
)

TABLES = [["Anna", "Bernd", "Carla"], ["Emil", "Frieda", "Gustav"]]
HERZ = {"declarer": 0, "game": "herz", "spitzen": 1, "won": True}


@pytest.fixture
def links(server):
    names = [*TABLES[0], *TABLES[1], "Dora"]
    sent = {"title": "Preisskat", "players": names, "rounds": 2, "rules": {"ramsch": True}}
    links = server.json("POST", "/api/v1/competitions", sent)["links"]
    series = server.json("POST", f"{links['api']}/series", {"seating": "hand", "tables": TABLES})
    own = series["tables"][0]["links"]
    return own | links | {"page": f"{links['edit']}/serie/1/tisch", "table": own["edit"]}


def type_rows(page, first, *rows):
    for number, (who, entry) in enumerate(rows, first):
        page.locator(f"#player-{number}").fill(who)
        page.locator(f"#entry-{number}").fill(entry)


def test_typed_rows_outlast_the_detour_to_a_move_and_to_another_table(page, links, axe):
    page.goto(f"{links['page']}/1/spiele")
    type_rows(page, 1, ("1", "20"), ("2", "-40"), ("3", "-64"))
    page.get_by_label("Ramsch: Spiel 3").tap()
    page.goto(f"{links['page']}/2/spiele")
    type_rows(page, 1, ("3", ""))
    page.goto(f"{links['page']}/1/spiele")
    tap(page, "Jemand kommt oder geht")
    page.get_by_label("Wer kommt dazu?").select_option(label="Dora")
    page.get_by_label("Nach Spiel Nr.", exact=True).fill("3")
    axe(page)
    tap(page, "Wechsel eintragen")
    expect(page.locator("#player-3")).to_have_value("R3")
    expect(page.locator("#length")).to_have_value("7")
    type_rows(page, 4, ("1", "-36"), ("4", "18"), ("0", ""), ("0", ""))
    axe(page)
    tap(page, "Speichern")
    expect(page.get_by_text("Anna 24 · Bernd −60 · Carla 6 · Dora 98")).to_be_visible()
    expect(page.locator("#player-1")).to_have_value("3")


def test_a_footer_over_a_phones_rows_is_taken_back_in_the_log(page, server, links):
    for _ in range(3):
        state = server.json("POST", f"{links['organiser_api']}/deals", HERZ)
    footer = {"totals": [{"game_points": 18, "won": 1, "lost": 0}] * 3}
    address = f"{links['api']}/series/1/tables/1/totals?revision={state['revision']}"
    server.json("PUT", address, footer)
    for totals in ([210, 0, 0], [68, 68, 68]):
        visit(page, links["organiser_edit"] + "?ansicht=verlauf")
        newest = page.locator("form .card").first
        press(newest, "Zurücknehmen")
        expect_totals(page, *totals)
        expect_saved(page)


@pytest.mark.parametrize("offline", [False, True])
def test_a_phone_follows_a_move_that_was_stated_ahead_of_it(page, server, links, offline):
    open_list(page, {"links": {"edit": links["table"]}})
    tap(page, "Anna", "Herz", "mit 1", "Gewonnen")
    expect_saved(page)
    page.context.set_offline(offline)
    move = {"leaves": "Anna", "joins": "Dora", "after": 2}
    server.json("POST", f"{links['api']}/series/1/tables/1/seats", move)
    tap(page, "Anna", "Pik", "mit 1", "Gewonnen")
    if not offline:
        expect_saved(page)
        expect(control(page, "Dora")).to_be_visible()
        # A key that has changed by itself takes no tap at first.
        wait_out_guard(page)
    tap(page, "Anna" if offline else "Dora", "Kreuz", "mit 1", "Gewonnen")
    page.context.set_offline(False)
    expect_saved(page)
    standings = server.json("GET", links["api"])["standings"]
    assert {row["name"]: row["total"] for row in standings if row["total"]} == {
        "Anna": 142,
        "Dora": 74,
    }


def test_typed_rows_outlast_a_wrong_move_that_shortened_the_list(page, server, links):
    seats, move = f"{links['api']}/series/1/tables/1/seats", {"joins": "Dora", "after": 0}
    server.json("POST", seats, move)
    page.goto(f"{links['page']}/1/spiele")
    type_rows(page, 8, ("2", "48"))
    server.json("POST", seats, {"instead_of": move})
    page.reload()
    expect(page.get_by_text("Für einen Teil ist hier kein Feld mehr.")).to_be_visible()
    type_rows(page, 1, ("2", "20"))
    server.json("POST", seats, move)
    page.reload()
    expect(page.locator("#entry-8")).to_have_value("48")


def test_deals_that_wait_on_a_phone_outlast_a_latecomer_who_is_removed(page, server, links):
    seats, move = f"{links['api']}/series/1/tables/1/seats", {"joins": "Dora", "after": 0}
    server.json("POST", seats, move)
    open_list(page, {"links": {"edit": links["table"]}})
    page.context.set_offline(True)
    tap(page, "Bernd", "Herz", "mit 1", "Gewonnen", "Carla", "Pik", "mit 1", "Verloren")
    server.json("POST", seats, {"instead_of": move})
    page.context.set_offline(False)
    expect_totals(page, 40, 110, -94)
    expect_saved(page)


def test_a_deal_corrected_offline_does_not_bring_back_a_removed_substitute(page, server, links):
    seats = f"{links['api']}/series/1/tables/1/seats"
    move = {"leaves": "Anna", "joins": "Dora", "after": 1}
    server.json("POST", f"{links['organiser_api']}/deals", HERZ | {"declarer": 1})
    server.json("POST", seats, move)
    open_list(page, {"links": {"edit": links["table"]}})
    page.context.set_offline(True)
    tap(page, "Dora", "Kreuz", "mit 1", "Gewonnen")
    page.get_by_role("link", name="Dora Kreuz mit 1").tap()
    tap(page, "Pik", "Gewonnen")
    server.json("POST", seats, {"instead_of": move})
    page.context.set_offline(False)
    tap(page, "Meine Eingabe")
    expect_totals(page, 72, 70, 0)
    expect_saved(page)
    assert server.json("GET", seats)["moves"] == []
