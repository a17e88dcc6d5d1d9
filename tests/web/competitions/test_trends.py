"""Changes of place, the cards beside the standings, and the names of series."""

import re
from html import unescape

import pytest

from app.rules import Totals
from app.rules.trend import Trend
from app.web.competitions.views.movement import movement
from tests.sheets.pdfs import pages
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.competitions.test_standings import download
from tests.web.visiting import words


@pytest.fixture
def club(store):
    """Tom 108, the guest Gustav 72, Udo 36, Eva and Mia 0, Lena −72."""
    return Club(store).first_evening()


def typed(club, date, **points):
    series = club.seat(date, tuple(points))
    totals = [Totals(game_points=one, won=int(one > 0), lost=0) for one in points.values()]
    club.competitions.set_totals(club.token, series.number, 1, totals)


def changes(response):
    return dict(re.findall(r'<b>([^<]*)</b> <span class="moved[^>]*label="([^"]*)', response.text))


def cards(response):
    found = re.findall(r'<div class="card fact">(.*?)</div>', response.text)
    return [" | ".join(filter(None, re.split("<[^>]*>", unescape(card)))) for card in found]


@pytest.mark.parametrize("ending", ["", "/rahmen"])
def test_a_season_compares_with_the_date_before(client, club, ending):
    club.competitions.add_players(club.token, ["Kai"])
    typed(club, SECOND, Udo=144, Kai=48, Lena=0)
    typed(club, SECOND, Udo=0, Kai=0, Mia=24)
    # Udo 180, Tom 108, Kai 48, Mia 24, Eva 0, Lena −72. Before, Mia and Eva shared the third place.
    page = client.get(club.view + ending)
    assert changes(page) == {
        "Udo": "1 Platz gestiegen",
        "Tom": "1 Platz gefallen",
        "Kai": "neu in der Wertung",
        "Mia": "1 Platz gefallen",
        "Eva Müller": "2 Plätze gefallen",
        "Lena": "1 Platz gefallen",
    }
    assert re.findall('label="Verlauf: (.*?)"', page.text)[:3] == [
        *("Platz 2, 1", "Platz 1, 2", "Platz 3")
    ]
    assert "Stand nach dem 2. Spieltag" in words(page)
    assert "verloren seit dem 19.12.2026." in words(page)


def test_a_preisskat_compares_with_the_series_before(client, club):
    assert not re.search("▲|Verlauf", words(client.get(club.view)))
    typed(club, FIRST, Udo=144, Tom=0, Lena=0)
    page = client.get(club.view)
    assert changes(page)["Udo"] == "2 Plätze gestiegen"
    assert changes(page)["Gustav (Gast)"] == "1 Platz gefallen"
    assert "verloren seit Serie 1." in words(page)
    assert "Udo ▲ 2" in words(client.get(f"{club.view}/anzeige"))


def test_dates_count_in_their_order_and_only_with_a_result(client, club):
    typed(club, "2026-12-12", Udo=72, Tom=0, Lena=0)
    before = changes(client.get(club.view))
    assert before["Tom"] == "1 Platz gestiegen"
    club.seat(SECOND)
    page = client.get(club.view)
    assert changes(page) == before
    assert cards(page)[0] == "Tagessieg am 19.12. | Tom | 108 Punkte"


def test_nobody_has_won_the_day_while_a_list_is_open_or_missing(client, club):
    table = club.second_series(SECOND)
    leading = [
        "In Führung am 26.12. | Udo | 144 Punkte",
        "Beste Serie des Jahres | 108 | Tom, 19.12.",
    ]
    assert cards(client.get(club.view)) == leading
    club.competitions.change_series(club.token, 2, closed=True)
    assert cards(client.get(club.view))[0] == leading[0]
    club.competitions.change_series(club.token, 2, closed=False)
    club.play(table, game(1))
    assert cards(client.get(club.view)) == [
        *("Tagessieg am 26.12. | Udo | 144 Punkte", "Beste Serie des Jahres | 144 | Udo, 26.12.")
    ]
    assert cards(client.get(f"{club.view}?datum={FIRST}")) == [
        "Tagessieg am 19.12. | Tom | 108 Punkte"
    ]


def test_a_guest_can_win_a_day_but_holds_no_record_of_the_season(client, club):
    typed(club, "2027-01-02", Gustav=240, Tom=120, Mia=120)
    typed(club, "2027-01-02", Gustav=0, Tom=0, Mia=0)
    assert cards(client.get(club.view)) == [
        "Tagessieg am 02.01. | Gustav (Gast) | 240 Punkte in zwei Serien",
        "Beste Serie | 120 | Tom und Mia, 02.01.2027",
    ]
    assert cards(client.get(f"{club.view}?datum=zuletzt"))[1] == (
        "Beste Serie des Tages | 240 | Gustav (Gast), 1. Serie"
    )


def test_winners_who_tie_share_the_card(client, club):
    typed(club, SECOND, Tom=48, Mia=48, Udo=0)
    assert cards(client.get(club.view))[0] == "Tagessieg am 26.12. | Mia und Tom | je 48 Punkte"


def test_series_bear_their_date_everywhere_and_keep_their_number_in_files(client, club):
    typed(club, SECOND, Udo=144, Tom=0, Lena=0)
    club.seat(SECOND, ("Udo", "Tom", "Mia"))
    for ending in ("", "/rahmen", "/anzeige"):
        assert "2. Serie vom 26.12.2026" in words(client.get(club.view + ending))
    player = words(client.get(club.player_page("Udo")))
    for name in ("Serie vom 19.12.2026, Tisch 2", "1. Serie vom 26.12.2026, Tisch 1"):
        assert name in player
    assert (
        "Platz;Name;Serie 1 (19.12.2026);Serie 2 (26.12.2026);Serie 3 (26.12.2026);Serien;"
        in download(client, f"{club.view}/tabelle.csv").decode()
    )
    club.competitions.change_series(club.token, 3, closed=True)
    [printed] = pages(download(client, f"{club.view}/tabelle.pdf?datum={SECOND}"))
    assert "2. Serie vom 26.12.2026, Tisch 1 fehlt" in printed
    assert "1. Serie 2. Serie" in printed


def test_the_chosen_date_has_a_segment_beside_the_last(client, club):
    for date in (SECOND, "2027-01-02"):
        typed(club, date, Udo=24, Tom=0, Lena=0)
    assert "Gesamt Spieltag 02.01. Frühere Spieltage 26.12.2026 19.12.2026" in words(
        client.get(club.view)
    )
    chosen = client.get(f"{club.view}?datum={FIRST}")
    assert 'aria-current="true">Spieltag 19.12.' in chosen.text


@pytest.mark.parametrize(
    ("ranks", "path"),
    [
        ((9, 5, 1), "M0 20 32 10 64 0h0"),
        ((2, 1), "M0 12 64 8h0"),
        ((3, 3), "M0 10 64 10h0"),
        ((None, None, 7), "M64 10h0"),
    ],
)
def test_the_line_rises_with_the_place(ranks, path):
    assert movement(Trend(ranks)).path == path


def test_who_rises_into_the_public_top_is_not_called_new(client, club):
    typed(club, SECOND, Udo=144, Tom=0, Lena=0)
    client.patch(f"/api/v1/competitions/{club.token}", json={"public": {"top": 1}})
    assert changes(client.get(club.view)) == {"Udo": "unter die Ersten gestiegen"}
