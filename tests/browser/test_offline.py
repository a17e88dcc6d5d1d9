"""No network, a bad one, and a new release."""

import shutil
import socket

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.tapping import (
    control,
    entries,
    expect_installed,
    expect_list,
    expect_saved,
    expect_totals,
    expect_waiting,
    open_list,
    tap,
)
from tests.servers import PATIENCE_SECONDS, ROOT, Server

THREE = {"players": ["Lena", "Tom", "Mia"]}


@pytest.fixture
def own_server():
    """One that a test may stop: only then is the service worker cut off too."""
    with Server() as running:
        yield running


def start_list(page, *choices):
    for number, name in enumerate(THREE["players"], 1):
        page.get_by_label(f"Spieler {number}").fill(name)
    tap(page, *choices, "Liste starten")
    expect_list(page)
    expect_totals(page, 0, 0, 0)


def test_deals_entered_offline_outlive_a_reload_and_arrive_once(page, own_server):
    state = own_server.json("POST", "/api/v1/lists", THREE)
    open_list(page, state)
    expect_installed(page)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_saved(page)
    own_server.stop()

    tap(page, "Mia", "Herz", "mit 1", "Gewonnen")
    expect_waiting(page)
    page.reload()
    expect_totals(page, 0, 22, 20)
    tap(page, "Lena", "Karo", "mit 1", "Verloren", "Eingepasst", "Rückgängig")
    page.get_by_role("link", name="Tom Pik mit 1").click()
    tap(page, "Hand", "Gewonnen", "Menü", "Änderungen")
    expect(page.get_by_role("heading", name="Spiel 1 geändert")).to_be_visible()
    expect_totals(page, -36, 33, 20)

    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_saved(page)
    assert entries(own_server, state) == [33, 20, -36]


def test_every_screen_opens_offline_on_the_first_visit(page, own_server):
    open_list(page, own_server.json("POST", "/api/v1/lists", THREE))
    expect_installed(page)
    own_server.stop()
    tap(page, "Eingepasst", "Menü", "Änderungen")
    expect(page.get_by_role("heading", name="Spiel 1 eingetragen")).to_be_visible()


def test_a_list_starts_offline_and_outlives_a_browser_restart(
    playwright, launch_options, own_server, tmp_path
):
    def browser():
        return playwright.chromium.launch_persistent_context(tmp_path, **launch_options, **PHONE)

    with browser() as context:
        page = context.new_page()
        page.goto(own_server.url)
        expect_installed(page)
        own_server.stop()
        page.reload()
        start_list(page)
        tap(page, "Tom", "Grand", "mit 1", "Gewonnen")
        expect_waiting(page)
    with browser() as context:
        page = context.new_page()
        page.goto(own_server.url)
        page.get_by_role("link", name="Lena").click()
        expect_totals(page, 0, 48, 0)
        own_server.start()
        page.wait_for_url("**/liste/*")
        expect_saved(page)
        api = page.url.replace("/liste/", "/api/v1/lists/")
        assert entries(own_server, {"links": {"api": api}}) == [48]


def test_a_network_that_hangs_is_not_waited_for(page, own_server):
    open_list(page, own_server.json("POST", "/api/v1/lists", THREE))
    expect_installed(page)
    own_server.stop()
    # It takes connections in the server's place, and never answers.
    with socket.create_server(("127.0.0.1", own_server.port)):
        page.reload(wait_until="domcontentloaded")
        tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
        expect_totals(page, 0, 22, 0)
        expect_waiting(page)


def test_a_reply_lost_after_saving_doubles_nothing(phone, server, new_list):
    state, lost = new_list(), []
    page = phone(service_workers="block")

    def lose_reply(route):
        lost.append(route.fetch().status)
        route.abort()

    page.route("**/deals*", lose_reply, times=1)
    open_list(page, state)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Eingepasst")
    expect_saved(page)
    assert (lost, entries(server, state)) == ([201], [22, 0])


