"""Our frames on a club's site, in a browser that blocks third-party cookies."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import expect_list, expect_ready, expect_saved, tap

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


@pytest.fixture
def club():
    """Publishes HTML on another site, and returns its address."""
    pages = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"<!doctype html><title>Verein</title>{pages[-1]}".encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.02]).start()
        yield lambda html: pages.append(html) or f"http://verein.test:{site.server_port}/"
        site.shutdown()


@pytest.fixture
def visitor(playwright, launch_options, page_faults, tmp_path):
    profile = tmp_path / "profile"
    (profile / "Default").mkdir(parents=True)
    (profile / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 1}}')
    options = {**launch_options, "viewport": {"width": 400, "height": 800}}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        [page] = context.pages
        page.on("pageerror", lambda error: page_faults.append(error.stack or error.message))
        yield page


def snippet(page, address, *choices):
    """The code as the webmaster gets it."""
    page.goto(address)
    code = page.get_by_label("Code für die Website")
    for choice in choices:
        before = code.input_value()
        page.get_by_role("radio", name=choice).check()
        expect(code).not_to_have_value(before)
    return code.input_value()


def loaded_frame(page):
    """A lazy frame may come after its page."""
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("data-scripts", "")
    [frame] = page.main_frame.child_frames
    expect_ready(frame)
    return frame


def script(server):
    return f'<script src="{server.url}/einbetten.js" async></script>'


def test_the_preview_follows_the_choices(page):
    assert "modus=dunkel" in snippet(page, "/einbetten", "Dunkel")
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("attribute", ["", 'sandbox="allow-scripts"'])
def test_standings_are_live_in_a_frame(page, visitor, club, server, new_list, attribute):
    links = new_list(scoring="plain")["links"]
    html = snippet(page, f"{links['view']}/einbetten")
    visitor.goto(club(html.replace("<iframe", f"<iframe {attribute}")))
    standings = visitor.frame_locator("iframe").get_by_role("region", name="Spielstand")
    expect(standings).to_contain_text("Tom 0")
    server.json("POST", f"{links['api']}/deals", KREUZ)
    expect(standings).to_contain_text("Tom 36")


def test_standings_fit_their_fixed_height_at_280_px(page, club, new_list):
    links = new_list(players=["Lena", "Tom", "Mia", "Jürgen"], length=48, deals=[KREUZ])["links"]
    html = snippet(page, f"{links['view']}/einbetten")
    page.goto(club(f'<div style="width:280px">{html}</div>'))
    root = loaded_frame(page).locator("html")
    expect(root.get_by_role("link")).to_have_text(["In eigenem Fenster öffnen"])
    assert root.evaluate("(it) => [it.scrollWidth, it.scrollHeight <= innerHeight]") == [280, True]


def test_the_script_fits_the_height_as_the_content_changes(page, visitor, club, server, new_list):
    links = new_list()["links"]
    visitor.goto(club(snippet(page, f"{links['view']}/einbetten") + script(server)))
    body = visitor.frame_locator("iframe").locator("body")
    server.json("PATCH", links["api"], {"players": ["Lena", "Tom", "Mia", "Udo", "Eva"]})
    expect(body).to_contain_text("Eva")
    height = body.evaluate("(it) => Math.ceil(it.getBoundingClientRect().height)")
    expect(visitor.locator("iframe")).to_have_css("height", f"{height}px")


def test_the_calculator_counts_in_a_frame(page, visitor, club):
    visitor.goto(club(snippet(page, "/einbetten")))
    frame = loaded_frame(visitor)
    tap(frame, "Kreuz", "mit 2")
    expect(frame.get_by_text("mit 2, Spiel 3 × 12 = 36")).to_be_visible()


def test_a_list_is_kept_in_a_frame_that_has_no_storage(page, visitor, club, server):
    visitor.goto(club(snippet(page, "/einbetten", "Die ganze Skatliste") + script(server)))
    frame = loaded_frame(visitor)
    blocked = "() => { try { localStorage.length } catch (error) { return error.name } }"
    assert frame.locator("html").evaluate(blocked) == "SecurityError"
    for number, name in enumerate(["Lena", "Tom", "Mia"], 1):
        frame.get_by_label(f"Spieler {number}").fill(name)
    tap(frame, "Liste starten")
    expect_list(frame)
    tap(frame, "Verstanden", "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect(frame.get_by_role("region", name="Spielstand")).to_contain_text("36")
    expect_saved(frame)
    expect(visitor.locator("iframe")).to_have_css("height", "680px")
    frame.get_by_role("link", name="Teilen").click()
    view = frame.get_by_role("textbox", name="Link zum Mitlesen").input_value()
    assert len(server.json("GET", f"{view}/liste.json")["deals"]) == 1
