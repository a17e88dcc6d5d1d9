"""Finding one's seat, and what the projector shows when."""

import re

import pytest

from app.rules.clock import Clock
from tests.web.competitions.samples import FIRST, Club, game
from tests.web.visiting import words


@pytest.fixture
def club(store):
    """Series 1 is played. Series 2 is seated, with Tom, who leads, in the third seat."""
    club = Club(store).first_evening()
    club.table = club.seat(FIRST, ("Udo", "Lena", "Tom", "Eva Müller")).tables[0]
    return club


def screens(client, club, query=""):
    page = client.get(f"{club.view}/anzeige{query}").text
    return re.findall(r'<div class="(?:\w+ )?(tabelle|plaetze|tandems|mannschaften|uhr)">', page)


def start_clock(club, series):
    clock = Clock(minutes=10, ends_at=2_000_000_000)
    club.competitions.change_series(club.token, series, clock=lambda _: clock)


def test_the_projector_lists_the_seats_by_name(client, club):
    seats = (
        "Eva Müller Tisch 1 Platz 4 Lena Tisch 1 Platz 2 Tom Tisch 1 Platz 3 Udo Tisch 1 Platz 1"
    )
    assert f"Sitzplätze · Serie 2 {seats}" in words(client.get(f"{club.view}/anzeige"))


def test_a_search_and_his_own_page_name_table_and_seat(client, club):
    assert "Eva Müller Tisch 1, Platz 4 Serie 2" in words(client.get(f"{club.view}?suche=mueller"))
    assert "Sitzplatz in Serie 2 Tisch 1, Platz 3" in words(client.get(club.player_page("Tom")))
    for address in (club.view, f"{club.view}?suche=mia", club.player_page("Mia")):
        assert "Tisch 1, Platz" not in words(client.get(address))


def test_a_substitute_has_the_leavers_seat(client, club):
    club.competitions.change_seats(club.token, 2, 1, leaves="Lena", joins="Mia", played=False)
    assert "Mia Tisch 1, Platz 2" in words(client.get(f"{club.view}?suche=mia"))
    assert "Tisch 1, Platz" not in words(client.get(f"{club.view}?suche=lena"))


def test_a_closed_series_has_no_seats(client, club):
    club.competitions.change_series(club.token, 2, closed=True)
    assert "Tisch 1, Platz" not in words(client.get(club.player_page("Tom")))
    assert screens(client, club, "?zeige=plaetze") == ["tabelle"]


def test_hidden_players_get_no_seat_and_shift_nobodys(client, club):
    club.competitions.change_terms(club.token, {"public": {"top": 1}})
    found = words(client.get(f"{club.view}?suche=tom"))
    assert re.search("Tom Tisch 1(, Platz 3)? Serie 2", found)
    projected = words(client.get(f"{club.view}/anzeige"))
    assert "Platz 1" not in projected
    assert "Udo" not in projected


def test_seats_come_first_until_the_series_begins(client, club):
    assert screens(client, club) == ["plaetze", "tabelle"]
    club.play(club.table, game(1))
    assert screens(client, club) == ["tabelle"]


def test_a_clock_begins_a_series_that_is_written_on_paper(client, club):
    assert screens(client, club, "?zeige=uhr") == ["plaetze", "tabelle"]
    start_clock(club, 2)
    assert screens(client, club) == ["tabelle"]
    for pinned, shown in (("uhr", "uhr"), ("Plätze", "plaetze"), ("tandems", "tabelle")):
        assert screens(client, club, f"?zeige={pinned}") == [shown]


def test_a_large_hall_keeps_its_seats_for_the_first_round(client, store):
    club = Club(store, [f"Spieler {number:02}" for number in range(40)], rounds=2)
    table = club.seat(FIRST).tables[0]
    assert screens(client, club) == ["plaetze"] * 2
    club.play(table, *[{"kind": "passed"}] * 3)
    assert screens(client, club) == ["tabelle"] * 2 + ["plaetze"] * 2
    club.play(table, {"kind": "passed"})
    assert screens(client, club) == ["tabelle"] * 2


def test_tandems_take_their_turn(client, club):
    for player in club.open().roster[:2]:
        club.competitions.change_player(club.token, player.id, details={"tandem": "Asse"})
    assert screens(client, club) == ["plaetze", "tabelle", "tandems"]
    assert "1 Asse Tom, Lena 36" in words(client.get(f"{club.view}/anzeige?zeige=tandems"))


def test_an_unknown_view_is_refused(client, club):
    refused = client.get(f"{club.view}/anzeige?zeige=alles")
    assert refused.status_code == 422
    assert "Zeige: Möglich sind tabelle, " in words(refused)


def test_each_page_of_seats_names_its_first_and_last_player(client, store):
    names = ["Anna", *(f"Bernd {n:02}" for n in range(38)), "Zacharias Müller-Lüdenscheidt"]
    club = Club(store, names)
    club.seat(FIRST, *(names[at : at + 4] for at in range(0, 40, 4)))
    page = words(client.get(f"{club.view}/anzeige"))
    assert "Sitzplätze · Serie 1 · Anna bis Bernd 18" in page
    assert "Sitzplätze · Serie 1 · Bernd 19 bis Zacharias Bernd 19" in page
