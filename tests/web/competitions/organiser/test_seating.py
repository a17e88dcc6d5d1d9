"""Mates at one table, seating by the season's table, and the form's ticks."""

import datetime
import html
import re

import pytest

from app.documents.competition import SeriesPlan
from app.rules.adjustments import Adjustment
from app.store.competitions import desk
from app.web.competitions.pages.organiser import seating
from tests.web.competitions.organiser.conftest import NAMES
from tests.web.competitions.organiser.test_series import GAME, names_at

DAY = datetime.date(2026, 3, 1)
TOGETHER = "Hier sitzen Spieler"
IMPOSSIBLE = "lässt sich nicht ganz trennen"
SEASON = "Nach Gesamtwertung setzen"


@pytest.fixture(autouse=True)
def _evening(monkeypatch):
    monkeypatch.setattr(seating, "now", lambda: datetime.datetime.fromisoformat(f"{DAY}T19:00"))


def note(organiser, names, **details):
    changes = {organiser.ids[name]: details for name in names.split()}
    organiser.store.competitions.change(organiser.token, "note", lambda it: desk.note(it, changes))


def carry_in(organiser, **points):
    for name, own in points.items():
        one = Adjustment(id=name, points=own, series=1, reason="Übertrag")
        note(organiser, name, adjustments=(one,))


def by_hand(organiser, *tables):
    plan = SeriesPlan(seating="hand", date=DAY, tables=tuple(tuple(t.split()) for t in tables))
    return organiser.store.competitions.add_series(organiser.token, plan)


def add(organiser, names):
    organiser.store.competitions.add_players(organiser.token, names.split())


def words(organiser, path="/serie/1"):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", organiser.get(path).text)).split())


def ticked(organiser, path="/serie/neu"):
    present = organiser.form(path).getlist("present")
    return " ".join(name for name, own in organiser.ids.items() if own in present)


def test_a_tandem_entered_afterwards_is_named_and_a_new_draw_separates_it(organiser):
    organiser.post("/serie/neu")
    one, other = sorted(names_at(organiser.stored.series[0])[1][:2])
    assert TOGETHER not in words(organiser)
    note(organiser, one, tandem="Asse")
    note(organiser, other, tandem="ASSE")
    page = words(organiser)
    assert f"Tisch 2: {one} und {other} (Tandem „Asse“) Seit dem Setzen" in page
    assert "werden sie getrennt. Serie 1 neu setzen" in page
    assert f"{TOGETHER} eines Tandems am selben Tisch" in page
    assert IMPOSSIBLE not in page
    assert "Tandems werden getrennt" in words(organiser, "/serie/1/setzen")
    organiser.led_to(organiser.post("/serie/1/setzen"))
    assert TOGETHER not in words(organiser)


def test_a_team_with_more_players_than_tables_is_said_to_be_inseparable(organiser):
    note(organiser, "Anna Bernd Carla", team="Buben")
    organiser.post("/serie/neu")
    page = words(organiser)
    assert f"Mannschaft „Buben“ {IMPOSSIBLE}: Es gibt nur 2 Tische für 3 Spieler." in page
    assert (page.count("(Mannschaft „Buben“)"), "werden sie getrennt" in page) == (1, False)


def test_an_inseparable_team_may_still_be_seated_better(organiser):
    note(organiser, "Anna Bernd Carla", team="Buben", tandem="Tandem 1")
    organiser.seat()
    page = words(organiser)
    assert "Tisch 1: Anna, Bernd und Carla (Mannschaft „Buben“, „Tandem 1“)" in page
    assert "werden sie getrennt, soweit es geht." in page


@pytest.mark.parametrize(
    ("tables", "way"),
    [
        (["A B E F G", "C H I J K", "D L M N O"], "Wenn Sie neu auslosen"),
        (["A B E", "C F G", "D H I", "J K L"], "Von Hand lassen sie sich trennen"),
    ],
)
def test_nothing_is_called_impossible_that_other_tables_would_allow(organiser, tables, way):
    add(organiser, " ".join(tables))
    note(organiser, "A B C D", team="Buben")
    by_hand(organiser, *tables)
    assert way in words(organiser)
    assert IMPOSSIBLE not in words(organiser)


def test_a_substitute_who_joins_his_partner_is_named(organiser):
    add(organiser, "Hilde")
    note(organiser, "Anna Hilde", tandem="Asse")
    organiser.seat()
    organiser.phone(GAME)
    organiser.store.competitions.change_seats(organiser.token, 1, 1, leaves="Bernd", joins="Hilde")
    assert "Tisch 1: Anna und Hilde" in words(organiser)
    assert "Neu setzen geht nicht mehr" in words(organiser)


def test_teams_that_cannot_be_separated_share_one_reason(organiser):
    note(organiser, "Anna Bernd Carla", team="Buben")
    note(organiser, "Dieter Emil Frieda Gustav", team="Asse")
    organiser.seat()
    page = words(organiser)
    assert f"{TOGETHER} einer Mannschaft am selben Tisch" in page
    assert "„Buben“ und „Asse“ lassen sich nicht ganz trennen" in page
    assert page.count("Es gibt nur") == page.count("2 Tische für jeweils 3 bis 4 Spieler.") == 1


