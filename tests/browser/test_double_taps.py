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
    expect_saved,
    expect_totals,
    open_list,
    tap,
)

RULES = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"], "stake_cents": 1}
KREUZ = {"game": "kreuz", "spitzen": 2, "won": True}
DEALS = [{**KREUZ, "id": f"d{number}", "declarer": (number + 1) % 4} for number in range(14)]
# What is done first, so that the screen has all its controls.
SCREENS = {
    "?": [],
    "?spiel=d5": [],
    "?vor=d5": ["Mia", "Pik", "mit 1"],
    "?ansicht=liste": [],
    "?ansicht=verlauf": [],
    "?ansicht=zaehlen&ab=d0&was=dealer-bock": [],
    "?ansicht=einstellungen": [],
    "?ansicht=statistik": [],
    "?ansicht=teilen": [],
    "?ansicht=anzeige": [],
}
# Left out is what opens a window or a dialog of the system.
CONTROLS = (
    ":is(a, button, label, summary):not([target], [download], [href^='mailto:'], [name=print],"
    " [name=fullscreen], :disabled, :has(:disabled, select, textarea), [for]):visible"
)
_KINDS = """(controls) => controls.map((it) => {
  const field = it.control ?? it;
  return field.name && field.type === "radio" ? field.name : it.innerText.replace(/[0-9]+/g, "");
})"""
_SHOWN = """() => ({
  page: location.pathname.split("/")[1],
  query: location.search.replace(/[0-9a-z]{16,}/g, ""),
  typed: [...document.querySelectorAll("input:checked")].map((it) => it.name + it.value),
  open: [...document.querySelectorAll("details")].map((it) => it.open),
  totals: document.querySelector(".standings")?.innerText,
})"""


def touch(page, *points):
    """Touches 180 ms apart by the page's clock, which stands still however busy the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    for x, y in points:
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(120)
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
        self.server, self.page, self.links, self.touches = server, page, state["links"], touches
        for change in ({"declarer": 2, "dealer": 0, "bock": True}, {"declarer": 0, "spitzen": 1}):
            server.json("PUT", f"{self.links['api']}/deals/d{9 + len(change)}", KREUZ | change)

    def go(self, screen):
        open_list(self.page, {"links": {"edit": self.links["edit"] + screen}})
        self.page.wait_for_load_state("networkidle")
        tap(self.page, *SCREENS[screen])

    def tap(self, index, across):
        point = middle(self.page.locator(CONTROLS).nth(index), across)
        touch(self.page, *[point] * self.touches)
        expect(self.page.get_by_text(re.compile("speichert …|auf dem Gerät gesp"))).to_have_count(0)

    def outcome(self):
        state = self.server.json("GET", self.links["api"])
        deals = [{**deal, "id": None} for deal in state["list"]["deals"]]
        log = [change["kind"] for change in state["changes"]]
        return self.page.evaluate(_SHOWN), {**state["list"], "deals": deals}, log


@pytest.mark.parametrize("screen", SCREENS)
def test_double_taps_leave_the_same_list_as_single_taps(server, sitting, screen):
    rng, tried = random.Random(screen), Counter()
    single, double = walkers = [Walker(server, *sitting(), touches) for touches in (1, 2)]
    here = home = None
    for _ in range(45 if screen == "?" else 16):
        if not here or here != home:
            for walker in walkers:
                walker.go(screen)
            home = single.page.url
        kinds = single.page.locator(CONTROLS).evaluate_all(_KINDS)
        # Each kind of control has its turn before any has a second.
        index = min(range(len(kinds)), key=lambda n: (tried[kinds[n]], rng.random()))
        if tried[kinds[index]] == 2:
            break
        tried[kinds[index]] += 1
        across = rng.uniform(0.2, 0.8)
        for walker in walkers:
            walker.tap(index, across)
        assert double.outcome() == single.outcome(), kinds[index]
        here = single.page.url
    assert len(tried) > 1


def test_the_last_rows_amount_opens_the_row_and_deletes_nothing(server, sitting):
    page, state = sitting()
    double_tap(page.locator(".recent a").last.get_by_text("+36"))
    expect(page.get_by_text("Spiel 14 ändern")).to_be_visible()
    assert entries(server, state) == [36] * 14


def test_a_low_row_of_the_list_opens_and_stays_as_it_is(server, sitting):
    page, state = sitting()
    for across in (0.2, 0.5, 0.9):
        tap(page, "Liste")
        row = page.locator("tbody tr:visible").nth(9)
        row.evaluate("(row) => row.scrollIntoView({ block: 'end' })")
        double_tap(row, across)
        expect(page.get_by_text("Spiel 10 ändern")).to_be_visible()
    expect_saved(page)
    assert entries(server, state) == [36] * 14


def test_saving_the_settings_adds_no_deal(server, sitting):
    page, state = sitting()
    tap(page, "Liste", "Einstellungen")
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
    for field, name in zip(page.locator("[name^=player]").all(), FOUR[:3], strict=False):
        field.fill(name)
    double_tap(control(page, "Liste starten"))
    expect_saved(page)
    expect(page.get_by_text("Spiel 1")).to_be_visible()
    expect(page.locator("[name=declarer]:checked, [name=game]:checked")).to_have_count(0)
