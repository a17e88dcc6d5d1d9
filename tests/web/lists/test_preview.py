"""The preview of a list's reading link."""

from io import BytesIO

import pytest
from PIL import Image

from app.documents import read_list
from app.rules import score
from app.web.lists.views.preview import list_preview

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
LIST = {"players": ["Lena", "Tom", "Mia"], "scoring": "plain", "deals": [KREUZ]}


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json=LIST).json["links"]


def test_a_messenger_gets_the_picture(client, links):
    crawler = {"User-Agent": "WhatsApp/2", "Sec-Fetch-Site": "cross-site"}
    response = client.get(f"{links['view']}/vorschau.png?stand=old", headers=crawler)
    assert response.mimetype == "image/png"
    assert Image.open(BytesIO(response.data)).size == (1200, 630)
    # WhatsApp leaves out larger pictures.
    assert len(response.data) < 300_000
    assert client.head(f"{links['view']}/vorschau.png").status_code == 200
    assert client.get("/robots.txt").status_code == 404


def test_the_picture_follows_every_change(client, links):
    address = f"{links['view']}/vorschau.png"
    first = client.get(address)
    known = {"If-None-Match": first.headers["ETag"]}
    assert client.get(address, headers=known).status_code == 304
    client.patch(links["api"], json={"players": ["Lena", "Thomas", "Mia"]})
    second = client.get(address, headers=known)
    assert second.status_code == 200
    assert second.data != first.data


def test_only_a_valid_reading_link_has_a_picture(client, links):
    writing = client.get(links["edit"].replace("/liste/", "/ansehen/") + "/vorschau.png")
    assert links["view"].endswith(writing.location.removesuffix("/vorschau.png"))
    assert client.get(f"{links['view']}/vorschau.png").status_code == 200
    client.post(f"{links['api']}/links", json={"replace": "view"})
    assert client.get(f"{links['view']}/vorschau.png").status_code in {404, 410}


@pytest.mark.parametrize(
    ("changes", "description"),
    [
        ({"deals": []}, "Noch kein Spiel"),
        ({"length": 36}, "Zwischenstand · 1. Tom 36 · 2. Lena 0 · 2. Mia 0 · 1 von 36 Spielen"),
        (
            {"length": 1, "date": "2026-12-17", "rules": {"stake_cents": "1"}},
            "Tom gewinnt den Abend · 1. Tom 36 · 2. Lena 0 · 2. Mia 0 · 17.12.2026 · 1 Spiel",
        ),
    ],
)
def test_the_description_tells_the_result(changes, description):
    assert list_preview(score(read_list(LIST | changes))).description == description
