"""A table goes on to its next list."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    entries,
    expect_all_screens,
    expect_saved,
    expect_totals,
    open_list,
    tap,
)

PIK = {"declarer": 1, "game": "pik", "spitzen": 1, "won": True}


@pytest.fixture
def finished(new_list):
    return new_list(length=1, deals=[PIK])


def state_of(page):
    page.wait_for_url("**/liste/*")
    return {"links": {"api": page.url.replace("/liste/", "/api/v1/lists/")}}


def open_finished(page, state):
    open_list(page, state)
    expect_all_screens(page)


def overtaken(first, second, state):
    """The list ends while `second` has begun a deal, so that it keeps its keys."""
    for page in (first, second):
        open_list(page, state)
    tap(second, "Mia")
    expect_all_screens(second)
    tap(first, "Tom", "Pik", "mit 1", "Gewonnen")
    tap(second, "Als Spiel 2")


def go_on(page, *labels):
    """The next list has one deal too, after which its totals stand in the order of rank."""
    tap(page, "Neue Liste")
    expect_totals(page, 0, 0, 0)
    tap(page, *labels)


def test_phones_readers_and_the_large_view_follow_to_one_list(phone, finished):
    first, second, reader, large = (phone() for _ in range(4))
    for page in (first, second):
        open_finished(page, finished)
    reader.goto(finished["links"]["view"])
    large.goto(finished["links"]["view"] + "/anzeige")
    go_on(first, "Mia", "Grand", "mit 4", "Gewonnen")
    tap(second, "Neue Liste öffnen")
    expect_totals(second, 120, 0, 0)
    expect(first).to_have_url(second.url)
    assert second.url != finished["links"]["edit"]
    tap(reader, "Neue Liste ansehen")
    for page in (reader, large):
        expect(page.get_by_role("region", name="Spielstand").get_by_text("120")).to_be_visible()
        assert "/ansehen/" in page.url


def test_of_two_lists_begun_offline_neither_loses_a_deal(phone, server, finished):
    pages = [phone(), phone()]
    for page, game in zip(pages, ("Karo", "Herz"), strict=True):
        open_finished(page, finished)
        page.context.set_offline(True)
        go_on(page, "Mia", game, "mit 1", "Gewonnen")
    for page in pages:
        page.context.set_offline(False)
        expect_saved(page)
    assert [entries(server, state_of(page)) for page in pages] == [[18], [20]]
    tap(pages[1], "Andere Liste öffnen")
    expect_totals(pages[1], 18, 0, 0)


def test_a_second_list_that_is_still_empty_gives_way(phone, finished):
    first, second = phone(), phone()
    for page in (first, second):
        open_finished(page, finished)
    second.context.set_offline(True)
    go_on(second)
    go_on(first, "Mia", "Karo", "mit 1", "Gewonnen")
    expect_saved(first)
    second.context.set_offline(False)
    expect_totals(second, 18, 0, 0)


def test_the_next_list_sends_what_the_last_has_waiting(page, server, new_list):
    state = new_list(length=2)
    open_list(page, state)
    unsent = f"{state['links']['api']}/deals*"
    page.route(unsent, lambda route: route.abort())
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Eingepasst", "Neue Liste")
    expect(page.get_by_text("frühere Liste noch nicht gesendet")).to_be_visible()
    page.unroute(unsent)
    expect_saved(page)
    assert entries(server, state) == [22, 0]


def test_deals_entered_in_the_old_list_are_not_left_there_unasked(phone, server, new_list):
    first, second, state = phone(), phone(), new_list(length=1)
    overtaken(first, second, state)
    second.context.set_offline(True)
    go_on(first, "Eingepasst")
    expect_saved(first)
    tap(second, "Karo", "mit 1", "Gewonnen")
    second.get_by_role("link", name="Mia Karo mit 1").click()
    tap(second, "mit 2", "Gewonnen")
    second.context.set_offline(False)
    expect_saved(second)
    second.reload()
    expect(second.get_by_text("steht aber noch: Mia Karo mit 2 +27")).to_be_visible()
    tap(second, "Zurücknehmen, zur neuen")
    second.wait_for_url(first.url)
    expect_saved(second)
    assert entries(server, state) == [22]


def test_a_deal_that_was_taken_back_is_not_asked_about(page, phone, new_list):
    first = phone()
    overtaken(first, page, new_list(length=1))
    page.context.set_offline(True)
    go_on(first, "Eingepasst")
    expect_saved(first)
    tap(page, "Eingepasst", "Rückgängig")
    page.context.set_offline(False)
    expect_saved(page)
    expect(page.get_by_role("button", name="Neue Liste öffnen")).to_be_visible()
    expect(page.get_by_text("steht aber noch")).to_be_hidden()
