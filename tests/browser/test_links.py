"""Finding a list again: sending and pasting its link, and the start page's cards."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    expect_installed,
    expect_list,
    expect_saved,
    expect_stored,
    expect_totals,
    expect_waiting,
    open_list,
    stored,
    tap,
    visit,
)
from tests.browser.test_start import KREUZ, NAMES, name_players

SHARE_SHEET = """window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async (message) => { shared.push(message) }"""


def places(page, root="main"):
    """Of every control that shows. One in a closed fold has a size or not, as Chromium pleases."""
    return page.locator(root).evaluate(
        """(root) => [...root.querySelectorAll("a, button, summary, input")].map((it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return it.checkVisibility() ? [x, y + scrollY, width, height].map(Math.round) : null;
        })"""
    )


def mailed(page):
    """From the start page's fold, which must be open."""
    link = page.get_by_role("link", name="Link an mich senden")
    return parse_qs(urlsplit(link.get_attribute("href")).query)["body"][0]


def link_card(page, link):
    """The share screen's card for the link "view" or "edit"."""
    return page.locator(".card, details").filter(has=page.locator(f"#{link}-link"))


def install(page):
    visit(page, "/")
    expect_installed(page)


def paste(page, text):
    page.get_by_label("Link zur Liste oder zum Turnier").fill(text)
    tap(page, "Link öffnen")


@pytest.fixture
def competition(server):
    return server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": NAMES})


def test_one_tap_hands_a_link_to_the_share_sheet(page, new_list, competition):
    page.add_init_script(SHARE_SHEET)
    links = new_list()["links"]
    for address, folds, link in [
        (f"{links['edit']}?ansicht=teilen", [], links["edit"]),
        ("/", ["Links sichern"], links["edit"]),
        (f"{competition['links']['edit']}/links", [], competition["links"]["edit"]),
    ]:
        visit(page, address)
        tap(page, *folds, "Link an mich senden")
        assert page.evaluate("shared.map((it) => it.url)") == [link]


def test_on_plain_http_a_mailed_link_brings_a_forgotten_list_back(phone, new_list):
    link = new_list(deals=[KREUZ])["links"]["edit"].replace("127.0.0.1", "kneipe.test")
    start = link.partition("liste/")[0]
    page = phone()
    open_list(page, {"links": {"edit": link}})
    expect_stored(page)
    page.goto(start)
    tap(page, "Links sichern")
    mail = mailed(page)
    emptied = phone()
    emptied.goto(start)
    paste(emptied, f"Skat vom Freitag: {mail}. Von meinem iPhone gesendet")
    expect_totals(emptied, 0, 36, 0)
    expect(emptied).to_have_url(link)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_bad_link_is_refused_and_a_good_one_then_opens(phone, competition, scripts):
    page = phone(java_script_enabled=scripts)
    page.goto("/")
    paste(page, competition["links"]["edit"][:-3])
    expect(page.get_by_role("alert")).to_contain_text("Sein Ende fehlt")
    paste(page, competition["links"]["edit"])
    expect(page.get_by_role("heading", name="Pokal")).to_be_visible()


def test_without_a_network_both_forms_stay_as_typed(phone, new_list):
    page = phone(service_workers="block")
    visit(page, "/")
    page.context.set_offline(True)
    name_players(page)
    tap(page, "Liste starten")
    paste(page, new_list()["links"]["view"])
    expect(page.get_by_role("alert")).to_contain_text(["Keine Verbindung"] * 2)
    page.context.set_offline(False)
    tap(page, "Liste starten")
    expect_list(page)
    expect_saved(page)
    assert len(stored(page, "lists")) == 1


def test_a_reading_token_at_the_writing_address_leads_to_the_reading_page(page, new_list):
    view = new_list()["links"]["view"]
    install(page)
    page.clock.install()
    page.context.set_offline(True)
    page.goto(view.replace("ansehen", "liste"))
    expect(page.get_by_text("Der Server ist nicht erreichbar")).to_be_visible()
    page.context.set_offline(False)
    page.clock.fast_forward(5000)
    expect(page).to_have_url(view)
    page.goto(view.replace("ansehen", "liste"))
    expect(page).to_have_url(view)


def test_typed_names_survive_until_their_list_has_begun(page):
    page.goto("/")
    tap(page, "Vierter Spieler")
    name_players(page, (*NAMES, "Ute"))
    tap(page, "Nur auf diesem Gerät", "Regeln")
    for come_back in (page.go_back, page.reload, lambda: page.goto("/")):
        come_back()
        expect(page.get_by_label("Spieler 4")).to_be_visible()
        expect(page.get_by_label("Spieler 4")).to_have_value("Ute")
        expect(page.get_by_label("Nur auf diesem Gerät")).to_be_checked()
    tap(page, "Liste starten")
    expect_totals(page, 0, 0, 0, 0)
    visit(page, "/")
    tap(page, "Neue Liste", "Andere Namen")
    expect(page.get_by_label("Spieler 1")).to_have_value("")


def test_discarding_the_names_keeps_the_remembered_rules(page):
    page.goto("/")
    tap(page, "Hausregeln", "Kneipe")
    name_players(page)
    page.reload()
    tap(page, "Eingabe verwerfen")
    expect(page.get_by_label("Spieler 1")).to_have_value("")
    expect(page.locator("#agreed")).to_contain_text("Kontra, Bock, Ramsch")


