"""WebKit keeps the screen on only after a tap in that document."""

import pytest

from tests.engines.browser import eventually

ASKING = "Einmal tippen, dann bleibt der Bildschirm an."
NOTICE = "() => document.querySelector('#asleep').textContent"
PLACES = """() => [...document.querySelectorAll("a, button, label")]
  .map((it) => it.getBoundingClientRect().toJSON())"""


def expect_lock_after_a_tap(browser):
    page = browser.page
    page.expect_text(ASKING)
    places = page.evaluate(PLACES)
    # Through the notice, on what is beneath it.
    box = page.evaluate("() => document.querySelector('#asleep').getBoundingClientRect().toJSON()")
    browser.click(round(box["x"]) + 26, round(box["y"]) + 13)
    assert eventually(lambda: page.evaluate(NOTICE), lambda words: words != ASKING) == ""
    assert page.evaluate(PLACES) == places


# Each in a new browser, so that the tap on one cannot count for the other.
@pytest.mark.parametrize("address", ["{view}/anzeige", "{edit}?ansicht=anzeige"])
def test_both_large_views_of_a_list_ask_for_a_tap(webkit, new_list, address):
    webkit.goto(address.format(**new_list()["links"]))
    expect_lock_after_a_tap(webkit)


def test_the_projector_asks_for_a_tap(webkit, server):
    terms = {"title": "Preisskat", "players": ["Lena", "Tom", "Mia"]}
    state = server.json("POST", "/api/v1/competitions", terms)
    webkit.goto(f"{state['links']['view']}/anzeige")
    webkit.page.expect_text(ASKING)
    top, bottom = (
        webkit.page.evaluate(f"() => document.querySelector('{it}').getBoundingClientRect().{edge}")
        for it, edge in (("#asleep", "top"), (".wall", "bottom"))
    )
    assert top >= bottom
    expect_lock_after_a_tap(webkit)


def test_a_list_asks_for_a_tap_if_the_screen_is_to_stay_on(webkit, server, new_list):
    webkit.goto(server.url)
    webkit.page.tap("Schriftgröße und mehr", "Bildschirm anlassen")
    webkit.page.wait_for("() => localStorage.getItem('skatliste.awake')")
    webkit.goto(new_list()["links"]["edit"])
    expect_lock_after_a_tap(webkit)