def test_a_new_release_waits_for_the_entry_and_keeps_the_outbox(page, tmp_path):
    for folder in ("app", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Server(cwd=tmp_path) as server:
        state = server.json("POST", "/api/v1/lists", THREE)
        open_list(page, state)
        expect_installed(page)
        page.context.route("**/api/**", lambda route: route.abort())
        tap(page, "Tom", "Pik", "mit 1", "Gewonnen", "Mia", "Herz")

        entry = tmp_path / "templates/lists/parts/pad_form.html"
        entry.write_text(entry.read_text("utf-8").replace("Eingepasst", "Alle passen"), "utf-8")
        server.restart()
        page.clock.install()
        page.evaluate(
            """() => {
                navigator.serviceWorker.addEventListener("controllerchange", () => {
                    document.documentElement.dataset.release = "new";
                });
                dispatchEvent(new Event("online"));
            }"""
        )
        page.locator("html[data-release=new]").wait_for(timeout=PATIENCE_SECONDS * 1000)
        page.clock.run_for(30_000)
        expect(control(page, "Eingepasst")).to_be_visible()

        tap(page, "mit 1", "Gewonnen")
        expect_waiting(page)
        page.clock.fast_forward(5000)
        expect(control(page, "Alle passen")).to_be_visible()
        expect_totals(page, 0, 22, 20)
        assert entries(server, state) == []
        page.context.unroute_all()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect_saved(page)
        assert entries(server, state) == [22, 20]


def test_on_plain_http_an_open_page_takes_deals_offline(page, server, new_list):
    state = new_list()
    page.goto(state["links"]["edit"].replace("127.0.0.1", "laptop.test"))
    page.wait_for_function("() => history.state && !isSecureContext")
    page.context.set_offline(True)
    tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
    expect_totals(page, 0, 22, 0)
    expect_waiting(page)
    tap(page, "Liste")
    expect(page.get_by_text("Diese Ansicht braucht einmal Netz.")).to_be_visible()
    page.context.set_offline(False)
    expect_saved(page)
    assert entries(server, state) == [22]
    tap(page, "Menü", "Änderungen")
    expect(page.get_by_role("heading", name="Spiel 1 eingetragen")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "Eintragen", "Liste")
    expect(page.get_by_role("row", name="Tom Pik mit 1")).to_be_visible()
    expect_totals(page, 0, 22, 0)


def test_with_storage_blocked_the_page_says_so_and_goes_on(phone, server, new_list):
    state = new_list()
    page = phone(service_workers="block")
    page.add_init_script(
        """for (const name of ["indexedDB", "localStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("no") } })"""
    )
    open_list(page, state)
    expect(page.get_by_text("kann gerade nichts speichern")).to_be_visible()
    tap(page, "Verstanden", "Tom", "Pik", "mit 1", "Gewonnen")
    expect_saved(page)
    assert entries(server, state) == [22]


def test_a_link_that_is_new_to_the_device_opens_through_the_service_worker(page, new_list):
    open_list(page, new_list())
    expect_installed(page)
    other = new_list(title="Zweite")
    page.goto(other["links"]["edit"])
    expect(page.get_by_role("heading", name="Zweite")).to_be_visible()
    page.goto("/liste/unknown")
    expect(page.get_by_text("Zu diesem Link gibt es keine Liste.")).to_be_visible()


def test_the_app_can_be_installed(page):
    page.goto("/")
    expect_installed(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    causes = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {cause["errorId"] for cause in causes} <= {"in-incognito"}


def test_the_screen_stays_awake_if_the_user_wants_it(page, new_list):
    page.add_init_script(
        """localStorage.setItem("skatliste.awake", "y");
        navigator.wakeLock.request = async () => { window.awake = true; return { release() {} } }"""
    )
    open_list(page, new_list())
    page.wait_for_function("() => window.awake")