def test_a_half_typed_stake_comes_back_over_a_remembered_one(page):
    page.goto("/")
    tap(page, "Hausregeln", "Geld")
    stake = page.get_by_label("Einsatz")
    for typed in ("1/4", "1/"):
        stake.fill(typed)
        stake.blur()
    page.reload()
    expect(stake).to_have_value("1/")
    expect(page.get_by_text("an anderer Stelle geändert")).to_be_hidden()
    tap(page, "Eingabe verwerfen")
    expect(stake).to_have_value("1/4")


def test_removed_cards_keep_their_places_and_come_back(page, competition):
    page.goto(competition["links"]["edit"])
    page.goto("/")
    tap(page, "Neue Liste")
    name_players(page)
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    expect_list(page)
    tap(page, "Tom", "Kreuz", "mit 2", "Gewonnen")
    expect_totals(page, 0, 36, 0)
    expect(page.get_by_text("nur auf diesem Gerät gespeichert")).to_be_visible()
    expect_stored(page)
    visit(page, "/")
    expect(page.get_by_role("listitem")).to_have_count(2)
    tap(page, "Links sichern")
    expect(page.get_by_role("listitem")).to_have_count(4)
    before = places(page)
    page.on("dialog", lambda dialog: dialog.accept())
    for title in ("Pokal", "Lena"):
        page.get_by_role("button", name=f"Entfernen: {title}").click()
        expect(page.get_by_role("button", name=f"Zurückholen: {title}")).to_be_visible()
    assert (places(page), stored(page, "lists")) == (before, [])
    for title in ("Pokal", "Lena"):
        page.get_by_role("button", name=f"Zurückholen: {title}").click()
        expect(page.get_by_role("button", name=f"Entfernen: {title}")).to_be_visible()
    expect_stored(page)
    page.reload()
    expect(page.get_by_role("listitem")).to_have_count(2)
    tap(page, "Lena, Tom und Mia")
    expect_totals(page, 0, 36, 0)


def test_a_deleted_list_comes_back_under_new_links(page, new_list):
    state = new_list(deals=[KREUZ])
    open_list(page, state)
    tap(page, "Teilen", "Liste löschen", "Endgültig löschen", "Liste zurückholen")
    expect_list(page)
    expect_totals(page, 0, 36, 0)
    expect_saved(page)
    assert state["links"]["edit"] not in page.url
    visit(page, "/")
    expect(control(page, "Liste zurückholen")).to_be_hidden()


def test_the_start_page_keeps_sending_and_nothing_moves(page):
    install(page)
    page.context.route("**/api/**", lambda route: route.abort())
    name_players(page)
    tap(page, "Liste starten")
    expect_list(page)
    tap(page, "Eingepasst")
    expect_waiting(page)
    page.goto("/")
    expect(page.get_by_text("noch nicht auf dem Server")).to_be_visible()
    tap(page, "Links sichern")
    expect(page.get_by_role("listitem")).to_have_count(2)
    before = places(page)
    page.context.unroute("**/api/**")
    expect(page.get_by_role("listitem")).to_contain_text(["geteilte Liste"] * 2)
    assert re.search(r"/liste/\w+$", mailed(page))
    assert places(page) == before


def test_nothing_below_the_lists_shows_before_they_do(page, new_list):
    open_list(page, new_list())
    expect_stored(page)
    page.add_init_script(
        """window.seen = new Set();
        (function look() {
          const tools = document.querySelector(".tools");
          const shown = tools && getComputedStyle(tools).visibility === "visible";
          if (shown) seen.add(document.querySelectorAll("#overview li").length);
          // However slow this machine is, the wait for the lists does not run out.
          for (const waiting of document.getAnimations()) waiting.currentTime = 0;
          requestAnimationFrame(look);
        })()"""
    )
    page.goto("/")
    page.wait_for_function("() => seen.has(1)")
    assert page.evaluate("[...seen]") == [1]


def test_the_share_screen_stands_still_while_links_and_network_come_and_go(page, axe):
    install(page)
    page.context.set_offline(True)
    name_players(page)
    tap(page, "Liste starten")
    expect_list(page)
    tap(page, "Teilen")
    expect_list(page)
    reading, writing = link_card(page, "view"), link_card(page, "edit")
    pdf, code = page.get_by_role("link", name="PDF zum Drucken"), reading.locator(".qr")
    expect(reading.get_by_text("noch nicht auf dem Server. Sobald")).to_be_visible()
    expect(code).to_be_hidden()
    before = places(page, ".share")
    page.context.set_offline(False)
    expect(pdf).to_be_enabled()
    expect(code).to_be_visible()
    assert places(page, ".share") == before
    page.context.set_offline(True)
    expect(pdf).to_be_disabled()
    assert places(page, ".share") == before
    tap(page, "Mitschreiben lassen")
    page.locator("#edit-link").scroll_into_view_if_needed()
    expect(writing.get_by_text("sobald Netz da ist")).to_be_visible()
    expect(writing.locator(".qr")).to_be_hidden()
    axe(page)
    page.context.set_offline(False)
    expect(writing.locator(".qr")).to_be_visible()


def test_the_organisers_buttons_stand_still_while_the_tables_play(page, server, competition):
    links = competition["links"]
    server.json("PATCH", links["api"], {"rounds": 1})
    series = server.json("POST", f"{links['api']}/series", {"seating": "draw"})
    page.goto(links["edit"])
    before = places(page)
    for deals, step in ((1, "Ergebnisse sammeln"), (2, "Serie abschließen")):
        for _ in range(deals):
            server.json("POST", f"{series['tables'][0]['links']['api']}/deals", {"kind": "passed"})
        expect(page.get_by_role("heading", name=step)).to_be_visible()
        assert places(page) == before
