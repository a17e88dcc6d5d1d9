"""The picture of a link preview, whatever it has to show."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from app.web.common.previews import Placing, Preview, drawable, png, podium_order

GREEN = (0x17, 0x53, 0x3A)
PLACES = (Placing(1, "Tom", "220"), Placing(2, "Mia", "167"), Placing(3, "Lena", "154"))
USUAL = Preview(title="Runde", subtitle="20 Spiele", verdict="Tom gewinnt", places=PLACES)


def ranked(*ranks, name="Spieler"):
    return tuple(Placing(rank, f"{name} {index}", "−1000") for index, rank in enumerate(ranks))


@pytest.mark.parametrize(
    "places", [(), ranked(1, 1, 3), ranked(*[1] * 8), ranked(*range(1, 1001), name="W" * 40)]
)
def test_long_words_stay_clear_of_the_edges(places):
    long = "W" * 400
    preview = Preview(title=long, subtitle=long, verdict=long, places=places, foot=long)
    picture = Image.open(BytesIO(png(preview)))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    for margin in ((0, 0, 40, 500), (1160, 0, 1200, 500), (0, 520, 40, 630), (0, 0, 1200, 20)):
        assert [colour for _, colour in picture.crop(margin).getcolors()] == [GREEN]


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Pokal"},
        {"subtitle": "21 Spiele"},
        {"verdict": "Mia gewinnt"},
        {"places": (*PLACES, Placing(4, "Udo", "0"))},
        {"foot": "Bestes Spiel"},
        {"crowned": False},
    ],
)
def test_every_part_shows_and_changes_the_tag(change):
    changed = replace(USUAL, **change)
    assert changed.tag != USUAL.tag
    assert png(changed) != png(USUAL)


@pytest.mark.parametrize(
    ("ranks", "steps"),
    [
        ((1, 2, 3, 4), [[2], [1], [3]]),
        ((1, 1, 3, 3), [[3, 3], [1, 1]]),
        ((1, 1, 1, 4), [[1, 1, 1]]),
    ],
)
def test_those_who_share_a_rank_share_its_step(ranks, steps):
    assert [[place.rank for place in step] for step in podium_order(ranked(*ranks))] == steps


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Jürgen Łoś Иван", "Jürgen Łoś Иван"),
        ("Tom 🐻‍❄️ gewinnt", "Tom gewinnt"),
        ("𝐓𝐨𝐦", "Tom"),
        ("李明 gewinnt", "… gewinnt"),
        ("🐻", "…"),
        ("", ""),
    ],
)
def test_no_box_is_drawn_for_what_the_font_lacks(text, drawn):
    assert drawable(text) == drawn
