"""Plays on a release's pages in Chromium, so that they fill the browser's storage."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import HOSTS, PHONE
from tests.browser.tapping import expect_saved, expect_totals, open_list, tap
from tests.released import storage

PLAYERS = ["Jürgen", "Käthe", "Özlem"]
WAITING = "auf dem Gerät gespeichert"


@contextmanager
def opened(server):
    program = shutil.which(os.environ.get("CHROMIUM", "chromium")) or shutil.which("google-chrome")
    arguments = ["--no-proxy-server", f"--host-resolver-rules={HOSTS}"]
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=program, args=arguments) as browser,
    ):
        yield browser.new_page(**PHONE, base_url=server.url)


def _totals(page):
    return page.get_by_role("region", name="Spielstand").locator("b").all_inner_texts()


def _start(page, names, *choices):
    page.goto("/")
    # Without the service worker, the server would make the list.
    page.wait_for_function("() => navigator.serviceWorker.controller")
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Spieler {seat}").fill(name)
    tap(page, *choices, "Liste starten")
    expect_totals(page, 0, 0, 0)


def play(page, server, competition):
    """Leaves the phone cut off from the API. Returns what it shows, with its lists by title."""
    totals = {}
    page.goto(competition["edit"])
    page.wait_for_function("() => localStorage['skatliste.competitions']")

    synced = server.json("POST", "/api/v1/lists", {"title": "Frühschoppen", "players": PLAYERS})
    open_list(page, synced)
    tap(page, "Käthe", "Kreuz", "mit 2", "Gewonnen", "Özlem", "Karo", "mit 1", "Verloren")
    expect_saved(page)
    totals["Frühschoppen"] = _totals(page)

    document = {"title": "Funkloch", "players": PLAYERS, "scoring": "seeger_fabian"}
    waiting = server.json("POST", "/api/v1/lists", document)
    open_list(page, waiting)
    tap(page, "Käthe", "Pik", "mit 1", "Gewonnen")
    expect_saved(page)
    page.context.route("**/api/**", lambda route: route.abort())
    tap(page, "Özlem", "Herz", "mit 3", "Gewonnen", "Eingepasst", "Rückgängig")
    page.get_by_role("link", name="Käthe Pik mit 1").click()
    tap(page, "Hand", "Gewonnen", "Jürgen", "Karo", "mit 1", "Verloren")
    tap(page, "Özlem", "Grand", "ohne 2")
    expect(page.get_by_text(WAITING)).to_be_visible()
    totals["Funkloch"] = _totals(page)
    storage.dump(page)  # Waits for the writes under way.

    _start(page, ["Änne", "Björn", "Søren"])
    tap(page, "Björn", "Grand", "mit 1", "Gewonnen")
    totals["Änne, Björn und Søren"] = _totals(page)
    storage.dump(page)

    _start(page, ["Weiß", "René", "Zoë"], "Hausregeln", "Kneipe", "Nur auf diesem Gerät")
    tap(page, "René", "Herz", "mit 2", "Gewonnen", "Zoë", "Pik", "ohne 1", "Verloren")
    totals["Weiß, René und Zoë"] = _totals(page)
    tap(page, "Liste", "Einstellungen", "Deutsches Blatt", "Bildschirm anlassen")
    return {
        "totals": totals,
        "waiting": waiting["links"],
        "half_entered_in": "Funkloch",
        "unsent": "Änne, Björn und Søren",
        "device_only": "Weiß, René und Zoë",
    }


def reconnect(page, server, shown):
    """What the release makes of the waiting changes, and of the half-entered deal if it is won."""
    page.context.unroute_all()
    page.goto(shown["waiting"]["edit"])
    expect_saved(page)
    sent = server.json("GET", shown["waiting"]["api"])
    tap(page, "Gewonnen")
    expect_saved(page)
    completed = server.json("GET", shown["waiting"]["api"])["list"]["deals"][-1]
    assert completed not in sent["list"]["deals"]
    del completed["id"]
    return {"sent": {key: sent[key] for key in ("list", "result")}, "completed": completed}
