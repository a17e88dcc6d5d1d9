"""The organiser hides results and uploads a logo, while a member watches the standings."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import overflow, tap, visit
from tests.pictures import picture

CLUB = "Skatfreunde Grün-Weiß Oberammergau e. V."


def file(content):
    return {"name": "Logo.png", "mimeType": "image/png", "buffer": content}


@pytest.fixture
def competition(server):
    def create(players=4, **terms):
        names = ["Hans Peters", *(f"Eva Schmidt {number}" for number in range(1, players))]
        sent = {"title": "Vereinsmeisterschaft 2026", "players": names, **terms}
        links = server.json("POST", "/api/v1/competitions", sent)["links"]
        server.json("POST", f"{links['api']}/series", {})
        return links

    return create


@pytest.mark.parametrize("scripts", [True, False])
def test_an_open_page_follows_what_the_organiser_saves(phone, competition, scripts):
    links, member, organiser = competition(), phone(), phone(java_script_enabled=scripts)
    visit(member, links["view"])
    expect(member.get_by_role("link", name="Tisch 1", exact=True)).to_be_visible()
    organiser.goto(f"{links['edit']}/oeffentlich")
    organiser.get_by_label("Nachnamen kürzen").check()
    organiser.get_by_label("Name des Vereins").fill(CLUB)
    organiser.get_by_label("Logo", exact=True).set_input_files(file(picture()))
    organiser.get_by_label("Name des Vereins").press("Enter")
    expect(organiser.get_by_role("status")).to_have_text("Gespeichert.")
    expect(member.get_by_role("banner")).to_contain_text(CLUB)
    expect(member.locator("img.emblem")).to_have_js_property("naturalWidth", 60)
    expect(member.get_by_role("main")).to_contain_text("Hans P.")
    assert "Peters" not in member.content()
    assert "/ansehen/" not in member.content()


def test_a_phones_photo_is_refused_and_the_rest_is_kept(page, competition):
    visit(page, f"{competition()['edit']}/oeffentlich")
    page.get_by_label("Nur die ersten Plätze").fill("3")
    page.get_by_label("Logo", exact=True).set_input_files(file(picture().ljust(5_000_000)))
    tap(page, "Speichern")
    expect(page.get_by_role("alert")).to_contain_text("Logo: Die Datei ist zu groß.")
    page.get_by_label("Nur die ersten Plätze").press("Enter")
    expect(page.get_by_role("status")).to_have_text("Gespeichert.")
    expect(page.get_by_label("Nur die ersten Plätze")).to_have_value("3")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_are_accessible_and_fit(phone, competition, axe, scheme):
    links = competition(club=CLUB, public={"short_names": True, "hidden": ["games", "series"]})
    page = phone(viewport={"width": 320, "height": 560}, color_scheme=scheme)
    for address in (f"{links['edit']}/oeffentlich", links["view"], links["full_view"]):
        visit(page, address)
        page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true })")
        axe(page)
        assert overflow(page)[0] == 0, address
        page.evaluate("document.documentElement.dataset.size = 'largest'")
        assert overflow(page)[0] == 0, address


@pytest.mark.parametrize("players", [8, 12, 36])
def test_the_projector_fits_its_screen_with_a_club(phone, competition, players):
    page = phone(viewport={"width": 1280, "height": 720})
    page.goto(competition(players, club=CLUB)["view"] + "/anzeige")
    expect(page.get_by_text(CLUB)).to_be_visible()
    assert overflow(page) == [0, 0]
