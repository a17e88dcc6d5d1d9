"""The statistics of a list, and of a player across a competition."""

from itertools import pairwise

import pytest

from app.documents import read_list
from app.rules import score
from app.rules.statistics import record_of, running_totals
from app.web.lists.views.statistics import statistics_view
from tests.strategies import random_list
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.visiting import words

DEALS = [game(1), game(0, won=False), {"kind": "passed"}, game(1, "grand"), game(1, won=False)]


def create(client, **document):
    document = {"players": ["Lena", "Tom", "Mia"], "scoring": "seeger_fabian", **document}
    return client.post("/api/v1/lists", json=document).json["links"]


@pytest.mark.parametrize("page", ["{view}/statistik", "{edit}?ansicht=statistik"])
def test_a_list_shows_its_course_and_each_players_games(client, page):
    shown = words(client.get(page.format(**create(client, deals=DEALS))))
    assert "1 0 86 0 2 −122 126 40 3 −122 126 40 4 −122 248 40 5 −82 126 80" in shown
    assert "Alle zusammen 50 % 2 von 4 Spielen gewonnen" in shown
    assert "1 × eingepasst" in shown
    assert "Tom 67 % 2 von 3 Spielen gewonnen" in shown
    assert "Kreuz 2 1 gew. Grand 1 1 gew. Null 0" in shown
    assert "72 · Grand mit 2 ( Tom, Spiel 4 )" in shown
    assert "Mia Kein Spiel als Alleinspieler" in shown


def test_a_list_without_rows_says_what_is_missing(client):
    assert "Noch ist kein Spiel" in words(client.get(f"{create(client)['view']}/statistik"))
    totals = [{"game_points": 36 * won, "won": won, "lost": 0} for won in (2, 1, 0)]
    shown = words(client.get(f"{create(client, totals=totals)['view']}/statistik"))
    assert "nur die Summen eingetragen" in shown
    assert "Lena 100 % 2 von 2 Spielen gewonnen" in shown


def test_statistics_agree_with_the_result_and_the_chart_holds_its_labels():
    for seed in range(80):
        result = score(read_list(random_list(seed, deals=1 + seed % 40)))
        for player, (standing, totals) in enumerate(
            zip(result.players, running_totals(result), strict=True)
        ):
            record = record_of([(result, player)])
            assert totals[-1] == standing.total, seed
            assert (record.won.total(), record.lost) == (standing.won, standing.lost), seed
        [chart] = statistics_view(result)["charts"]
        labels = sorted(float(line["label"][:-1]) for line in chart["lines"])
        assert 0 <= labels[0] <= labels[-1] <= 100, seed
        assert all(below - above > 6 for above, below in pairwise(labels)), seed


def test_a_player_has_his_place_his_series_and_a_line_through_all_his_deals(client, store):
    club = Club(store).first_evening()
    club.play(club.second_series(FIRST), game(1, won=False))
    address = club.player_page("Tom")
    assert f'href="{address}"' in client.get(club.view).text
    shown = words(client.get(address))
    assert "19.12.2026 Platz 3 ▼ 2 Punkte: 36" in shown
    assert "Serie 1, Tisch 1 19.12.2026 · 2 gew. · 0 verl. 108" in shown
    assert "Serie 1, Spiel 3 +72 108 Serie 2, Spiel 1 0 108" in shown
    assert "Serie 2, Spiel 3 −72 36" in shown
    assert "67 % 2 von 3 Spielen gewonnen" in shown
    assert "72 · Grand mit 2 ( Serie 1, Spiel 3 )" in shown
    assert "In die Kasse: 0,50 €" in shown


def test_a_paper_table_counts_as_far_as_it_can(client, store):
    club = Club(store).first_evening()
    club.second_series(SECOND)
    shown = words(client.get(club.player_page("Udo")))
    assert "Gesamtwertung Platz 1 ▲ 1 Punkte: 180" in shown
    assert "Summe Serie vom 19.12.2026 +36 36 Serie vom 26.12.2026 +144 180" in shown
    assert "3 von 3 Spielen gewonnen" in shown
    assert "Grand 2 2 gew. Null 0 1 × Spielart unbekannt" in shown


def test_a_player_without_a_series_has_a_page_and_a_stranger_has_none(client, store):
    club = Club(store)
    assert "Noch ist kein Spiel eingetragen." in words(client.get(club.player_page("Tom")))
    assert client.get(f"{club.view}/spieler/niemand").status_code == 404


def test_a_player_of_many_series_costs_the_scoring_of_one_list(client, store, monkeypatch):
    club = Club(store)
    games = [game(0), game(0, "grand"), game(0, won=False), game(0, "grand"), game(0, "pik")]
    for one in games:
        club.play(club.seat(FIRST, ("Udo", "Tom", "Lena")).tables[0], game(1), one)
    page, opened, open_list = club.player_page("Udo"), [], store.open
    monkeypatch.setattr(store, "open", lambda token: opened.append(token) or open_list(token))
    shown = words(client.get(page))
    assert "4 von 5 Spielen gewonnen" in shown
    assert "Pik 1 1 gew. Kreuz 2 1 gew. Grand 2 2 gew." in shown
    assert "72 · Grand mit 2 ( Serie 2, Spiel 2 )" in shown
    assert "In die Kasse: 0,50 €" in shown
    assert opened == [club.open().series[1].tables[0].view_token]
