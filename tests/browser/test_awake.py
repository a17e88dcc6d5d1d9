"""A wake lock that is refused or taken away. tests/engines has WebKit's real one."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import open_list

REFUSED = "Der Browser kann den Bildschirm nicht anlassen."
LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.refusing) throw new DOMException("", "NotAllowedError");
  const lock = { released: false, async release() { lock.released = true; lock.onrelease?.() } };
  locks.push(lock);
  return lock;
}"""
HELD = "(count) => locks.filter((lock) => !lock.released).length === count"


@pytest.fixture
def large_view(new_list):
    return f"{new_list()['links']['view']}/anzeige"


def test_plain_http_says_for_a_while_that_the_screen_will_not_stay_on(page, large_view, axe):
    page.clock.install()
    page.goto(large_view.replace("127.0.0.1", "laptop.test"))
    expect(page.get_by_text(REFUSED)).to_be_visible()
    axe(page)
    page.clock.fast_forward(10_000)
    expect(page.get_by_text(REFUSED)).to_be_hidden()


def test_a_lock_that_is_taken_away_is_asked_for_with_each_tap(page, large_view):
    page.add_init_script(LOCKS)
    page.goto(large_view)
    page.wait_for_function(HELD, arg=1)
    page.evaluate("window.refusing = true, locks[0].release()")
    expect(page.get_by_text("Einmal tippen")).to_be_visible()
    page.touchscreen.tap(180, 200)
    expect(page.get_by_text(REFUSED)).to_be_visible()
    page.evaluate("window.refusing = false")
    page.touchscreen.tap(180, 400)
    page.wait_for_function(HELD, arg=1)
    expect(page.locator("#asleep")).to_be_empty()


def test_leaving_the_large_view_lets_the_screen_sleep(page, new_list):
    page.add_init_script(LOCKS)
    edit = new_list()["links"]["edit"]
    open_list(page, {"links": {"edit": f"{edit}?ansicht=anzeige"}})
    page.wait_for_function(HELD, arg=1)
    page.get_by_role("link", name="Zurück").click()
    page.wait_for_function(HELD, arg=0)
    expect(page.get_by_text("Einmal tippen")).to_be_hidden()
