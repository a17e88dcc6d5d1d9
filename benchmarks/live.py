"""How soon a deal shows on other screens: `python -m benchmarks.live`. Fails on a missed target.

Each page is open in Chromium, alone. A time counts from the sending of a save to the first frame
after the page has changed. The baseline is the same page with its held requests answered at once,
so that it polls. Running lists get new deals, and finished ones corrections.
"""

import json
import random
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from statistics import median
from typing import Any
from urllib.request import Request

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import (
    Figure,
    chromium_options,
    fetch,
    played_deals,
    post_json,
    report,
    server,
)

SAVES, BASELINE_SAVES = 9, 5
LIST_MS, STANDINGS_MS = 300, 1000
PLAYERS = ["Lena", "Tom", "Mia", "Jürgen"]
DEALS = played_deals(48)
_WITHOUT_WAIT = """{
  const original = fetch;
  window.fetch = (address, options) => original(`${address}`.replace(/[?&]wait=\\d+/, ""), options);
}"""
_WATCH = """() => {
  const root = document.querySelector("[data-live], [aria-label=Spielstand]");
  // A live page's tag changes also where the deal lies outside its part of the standings.
  const shown = () => root.dataset.live ?? root.textContent;
  const before = shown();
  window.changed = new Promise((done) => new MutationObserver((_, observer) => {
    if (shown() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(Date.now())));
  }).observe(root, { subtree: true, childList: true, characterData: true, attributes: true }));
}"""

Save = Callable[[], object]


def shown_ms(browser: Browser, address: str, save: Save, *, polling: bool = False) -> float:
    """The median time from a save until the page at `address` shows it."""
    rng, times = random.Random(1), []
    page = browser.new_page(viewport={"width": 360, "height": 560}, locale="de-DE")
    if polling:
        page.add_init_script(_WITHOUT_WAIT)
    page.goto(address)
    page.wait_for_timeout(1000)
    for _ in range(BASELINE_SAVES if polling else SAVES):
        page.evaluate(_WATCH)
        page.wait_for_timeout(rng.uniform(0, 2000 if polling else 600))
        sent = time.time() * 1000
        save()
        times.append(float(page.evaluate("window.changed")) - sent)
    page.context.close()
    return median(times)


def a_list(url: str, *, finished: bool) -> tuple[dict[str, str], Save]:
    played = DEALS if finished else DEALS[:30]
    head = {"players": PLAYERS, "scoring": "seeger_fabian", "length": 48}
    state = post_json(f"{url}/api/v1/lists", head | {"deals": played})
    api, turns = state["links"]["api"], count(len(played))

    def correct() -> bytes:
        deal = DEALS[-1] | {"won": bool(DEALS[-1]["won"]) == bool(next(turns) % 2)}
        address = f"{api}/deals/{state['list']['deals'][-1]['id']}"
        return fetch(Request(address, json.dumps(deal).encode(), method="PUT"))

    def add() -> Any:
        return post_json(f"{api}/deals", DEALS[next(turns)])

    return state["links"], correct if finished else add


def a_competition(url: str, players: int) -> tuple[dict[str, str], Save]:
    terms = {"title": "Preisskat", "players": [f"Spieler {number}" for number in range(players)]}
    links = post_json(f"{url}/api/v1/competitions", terms)["links"]
    tables = post_json(f"{links['api']}/series", {})["tables"]
    saves = ((table["links"]["api"], deal) for deal in DEALS for table in tables)

    def add() -> Any:
        api, deal = next(saves)
        return post_json(f"{api}/deals", deal)

    return links, add


LIST_PAGES = {
    "writing page": "{edit}",
    "reading page": "{view}",
    "large view": "{view}/anzeige",
    "embed": "{embed}",
}
COMPETITION_PAGES = {
    "standings": "{view}",
    "embed": "{embed}",
    "projector": "{view}/anzeige",
    "organiser's first page": "{edit}",
    "organiser's series": "{edit}/serie/1",
}


def figures(browser: Browser, url: str) -> Iterator[Figure]:
    for name in ("writing page", "reading page"):
        links, save = a_list(url, finished=False)
        polled = shown_ms(browser, LIST_PAGES[name].format(**links), save, polling=True)
        yield Figure(f"Baseline: {name} that polls", polled, "ms")
    for finished in (False, True):
        for name, address in LIST_PAGES.items():
            links, save = a_list(url, finished=finished)
            took = shown_ms(browser, address.format(**links), save)
            yield Figure(
                f"{'Finished' if finished else 'Running'} list, {name}", took, "ms", LIST_MS
            )
    for players in (40, 1000):
        links, save = a_competition(url, players)
        for name, address in COMPETITION_PAGES.items():
            took = shown_ms(browser, address.format(**links), save)
            yield Figure(f"{players} players, {name}", took, "ms", most=STANDINGS_MS)


if __name__ == "__main__":
    with server() as running, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**chromium_options())
        missed = max(report([figure]) for figure in figures(chromium, running.url))
        chromium.close()
    sys.exit(missed)
