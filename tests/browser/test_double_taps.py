"""A double tap does what one tap does, and quick taps on different controls all count."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    entries,
    eventually,
    expect_list,
    expect_ready,
    expect_saved,
    expect_totals,
    next_frame,
    open_list,
    pause,
    stop_clock,
    tap,
)

pytestmark = pytest.mark.usefixtures("polling")

RULES = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"], "stake_cents": 1}
KREUZ = {"game": "kreuz", "spitzen": 2, "won": True}
DEALS = [{**KREUZ, "id": f"d{number}", "declarer": (number + 1) % 4} for number in range(14)]
ANSICHTEN = ["liste", "verlauf", "einstellungen", "statistik", "teilen", "anzeige"]
SCREENS = [
    *["?", "?spiel={row}", "?vor={row}", "?ansicht=zaehlen&ab=d0&was=dealer-bock"],
    *[f"?ansicht={name}" for name in ANSICHTEN],
]
# Left out is what opens a window or a dialog of the system.
CONTROLS = (
    ":is(a, button, label, summary):not([target], [download], [href^='mailto:'], [name=print],"
    " [name=fullscreen], :disabled, :has(:disabled, select, textarea), [for]):visible"
)
# Where each control takes a tap once it is scrolled to, and its kind. Null if it is covered.
_AIMS = """(controls, [{ across, block }, only]) => controls.map((it, index) => {
  if (only !== null && index !== only) return null;
  it.scrollIntoView({ block });
  const box = it.getBoundingClientRect();
  const point = [box.x + box.width * across, box.y + box.height / 2];
  const hit = document.elementsFromPoint(...point).find((top) => !top.matches(".cover"));
  const { type, name } = it.control ?? it;
  const kind = type === "radio" ? name : it.innerText.replace(/[0-9]+/g, "");
  return it.contains(hit) ? { point, kind } : null;
})"""
_SHOWN = """() => ({
  page: location.pathname.split("/")[1],
  query: location.search.replace(/[0-9a-z]{16,}/g, ""),
  typed: [...document.querySelectorAll("input:checked")].map((it) => it.name + it.value),
  open: [...document.querySelectorAll("details")].map((it) => it.open),
  totals: document.querySelector(".scoreboard")?.innerText,
})"""
# Counts in `busy` the page's open transactions and requests. A tap may set off a chain of them.
_COUNT_WORK = """{
  window.busy = 0;
  const count = (owner, name, end = (promise) => promise) => {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      busy++;
      end(result).catch(() => {}).then(() => busy--);
      return result;
    };
  };
  count(window, "fetch");
  count(Response.prototype, "json");
  count(IDBDatabase.prototype, "transaction", (it) => new Promise((end) => {
    for (const name of ["complete", "abort"]) it.addEventListener(name, end);
  }));
}"""


def settle(page):
    """Until the page has done all that the last touch set off, and shows it."""
    expect_ready(page)
    page.wait_for_function("() => busy === 0")
    next_frame(page)


def touch(page, *points):
    """Touches 180 ms apart by the page's clock, which stands still however busy the machine is."""
    stop_clock(page)
    for x, y in points:
        page.touchscreen.tap(x, y)
        pause(page, 120)
        page.wait_for_load_state()
        page.clock.run_for(180)
    page.clock.run_for(900)
    page.clock.resume()


def middle(locator, across=0.5):
    locator.click(trial=True)
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def double_tap(locator, across=0.5):
    x, y = middle(locator, across)
    touch(locator.page, (x, y), (x + 3, y + 2))


@pytest.fixture
def sitting(phone, new_list):
    def sit_down(**document):
        page = phone(service_workers="block")
        page.clock.install()
        state = new_list(**{"players": FOUR, "rules": RULES, "deals": DEALS, **document})
        open_list(page, state)
        return page, state

    return sit_down


class Walker:
    """A phone with a list of its own, on which each tap is `touches` touches."""

    def __init__(self, server, page, state, touches):
        self.server, self.page, self.touches = server, page, touches
        self.link = state["links"]["edit"]
        page.add_init_script(_COUNT_WORK)
        # Something for the log to take back, and for a recount.
        for deal, change in {"d11": {"dealer": 0, "bock": True}, "d12": {"spitzen": 1}}.items():
            server.json("PUT", f"{self.api}/deals/{deal}", {**KREUZ, "declarer": 2, **change})

    @property
    def api(self):
        return self.link.replace("/liste/", "/api/v1/lists/")

    def go(self, screen):
        if "{row}" in screen:
            screen = screen.format(row=self.server.json("GET", self.api)["list"]["deals"][5]["id"])
        open_list(self.page, {"links": {"edit": self.link + screen}})
        settle(self.page)
        # An empty form would refuse what a stray tap saves.
        if self.page.locator(".games:visible:not(:has(:checked))").count():
            self.page.locator("[name=declarer]:enabled").first.click()
            tap(self.page, "Pik", "mit 1")

    def aims(self, how, only=None):
        return self.page.locator(CONTROLS).evaluate_all(_AIMS, [how, only])

    def tap(self, index, how):
        touch(self.page, *[self.aims(how, index)[index]["point"]] * self.touches)
        settle(self.page)
        expect(self.page.get_by_text(re.compile("speichert …|auf dem Gerät gesp"))).to_have_count(0)
        # The tap may have replaced the link, or begun the next list.
        if "/liste/" in self.page.url:
            self.link = self.page.url.partition("?")[0]

    def outcome(self):
        """None if the list is deleted."""
        if self.server.request("GET", self.api).status == 404:
            return None
        state = self.server.json("GET", self.api)
        deals = [{**deal, "id": None} for deal in state["list"]["deals"]]
        log = [change["kind"] for change in state["changes"]]
        return self.page.evaluate(_SHOWN), {**state["list"], "deals": deals}, log