def test_clubmates_get_one_line_but_none_at_their_own_evening(organiser):
    organiser.seat()
    note(organiser, "Emil Frieda", club="Pik As")
    assert "An Tisch 2 sitzen Spieler desselben Vereins zusammen." in words(organiser)
    assert TOGETHER not in words(organiser)
    note(organiser, " ".join(NAMES[1:]), club="Pik As")
    assert "desselben Vereins" not in words(organiser)


def test_points_carried_in_seat_the_first_series_whatever_the_minimums(organiser, store):
    store.competitions.change_terms(organiser.token, {"minimum_series": 9, "minimum_dates": 9})
    carry_in(organiser, Gustav=900, Frieda=800, Emil=700, Dieter=600, Carla=500, Bernd=400)
    note(organiser, "Gustav Frieda", tandem="Asse")
    assert SEASON not in words(organiser, "/serie/neu")
    organiser.post("/serie/neu", seating="standing")
    (series,) = organiser.stored.series
    assert series.seating == "season"
    assert names_at(series) == [["Gustav", "Emil", "Dieter", "Carla"], ["Frieda", "Bernd", "Anna"]]
    assert organiser.form("/serie/1/setzen")["seating"] == "standing"


def test_the_season_is_offered_where_it_differs_and_reseating_keeps_it(organiser):
    by_hand(organiser, "Anna Bernd Carla Dieter", "Emil Frieda Gustav")
    organiser.phone(GAME)
    assert SEASON not in words(organiser, "/serie/neu")
    carry_in(organiser, Gustav=900)
    assert SEASON in words(organiser, "/serie/neu")
    organiser.led_to(organiser.post("/serie/neu", seating="season"))
    assert organiser.form("/serie/2/setzen")["seating"] == "season"
    organiser.led_to(organiser.post("/serie/2/setzen"))
    assert names_at(organiser.stored.series[1])[0][:2] == ["Gustav", "Bernd"]
    organiser.led_to(organiser.post("/serie/2/setzen", seating="standing"))
    assert names_at(organiser.stored.series[1])[0][0] == "Bernd"


def test_without_a_season_s_table_the_lot_decides(organiser):
    sent = organiser.post("/serie/neu", seating="season")
    assert organiser.led_to(sent) == "/serie/1?erledigt=gelost"


def test_the_first_series_ticks_those_from_the_door(organiser):
    note(organiser, "Anna", present_on=DAY - datetime.timedelta(days=7))
    assert ticked(organiser) == " ".join(NAMES)
    assert "Angehakt sind alle Teilnehmer." in words(organiser, "/serie/neu")
    note(organiser, "Bernd Carla Emil", present_on=DAY)
    assert ticked(organiser) == "Bernd Carla Emil"
    assert "wer am Einlass abgehakt wurde" in words(organiser, "/serie/neu")


def test_a_later_series_ticks_latecomers_and_nobody_who_went_home(organiser):
    note(organiser, "Bernd Carla Dieter Emil Frieda", present_on=DAY)
    by_hand(organiser, "Bernd Carla Dieter Emil Frieda")
    organiser.phone(GAME)
    organiser.store.competitions.change_seats(organiser.token, 1, 1, leaves="Frieda")
    note(organiser, "Anna", present_on=DAY)
    note(organiser, "Emil", present_on=None)
    assert ticked(organiser) == "Anna Bernd Carla Dieter"
    assert (
        "saß (Serie 1). Dazugekommen: Anna. "
        "Am Einlass nicht mehr abgehakt und darum nicht dabei: Emil."
    ) in words(organiser, "/serie/neu")


def test_a_door_that_knows_only_a_latecomer_unticks_nobody(organiser):
    by_hand(organiser, "Dieter Emil Frieda Gustav")
    note(organiser, "Anna", present_on=DAY)
    assert ticked(organiser) == "Anna Dieter Emil Frieda Gustav"


def test_who_is_seated_past_the_door_stays_ticked(organiser):
    note(organiser, "Anna Bernd Carla", present_on=DAY)
    organiser.post("/serie/neu", present=[organiser.ids[name] for name in NAMES[:4]])
    assert ticked(organiser) == "Anna Bernd Carla Dieter"


def test_seating_leaves_an_unused_door_alone(organiser):
    organiser.post("/serie/neu")
    assert {player.present_on for player in organiser.stored.roster} == {None}


def test_reseating_keeps_the_seated_and_names_who_has_come_since(organiser):
    by_hand(organiser, "Dieter Emil Frieda")
    note(organiser, "Anna", present_on=DAY)
    assert ticked(organiser, "/serie/1/setzen") == "Dieter Emil Frieda"
    assert "abgehakt, aber ohne Platz: Anna." in words(organiser, "/serie/1/setzen")
