import datetime

import pytest

from app.web.competitions.pages.organiser import seating
from tests.web.competitions.organiser.conftest import NAMES, Fields

GAME = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}


def names_at(series):
    return [[player.name for player in table.players] for table in series.tables]


def test_the_home_page_always_names_the_next_step(organiser):
    assert "Erste Serie setzen" in organiser.get().text
    organiser.seat()
    assert "Listen verteilen" in organiser.get().text
    organiser.phone(GAME)
    assert "1 von 4 Spielen" in organiser.get().text
    for table in (1, 2):
        for _ in range(3):
            organiser.phone({"kind": "passed"}, table)
    assert "Serie 1 abschließen" in organiser.get().text
    organiser.post("/serie/1/abschliessen", {})
    assert "Ergebnis drucken" in organiser.get().text


def test_a_form_sent_twice_seats_one_series_of_those_ticked(organiser):
    form = organiser.form("/serie/neu")
    form.setlist("present", [organiser.ids[name] for name in NAMES[1:]])
    for _ in range(2):
        sent = organiser.post("/serie/neu", form, date="1.10.2026", seating="standing")
        assert organiser.led_to(sent) == "/serie/1?erledigt=gelost"
    (series,) = organiser.stored.series
    assert series.date == datetime.date(2026, 10, 1)
    assert sorted(name for table in names_at(series) for name in table) == NAMES[1:]


def test_the_next_series_expects_the_same_players_and_latecomers(organiser):
    organiser.post("/serie/neu", present=[organiser.ids[name] for name in NAMES[1:]])
    organiser.post(f"/teilnehmer/{organiser.ids['Bernd']}", left="y")
    organiser.post("/teilnehmer", players="Hilde")
    ticked = organiser.form("/serie/neu").getlist("present")
    assert ticked == [organiser.ids[name] for name in [*NAMES[2:], "Hilde"]]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"present": ["unknown"]}, "mindestens 3 anwesend"),
        ({"date": "31.2.2026"}, "Diesen Tag gibt es im Kalender nicht"),
        ({"date": ""}, "Datum: Bitte"),
        ({"seating": "x"}, "Möglich sind Auslosen"),
    ],
)
def test_a_bad_plan_seats_nobody(organiser, changes, message):
    response = organiser.post("/serie/neu", **changes)
    assert (response.status_code, organiser.stored.series) == (422, ())
    assert message in response.text


def test_seating_by_hand(organiser):
    form, ids = Fields(organiser.post("/serie/neu", seating="hand").text).sent, organiser.ids
    for name, table in zip(NAMES, "2121212", strict=True):
        form[f"table-{ids[name]}"] = table
    form[f"seat-{ids['Gustav']}"] = "1"
    for field, typed, message in [
        (f"table-{ids['Anna']}", "", "Anna: Bitte die Nummer des Tisches"),
        (f"seat-{ids['Anna']}", "6", "Anna: Möglich sind die Plätze 1 bis 5"),
        (f"seat-{ids['Anna']}", "1", "Gustav: Auf diesem Platz sitzt schon Anna"),
        (f"table-{ids['Bernd']}", "2", "Tisch 1: Am Tisch sitzen 3 bis 5 Spieler, nicht 2"),
    ]:
        refused = organiser.post("/serie/neu", form, **{field: typed})
        assert message in refused.text
        assert Fields(refused.text).sent[field] == typed
    back = Fields(organiser.post("/serie/neu", form, back="").text).sent
    assert (back[f"seat-{ids['Gustav']}"], len(back.getlist("present"))) == ("1", 7)
    organiser.led_to(organiser.post("/serie/neu", form))
    wanted = [["Bernd", "Dieter", "Frieda"], ["Gustav", "Anna", "Carla", "Emil"]]
    assert names_at(organiser.stored.series[0]) == wanted
    again = Fields(organiser.post("/serie/1/setzen").text).sent
    organiser.led_to(organiser.post("/serie/1/setzen", again))
    assert [names_at(series) for series in organiser.stored.series] == [wanted]


