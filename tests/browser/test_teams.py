"""A league day on the organiser's phone, and on that of a reader."""

from playwright.sync_api import expect

from tests.browser.tapping import overflow, tap


def test_a_readers_table_of_teams_follows_the_switch_to_match_points(phone, server, axe):
    terms = {"title": "Liga", "scoring": "plain", "players": ["Lena", "Tom", "Mia", "Udo"]}
    created = server.json("POST", "/api/v1/competitions", terms)
    links = created["links"]
    for number, player in enumerate(created["players"]):
        server.json("PATCH", f"{links['api']}/players/{player['id']}", {"team": f"Verein {number}"})
    server.json("POST", f"{links['api']}/series", {})
    table = server.json("GET", links["api"])["series"][0]["tables"][0]["links"]["api"]
    server.json(
        "POST", f"{table}/deals", {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
    )
    reader, organiser = phone(), phone()
    reader.goto(links["view"])
    reader.get_by_role("link", name="Mannschaften").tap()
    first = reader.get_by_role("region", name="Mannschaften").locator("td.decides").first
    expect(first).to_have_text("36")
    organiser.goto(f"{links['edit']}/spielbericht")
    tap(organiser, "Nach Wertungspunkten werten")
    expect(organiser.get_by_role("status").first).to_contain_text("nach Wertungspunkten gewertet")
    expect(first).to_have_text("3:0")
    for page in (reader, organiser):
        assert overflow(page)[0] == 0
        axe(page)
