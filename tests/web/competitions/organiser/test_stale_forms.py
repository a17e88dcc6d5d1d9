"""Forms that were left open, or that Back has brought up again."""

import datetime
import re

import pytest

from tests.web.competitions.organiser.conftest import NAMES, Fields


def test_old_settings_save_only_what_was_changed_in_them(organiser):
    stale = organiser.form("/einstellungen")
    organiser.post("/einstellungen", best_series="3", kontra="y", loss_fee_cents="")
    led = organiser.led_to(organiser.post("/einstellungen", stale, title="Neu", ramsch="y"))
    terms = organiser.stored.terms
    assert (terms.title, terms.best_series, terms.rules.loss_fee_cents) == ("Neu", 3, ())
    assert (terms.rules.kontra, terms.rules.ramsch) == (True, True)
    assert "gilt weiter" in organiser.get(led).text


def test_the_same_setting_is_overwritten_only_after_a_question(organiser):
    stale = organiser.form("/einstellungen")
    organiser.post("/einstellungen", rounds="9", ranking="average")
    asked = organiser.post("/einstellungen", stale, rounds="6", title="Neu")
    assert asked.status_code == 409
    assert "Runden je Serie (jetzt „9“)" in asked.text
    assert (organiser.stored.terms.rounds, organiser.stored.terms.title) == (9, "Herbstskat")
    organiser.led_to(organiser.post("/einstellungen", Fields(asked.text).sent))
    terms = organiser.stored.terms
    assert (terms.rounds, terms.title, terms.ranking) == (6, "Neu", "average")


@pytest.mark.parametrize("detour", [{"rounds": "0"}, {"preset": "Kneipe"}])
def test_a_form_that_came_back_still_spares_anothers_change(organiser, detour):
    stale = organiser.form("/einstellungen")
    organiser.post("/einstellungen", title="Neu")
    again = Fields(organiser.post("/einstellungen", stale, **detour).text).sent
    organiser.led_to(organiser.post("/einstellungen", again, rounds="6"))
    assert (organiser.stored.terms.title, organiser.stored.terms.rounds) == ("Neu", 6)


def test_settings_sent_twice_do_not_clash_with_themselves(organiser):
    form = organiser.form("/einstellungen")
    for _ in range(2):
        sent = organiser.post("/einstellungen", form, title="Neu  hier", loss_fee_cents="30")
        organiser.led_to(sent)
    assert organiser.stored.terms.rules.loss_fee_cents == (30,)


def test_an_old_form_of_a_player_keeps_his_new_name(organiser):
    path = f"/teilnehmer/{organiser.ids['Anna']}"
    stale = organiser.form(path)
    organiser.post(path, name="Anne", guest="y")
    organiser.led_to(organiser.post(path, stale, left="y"))
    assert "Name (jetzt „Anne“)" in organiser.post(path, stale, name="Anni").text
    anna = organiser.stored.roster[0]
    assert (anna.name, anna.guest, anna.left) == ("Anne", True, True)


def test_an_old_form_of_a_series_keeps_its_new_date(organiser):
    organiser.seat()
    stale = organiser.form("/serie/1/aendern")
    organiser.post("/serie/1/aendern", date="2020-03-01")
    organiser.led_to(organiser.post("/serie/1/aendern", stale))
    asked = organiser.post("/serie/1/aendern", stale, date="2020-04-01")
    assert "Datum (jetzt 01.03.2020)" in asked.text
    assert organiser.stored.series[0].date == datetime.date(2020, 3, 1)


@pytest.mark.parametrize("action", ["aendern", "loeschen", "abschliessen"])
def test_a_deleted_series_form_spares_the_next_one_of_its_number(organiser, action):
    organiser.seat()
    stale = organiser.form("/serie/1" if action == "abschliessen" else "/serie/1/aendern")
    organiser.post("/serie/1/loeschen", {})
    series = organiser.seat()
    assert organiser.post(f"/serie/1/{action}", stale, date="2020-03-01").status_code == 409
    assert organiser.stored.series == (series,)


