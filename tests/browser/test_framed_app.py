"""The whole app in a frame of another origin, whose storage works but may not last."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import control, eventually, expect_list, expect_saved, expect_totals, tap
from tests.browser.test_embedding import club, loaded_frame  # noqa: F401
from tests.browser.test_start import KREUZ, NAMES, name_players, open_file

WITH_AND_WITHOUT = pytest.mark.parametrize("query", ["?rahmen=1", ""])


@pytest.fixture
def embed(phone, server, club):  # noqa: F811
    def show(path="?rahmen=1", **options):
        page = phone(viewport={"width": 380, "height": 720}, **options)
        address = club(f'<iframe src="{server.url}/{path}" width="360" height="680"></iframe>')
        # Another port of our host: a frame on another host gets no storage in a private window.
        page.goto(address.replace("verein.test", "127.0.0.1"))
        return loaded_frame(page)

    return show


def start_list(frame):
    name_players(frame)
    tap(frame, "Liste starten")
    expect_list(frame)
    expect_totals(frame, 0, 0, 0)
    # It comes with a script of its own, which also keeps the frame's links in the frame.
    expect(frame.locator("#own-link")).to_be_attached()


def open_page(frame, words):
    """In a frame, a tap does not wait for the page that it opens."""
    path = urlsplit(frame.url).path
    tap(frame, words)
    frame.wait_for_url(lambda url: urlsplit(url).path != path)


def mailed_link(frame):
    link = frame.get_by_role("link", name="Link an mich senden")
    expect(link).to_have_attribute("href", re.compile("^mailto:"))
    return parse_qs(urlsplit(link.get_attribute("href")).query)["body"][0]


def stored_list(server, link):
    return server.json("GET", link.replace("/liste/", "/api/v1/lists/"))["list"]


@WITH_AND_WITHOUT
def test_a_list_starts_on_the_server_and_its_link_is_in_sight(embed, server, axe, query):
    frame = embed(query)
    expect(frame.get_by_text("Die Liste liegt auf dem Server")).to_be_visible()
    expect(frame.get_by_text("Nur auf diesem Gerät")).to_be_hidden()
    start_list(frame)
    assert stored_list(server, mailed_link(frame))["players"] == list(NAMES)
    expect(frame.get_by_text("Nur mit dem Link")).to_be_in_viewport(ratio=1)
    axe(frame)
    key = control(frame, "Eingepasst")
    place = key.bounding_box()
    frame.locator("#own-link").evaluate("(it) => { it.hidden = true }")
    assert key.bounding_box() == place


@WITH_AND_WITHOUT
def test_a_file_opens_as_a_shared_list_and_says_so_first(embed, server, query):
    frame = embed(query)
    expect(frame.get_by_text("als geteilte Liste auf dem Server")).to_be_visible()
    open_file(frame, json.dumps({"players": NAMES, "deals": [KREUZ]}).encode())
    expect_saved(frame)
    assert len(stored_list(server, mailed_link(frame))["deals"]) == 1


def test_no_list_starts_without_the_server(embed):
    frame = embed()
    frame.page.context.route("**/api/**", lambda route: route.abort())
    name_players(frame)
    tap(frame, "Liste starten")
    expect(frame.get_by_role("alert")).to_contain_text("Keine Verbindung")
    frame.page.context.unroute("**/api/**")
    tap(frame, "Liste starten")
    expect_saved(frame)


def test_a_deal_counts_as_saved_only_once_the_server_has_it(embed):
    frame = embed()
    start_list(frame)
    frame.page.context.route("**/api/**", lambda route: route.abort())
    tap(frame, "Eingepasst")
    expect(frame.get_by_text("nicht gesendet, Seite offen lassen")).to_be_in_viewport(ratio=1)
    leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert frame.evaluate(leaving)
    frame.page.context.unroute("**/api/**")
    expect_saved(frame)
    assert not frame.evaluate(leaving)


def test_the_next_list_offers_its_own_link(embed, server):
    frame = embed()
    start_list(frame)
    first = mailed_link(frame)
    tap(frame, "Eingepasst")
    tap(frame, "Menü", "Abrechnen", "Neue Liste")
    frame.wait_for_url(lambda url: "/liste/" in url and first not in url)
    second = eventually(frame, lambda: mailed_link(frame), lambda link: link != first)
    assert stored_list(server, second)["deals"] == []


def test_its_own_window_shows_the_list(embed):
    frame = embed()
    start_list(frame)
    tap(frame, "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect_saved(frame)
    frame.get_by_role("link", name="Menü").click()
    with frame.page.context.expect_page() as opened:
        tap(frame, "In eigenem Fenster öffnen")
    expect_totals(opened.value, 0, 36, 0)


@pytest.mark.parametrize(
    "detour",
    [
        ["Regeln"],
        ["Vordruck"],
        ["Rechner", "Wie hoch darf ich reizen"],
        ["Preisskat und Verein"],
        ["Aus Excel"],
    ],
    ids=lambda detour: detour[0],
)
def test_every_page_leads_back_to_the_typed_names(embed, detour):
    frame = embed("?rahmen=1&modus=dunkel")
    start = frame.url
    name_players(frame)
    for words in [*detour, "‹ Startseite"]:
        open_page(frame, words)
    expect(frame.get_by_label("Spieler 3")).to_have_value("Mia")
    assert frame.url == start


def test_a_calculator_that_is_embedded_by_itself_leads_to_no_start_page(embed):
    frame = embed("rechner?rahmen=1")
    expect(control(frame, "Wie hoch darf ich reizen")).to_be_visible()
    expect(control(frame, "‹ Startseite")).to_be_hidden()


@WITH_AND_WITHOUT
@pytest.mark.parametrize("screen", ["Menü", "Teilen"])
def test_the_large_view_leads_back_to_the_entry_form(embed, query, screen):
    frame = embed(query)
    start_list(frame)
    frame.get_by_role("link", name=screen, exact=True).click()
    tap(frame, "Großanzeige", "‹ Zurück", "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect_totals(frame, 0, 36, 0)
