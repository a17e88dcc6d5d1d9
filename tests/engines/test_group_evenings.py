"""A phone that knows a group starts its evening without a network."""

from tests.engines.playing import THREE, enter_three_deals


def test_an_evening_starts_offline_from_the_groups_link(webkit, own_server):
    page, names = webkit.page, THREE["players"]
    group = own_server.json("POST", "/api/v1/groups", {"title": "Freitag", "members": names})
    links = group["links"]
    webkit.goto(links["edit"])
    page.wait_for("() => !!navigator.serviceWorker.controller")
    own_server.stop()

    webkit.goto(links["edit"])
    page.tap("Abend starten")
    page.expect_text("Wie immer")
    page.tap(*names, "Liste starten")
    page.expect_totals(0, 0, 0)
    page.wait_for("() => history.state")
    enter_three_deals(page)
    page.expect_waiting()

    own_server.start()
    webkit.reload()
    page.expect_saved()
    standings = own_server.json("GET", links["api"])["standings"]
    assert {one["name"]: one["total"] for one in standings} == {"Tom": 22, "Mia": 20, "Lena": -36}
