"""A release's own scripts in a tab on plain HTTP, while its list begins to use an addition."""

import zipfile
from urllib.parse import urlsplit

import pytest

from app.resources import STATIC
from tests.browser import conftest as shared
from tests.browser.tapping import stored
from tests.sync.test_browser import LIST, OPEN, SHARED, on_server

launch_options, page_faults = shared.launch_options, shared.page_faults
playwright, browser, phone, server = shared.playwright, shared.browser, shared.phone, shared.server

FEE = {"rules": {"list_fee_cents": 50}}


@pytest.fixture
def tab(release, phone, server):
    """Opens a list in a new tab of one phone, with `older` scripts or with those of `today`."""
    scripts = zipfile.Path(release / "scripts.zip")

    def answer(route):
        _, _, age, _, path = urlsplit(route.request.url).path.split("/", 4)
        file = (scripts if age == "older" else STATIC / "js") / path
        route.fulfill(body=file.read_bytes(), content_type="text/javascript")

    context = phone().context
    context.route("**/bare/**", answer)

    def open_tab(age, where):
        page = context.new_page()
        page.goto(f"http://kneipe.test:{server.port}/regeln")
        page.evaluate(OPEN.replace("/bare/", f"/bare/{age}/"), where)
        return page

    yield open_tab
    scripts.root.close()


def api_of(page):
    return urlsplit(page.evaluate("keeper.links.api")).path


def test_a_deal_waits_in_the_older_tab_and_arrives_once_after_the_update(tab, server):
    older = tab("older", SHARED)
    older.evaluate("enter(18)")
    assert on_server(older, server) == [18]
    api, where = api_of(older), {"id": older.evaluate("keeper.id")}
    server.json("PATCH", api, FEE)

    older.evaluate("enter(20).then(() => keeper.sync())")
    waiting = {"waiting": 1, "stored": True, "offline": True, "troubles": []}
    assert older.evaluate("keeper.status") == waiting
    assert "list_fee_cents" not in older.evaluate("keeper.result.list.rules")
    assert len(server.json("GET", api)["list"]["deals"]) == 1

    older.close()
    today = tab("today", where)
    assert on_server(today, server) == [18, 20]
    assert today.evaluate("keeper.result.list.rules.list_fee_cents") == 50


def test_an_older_tab_never_reads_what_a_newer_one_stores_and_loses_no_deal(tab, server):
    older = tab("older", SHARED)
    on_server(older, server)
    api, where = api_of(older), {"id": older.evaluate("keeper.id")}
    server.json("PATCH", api, FEE)
    server.json("POST", f"{api}/deals", {"kind": "passed"})
    today = tab("today", where)
    today.wait_for_function("() => keeper.result.rows.length === 1")
    today.evaluate("keeper.stored()")

    older.evaluate("keeper.sync().then(() => enter(20))")
    assert older.evaluate("[values(), keeper.status.stored]") == ["20", True]
    assert tab("older", where).evaluate("values()") == "20"

    # The older tab meant row 1, which the passed deal has taken.
    today.evaluate("keeper.sync()")
    today.evaluate("keeper.resolve(keeper.status.troubles[0].id, 'both')")
    today.wait_for_function("() => keeper.status.waiting === 0")
    again = tab("today", where)
    assert again.evaluate("keeper.status.waiting") == 0
    deals = server.json("GET", api)["list"]["deals"]
    assert [deal["kind"] for deal in deals] == ["passed", "value"]
    assert again.evaluate("shelf.lists().then((lists) => lists.length)") == 1


def test_a_list_on_the_device_takes_over_what_an_older_tab_enters(tab):
    older = tab("older", {"list": LIST, "deviceOnly": True})
    older.evaluate("enter(18)")
    where = {"id": older.evaluate("keeper.id")}
    today = tab("today", where)
    today.evaluate("(fee) => { keeper.settings(fee); return keeper.stored() }", FEE)

    older.evaluate("keeper.sync().then(() => enter(20))")
    assert "list_fee_cents" not in older.evaluate("keeper.result.list.rules")
    older.close()
    today.evaluate("keeper.sync().then(() => enter(22))")
    again = tab("today", where)
    assert again.evaluate("[values(), keeper.result.list.rules.list_fee_cents]") == ["18,20,22", 50]

    today.close()
    again.evaluate("keeper.destroy()")
    assert stored(again, "lists") == stored(again, "states") == []


def test_an_older_tab_takes_a_state_with_keys_that_it_does_not_know(tab, server):
    state = server.json("POST", "/api/v1/lists", LIST)
    links = {
        name: link.replace("127.0.0.1", "kneipe.test") for name, link in state["links"].items()
    }
    state |= {"group": {"title": "Runde"}, "links": links | {"group": "/gruppe/x"}}
    older = tab("older", {"state": state})
    older.evaluate("enter(18)")
    assert on_server(older, server) == [18]
