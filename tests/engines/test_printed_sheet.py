"""The sheet as WebKit and Firefox print it."""

from tests.engines.browser import A4, LETTER
from tests.sheets.printed import FULL_EVENING, LONG_NIGHT, assert_full_evening, assert_long_night

# The page holds one too, but with pauses between them.
_HOLD_A_REQUEST = """async (api) => {
  const headers = { "If-None-Match": (await fetch(api)).headers.get("ETag") };
  fetch(`${api}?wait=50`, { headers });
}"""
_NOTE_ADDRESS_AFTER_A_TAP = """() => addEventListener("click", () => {
  document.body.dataset.address = location.href;
})"""


def open_sharing(browser, state):
    browser.goto(f"{state['links']['edit']}?ansicht=teilen")
    browser.page.wait_for("() => history.state && !document.querySelector('main[data-styles]')")


def test_the_sheet_fits_any_paper(engine, new_list):
    open_sharing(engine, new_list(**FULL_EVENING))
    for paper, margin in [(A4, 0), (A4, 12), (LETTER, 25)]:
        assert_full_evening(engine.print_pdf(paper, margin))
    open_sharing(engine, new_list(**LONG_NIGHT))
    assert_long_night(engine.print_pdf())


def test_webkit_opens_its_dialog_within_the_tap_though_a_request_is_held(webkit, new_list):
    state = new_list(**FULL_EVENING)
    open_sharing(webkit, state)
    webkit.page.evaluate(_HOLD_A_REQUEST, state["links"]["api"])
    webkit.page.evaluate(_NOTE_ADDRESS_AFTER_A_TAP)
    webkit.page.tap("Drucken")
    address = webkit.page.wait_for("() => document.body.dataset.address")
    assert webkit.print_requests() == 1
    assert address.startswith(state["links"]["view"])
    assert_full_evening(webkit.print_pdf())
