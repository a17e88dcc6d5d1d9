"""Standings say whose results they lack."""

from html import unescape
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.sheets.pdfs import pages
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.competitions.test_standings import download, places
from tests.web.visiting import words

NAMES = ["Lena", "Tom", "Mia", "Udo", "Eva", "Kai", "Ida", "Jan", "Ole"]
MISSING = (
    "Serie 1, Tisch 2 hat nur 1 von 3 Spielen (Udo, Eva und Kai). "
    "Serie 1, Tisch 3 fehlt (Ida, Jan und Ole)."
)


@pytest.fixture
def club(store):
    """One table is finished, one under way and one untyped."""
    club = Club(store, NAMES)
    tables = club.seat(FIRST, *(tuple(NAMES[at : at + 3]) for at in (0, 3, 6))).tables
    club.play(tables[0], game(1), game(0, won=False), game(1))
    club.play(tables[1], game(0))
    return club


def close(club, *, closed=True):
    club.competitions.change_series(club.token, 1, closed=closed)


def test_every_page_and_file_names_the_tables_that_a_closed_series_lacks(client, club):
    close(club)
    home = f"/turnier/{club.token}"
    for address in [
        *(club.view + end for end in ("", "?datum=alle", "/rahmen", "/einbetten")),
        *(home + end for end in ("", "/serie/1", "/serie/neu")),
        club.player_page("Ida"),
    ]:
        assert MISSING in words(client.get(address)), address
    assert f"<strong>Unvollständig: {MISSING}" in unescape(
        client.get(f"{club.view}/einbetten").text
    )
    assert "Serie 1, Tisch 3 fehlt." in words(client.get(f"{club.view}/anzeige"))
    [printed] = pages(download(client, f"{club.view}/tabelle.pdf"))
    assert MISSING in printed
    assert "Unvollständiger Stand nach 1 Serie" in printed
    assert MISSING in download(client, f"{club.view}/tabelle.csv").decode()
    sheet = load_workbook(BytesIO(download(client, f"{club.view}/tabelle.xlsx"))).active
    assert sheet["A3"].value == f"Unvollständig: {MISSING}"


def test_the_api_names_them_for_the_season_and_for_their_date(client, club):
    club.seat(SECOND)
    api = f"/api/v1/competitions/{club.token}"
    assert client.get(api).json["missing"] == []
    state = client.patch(f"{api}/series/1", json={"closed": True}).json
    assert state["missing"] == [
        {"series": 1, "table": 2, "players": NAMES[3:6], "played": 1, "length": 3},
        {"series": 1, "table": 3, "players": NAMES[6:], "played": 0, "length": 3},
    ]
    assert [day["missing"] for day in state["dates"]] == [state["missing"], []]


def test_the_organiser_is_told_before_he_closes_or_seats(client, club):
    for end in ("/serie/1", "/serie/neu"):
        assert MISSING in words(client.get(f"/turnier/{club.token}{end}"))
    assert "nvollständig" not in words(client.get(club.view))


def test_the_warning_goes_once_the_results_are_in(client, club):
    close(club)
    assert "nvollständig" in words(client.get(club.view))
    close(club, closed=False)
    _, second, third = club.open().series[0].tables
    club.play(second, game(0), game(0))
    club.play(third, game(0), game(0), game(0))
    close(club)
    assert "nvollständig" not in words(client.get(club.view))


def test_a_hall_of_missing_tables_is_cut_short_and_the_pdf_keeps_its_pages(client, store):
    club = Club(store, [f"Spieler {number:02}" for number in range(80)])
    club.seat(FIRST)
    close(club)
    printed = pages(download(client, f"{club.view}/tabelle.pdf"))
    assert "10, 11 und 12 fehlen. 8 weitere Tische sind nicht fertig." in printed[0]
    assert all(f"Seite {n} von {len(printed)}" in page for n, page in enumerate(printed, 1))
    assert "17 weitere Tische" in words(client.get(f"{club.view}/anzeige"))


@pytest.mark.parametrize("closed", [False, True])
def test_who_has_no_result_finds_his_name_below_all_who_have(client, club, closed):
    close(club, closed=closed)
    page = client.get(club.view)
    assert places(page)[5:] == [["6.", "Lena", "−72"], *(["–", name, "0"] for name in NAMES[6:])]
    assert "kein Ergebnis" in words(page)
    assert "Ole" in words(client.get(f"{club.view}/anzeige"))
    assert "Serie 1, Tisch 3" in words(client.get(club.player_page("Ole")))


def test_seating_by_standing_puts_them_last(client, club):
    api = f"/api/v1/competitions/{club.token}/series"
    tables = client.post(api, json={"seating": "standing", "date": FIRST}).json["tables"]
    assert sorted(tables[-1]["players"]) == NAMES[6:]


def test_seating_the_next_evening_changes_no_place_of_the_season(store):
    club = Club(store, best_series=1, minimum_series=2).first_evening()
    before = club.open().standings
    club.seat(SECOND)
    assert club.open().standings == before
    assert (before[-1].name, before[-1].rank, before[-1].total) == ("Lena", None, -72)
