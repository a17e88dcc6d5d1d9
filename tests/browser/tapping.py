"""What a player does and sees, by the words on the screen."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

FOUR = ["Lena", "Tom", "Mia", "Jürgen"]


def control(page, words):
    """The visible control whose label begins with the words; of several, the topmost panel's."""
    begins = re.compile(rf"^\s*{re.escape(words)}(?![\w+])")
    return page.locator("label, button, summary, a").filter(has_text=begins, visible=True).last


def tap(page, *labels):
    for words in labels:
        control(page, words).click()


def expect_totals(page, *totals):
    shown = [str(total).replace("-", "−") for total in totals]
    expect(page.get_by_role("region", name="Spielstand").locator("b")).to_have_text(shown)


def expect_saved(page):
    expect(page.get_by_text("auf dem Server gespeichert")).to_be_visible()


def open_list(page, state):
    """Opens the writing link, and waits until its scripts have taken over."""
    page.goto(state["links"]["edit"])
    page.wait_for_function("() => history.state")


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
