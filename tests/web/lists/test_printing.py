from urllib.parse import quote

import pytest

from app.sheets import Renderer
from tests.sheets.conftest import no_warnings  # noqa: F401 - it applies to every test here
from tests.sheets.pdfs import NAMES, kreuz, pages

LIST = {"title": "Großer Skat", "date": "2026-12-26", "players": NAMES, "deals": [kreuz(1)]}


def text_of(response):
    with response:
        assert (response.status_code, response.mimetype) == (200, "application/pdf")
        return " ".join(pages(response.data))


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json=LIST).json["links"]


def test_the_default_blank_sheet_is_for_48_deals_of_four(client):
    assert "47 48 A: Spielpunkte" in text_of(client.get("/blank.pdf"))


def test_a_blank_sheet_takes_its_query(client):
    query = "players=3&deals=9&scoring=Bierlachs&name2=Özlem&title=Herbstskat&date=1.10.2026"
    text = text_of(client.get(f"/blank.pdf?{query}"))
    assert all(part in text for part in ("Herbstskat", "01.10.2026", "Özlem", "8 9 Minuspunkte"))
    assert "Spieler 4" not in text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("players=6", "Spieler am Tisch: Möglich sind 3, 4 und 5."),
        ("deals=0", "Anzahl der Spiele: Möglich"),
        ("deals=1001", "Anzahl der Spiele: Möglich"),
        ("deals=4,5", "Anzahl der Spiele: Möglich"),
        ("scoring=poker", "Wertung: Möglich"),
        ("date=31.2.2026", "Datum:"),
        ("players=3&name4=Tom", "Spieler 4: Am Tisch sitzen nur 3"),
        (f"name1={'x' * 41}", "Spieler 1: Höchstens 40"),
    ],
)
def test_a_bad_query_comes_back_as_the_form(client, query, message):
    response = client.get(f"/blank.pdf?{query}&title=Herbstskat")
    assert response.status_code == 422
    assert message in response.text
    assert 'value="Herbstskat"' in response.text


def test_a_stored_list_prints_as_it_is_now(client, links):
    assert "nach Spiel 1 0 36 0 0" in text_of(client.get(links["pdf"]))
    client.post(f"{links['api']}/deals", json=kreuz(2))
    assert "nach Spiel 2 0 36 36 0" in text_of(client.get(links["pdf"]))


@pytest.mark.parametrize("link", ["view", "edit"])
def test_the_code_on_a_sheet_only_reads(client, links, link, monkeypatch):
    sheets = []
    monkeypatch.setattr(Renderer, "sheet_pdf", lambda _, sheet: sheets.append(sheet) or b"%PDF")
    client.get(f"/ansehen/{links[link].rpartition('/')[2]}/liste.pdf").close()
    assert [sheet.qr.address for sheet in sheets] == [links["view"]]


def test_a_deleted_list_is_not_printed_from_the_cache(client, links):
    text_of(client.get(links["pdf"]))
    client.delete(links["api"])
    assert client.get(links["pdf"]).status_code == 404


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Großer Skat", "Großer Skat"),
        ('../Süd: "A/B"', "Süd A B"),
        ("Ж" * 100, "Ж" * 60),
    ],
)
def test_a_download_is_named_for_title_and_date(client, title, name):
    with client.post("/api/v1/sheet.pdf", json=LIST | {"title": title}) as response:
        expected = f"filename*=UTF-8''{quote(f'{name} 2026-12-26.pdf')}"
        assert response.headers["Content-Disposition"].endswith(expected)


def test_a_posted_list_is_printed_and_leaves_the_disk_alone(client, tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    assert "Jürgen" in text_of(client.post("/api/v1/sheet.pdf", json=LIST))
    assert files() == before


def test_an_impossible_list_is_refused_with_its_field(client):
    response = client.post("/api/v1/sheet.pdf", json=LIST | {"deals": [kreuz(1, spitzen=12)]})
    assert (response.status_code, response.json["error"]["field"]) == (422, "deals.0.spitzen")


def test_a_full_queue_says_when_to_come_back(app, client):
    app.extensions["renderer"] = Renderer(most_waiting=0)
    page, api = client.get("/blank.pdf"), client.post("/api/v1/sheet.pdf", json=LIST)
    assert (page.status_code, api.status_code) == (503, 503)
    assert int(page.headers["Retry-After"]) > 0
    assert "viele PDFs" in page.text
    assert "viele PDFs" in api.json["error"]["message"]
