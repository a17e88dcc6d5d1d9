"""Nothing that arrives by itself moves a key, or takes a tap that was aimed at something else."""

import random
from operator import ne

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    entries,
    eventually,
    expect_saved,
    next_frame,
    open_list,
    overflow,
    stop_clock,
    stored,
    tap,
)

pytestmark = pytest.mark.usefixtures("polling")

RULES = {"kontra": True, "ramsch": True, "bock_triggers": ["sixty"], "stake_cents": 1}
PASSED = {"kind": "passed"}
QUESTION = "Was soll gelten?"
# Where each key is, and whether a tap on it would reach it.
_KEYS = """() => [...document.querySelectorAll(".pad :is(label, button, summary), #top nav a")]
  .filter((key) => key.checkVisibility())
  .map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    const hit = document.elementsFromPoint(x + width / 2, y + height / 2)
      .find((it) => !it.matches(".cover"));
    return [...[x, y, width, height].map(Math.round), key.contains(hit)];
  })"""


class Evening:
    """What happens around one phone. Each event ends once that phone shows it."""

    def __init__(self, server, page, state, rng):
        self.server, self.page, self.api, self.rng = server, page, state["links"]["api"], rng

    def _arrive(self, method, path="", body=None):
        self.server.json(method, self.api + path, body)
        revision = self._state()["revision"]
        self.page.evaluate("dispatchEvent(new Event('online'))")
        eventually(
            self.page,
            lambda: [state["revision"] for state in stored(self.page, "states")],
            lambda found: found == [revision],
        )

    def _state(self):
        return self.server.json("GET", self.api)

    def deal(self):
        declarer = (self._state()["result"]["next"]["dealer"] + self.rng.randint(1, 3)) % 4
        game = {"declarer": declarer, "game": "grand", "spitzen": 4, "doublings": 2}
        self._arrive("POST", "/deals", {**game, "augen": self.rng.choice([20, 60, 95])})

    def deletion(self):
        self._arrive("DELETE", f"/deals/{self.rng.choice(self._state()['list']['deals'])['id']}")

    def settings(self):
        title = "Stammtisch im Goldenen Löwen zu Altenburg"[: self.rng.randint(1, 40)].strip()
        names = [name + "e" * self.rng.randint(0, 20) for name in FOUR]
        self._arrive("PATCH", body={"title": title, "players": names})

    def end(self):
        self._arrive("PATCH", body={"length": self._state()["result"]["played"]})

    def successor(self):
        self._arrive("POST", "/next", {"players": FOUR})

    def no_network(self):
        self.page.context.set_offline(True)
        expect(self.page.get_by_text("kein Netz")).to_be_visible()

    def network(self):
        self.page.context.set_offline(False)
        expect(self.page.get_by_text("kein Netz")).to_be_hidden()


@pytest.mark.parametrize(
    ("width", "height", "typed"),
    [
        (360, 560, []),
        (360, 560, ["Lena", "Pik"]),
        (320, 568, ["Tom", "Herz", "mit 2"]),
        (1024, 700, ["Lena", "Null"]),
    ],
)
def test_every_key_stays_in_its_place(phone, server, new_list, width, height, typed):
    page, rng = phone(viewport={"width": width, "height": height}), random.Random(width + height)
    state = new_list(players=FOUR, rules=RULES, scoring="seeger_fabian", deals=[PASSED] * 14)
    open_list(page, state)
    tap(page, *typed)
    keys, evening = page.evaluate(_KEYS), Evening(server, page, state, rng)
    assert len(keys) > 15
    episodes = [["deal"]] * 5 + [["deletion"], ["settings"], ["no_network", "network"]] * 2
    episodes += [["end"], ["successor"]]
    for episode in rng.sample(episodes, len(episodes)):
        for event in episode:
            getattr(evening, event)()
            next_frame(page)
            moved = [pair for pair in zip(keys, page.evaluate(_KEYS), strict=True) if ne(*pair)]
            assert (moved, overflow(page)) == ([], [0, 0]), event


def test_a_question_comes_and_goes_without_moving_a_key(page, server, new_list):
    state = new_list(players=FOUR, rules=RULES, deals=[PASSED] * 14)
    open_list(page, state)
    page.context.set_offline(True)
    tap(page, "Lena", "Herz", "mit 1", "Gewonnen")
    server.json("POST", f"{state['links']['api']}/deals", PASSED)
    tap(page, "Tom", "Pik")
    keys = page.evaluate(_KEYS)
    page.context.set_offline(False)
    expect(page.get_by_text(QUESTION)).to_be_visible()
    assert page.evaluate(_KEYS) == keys
    tap(page, "Beide Spiele", "So lassen")
    expect_saved(page)
    assert page.evaluate(_KEYS) == keys


@pytest.mark.parametrize(("width", "height"), [(360, 560), (320, 568)])
def test_a_question_shows_both_deals_above_the_most_keys(phone, server, new_list, width, height):
    page = phone(viewport={"width": width, "height": height})
    state = new_list(players=FOUR, rules=RULES, scoring="seeger_fabian", deals=[PASSED] * 14)
    open_list(page, state)
    tap(page, "Lena")
    server.json("POST", f"{state['links']['api']}/deals", PASSED)
    tap(page, "Pik", "mit 1", "Gewonnen")
    expect(page.get_by_text(QUESTION)).to_be_visible()
    assert page.locator("#troubles").evaluate("(it) => it.scrollHeight - it.clientHeight") == 0


def test_a_row_that_has_just_moved_takes_no_tap(page, server, new_list):
    page.clock.install()
    state = new_list(deals=[PASSED] * 14)
    open_list(page, state)
    undo = page.get_by_role("button", name="Rückgängig")
    server.json("POST", f"{state['links']['api']}/deals", PASSED)
    expect(undo).to_be_visible()
    undo.click(trial=True)
    box = undo.bounding_box()
    stop_clock(page)
    server.json("POST", f"{state['links']['api']}/deals", PASSED)

    def last_row():
        page.clock.run_for(100)
        return page.locator(".recent li").last.inner_text()

    eventually(page, last_row, lambda words: words.split()[0] == "16")
    page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    page.clock.resume()
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect(page.get_by_text("Spiel 18")).to_be_visible()
    expect_saved(page)
    assert len(entries(server, state)) == 17
