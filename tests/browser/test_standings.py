"""A competition's standings on a phone, a projector and a club's site, and the statistics."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import expect_list, open_list, overflow, stop_clock, tap, visit
from tests.browser.test_embedding import club, snippet  # noqa: F401

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
LONG = "Hans-Joachim von Müller-Lüdenscheidt jr."


def standings(page):
    return page.get_by_role("region", name="Spielstand")


@pytest.fixture
def competition(server):
    """Returns its links, and the API of a table of the last series."""

    def create(players, dates=("2026-12-26",)):
        names = [LONG, *(f"Michaela Schmidt {number}" for number in range(1, players))]
        terms = {"title": "Pokal", "scoring": "plain", "rules": {"loss_fee_cents": [50]}}
        links = server.json("POST", "/api/v1/competitions", terms | {"players": names})["links"]
        for date in dates:
            server.json("POST", f"{links['api']}/series", {"date": date})
        table = server.json("GET", links["api"])["series"][-1]["tables"][0]
        return links, table["links"]["api"]

    return create


def test_a_new_deal_shows_on_the_next_poll_and_spares_a_half_typed_name(page, server, competition):
    links, table = competition(26)
    page.clock.install()
    page.goto(links["view"])
    page.get_by_label("Name suchen").fill("lüdensch")
    stop_clock(page)
    server.json("POST", f"{table}/deals", KREUZ)
    page.clock.run_for(2000)
    expect(standings(page).locator("td.decides").first).to_have_text("36")
    tap(page, "Suchen")
    expect(standings(page).get_by_role("link")).to_have_count(1)
    standings(page).get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(LONG)


@pytest.mark.parametrize("players", [8, 12, 24])
def test_the_projector_fits_its_screen(phone, competition, players):
    page = phone(viewport={"width": 1280, "height": 720})
    page.goto(competition(players)[0]["view"] + "/anzeige")
    assert overflow(page) == [0, 0]
    expect(standings(page).get_by_role("listitem").last).to_be_in_viewport(ratio=1)


def test_the_projector_turns_its_pages_until_it_is_held(phone, server, competition):
    links, table = competition(40)
    page = phone(viewport={"width": 1280, "height": 720})
    page.clock.install()
    page.goto(f"{links['view']}/anzeige?zeige=tabelle")
    assert overflow(page) == [0, 0]
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("Seite 2 von 2")).to_be_in_viewport(ratio=0.9)
    tap(page, "Blättern anhalten")
    server.json("POST", f"{table}/deals", KREUZ)
    page.clock.fast_forward(10_000)
    expect(standings(page).locator("b").first).to_have_text("36")
    expect(page.get_by_text("Seite 2 von 2")).to_be_in_viewport(ratio=0.9)


def test_standings_are_live_in_a_sandboxed_frame(page, server, competition, club):  # noqa: F811
    links, table = competition(7)
    html = snippet(page, f"{links['view']}/einbetten")
    page.goto(club(html.replace("<iframe", '<iframe sandbox="allow-scripts"')))
    server.json("POST", f"{table}/deals", KREUZ)
    expect(standings(page.frame_locator("iframe")).locator("td.decides").first).to_have_text("36")


def test_the_fixed_table_pastes_as_a_table_on_plain_http(page, competition, club):  # noqa: F811
    address = competition(4)[0]["view"].replace("127.0.0.1", "skat.test")
    page.goto(f"{address}/einbetten")
    assert not page.evaluate("isSecureContext")
    tap(page, "Als fertige Tabelle kopieren")
    expect(page.get_by_text("✓ Kopiert")).to_be_visible()
    page.goto(club("<div contenteditable></div>"))
    page.locator("div").press("Control+V")
    expect(page.get_by_role("row")).to_have_count(5)
    expect(page.get_by_role("cell", name=LONG)).to_be_visible()


def test_the_statistics_screen_draws_a_deal_that_is_still_on_the_phone(page, new_list):
    open_list(page, new_list(scoring="plain", deals=[KREUZ]))
    tap(page, "Menü", "Statistik")
    expect(page.get_by_role("img", name="Lena 0, Tom 36, Mia 0")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "Eintragen", "Mia", "Grand", "mit 1", "Gewonnen", "Menü", "Statistik")
    chart = page.get_by_role("img", name="Stand nach Spiel 2: Lena 0, Tom 36, Mia 48")
    expect(chart.locator(".series-3 .course")).to_have_attribute("d", "M0 1000 500 1000 1000 40")
    expect_list(page)
    assert chart.bounding_box()["height"] > 200


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("pages", ["standings", "statistics"])
def test_all_is_accessible_and_fits_a_small_phone(phone, server, competition, axe, scheme, pages):
    links, table = competition(38, ["2026-12-19", "2026-12-26", "2026-12-26"])
    for deal in [KREUZ, KREUZ | {"declarer": 2, "won": False}]:
        listed = server.json("POST", f"{table}/deals", deal)["links"]
    small = {"width": 320, "height": 560}
    page = phone(color_scheme=scheme, viewport=small, service_workers="block")
    view = links["view"]
    page.goto(view)
    player = standings(page).get_by_role("link").first.get_attribute("href")
    addresses = {
        "standings": [
            *((view + end, "Michaela") for end in ["", "?datum=zuletzt", "/anzeige", "/rahmen"]),
            (f"{view}/einbetten", "Feste Tabelle"),
        ],
        "statistics": [
            (player, "Punkteverlauf"),
            (f"{listed['view']}/statistik", "Punkteverlauf"),
            (f"{listed['edit']}?ansicht=statistik", "Punkteverlauf"),
        ],
    }
    for address, shown in addresses[pages]:
        visit(page, address)
        expect(page.locator("body")).to_contain_text(shown, use_inner_text=True)
        page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true })")
        axe(page)
        assert overflow(page)[0] == 0, address
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert overflow(page)[0] == 0, address
