"""The start page for one who has played before, and the example for one who has not."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    FOUR,
    control,
    expect_installed,
    expect_list,
    expect_ready,
    expect_stored,
    expect_totals,
    open_list,
    overflow,
    stored,
    tap,
    visit,
)
from tests.browser.test_start import BLOCK_STORAGE, KREUZ, NAMES, name_players, started

EXAMPLE_TOTALS = (139, 212, 150, 90)


@pytest.fixture
def played(page, new_list):
    """Opens a new list on the phone, and then its start page."""

    def play(**document):
        state = new_list(**document)
        open_list(page, state)
        expect_stored(page, len(states) + 1)
        states.append(state)
        visit(page, "/")
        return state

    states = []
    return play


def test_the_running_list_comes_first_with_what_other_phones_have_entered(page, server, played):
    running = played(title="Donnerstag", length=36, deals=[KREUZ])
    played(title="Urlaub", date="2026-08-14", length=1, deals=[KREUZ])
    expect(page.get_by_role("link", name="Urlaub")).to_contain_text("14.08.2026 · Tom gewinnt")
    server.json("POST", f"{running['links']['api']}/deals", {**KREUZ, "declarer": 2})
    page.reload()
    expect(page.get_by_role("definition")).to_have_text(["0", "36", "36"])
    expect(page.get_by_role("link", name="Donnerstag")).to_contain_text("Spiel 3 von 36")
    expect(control(page, "Weiterspielen")).to_be_in_viewport(ratio=1)
    expect(control(page, "Liste starten")).to_be_hidden()
    tap(page, "Weiterspielen")
    expect_totals(page, 0, 36, 36)


def test_a_competition_says_how_far_it_is(page, server):
    links = server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": NAMES})[
        "links"
    ]
    server.json("POST", f"{links['api']}/series", {"seating": "draw"})
    visit(page, links["edit"])
    visit(page, "/")
    expect(page.get_by_role("link", name="Pokal")).to_contain_text("Serie 1 · 0 von 1 Tisch fertig")


def test_a_new_list_takes_the_last_ones_terms_and_seats_as_tapped(page, server, played):
    rules = {"kontra": True, "stake_cents": 0.5}
    played(players=FOUR, scoring="seeger_fabian", length=20, rules=rules)
    tap(page, "Neue Liste", "Mia", "Tom", "Jürgen", "Tom", "Liste starten")
    expect(page.get_by_role("alert")).to_contain_text("mindestens drei")
    tap(page, "Gast")
    page.get_by_label("Name des Gasts").fill("mia")
    tap(page, "Dazusetzen")
    expect(page.get_by_role("alert")).to_contain_text("„mia“ gibt es schon")
    page.get_by_label("Name des Gasts").fill("<b>Ute")
    page.get_by_label("Name des Gasts").press("Enter")
    page.reload()
    expect(page.get_by_role("button", pressed=True)).to_have_text(
        ["Mia 1 gibt", "Jürgen 2", "<b>Ute 3"], use_inner_text=True
    )
    tap(page, "Liste starten")
    new = started(page, server)
    assert new["players"] == ["Mia", "Jürgen", "<b>Ute"]
    assert (new["scoring"], new["length"]) == ("seeger_fabian", 20)
    assert rules.items() <= new["rules"].items()
    expect_list(page)
    page.go_back()
    expect(control(page, "Weiterspielen")).to_be_visible()


@pytest.mark.parametrize(
    ("last", "length"),
    [({"length": 48}, 36), ({"length": None}, None), ({"length": 1, "agreed_length": 24}, 24)],
    ids=["twelve rounds", "open end", "ended early"],
)
def test_the_length_is_the_agreed_one(page, server, played, last, length):
    played(players=FOUR, **last)
    tap(page, "Neue Liste", *NAMES, "Liste starten")
    assert started(page, server)["length"] == length


def test_without_a_tap_the_same_table_plays_and_an_offered_open_end_gives_way(page, server, played):
    played(players=FOUR, table=[3, 0, 1])
    tap(page, "Neue Liste", "Hausregeln")
    page.get_by_label("Anzahl der Spiele").fill("9")
    tap(page, "Liste starten")
    new = started(page, server)
    assert (new["players"], new["length"]) == (["Jürgen", "Lena", "Tom"], 9)


def test_a_sixth_player_is_refused_and_no_key_moves(page, played):
    names = [*FOUR, "Ute", "Maximiliane von Hohenstein"]
    played(players=names, table=[0, 1, 2])
    tap(page, "Neue Liste")
    keys = page.locator(".people button")
    places = "(all) => all.map((it) => [it.offsetLeft, it.offsetTop, it.offsetHeight])"
    before = keys.evaluate_all(places)
    tap(page, *reversed(names))
    expect(page.get_by_role("alert")).to_contain_text("höchstens fünf")
    assert keys.evaluate_all(places) == before
    assert overflow(page)[0] == 0


def test_back_leads_from_the_form_to_the_lists(page, played):
    played()
    tap(page, "Neue Liste")
    expect(page.get_by_role("heading", name="Wer ist da?")).to_be_visible()
    page.go_back()
    expect(control(page, "Weiterspielen")).to_be_visible()


def test_back_from_a_first_list_shows_its_card_and_the_next_stays_on_the_device_too(page):
    visit(page, "/")
    name_players(page)
    tap(page, "Nur auf diesem Gerät", "Liste starten")
    expect_list(page)
    page.go_back()
    expect(page.get_by_role("listitem")).to_be_in_viewport(ratio=1)
    tap(page, "Neue Liste")
    expect(page.get_by_label("Nur auf diesem Gerät")).to_be_checked()
    expect(control(page, "Liste starten")).to_be_in_viewport()


def test_who_types_before_the_script_has_come_keeps_his_form(phone, new_list):
    page = phone(service_workers="block")
    open_list(page, new_list())
    expect_stored(page)
    held = []

    def hold(route):
        held.append(route)

    page.route("**/*.js", hold)
    page.goto("/", wait_until="commit")
    page.get_by_label("Spieler 1").fill("Ute")
    held[0].continue_()
    expect_ready(page)
    expect(page.get_by_label("Spieler 1")).to_be_visible()
    expect(page.get_by_label("Spieler 1")).to_have_value("Ute")


@pytest.mark.parametrize("scripts", [True, False])
def test_bierlachs_shows_its_limit_where_it_is_chosen(phone, server, new_list, scripts):
    page = phone(java_script_enabled=scripts, viewport={"width": 360, "height": 640})
    limit = page.get_by_label("Bierlachs-Grenze")
    visit(page, "/")
    expect(limit).to_be_hidden()
    name_players(page)
    page.get_by_role("radio", name="Bierlachs").check()
    expect(limit).to_be_in_viewport(ratio=1)
    expect(control(page, "Liste starten")).to_be_in_viewport(ratio=1)
    limit.fill("viel")
    page.get_by_role("radio", name="Einfach").check()
    tap(page, "Liste starten")
    expect(page.get_by_role("alert")).to_contain_text("Bierlachs-Grenze")
    page.get_by_role("radio", name="Bierlachs").check()
    limit.fill("301")
    tap(page, "Liste starten")
    assert started(page, server)["rules"]["bierlachs_limit"] == 301
    visit(page, new_list()["links"]["edit"] + "?ansicht=einstellungen")
    expect(limit).to_be_hidden()
    page.get_by_role("radio", name="Bierlachs").check()
    expect(limit).to_be_visible()


def test_the_example_is_a_list_to_try_that_leaves_no_trace(page):
    posts = []
    page.context.on("request", lambda sent: sent.method != "GET" and posts.append(sent.url))
    visit(page, "/")
    expect_installed(page)
    page.context.set_offline(True)
    control(page, "Beispiel ansehen").dblclick()
    expect_list(page)
    expect(page).to_have_title(re.compile("Beispiel"))
    expect_totals(page, *EXAMPLE_TOTALS)
    tap(page, "Emil", "Kreuz", "mit 2", "Gewonnen")
    expect_totals(page, 139, 212, 150, 126)
    visit(page, "/")
    expect(page.get_by_label("Spieler 1")).to_be_visible()
    expect(page.locator("#agreed")).to_have_text("")
    tap(page, "Beispiel ansehen")
    expect_totals(page, *EXAMPLE_TOTALS)
    assert (len(stored(page, "lists")), posts) == (1, [])


@pytest.mark.parametrize("scripts", [True, False])
def test_without_scripts_or_storage_the_example_is_a_page_to_read(phone, axe, scripts):
    page = phone(java_script_enabled=scripts)
    page.add_init_script(BLOCK_STORAGE)
    page.goto("/")
    tap(page, "Beispiel ansehen")
    page.wait_for_url("**/beispiel")
    expect_totals(page, *EXAMPLE_TOTALS)
    assert overflow(page)[0] == 0
    if scripts:
        axe(page)