def test_back_after_the_draw_offers_no_second_series(organiser):
    path = "/serie/neu?nummer=1"
    assert f'{path}">Erste Serie setzen' in re.sub("(?s)<svg.*?</svg>", "", organiser.get().text)
    organiser.led_to(organiser.post(path))
    back = organiser.get(path).text
    assert "Serie 1 ist schon gesetzt" in back
    assert '/serie/1/setzen">Serie 1 neu setzen' in back
    assert "<form" not in back


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_seating_form_that_was_overtaken_asks_before_it_adds_a_series(organiser, by_hand):
    stale = organiser.form("/serie/neu")
    organiser.seat()
    stale.setlist("present", [organiser.ids[name] for name in NAMES[:3]])
    if by_hand:
        stale = Fields(organiser.post("/serie/neu", stale, seating="hand").text).sent
        for player in stale.getlist("present"):
            stale[f"table-{player}"] = "1"
    asked = organiser.post("/serie/neu", stale)
    assert (asked.status_code, len(organiser.stored.series)) == (409, 1)
    assert "Zusätzlich Serie 2 setzen" in asked.text
    organiser.led_to(organiser.post("/serie/neu", Fields(asked.text).sent))
    assert len(organiser.stored.series[1].tables) == 1


def test_seating_anew_asks_if_another_has_just_done_so(organiser):
    organiser.seat()
    stale, other = organiser.form("/serie/1/setzen"), organiser.form("/serie/1/setzen")
    for _ in range(2):
        organiser.led_to(organiser.post("/serie/1/setzen", other, seating="draw"))
    printed = organiser.table().view_token
    asked = organiser.post("/serie/1/setzen", stale, seating="draw")
    assert (asked.status_code, organiser.table().view_token) == (409, printed)
    organiser.led_to(organiser.post("/serie/1/setzen", Fields(asked.text).sent))
    assert organiser.table().view_token != printed


def test_a_missing_name_is_added_once_and_the_seating_form_stays(organiser):
    form = organiser.form("/serie/neu")
    ticked = [organiser.ids[name] for name in NAMES[:2]]
    typed = {"present": ticked, "date": "2030-01-02", "seating": "standing", "add": ""}
    for name, message in [("", "Bitte einen Namen"), ("anna", "gibt es zweimal")]:
        refused = organiser.post("/serie/neu", form, **typed, **{"new7-players": name})
        assert message in refused.text
        assert Fields(refused.text).sent.getlist("present") == ticked
    for _ in range(2):
        added = organiser.post("/serie/neu", form, **typed, **{"new7-players": "Hilde"})
        again = Fields(added.text).sent
        assert again.getlist("present") == [*ticked, organiser.ids["Hilde"]]
        assert (again["date"], again["seating"]) == ("2030-01-02", "standing")
    assert (len(organiser.stored.roster), organiser.stored.series) == (8, ())
    organiser.led_to(organiser.post("/serie/neu", again))
    assert sorted(organiser.result().list.players) == ["Anna", "Bernd", "Hilde"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("", "Bitte einen Namen"), (" \r\n", "Bitte einen Namen"), ("anna", "gibt es zweimal")],
)
def test_a_name_is_refused_with_its_cause_while_nobody_is_ticked(organiser, name, message):
    refused = organiser.post("/serie/neu", present=[], add="", **{"new7-players": name})
    assert (refused.status_code, message in refused.text) == (422, True)
    assert "present" not in Fields(refused.text).sent


def test_a_typed_name_is_not_passed_over_by_the_main_button(organiser):
    shown = organiser.post("/serie/neu", **{"new7-players": "Hilde", "new7-guest": "y"})
    assert "Eingetragen und angehakt: Hilde" in shown.text
    assert (organiser.stored.roster[-1].guest, organiser.stored.series) == (True, ())
