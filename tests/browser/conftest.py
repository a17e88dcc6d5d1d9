"""A server, the system's Chromium, and phones that fail their test on any script error."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tapping import PATIENCE_MS
from tests.servers import ROOT, Server

PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "locale": "de-DE"}
# Names under .test stand for other sites and for plain HTTP. Nothing else can be reached.
HOSTS = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
WITHOUT_WAIT = """{
  const original = fetch;
  window.fetch = (address, options) => original(`${address}`.replace(/[?&]wait=\\d+/, ""), options);
}"""

expect.set_options(timeout=PATIENCE_MS)
_running = {}


def _once(name, start):
    """A file that imports a fixture gets a copy of it. All copies share what the first starts."""
    if name in _running:
        yield _running[name]
        return
    with start() as _running[name]:
        yield _running[name]
        del _running[name]


@pytest.fixture(scope="session")
def server():
    yield from _once("server", lambda: Server(SKATLISTE_RATE_LIMIT="false"))


@pytest.fixture(scope="session")
def playwright():
    yield from _once("playwright", sync_playwright)


@pytest.fixture(scope="session")
def launch_options(playwright):
    """Also for `playwright.chromium.launch_persistent_context`, to restart a browser."""
    usual = ["chromium", "google-chrome", playwright.chromium.executable_path]
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else usual
    # Ubuntu's snap has a /tmp of its own, where the tests would not find their downloads.
    found = (path for path in map(shutil.which, names) if path and not path.startswith("/snap/"))
    program = next(found, None)
    assert program, "No Chromium found: run scripts/test, or set CHROMIUM to its path."
    return {
        "executable_path": program,
        "args": [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-gpu",
            "--disable-quic",
            "--disable-sync",
            "--no-proxy-server",
            f"--host-resolver-rules={HOSTS}",
        ],
    }


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    yield from _once("browser", lambda: playwright.chromium.launch(**launch_options))


@pytest.fixture
def page_faults():
    """Uncaught errors and CSP violations. A test that provokes one takes it out again."""
    faults = []
    yield faults
    assert not faults, "\n".join(faults)


@pytest.fixture
def polling():
    """The test's phones hold no request, so that none is open between two polls."""


@pytest.fixture
def phone(request, browser, server, page_faults):
    """Opens a page on a new phone with storage of its own. Takes Playwright's context options."""
    contexts = []

    def note_violation(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            page_faults.append(message.text)

    def new_phone(**options):
        context = browser.new_context(**{**PHONE, "base_url": server.url, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda e: page_faults.append(e.error.stack or e.error.message))
        context.on("console", note_violation)
        if "polling" in request.fixturenames:
            context.add_init_script(WITHOUT_WAIT)
        return context.new_page()

    yield new_phone
    for context in contexts:
        context.close()


@pytest.fixture
def page(phone):
    return phone()


@pytest.fixture
def new_list(server):
    """Stores a list document, by default of Lena, Tom and Mia, and returns its state."""

    def create(**document):
        return server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"], **document})

    return create


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds nothing on a page, or in a frame that is passed by itself."""
    source = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def check(page):
        # Unlike a script element, code sent through the debugger is not subject to the CSP.
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source}\n}}")
        violations = page.evaluate(
            "async (options) => (await axe.run(document, options)).violations",
            {"runOnly": AXE_TAGS, "iframes": False, "resultTypes": ["violations"]},
        )
        findings = [
            f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
        assert not findings, "\n\n".join([page.url, *findings])

    return check
