"""The shelf on Chromium's own IndexedDB, on plain HTTP, under a page that keeps no list."""

from urllib.parse import urlsplit

import pytest

from app.resources import STATIC
from tests.browser import conftest as shared

# Fixtures reach no sibling folder by themselves.
launch_options, page_faults = shared.launch_options, shared.page_faults
playwright, browser, phone, server = shared.playwright, shared.browser, shared.phone, shared.server

OPEN = """async (where) => {
  const { Keeper } = await import("/bare/js/sync/keeper.js");
  window.shelf = await (await import("/bare/js/sync/shelf.js")).openShelf();
  window.keeper = await (where.list
    ? Keeper.create(shelf, where.list, where)
    : Keeper.open(shelf, where));
  keeper.start();
  window.values = () => keeper.result.list.deals.map((deal) => deal.value).join();
  window.enter = (value) => {
    const follows = keeper.result.list.deals.at(-1)?.id ?? null;
    keeper.add({ kind: "value", declarer: 0, value, won: true }, follows);
    return keeper.stored();
  };
  return keeper.id;
}"""
LIST = {"players": ["Lena", "Tom", "Mia"]}
BROKEN_STORAGE = {
    "blocked": """Object.defineProperty(window, "indexedDB", {
        get() { throw new DOMException("", "SecurityError"); } })""",
    "hanging": "indexedDB.open = () => ({})",
    "full": """IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError"); }""",
}
SHARED = {"list": LIST, "createUrl": "/api/v1/lists"}


@pytest.fixture
def context(phone):
    def answer(route):
        path = urlsplit(route.request.url).path.removeprefix("/bare/")
        route.fulfill(path=STATIC / path, content_type="text/javascript")

    context = phone().context
    context.route("**/bare/**", answer)
    return context


@pytest.fixture
def tab(context, server):
    def open_tab(where):
        page = context.new_page()
        page.goto(f"http://kneipe.test:{server.port}/regeln")
        assert not page.evaluate("isSecureContext")
        page.evaluate(OPEN, where)
        return page

    return open_tab


def on_server(page, server):
    page.wait_for_function("() => keeper.status.waiting === 0")
    state = server.json("GET", urlsplit(page.evaluate("keeper.links.api")).path)
    return [deal["value"] for deal in state["list"]["deals"]]


def test_deals_entered_offline_outlast_the_page_and_arrive_once(context, tab, server):
    context.route("**/api/**", lambda route: route.abort())
    page = tab(SHARED)
    page.evaluate("enter(18), enter(20)")
    assert page.evaluate("keeper.status.stored")
    where = {"id": page.evaluate("keeper.id")}
    page.close()
    page = tab(where)
    assert page.evaluate("values()") == "18,20"
    context.unroute("**/api/**")
    assert on_server(page, server) == [18, 20]


def test_two_tabs_writing_at_once_lose_nothing(tab):
    deals = [{"kind": "value", "declarer": 0, "value": 18, "won": True}] * 40
    first = tab({"list": {**LIST, "deals": deals}, "deviceOnly": True})
    second = tab({"id": first.evaluate("keeper.id")})
    for half, page in enumerate((first, second)):
        page.evaluate(
            """(half) => keeper.result.list.deals.forEach((deal, row) => {
              const correct = () => keeper.correct({ ...deal, value: 20 }, deal);
              if (row % 2 === half) setTimeout(correct, row * 10);
            })""",
            half,
        )
    for page in (first, second):
        page.wait_for_function("() => values() === Array(40).fill(20).join()")
        assert page.evaluate("keeper.changes.length") == 40


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_without_storage_a_list_goes_on_online(context, tab, server, fault):
    context.add_init_script(BROKEN_STORAGE[fault])
    page = tab(SHARED)
    page.evaluate("void enter(18)")
    assert on_server(page, server) == [18]
    assert not page.evaluate("shelf.durable")


def test_a_dropped_connection_to_storage_is_opened_again(context, tab):
    context.add_init_script(
        """const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...options) {
          window.connection = this;
          return transaction.apply(this, options);
        }"""
    )
    page = tab({"list": LIST, "deviceOnly": True})
    page.evaluate("connection.close(), enter(18)")
    page.wait_for_function("() => keeper.status.stored")
    assert tab({"id": page.evaluate("keeper.id")}).evaluate("values()") == "18"
