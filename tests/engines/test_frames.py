"""Our frames on a club's site."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.engines.playing import THREE, enter_three_deals, start_list

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
FILLING = 'style="display:block;width:100%;height:100vh;border:0"'
STYLED = "() => getComputedStyle(document.body).margin === '0px'"


def offered(server, address):
    return server.json("GET", f"/oembed?{urlencode({'url': address})}")["html"]


def sandboxed(html):
    """As WordPress treats the frame of a provider that it doesn't know."""
    address, rest = re.fullmatch(r'<iframe src="(.*?)"(.*) style=.*', html).groups()
    return f'<iframe sandbox="allow-scripts" src="{address}#?secret=a1B2c3D4e5"{rest}></iframe>'


@pytest.mark.parametrize("framing", [str, sandboxed], ids=["plain", "sandboxed"])
def test_standings_are_styled_and_live(engine, publish, server, new_list, framing):
    links = new_list(scoring="plain")["links"]
    engine.goto(publish(framing(offered(server, links["view"]))))
    engine.frame.expect_totals(0, 0, 0)
    engine.frame.wait_for(STYLED)
    server.json("POST", f"{links['api']}/deals", KREUZ)
    engine.frame.expect_totals(36, 0, 0)


def test_the_calculator_counts_in_a_sandbox(webkit, publish, server):
    webkit.goto(publish(sandboxed(offered(server, f"{server.url}/rechner"))))
    webkit.frame.tap("Kreuz", "mit 2")
    webkit.frame.expect_text("mit 2, Spiel 3 × 12 = 36")
    webkit.frame.tap("Leeren", "Herz", "mit 1")
    webkit.frame.expect_text("mit 1, Spiel 2 × 10 = 20")


def test_a_competitions_standings_are_styled_and_live_in_a_sandbox(webkit, publish, server):
    links = server.json("POST", "/api/v1/competitions", {"title": "Preisskat", **THREE})["links"]
    webkit.goto(publish(sandboxed(offered(server, links["view"]))))
    webkit.frame.expect_text("Preisskat")
    webkit.frame.wait_for(STYLED)
    server.json("PATCH", links["api"], {"title": "Herbstpokal"})
    webkit.frame.expect_text("Herbstpokal")


def test_a_list_begun_in_a_frame_is_found_by_its_link_after_a_restart(engine, publish, server):
    frame = engine.frame
    engine.goto(publish(f'<iframe src="{server.url}/?rahmen=1" {FILLING}></iframe>'))
    frame.expect_text("Die Liste liegt auf dem Server")
    assert "Nur auf diesem Gerät" not in frame.text()
    start_list(frame)
    frame.expect_text("Nur mit dem Link finden Sie die Liste wieder.")
    mail = frame.wait_for("() => document.querySelector('#own-link [data-send]').href")
    enter_three_deals(frame)
    frame.expect_saved()

    engine.restart()
    engine.goto(parse_qs(urlsplit(mail).query)["body"][0])
    engine.page.expect_totals(-36, 22, 20)
