"""The shelf on Chromium's own IndexedDB, on plain HTTP, under a page that keeps no list."""

from urllib.parse import urlsplit

import pytest

from app.resources import STATIC
from tests.browser import conftest as shared
from tests.browser.tapping import stored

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


COUNT_COPIES = """window.copies = [];
for (const name of ["get", "put"]) {
  const original = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...given) {
    if (this.name === "states") copies.push(name);
    return original.apply(this, given);
  };
}"""


def test_only_a_new_confirmed_state_is_copied_and_it_replaces_the_last(context, tab, server):
    context.add_init_script(COUNT_COPIES)
    page = tab(SHARED)
    on_server(page, server)
    context.route("**/deals?*", lambda route: route.abort())
    page.evaluate("keeper.sync().then(() => { copies.length = 0 })")
    page.evaluate("enter(18).then(() => keeper.sync())")
    assert page.evaluate("[copies, keeper.status.stored]") == [[], True]
    context.unroute("**/deals?*")
    assert on_server(page, server) == [18]
    page.evaluate("keeper.stored()")
    assert page.evaluate("copies") == ["put"]
    assert [len(state["list"]["deals"]) for state in stored(page, "states")] == [1]
    page.evaluate("keeper.destroy()")
    assert stored(page, "states") == stored(page, "lists") == []


def test_a_write_that_fails_halfway_leaves_the_stored_list_whole(tab):
    page = tab({"list": LIST, "deviceOnly": True})
    page.evaluate("enter(18)")
    page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (...given) {
            if (full && this.name === "lists") throw new DOMException("", "QuotaExceededError");
            return put.apply(this, given);
          };
          window.full = true;
          return enter(20);
        }"""
    )
    assert not page.evaluate("keeper.status.stored")
    other = tab({"id": page.evaluate("keeper.id")})
    assert other.evaluate("values()") == "18"
    page.evaluate("window.full = false, keeper.stored()")
    other.wait_for_function("() => values() === '18,20'")
    assert len(stored(page, "states")) == 1


def test_a_database_of_version_1_opens_whole(context, tab, server):
    page = context.new_page()
    page.goto(f"http://kneipe.test:{server.port}/regeln")
    deal = {"id": "a", "kind": "value", "declarer": 0, "value": 18, "won": True}
    state = {"links": None, "revision": 1, "versions": {}, "changes": []}
    copy = {"format": 1, "id": "alt", "usedAt": 1, "deviceOnly": True, "outbox": []}
    copy |= {"twins": {}, "behind": {}, "confirmed": {**state, "list": {**LIST, "deals": [deal]}}}
    page.evaluate(
        """(copy) => new Promise((done) => {
          const request = indexedDB.open("skatliste", 1);
          request.onupgradeneeded = () =>
            request.result.createObjectStore("lists", { keyPath: "id" }).put(copy);
          request.onsuccess = () => done(request.result.close());
        })""",
        copy,
    )
    tab({"id": "alt"}).evaluate("enter(20)")
    page = tab({"id": "alt"})
    assert page.evaluate("values()") == "18,20"
    assert page.evaluate("shelf.lists().then(([held]) => held.list.deals.length)") == 2
