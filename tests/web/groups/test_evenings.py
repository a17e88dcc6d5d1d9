"""The tab `Abende`, and an evening's page."""

import datetime

import pytest

from app.clock import today
from tests.store.groups.samples import THREE, Circle
from tests.web.visiting import words


@pytest.fixture
def circle(app, store):
    circle = Circle(store)
    circle.type_in("2025-12-18", Lena=100, Tom=-20, Mia=0)
    circle.play("2026-03-05", THREE, (0, 48), (1, -20))
    circle.play("2026-03-12", ["Tom", "Mia", "Ole"], (0, 120), (2, 144))
    return circle


def test_the_latest_year_shows_its_evenings_with_their_winners_the_latest_first(client, circle):
    page = words(client.get(f"/runde/{circle.token}/abende"))
    assert "Abend starten" in page
    assert "2 Abende im Jahr 2026 12. Mär Ole gewinnt" in page
    assert "5. Mär Lena gewinnt Donnerstag · 3 Spieler · 2 Spiele" in page
    assert "nur Summen" in words(client.get(f"/runde/{circle.token}/abende?jahr=2025"))
    assert "keinen Abend" in words(client.get(f"/runde/{circle.token}/abende?jahr=1999"))


def test_many_evenings_come_in_pages(client, circle):
    for days in range(60):
        circle.type_in(str(datetime.date(2020, 1, 1) + datetime.timedelta(days)), Udo=days)
    address = f"/runde/{circle.token}/abende?jahr=ewig"
    assert "Frühere Abende" in words(client.get(address))
    assert words(client.get(f"{address}&seite=2")).count("Udo gewinnt") == 3


def test_an_evening_ranks_its_guests_and_names_the_new_places_in_the_year(client, circle):
    circle.play("2026-03-19", THREE, (2, 264))
    page = words(client.get(f"/runde/{circle.token}/abend/2026-03-12"))
    evening, _, year = page.partition("Tabelle 2026 nach diesem Abend")
    assert "1 Ole (Gast) 1 gewonnen · 0 verloren 144 2 Tom" in evening
    assert "1 Tom ▲ 2 2 Abende 80 2 Lena ▼ 1 1 Abend 48 3 Mia" in year
    assert "Ole" not in year


def test_tonight_has_a_leader_and_no_winner_yet(client, circle):
    circle.play(str(today()), THREE, (1, 24))
    assert "Tom führt Heute" in words(client.get(f"/runde/{circle.token}/abende"))


def test_each_link_gets_its_own_links_to_the_lists(client, circle):
    free = circle.play("2026-04-02", THREE, (0, 48))
    paid = circle.play("2026-04-02", THREE, (0, 48), rules={"stake_cents": 1})
    writer = client.get(f"/runde/{circle.token}/abend/2026-04-02").text
    reader = client.get(f"/runde/{circle.open().view_token}/abend/2026-04-02").text
    assert free.edit_token in writer
    assert paid.edit_token in writer
    assert free.view_token in reader
    secrets = (circle.token, free.edit_token, paid.edit_token, paid.view_token)
    assert not [secret for secret in secrets if secret in reader]


@pytest.mark.parametrize("date", ["2026-03-06", "2026-13-01", "gestern"])
def test_a_day_without_an_evening_says_so(client, circle, date):
    response = client.get(f"/runde/{circle.token}/abend/{date}")
    assert (response.status_code, "keinen Abend" in response.text) == (404, True)
