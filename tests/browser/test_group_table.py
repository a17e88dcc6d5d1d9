"""A group's table on another member's phone and on a club's site."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_embedding import club, snippet  # noqa: F401
from tests.store.groups.samples import THREE, value


@pytest.fixture
def links(server):
    return server.json("POST", "/api/v1/groups", {"title": "Runde", "members": THREE})["links"]


def test_an_open_table_finds_tonights_list_and_counts_its_deals(page, server, links):
    page.goto(links["edit"])
    started = server.json("POST", f"{links['api']}/lists", {"players": THREE})["links"]
    tonight = page.get_by_role("region", name="Heute").get_by_role("link")
    expect(tonight).to_contain_text("noch kein Spiel")
    server.json("POST", f"{started['api']}/deals", value(1, 36))
    expect(page.locator("td.decides").first).to_have_text("36")
    tonight.click()
    expect(page).to_have_url(started["edit"])


def test_a_sandboxed_frame_turns_to_the_new_year_by_itself(page, server, links, club):  # noqa: F811
    server.json("POST", f"{links['api']}/results", {"date": "2024-12-19", "totals": {"Tom": 1}})
    html = snippet(page, f"{links['view']}/einbetten")
    page.goto(club(html.replace("<iframe", '<iframe sandbox="allow-scripts"')))
    head = page.frame_locator("iframe").get_by_role("banner")
    expect(head).to_contain_text("Tabelle 2024")
    server.json("POST", f"{links['api']}/results", {"date": "2025-01-02", "totals": {"Mia": 2}})
    expect(head).to_contain_text("Tabelle 2025")
