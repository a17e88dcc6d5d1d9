"""A live page that stays open through an upgrade takes only its live region from the server."""

import re

import pytest


@pytest.mark.parametrize(("link", "ending"), [("view", ""), ("view", "/anzeige"), ("embed", "")])
def test_the_live_region_brings_the_styles_that_it_needs(client, link, ending):
    links = client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]
    before, _, live = client.get(f"{links[link]}{ending}?farbe=003366").text.partition("data-live=")
    sheets = [re.findall(r'<link rel="stylesheet" href="([^"]+)"', part) for part in (before, live)]
    assert len(sheets[0]) == 2
    assert sheets[1] == sheets[0]