def same_outcome(single, double, aim):
    """One phone may be ahead of the other for a moment. A change too many stays in the log."""
    found = eventually(
        single.page,
        lambda: {"aim": aim, "single": single.outcome(), "double": double.outcome()},
        lambda found: found["single"] == found["double"],
    )
    return found["single"]


@pytest.mark.parametrize("screen", SCREENS)
def test_double_taps_leave_the_same_list_as_single_taps(server, sitting, screen):
    rng, tried = random.Random(screen), Counter()
    single, double = walkers = [Walker(server, *sitting(), touches) for touches in (1, 2)]
    home = None
    for _ in range(45 if screen == "?" else 16):
        if single.page.url != home:
            for walker in walkers:
                walker.go(screen)
            home = single.page.url
        how = {"across": rng.uniform(0.2, 0.8), "block": rng.choice(["center", "end"])}
        aims, _ = (walker.aims(how) for walker in walkers)
        # Each kind of control has its turn before any has a second.
        turns = [(tried[aim["kind"]], rng.random(), n) for n, aim in enumerate(aims) if aim]
        count, _, index = min(turns)
        if count == 2:
            break
        tried[aims[index]["kind"]] += 1
        for walker in walkers:
            walker.tap(index, how)
        outcome = same_outcome(single, double, aims[index])
        if not outcome:
            break
    assert tried.total() > 1


def test_the_last_rows_amount_opens_the_row_and_deletes_nothing(server, sitting):
    page, state = sitting()
    double_tap(page.locator(".recent li a").last.get_by_text("+36"))
    expect(page.get_by_text("Spiel 14 ändern")).to_be_visible()
    assert entries(server, state) == [36] * 14


def test_a_low_row_of_the_list_opens_and_stays_as_it_is(server, sitting):
    page, state = sitting()
    for across in (0.2, 0.5, 0.9):
        tap(page, "Liste")
        row = page.locator(".list tbody tr").nth(9)
        row.evaluate("(row) => row.scrollIntoView({ block: 'end' })")
        double_tap(row, across)
        expect(page.get_by_text("Spiel 10 ändern")).to_be_visible()
    expect_saved(page)
    assert entries(server, state) == [36] * 14


def test_saving_the_settings_adds_no_deal(server, sitting):
    page, state = sitting()
    tap(page, "Menü", "Einstellungen")
    page.get_by_label("Titel").fill("Stammtisch")
    double_tap(control(page, "Speichern"))
    expect(page.get_by_role("heading", name="Stammtisch")).to_be_visible()
    expect_saved(page)
    assert entries(server, state) == [36] * 14


def test_a_bid_opens_no_old_deal(server, sitting):
    page, state = sitting()
    tap(page, "Lena", "Kreuz", "mit 2", "Reizwert")
    double_tap(control(page, "24"))
    tap(page, "Verloren")
    expect(page.get_by_text("Spiel 16")).to_be_visible()
    expect_saved(page)
    assert entries(server, state) == [36] * 14 + [-72]


def test_a_tile_stays_lit_and_quick_taps_on_its_neighbours_count(sitting):
    page, _ = sitting(deals=[])
    double_tap(control(page, "Hand"))
    points = [middle(control(page, words)) for words in ("Tom", "Pik", "Kreuz")]
    touch(page, *points, middle(control(page, "mit 2")), middle(control(page, "Gewonnen")))
    expect_totals(page, 0, 48, 0, 0)


def test_starting_a_list_starts_one_without_a_deal(phone):
    page = phone(service_workers="block")
    page.clock.install()
    page.goto("/")
    for seat, name in enumerate(FOUR[:3], 1):
        page.get_by_label(f"Spieler {seat}").fill(name)
    double_tap(control(page, "Liste starten"))
    expect_list(page)
    expect_saved(page)
    expect(page.get_by_text("Spiel 1")).to_be_visible()
    expect(page.locator("[name=declarer]:checked, [name=game]:checked")).to_have_count(0)
