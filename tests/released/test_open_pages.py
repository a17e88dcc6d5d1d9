"""A live page that stays open through an upgrade gets today's markup, but keeps its old styles."""

import re

import pytest


@pytest.mark.parametrize(
    ("link", "ending", "styled"),
    [("view", "", "standings"), ("view", "/anzeige", "board-head"), ("embed", "", "board-head")],
)
def test_a_renamed_class_keeps_its_released_name_too(client, link, ending, styled):
    links = client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]
    live_part = client.get(links[link] + ending).text.partition("data-live=")[2]
    assert styled in " ".join(re.findall(r'class="([^"]*)"', live_part)).split()
