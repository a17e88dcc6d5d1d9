"""The server is there, but cannot save."""

import resource
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.tapping import (
    entries,
    expect_installed,
    expect_saved,
    expect_totals,
    open_list,
    tap,
)
from tests.servers import Server


def deal_outlasts(outage, page, server):
    state = server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"]})
    open_list(page, state)
    expect_installed(page)
    with outage:
        with page.expect_response(lambda response: response.status == 503) as refusal:
            tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
        assert refusal.value.headers["content-type"] == "application/json"
        # A poll may get that answer too, so only the page's words say that the deal is stored.
        stored_here = page.get_by_text("Server gestört, hier gespeichert")
        expect(stored_here).to_be_visible()
        page.reload()
        expect_totals(page, 0, 22, 0)
        expect(stored_here).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_saved(page)
    assert entries(server, state) == [22]


def test_a_deal_outlasts_a_full_disk(page):
    @contextmanager
    def full_disk(server):
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)

    with Server() as server:
        deal_outlasts(full_disk(server), page, server)


def test_a_deal_outlasts_a_stopped_postgresql(page, postgresql):
    with Server(SKATLISTE_DATABASE_URL=postgresql.new_database()) as server:
        deal_outlasts(postgresql.stopped(), page, server)
