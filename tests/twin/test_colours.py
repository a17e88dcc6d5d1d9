"""A club's colour comes out the same on a server and in the serverless app."""

import random

import pytest

from app.web.common.colours import for_dark_pages, for_light_pages
from tests.node import run_js


@pytest.mark.parametrize(
    ("name", "original"), [("forLightPages", for_light_pages), ("forDarkPages", for_dark_pages)]
)
def test_colours_are_adjusted_alike(name, original):
    chance = random.Random(1)
    colours = ["000000", "ffffff", *(chance.randbytes(3).hex() for _ in range(2000))]
    adjusted = run_js("static/js/common/colours.js", name, [[colour] for colour in colours])
    assert adjusted == list(map(original, colours))
