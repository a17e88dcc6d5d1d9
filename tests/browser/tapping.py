"""What a player does and sees, by the words on the screen."""

import io
import re
import time

from playwright.sync_api import expect
from pypdf import PdfReader

FOUR = ["Lena", "Tom", "Mia", "Jürgen"]
PATIENCE_MS = 15_000

_SCREENS_CAME = '!document.querySelector("main[data-styles]")'
_READY = f"""(wanted) => {{
  if (document.readyState !== "complete" || !document.body.matches(wanted)) return false;
  if (!("scripts" in document.documentElement.dataset)) return wanted === "body";
  if (document.body.matches(".start")) return document.body.matches(".listed");
  if (!document.body.matches(".writing")) return true;
  const styled = [...document.querySelectorAll("link[rel=stylesheet]")].every((it) => it.sheet);
  return history.state && styled && (!location.search.includes("ansicht=") || {_SCREENS_CAME});
}}"""


def control(page, words):
    """The visible control whose label begins with the words. Using it fails if there are two."""
    begins = re.compile(rf"^\s*{re.escape(words)}(?![\w+])")
    return page.locator("label, button, summary, a").filter(has_text=begins, visible=True)


def _click(target):
    """Playwright waits until no double-tap guard covers it, but not for the page that it opens."""
    target.click()
    target.page.wait_for_load_state()


def tap(page, *labels):
    for words in labels:
        _click(control(page, words))


def follow(page, name):
    _click(page.get_by_role("link", name=name))


def press(page, name):
    _click(page.get_by_role("button", name=name))


def tick(page, *names):
    for name in names:
        page.get_by_role("checkbox", name=name, exact=True).tap()


def pause(page, ms):
    """Only where time itself is the subject. Everything else waits for its condition."""
    page.wait_for_timeout(ms)


def eventually(page, look, wanted=bool):
    """What `look` finds, as soon as `wanted` accepts it. For what `expect` cannot read."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not wanted(found := look()):
        assert time.monotonic() < deadline, f"Still found: {found!r}"
        # Unlike a sleep, this lets the test's routes and listeners run.
        page.wait_for_timeout(20)
    return found


def wait_out_guard(page):
    """Until every control takes taps again: see static/js/ui/taps.js."""
    page.wait_for_function("() => !document.querySelector('.cover')")


def next_frame(page):
    """The writing page's screen follows its totals a frame later."""
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def stop_clock(page):
    """An installed clock runs on until the order arrives, and cannot be stopped in its past."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def expect_totals(page, *totals):
    shown = [str(total).replace("-", "−") for total in totals]
    expect(page.get_by_role("region", name="Spielstand").locator("b")).to_have_text(shown)


def expect_saved(page):
    expect(page.get_by_text("auf dem Server gespeichert")).to_be_visible()


def expect_waiting(page):
    """The last change is stored on the device, where it waits for the server."""
    expect(page.get_by_text("auf dem Gerät gespeichert")).to_be_visible()


def expect_ready(page):
    """The page has loaded, and its scripts, if any run, have drawn what they read from storage."""
    page.wait_for_function(_READY, arg="body")


def expect_list(page):
    """The writing page has come, and its scripts show the screen that the address names."""
    page.wait_for_function(_READY, arg=".writing")


def expect_all_screens(page):
    """The writing page fetches them with the first touch, and then needs no network."""
    page.wait_for_function(f"() => {_SCREENS_CAME}")


def expect_installed(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def _goto(page, address):
    # Going to the same address is a reload, which keeps the last script's `history.state`.
    if page.url == address:
        page.goto("about:blank")
    return page.goto(address)


def visit(page, address):
    response = _goto(page, address)
    expect_ready(page)
    return response


def open_list(page, state):
    """Opens the writing link, and waits until its scripts have taken over."""
    _goto(page, state["links"]["edit"])
    expect_list(page)


def expect_stored(page, count=1):
    """The device holds so many lists."""
    eventually(page, lambda: len(stored(page, "lists")), lambda found: found == count)


def stored(page, store):
    """What a store of IndexedDB holds, once the writes that the page has begun are done."""
    return page.evaluate(
        """async (name) => {
          const result = (request) =>
            new Promise((done) => { request.onsuccess = () => done(request.result) });
          const database = await result(indexedDB.open("skatliste"));
          return result(database.transaction(name).objectStore(name).getAll());
        }""",
        store,
    )


def entries(server, state):
    return [deal["entry"] for deal in server.json("GET", state["links"]["api"])["result"]["deals"]]


def pdf_words(server, state):
    pages = PdfReader(io.BytesIO(server.request("GET", state["links"]["pdf"]).body)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def overflow(page):
    """By how many pixels the page scrolls sideways and down."""
    return page.evaluate(
        "() => { const e = document.documentElement;"
        " return [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight] }"
    )
