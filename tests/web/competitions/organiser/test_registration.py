"""A player's details on his page and in the roster."""

import pytest

from app.rules.adjustments import Adjustment
from app.store.competitions import desk

FOLD = '<details class="fold"{}><summary>Startnummer, Verein'


def page_of(organiser, name):
    return f"/teilnehmer/{organiser.ids[name]}"


def test_details_are_set_shown_and_taken_back(organiser):
    anna = page_of(organiser, "Anna")
    assert FOLD.format("") in organiser.get(anna).text
    typed = {"number": " 7", "club": "SC <Kiel>", "team": "A", "tandem": "3", "paid": "y"}
    form = organiser.form(anna)
    for _ in range(2):
        sent = organiser.post(anna, form, **typed, categories="Damen", own_category="Ü70")
        organiser.led_to(sent)
    shown = "Nr. 7 · SC &lt;Kiel&gt; · Mannschaft A · Tandem 3 · Damen · Ü70 · bezahlt"
    assert shown in organiser.get("/teilnehmer").text
    assert FOLD.format(" open") in organiser.get(anna).text
    other = organiser.get(page_of(organiser, "Bernd")).text
    assert '<option value="3">3: Anna</option>' in other
    assert 'name="categories" value="Ü70">' in other
    organiser.led_to(organiser.post(anna, **{name: [] for name in (*typed, "categories")}))
    first = organiser.stored.roster[0]
    assert (first.number, first.club, first.categories, first.paid) == (None, "", (), False)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sieben", "Bitte eine ganze Zahl"),
        ("0", "Möglich sind 1 bis"),
        ("7", "Die 7 hat schon Anna"),
    ],
)
def test_a_bad_start_number_is_named_and_kept(organiser, typed, message):
    organiser.post(page_of(organiser, "Anna"), number="7")
    refused = organiser.post(page_of(organiser, "Bernd"), number=typed, club="Ulm")
    assert refused.status_code == 422
    for words in (f"Startnummer: {message}", f'value="{typed}"', FOLD.format(" open")):
        assert words in refused.text
    assert organiser.stored.roster[1].club == ""


def test_an_open_form_keeps_a_payment_at_the_door(organiser):
    anna = page_of(organiser, "Anna")
    form = organiser.form(anna)
    organiser.post("/einlass/haken", {}, tick=f"{organiser.ids['Anna']} paid 1")
    assert organiser.led_to(organiser.post(anna, form, club="Kiel")).endswith("vereint")
    assert (organiser.stored.roster[0].club, organiser.stored.roster[0].paid) == ("Kiel", True)


def test_the_roster_warns_of_tandems_that_are_not_two(organiser):
    table = "Name;Tandem\nAnna;1\nBernd;1\nCarla;2\nDieter;3\nEmil;3\nFrieda;3"
    organiser.post("/teilnehmer", players=table)
    shown = organiser.get("/teilnehmer").text
    assert "Tandem 2: nur Carla" in shown
    assert "Tandem 3: 3 Spieler, Dieter, Emil, Frieda" in shown
    assert "Tandem 1:" not in shown


def test_a_number_joins_the_team_that_is_shown_under_it(organiser):
    organiser.post(page_of(organiser, "Anna"), tandem="Tandem 12", team="2")
    organiser.post(page_of(organiser, "Bernd"), tandem="12", team="Mannschaft 2")
    assert [(p.tandem, p.team) for p in organiser.stored.roster[:2]] == [("Tandem 12", "2")] * 2


def test_a_partners_name_pairs_the_two(organiser):
    anna = page_of(organiser, "Anna")
    assert "sagt nicht, mit wem" in organiser.post(anna, tandem="ja").text
    form = organiser.form(anna)
    for _ in range(2):
        organiser.led_to(organiser.post(anna, form, tandem="carla"))
    assert [p.tandem for p in organiser.stored.roster[:3]] == ["Tandem 1", "", "Tandem 1"]


def test_striking_off_a_payer_says_what_becomes_of_his_fee(organiser):
    organiser.store.competitions.change_terms(organiser.token, {"entry_fee_cents": 750})
    anna, words = page_of(organiser, "Anna"), "Startgeld von 7,50\xa0€ aus der Kasse"
    assert words not in organiser.get(anna).text
    organiser.post(anna, paid="y")
    assert words in organiser.get(anna).text


def test_start_numbers_go_to_those_without(organiser):
    organiser.post(page_of(organiser, "Gustav"), number="2")
    organiser.post(page_of(organiser, "Carla"), left="y")
    organiser.led_to(organiser.post("/teilnehmer/nummern", {}))
    assert [player.number for player in organiser.stored.roster] == [1, 3, None, 4, 5, 6, 2]
    assert "Startnummern vergeben" not in organiser.get("/teilnehmer").text


def test_the_page_sums_up_his_adjustments(organiser):
    anna = organiser.ids["Anna"]

    def adjust(it):
        for points in (-200, 50):
            desk.adjust(it, anna, Adjustment(id=str(points), points=points, reason="a"), new=True)

    organiser.store.competitions.change(organiser.token, "adjust", adjust)
    assert "2 Einträge, zusammen −150 Punkte" in organiser.get(f"/teilnehmer/{anna}").text


def test_a_table_pasted_into_the_seating_form_brings_its_details(organiser):
    table = {"new7-players": "Name;Tandem;bezahlt\nHilde;3;x\nanna;3;"}
    page = organiser.post("/serie/neu", add="", **table)
    assert "Eingetragen und angehakt: Anna und Hilde." in page.text
    anna, *_, hilde = organiser.stored.roster
    assert (anna.tandem, anna.paid, hilde.tandem, hilde.paid) == ("3", False, "3", True)


def test_a_newcomer_is_pointed_to_a_table_only_while_there_is_one(organiser):
    def notice(name):
        organiser.led_to(organiser.post("/teilnehmer", players=name))
        return organiser.get("/teilnehmer?erledigt=dazu").text

    before = notice("Hilde")
    assert "Eingetragen." in before
    assert "laufenden Serie" not in before
    organiser.seat()
    assert "laufenden Serie" in notice("Walter")
