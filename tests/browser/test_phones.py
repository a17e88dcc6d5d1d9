"""Two phones write one list."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import control, entries, expect_saved, expect_totals, open_list, tap

PIK = {"declarer": 1, "game": "pik", "spitzen": 1, "won": True}
QUESTION = "Was soll gelten?"


@pytest.fixture
def table(phone, new_list):
    def sit_down(**document):
        state, pages = new_list(**document), [phone(), phone()]
        for page in pages:
            open_list(page, state)
        return state, *pages

    return sit_down


def test_a_deal_shows_on_the_other_phone_and_leaves_its_entry_alone(table):
    _, mine, other = table()
    tap(mine, "Mia", "Grand", "ohne 2")
    tap(other, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_totals(mine, 0, 22, 0)
    expect(control(mine, "Gewonnen")).to_have_text("Gewonnen +72")
    expect(mine.get_by_text("kam eben von einem anderen Gerät")).to_be_visible()
    tap(mine, "Eingabe leeren")
    expect(control(mine, "Gewonnen")).to_have_text("Gewonnen")


def test_equal_entries_of_one_row_become_one(table, server):
    state, mine, other = table()
    mine.context.set_offline(True)
    for page in (mine, other):
        tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_saved(other)
    mine.context.set_offline(False)
    expect_saved(mine)
    assert entries(server, state) == [22]


@pytest.mark.parametrize(
    ("choice", "kept"), [("Meine Eingabe", [20]), ("Die andere", [22]), ("Beide Spiele", [22, 20])]
)
def test_different_entries_of_one_row_are_put_to_the_user(table, server, axe, choice, kept):
    state, mine, other = table()
    mine.context.set_offline(True)
    tap(mine, "Mia", "Herz", "mit 1", "Gewonnen")
    tap(other, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_saved(other)
    mine.context.set_offline(False)
    question = mine.get_by_role("alert").filter(has_text=QUESTION)
    expect(question).to_contain_text("Hier: Mia Herz mit 1 +20")
    expect(question).to_contain_text("Dort: Tom Pik mit 1 +22")
    axe(mine)
    tap(mine, choice)
    expect_saved(mine)
    assert entries(server, state) == kept
    expect_totals(other, 0, 22 * (22 in kept), 20 * (20 in kept))


def test_two_corrections_of_one_row_do_not_overwrite_each_other(table, server):
    state, mine, other = table(deals=[PIK])
    for page in (mine, other):
        page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(other, "mit 2", "Gewonnen")
    expect_saved(other)
    tap(mine, "mit 3", "Gewonnen")
    expect(mine.get_by_text(QUESTION)).to_be_visible()
    assert entries(server, state) == [33]
    tap(mine, "Meine Eingabe")
    expect_totals(other, 0, 44, 0)


def test_a_list_that_the_server_has_lost_stays_on_the_phone_and_can_be_sent_again(table, server):
    state, mine, _ = table(deals=[PIK])
    server.request("DELETE", state["links"]["api"])
    tap(mine, "Als neue Liste senden")
    mine.wait_for_url(lambda url: "/liste/" in url and url != state["links"]["edit"])
    expect_saved(mine)
    assert entries(server, {"links": {"api": mine.url.replace("/liste/", "/api/v1/lists/")}}) == [
        22
    ]


@pytest.mark.parametrize(("choice", "kept"), [("Nur einmal", [22]), ("Beide Spiele", [22, 22])])
def test_a_deal_that_has_just_come_is_not_counted_again_unasked(table, server, choice, kept):
    state, mine, other = table()
    tap(other, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_totals(mine, 0, 22, 0)
    tap(mine, "Tom", "Pik", "mit 1", "Gewonnen")
    expect(mine.get_by_text("schon als Spiel 1 eingetragen")).to_be_visible()
    tap(mine, choice)
    expect_saved(mine)
    assert entries(server, state) == kept


def test_two_people_who_take_back_one_slip_remove_one_deal(table, server):
    state, mine, other = table()
    for _ in range(2):
        server.json("POST", f"{state['links']['api']}/deals", PIK)
    for page in (mine, other):
        expect_totals(page, 0, 44, 0)
    tap(other, "Rückgängig")
    expect_saved(other)
    expect(mine.get_by_text("Spiel 2")).to_be_visible()
    expect_totals(mine, 0, 22, 0)
    tap(mine, "Rückgängig")
    expect(mine.get_by_text("Gerade auf einem anderen Gerät: Spiel 2 gelöscht.")).to_be_visible()
    tap(mine, "So lassen")
    expect_saved(mine)
    assert entries(server, state) == [22]


def test_an_entry_begun_long_ago_names_its_row_and_can_go_to_the_end(table, server):
    state, mine, _ = table()
    tap(mine, "Mia")
    for _ in range(2):
        server.json("POST", f"{state['links']['api']}/deals", PIK)
    expect_totals(mine, 0, 44, 0)
    tap(mine, "Herz", "mit 1", "Gewonnen")
    expect(mine.get_by_text("Spiel 1 kam von zwei Geräten.")).to_be_visible()
    tap(mine, "Am Ende anfügen")
    expect_saved(mine)
    deals = server.json("GET", state["links"]["api"])["list"]["deals"]
    assert [(deal["game"], deal["dealer"]) for deal in deals] == [
        ("pik", 0),
        ("pik", 1),
        ("herz", 2),
    ]


def test_a_slip_that_the_other_phone_has_just_mended_is_not_taken_back_unasked(table, server):
    state, mine, other = table(deals=[PIK])
    other.get_by_role("link", name="Tom Pik mit 1").click()
    tap(other, "mit 2", "Gewonnen")
    expect_totals(mine, 0, 33, 0)
    tap(mine, "Rückgängig")
    expect(mine.get_by_text("Das zurücknehmen?")).to_be_visible()
    tap(mine, "So lassen")
    expect_saved(mine)
    assert entries(server, state) == [33]


def test_two_people_who_each_delete_a_copy_of_one_deal_keep_one(table, server):
    state, mine, other = table(deals=[PIK, PIK])
    mine.locator(".recent li a").first.click()
    other.locator(".recent li a").last.click()
    tap(other, "Löschen")
    expect(mine.locator("#top")).to_contain_text("Spiel 2")
    tap(mine, "Löschen")
    expect(mine.get_by_text("schon ein gleiches Spiel gelöscht")).to_be_visible()
    tap(mine, "Stehen lassen")
    expect_saved(mine)
    assert entries(server, state) == [22]


def test_conflicts_are_asked_one_after_the_other(table, server):
    state, mine, _ = table()
    mine.context.set_offline(True)
    for game in ("Herz", "Karo"):
        tap(mine, "Mia", game, "mit 1", "Gewonnen")
        server.json("POST", f"{state['links']['api']}/deals", PIK)
    mine.context.set_offline(False)
    for game in ("Herz", "Karo"):
        expect(mine.get_by_role("alert").filter(has_text=QUESTION)).to_contain_text([game])
        expect(mine.get_by_text(QUESTION)).to_have_count(1)
        tap(mine, "Die andere")
    expect_saved(mine)
    assert entries(server, state) == [22, 22]
