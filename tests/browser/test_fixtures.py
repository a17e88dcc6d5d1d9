"""The checks that all browser tests rely on can fail."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.tapping import follow, press, tap, tick

ADDRESS = "http://club.test/"
STRICT = {"Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'"}


def show(page, body, headers=STRICT):
    html = f"<!doctype html><html lang=de><title>Skat</title><main><h1>Skat</h1>{body}</main>"
    page.route(ADDRESS, lambda route: route.fulfill(headers=headers, body=html))
    page.goto(ADDRESS)


def test_axe_passes_a_clean_page_under_a_strict_csp(page, axe):
    show(page, "<p>Herz mit 2</p>")
    axe(page)


def test_axe_finds_a_field_without_a_label(page, axe):
    show(page, "<input>")
    with pytest.raises(AssertionError, match="label: <input>"):
        axe(page)


@pytest.mark.parametrize("body", ["<script>1</script>", "<p style='color: red'>Herz</p>"])
def test_a_csp_violation_is_a_fault(page, page_faults, body):
    show(page, body)
    assert "Content Security Policy" in page_faults.pop()


@pytest.mark.parametrize("script", ["throw Error('Kontra')", "Promise.reject(Error('Kontra'))"])
def test_an_uncaught_error_is_a_fault(page, page_faults, script):
    with page.expect_event("pageerror"):
        show(page, f"<script>{script}</script>", {"Content-Type": "text/html"})
    assert "Kontra" in page_faults.pop()


@pytest.mark.parametrize(
    ("helper", "twice"),
    [
        (tap, "<button>Herz</button> <label>Herz mit 2</label>"),
        (follow, "<a href='#a'>Herz</a> <a href='#b'>Herz mit 2</a>"),
        (press, "<button>Herz</button> <button>Herz mit 2</button>"),
        (tick, "<label><input type=checkbox>Herz</label>" * 2),
    ],
    ids=["tap", "follow", "press", "tick"],
)
def test_an_ambiguous_label_is_refused(page, helper, twice):
    show(page, twice)
    with pytest.raises(Error, match="resolved to 2 elements"):
        helper(page, "Herz")


def test_a_hidden_control_or_a_longer_word_makes_no_label_ambiguous(page):
    others = "<button hidden>mit 1</button> <button>mit 11</button>"
    show(page, f"<label><input type=checkbox>mit 1</label> {others}")
    tap(page, "mit 1")
    expect(page.get_by_role("checkbox")).to_be_checked()


def test_a_name_under_test_reaches_the_server_over_plain_http(page, server):
    assert page.goto(f"http://laptop.test:{server.port}/healthz").ok
    assert page.evaluate("isSecureContext") is False
