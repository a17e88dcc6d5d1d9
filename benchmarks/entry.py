"""The writing page on a slow phone: `python -m benchmarks.entry`. Fails on a missed target.

Bytes are what Chromium receives for the page, headers included. A tap is timed by the browser's
Event Timing, in steps of 8 ms, from the finger's lifting to the frame that shows the new totals.
Its baseline is a tap that only changes one number. The pauses before the taps are spread evenly
over the time between two polls, so that some taps coincide with a sync.
"""

import sys
from statistics import median
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, Request, ViewportSize, sync_playwright

from benchmarks.common import Figure, chromium_options, played_deals, post_json, report, server

TAPS = 21
SLOWDOWN = 4
DELAY_MS = 2000
PAUSES_MS = [2000 * tap // (TAPS - 1) for tap in range(TAPS)]
TARGET_MS = 100
PLAYERS = ["Lena", "Tom", "Mia", "Jürgen"]
_TIMED = """(selector) => {
  const shown = () => document.querySelector(selector).textContent;
  const before = shown();
  let lifted;
  addEventListener("pointerup", (event) => { lifted = event.timeStamp }, { once: true });
  const changed = new Promise((done) => addEventListener("click", () =>
    requestAnimationFrame(() => done(shown() !== before)), { once: true }));
  const painted = new Promise((done) => {
    new PerformanceObserver((events) => {
      const click = events.getEntriesByName("click").find((it) => it.processingStart >= lifted);
      if (click) done(click.startTime + click.duration - lifted);
    }).observe({ type: "event", durationThreshold: 16 });
    // A quicker tap is not reported.
    setTimeout(() => done(16), 5000);
  });
  window.timed = changed.then((yes) => yes ? painted : Promise.reject("Not in the first frame"));
}"""


def stored_list(url: str, deals: int) -> str:
    """Creates a list deal by deal, so that it has a log. Returns its writing link."""
    head = {"players": PLAYERS, "scoring": "seeger_fabian"}
    links = post_json(f"{url}/api/v1/lists", head)["links"]
    for deal in played_deals(deals):
        post_json(f"{links['api']}/deals", deal)
    return str(links["edit"])


def phone(browser: Browser, **options: Any) -> Page:
    size: ViewportSize = {"width": 360, "height": 560}
    return browser.new_page(viewport=size, has_touch=True, locale="de-DE", **options)


def kilobytes(browser: Browser, link: str) -> tuple[float, float]:
    """All that the page fetches when it is left alone, and what its first touch adds."""
    page = phone(browser, service_workers="block")
    requests: list[Request] = []
    # Playwright sets an attribute on its handlers, which a built-in method does not allow.
    page.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108

    def received() -> float:
        page.wait_for_timeout(1500)
        sizes = [request.sizes() for request in requests]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000

    page.goto(link)
    first = received()
    page.get_by_label("Kreuz", exact=True).tap()
    later = received() - first
    page.context.close()
    return first, later


def slow_down(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    session.send("Network.enable")
    network = {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {**network, "uploadThroughput": -1})


def timed_tap(page: Page, button: str, changing: str, pause_ms: int) -> float:
    # Playwright searches on the page's own slowed thread, so that is done well before the tap.
    box = page.get_by_role("button", name=button).bounding_box()
    assert box
    page.evaluate(_TIMED, changing)
    page.wait_for_timeout(pause_ms)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(page.evaluate("window.timed"))


def bare_taps(browser: Browser) -> list[float]:
    page = phone(browser)
    page.set_content("<p>0</p><button onclick='this.previousSibling.textContent++'>Mehr</button>")
    slow_down(page)
    times = [timed_tap(page, "Mehr", "p", pause) for pause in PAUSES_MS]
    page.context.close()
    return times


def saving_taps(browser: Browser, link: str) -> list[float]:
    page = phone(browser)
    page.goto(link)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    slow_down(page)
    times = []
    for pause in PAUSES_MS:
        page.locator("[name=declarer]:enabled").first.tap()
        for label in ("Kreuz", "mit 2"):
            page.get_by_label(label, exact=True).tap()
        times.append(timed_tap(page, "Gewonnen", ".scoreboard", pause))
        page.wait_for_function("() => !document.querySelector('[name=game]:checked')")
    page.context.close()
    return times


def figures() -> list[Figure]:
    with server() as running, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        usual, long = stored_list(running.url, 47), stored_list(running.url, 479)
        first, later = kilobytes(browser, usual)
        # Browsers take Brotli only from a secure address, and gzip from any.
        plain, _ = kilobytes(browser, usual.replace("127.0.0.1", "laptop.test"))
        found = [
            Figure("Entry page at deal 48, first load", first, "kB", most=50),
            Figure("  on plain HTTP", plain, "kB", most=50),
            Figure("  other screens, fetched at the first touch", later, "kB"),
            Figure("Baseline: a tap that changes one number", median(bare_taps(browser)), "ms"),
        ]
        for deal, link in ((48, usual), (480, long)):
            psutil.cpu_times_percent()
            times = saving_taps(browser, link)
            # Only Linux reports CPU steal. On a busy host, every tap is slower on any page.
            stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
            found += [
                Figure(f"Gewonnen at deal {deal}, median", median(times), "ms", most=TARGET_MS),
                Figure(f"  within the target, of {TAPS}", sum(t <= TARGET_MS for t in times), ""),
                Figure("  slowest", max(times), "ms"),
                Figure("  CPU that the host took from this machine", stolen, "%"),
            ]
        browser.close()
    return found


if __name__ == "__main__":
    sys.exit(report(figures()))
