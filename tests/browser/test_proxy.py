"""Behind nginx, with HTTPS and under /skat/."""

import io
import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.tapping import (
    expect_installed,
    expect_list,
    expect_saved,
    expect_totals,
    expect_waiting,
    tap,
    visit,
)
from tests.browser.test_embedding import club, snippet  # noqa: F401
from tests.nginx import free_port, nginx
from tests.servers import Server

NAMES = ["Kunigunde", "Tom", "Mia"]


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def home(port):
    return f"https://127.0.0.1:{port}/skat/"


@pytest.fixture
def behind(home, club):  # noqa: F811
    with Server(
        SKATLISTE_PUBLIC_URL=home,
        SKATLISTE_PROXIES=1,
        SKATLISTE_FRAME_ANCESTORS=club(""),
        SKATLISTE_CLUB="Skatfreunde Grün-Weiß e. V.",
        SKATLISTE_IMPRESSUM_URL="https://verein.test/impressum",
        SKATLISTE_DATENSCHUTZ_URL="https://verein.test/datenschutz",
    ) as server:
        yield server


@pytest.fixture
def page(playwright, launch_options, home):
    """Fails its test if it asks our host for anything outside the sub-path, or in vain."""
    # A context's own option does not cover the service worker.
    arguments = [*launch_options["args"], "--ignore-certificate-errors"]
    faults = []

    def check(response):
        if response.url.startswith("https:") and (
            response.status in (403, 404, 500) or not f"{response.url}/".startswith(home)
        ):
            faults.append(f"{response.status} {response.url}")

    with playwright.chromium.launch(**launch_options | {"args": arguments}) as browser:
        context = browser.new_context(**PHONE, ignore_https_errors=True)
        context.on("response", check)
        context.on("weberror", lambda error: faults.append(error.error.message))
        yield context.new_page()
    assert faults == []


def assert_code_leads_to(page, address):
    code = io.BytesIO()
    segno.make_qr(address, error="m").save(code, kind="svg", light="#fff", omitsize=True)
    source = page.get_by_role("img", name="QR-Code").evaluate("(image) => image.src")
    assert page.request.get(source).body() == code.getvalue()


def assert_silent(folder, server):
    logs = server.log + "".join(
        (folder / f"{name}.log").read_text() for name in ("access", "error")
    )
    assert not re.search("[0-9a-f]{32}|Kunigunde", logs)


def test_a_list_is_kept_shared_embedded_and_written_offline(
    page,
    behind,
    home,
    port,
    club,  # noqa: F811
    axe,
    tmp_path,
):
    with nginx(tmp_path, port, behind.port):
        page.goto(home.rstrip("/"))
        for number, name in enumerate(NAMES, 1):
            page.get_by_label(f"Spieler {number}").fill(name)
        axe(page)
        tap(page, "Liste starten")
        page.wait_for_url(f"{home}liste/*")
        expect_list(page)
        edit = page.url
        tap(page, "Tom", "Pik", "mit 1", "Gewonnen")
        expect_saved(page)
        tap(page, "Menü")
        expect(page.get_by_role("link", name="Impressum")).to_be_visible()
        pdf = page.get_by_role("link", name="PDF zum Drucken").get_attribute("href")
        assert page.request.get(pdf).body().startswith(b"%PDF")
        tap(page, "Teilen")
        view = page.get_by_role("textbox", name="Link zum Mitlesen").input_value()
        assert view.startswith(f"{home}ansehen/")
        assert_code_leads_to(page, view)

        html = snippet(page, f"{view}/einbetten")
        standings = page.frame_locator("iframe").get_by_role("region", name="Spielstand")
        expect(standings).to_contain_text("22")
        page.goto(club(html))
        expect(standings).to_contain_text("22")
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(club(html).replace("verein.test", "fremde.test"))

        visit(page, edit)
        expect_installed(page)
        assert_silent(tmp_path, behind)
        behind.stop()
        with page.expect_response(lambda response: response.status == 502):
            tap(page, "Mia", "Herz", "mit 1", "Gewonnen")
        # A poll gets that answer too, so only the page's words say that the deal is stored.
        expect(page.get_by_text("Server gestört, hier gespeichert")).to_be_visible()
    page.reload()
    expect_totals(page, 0, 22, 20)
    expect_waiting(page)

    behind.start()
    with nginx(tmp_path, port, behind.port):
        page.evaluate("dispatchEvent(new Event('online'))")
        expect_saved(page)
        page.goto(view)
        expect_totals(page, 0, 22, 20)
    assert_silent(tmp_path, behind)


def test_a_competition_is_run_by_its_forms(page, behind, home, port, tmp_path):
    with nginx(tmp_path, port, behind.port):
        page.goto(home)
        tap(page, "Preisskat und Verein")
        page.get_by_label("Titel").fill("Pokal")
        page.get_by_label("Teilnehmer").fill("\n".join(NAMES))
        tap(page, "Turnier anlegen", "Erste Serie setzen", "Tische besetzen")
        page.wait_for_url(re.compile("/serie/1"))

        token = re.search("[0-9a-f]{32}", page.url)[0]
        state = behind.json("GET", f"/api/v1/competitions/{token}")
        page.goto(f"{home}turnier/{token}/serie/1/tisch/1")
        assert_code_leads_to(page, state["series"][0]["tables"][0]["links"]["edit"])
        for address in (page.url, *(state["links"][name] for name in ("edit", "view", "embed"))):
            page.goto(address)
            for link in set(page.evaluate("[...document.links].map((link) => link.href)")):
                if not link.startswith("https://verein.test/"):
                    assert link.startswith(home)
                    assert ".pdf" in link or page.request.get(link).ok, link
    assert_silent(tmp_path, behind)
