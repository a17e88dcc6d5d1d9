"""Deals that wait on the device are sent by whichever page is open."""

import re

import pytest

from tests.browser.tapping import (
    entries,
    expect_installed,
    expect_stored,
    expect_waiting,
    open_list,
    pause,
    tap,
)
from tests.browser.test_offline import THREE
from tests.servers import Server

SENT = "() => !Object.keys(localStorage).some((key) => key.endsWith('unsent'))"


def enter_two_deals(page):
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Mia", "Herz", "mit 1", "Gewonnen")
    expect_waiting(page)
    expect_stored(page)
    assert not page.evaluate(SENT)


def leave_deals_waiting(page, state):
    open_list(page, state)
    page.context.set_offline(True)
    enter_two_deals(page)
    page.close()
    page.context.set_offline(False)


@pytest.mark.parametrize("address", ["/hilfe", "{view}", "{organiser}"])
def test_the_next_page_sends_them(phone, server, new_list, address):
    state, page = new_list(), phone(service_workers="block")
    organiser = server.json("POST", "/api/v1/competitions", {"title": "Pokal", **THREE})["links"]
    leave_deals_waiting(page, state)
    assert entries(server, state) == []
    page = page.context.new_page()
    page.goto(address.format(view=state["links"]["view"], organiser=organiser["edit"]))
    page.wait_for_function(SENT)
    assert entries(server, state) == [22, 20]


def test_a_tab_that_was_open_before_sends_them(phone, server, new_list):
    state, rules = new_list(), phone(service_workers="block")
    rules.goto("/regeln")
    leave_deals_waiting(rules.context.new_page(), state)
    rules.wait_for_function(SENT)
    assert entries(server, state) == [22, 20]


def test_a_page_opened_without_the_server_sends_them_once_it_is_back(page):
    with Server() as server:
        state = server.json("POST", "/api/v1/lists", THREE)
        open_list(page, state)
        expect_installed(page)
        server.stop()
        enter_two_deals(page)
        for path in ("rechner", "reizen", "regeln", "vordruck", "hilfe"):
            with page.expect_request("**/api/v1/lists/**"):
                page.goto(f"{server.url}/{path}")
        server.start()
        page.wait_for_function(SENT, timeout=30_000)
        assert entries(server, state) == [22, 20]


def test_embeds_and_pages_with_nothing_to_send_fetch_no_code_for_it(phone, server, new_list):
    state, page = new_list(), phone(service_workers="block")

    def scripts_of(*addresses, sending=False):
        fetched, visitor = [], page.context.new_page()
        visitor.on("request", lambda request: fetched.append(request.url))
        for address in addresses:
            visitor.goto(address)
            if sending:
                visitor.wait_for_function(SENT)
            else:
                # Time enough to ask for a script that it should not need.
                pause(visitor, 500)
        visitor.close()
        return "".join(server.request("GET", url).body.decode() for url in fetched if ".js" in url)

    sync_code = re.compile(r"class (?:Keeper|Shelf)\b")
    assert not sync_code.search(scripts_of("/hilfe", state["links"]["view"]))
    leave_deals_waiting(page, state)
    assert not sync_code.search(scripts_of(state["links"]["embed"], "/regeln?rahmen=1"))
    assert entries(server, state) == []
    assert sync_code.search(scripts_of("/hilfe", sending=True))