def test_a_thousand_players_are_seated_by_hand(organiser, store):
    store.competitions.add_players(organiser.token, [f"Spieler {n}" for n in range(993)])
    form = Fields(organiser.post("/serie/neu", seating="hand").text).sent
    for index, player in enumerate(form.getlist("present")):
        form[f"table-{player}"] = str(index // 4 + 1)
    organiser.led_to(organiser.post("/serie/neu", form))
    assert len(organiser.stored.series[0].tables) == 250


def test_results_go_only_with_a_tick(organiser):
    organiser.seat()
    form = organiser.form("/serie/1/setzen")
    organiser.phone(GAME)
    assert organiser.post("/serie/1/setzen", form, seating="draw").status_code == 409
    assert organiser.post("/serie/1/loeschen", {}).status_code == 409
    assert organiser.result().played == 1
    organiser.led_to(organiser.post("/serie/1/loeschen", {}, with_results="on"))
    assert organiser.stored.series == ()


def test_a_closed_series_takes_deals_again_once_reopened(organiser):
    organiser.seat()
    organiser.post("/serie/1/abschliessen", {})
    assert organiser.phone(GAME).status_code == 423
    assert "Serie wieder öffnen" in organiser.get("/serie/1").text
    organiser.post("/serie/1/oeffnen", {})
    assert organiser.phone(GAME).status_code == 201


def test_closing_from_the_overview_names_the_way_back(organiser):
    organiser.seat()
    closed = organiser.post("/serie/1/abschliessen", {"home": ""})
    assert "wieder öffnen" in organiser.get(organiser.led_to(closed)).text


def test_a_refusal_leads_back_to_the_competition(organiser, client):
    organiser.seat()
    organiser.phone(GAME)
    refused = organiser.post("/serie/1/loeschen", {})
    assert refused.status_code == 409
    assert f'href="/turnier/{organiser.token}">Zurück zum Turnier' in refused.text
    assert "Zurück zum Turnier" not in client.get(f"/turnier/{'0' * 32}").text


def test_a_series_gets_another_date(organiser):
    organiser.seat()
    assert organiser.post("/serie/1/aendern", date="morgen").status_code == 422
    organiser.led_to(organiser.post("/serie/1/aendern", date="2026-03-01"))
    assert organiser.result().list.date == datetime.date(2026, 3, 1)


@pytest.mark.parametrize(
    ("now", "proposed"),
    [("02-20T12", "03-01"), ("03-01T21", "03-01"), ("03-02T00", "03-01"), ("03-02T09", "03-02")],
)
def test_an_evening_keeps_its_date_past_midnight(organiser, monkeypatch, now, proposed):
    organiser.seat()
    organiser.post("/serie/1/aendern", date="2026-03-01")
    monkeypatch.setattr(seating, "now", lambda: datetime.datetime.fromisoformat(f"2026-{now}:30"))
    assert f'value="2026-{proposed}"' in organiser.get("/serie/neu").text


def test_the_released_form_for_a_substitute_still_works(organiser):
    organiser.seat()
    organiser.post("/teilnehmer", players="Hilde")
    ids, path = organiser.ids, "/serie/1/tisch/2"
    refused = organiser.post(path, leaves=ids["Emil"])
    assert "Am Tisch sitzen 3 bis 5 Spieler" in refused.text
    change = {"leaves": ids["Emil"], "joins": ids["Hilde"]}
    assert "ob an diesem Tisch schon gespielt wurde" in organiser.post(path, **change).text
    assert organiser.result(2).list.players == ("Emil", "Frieda", "Gustav")
    organiser.led_to(organiser.post(path, **change, played="nein"))
    assert organiser.result(2).list.players == ("Hilde", "Frieda", "Gustav")
    organiser.led_to(organiser.post(path, leaves=ids["Hilde"], joins=ids["Emil"], played="ja"))
    assert organiser.result(2).list.players == ("Hilde", "Frieda", "Gustav", "Emil")
