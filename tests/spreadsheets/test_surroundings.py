"""Tables among other things: further tables, sums without a word, and what a template prepares."""

import datetime
import random

import pytest

from app.spreadsheets.importing import read_as_evenings, read_as_list, sheets_of
from app.spreadsheets.limits import FOR_A_GROUP
from app.spreadsheets.reading import COUNTING_NAMES, NUMBERS_NAMES, ROLE_NAMES, Choices
from tests.spreadsheets.samples import as_csv
from tests.spreadsheets.test_habits import (
    DATED,
    THREE,
    as_list,
    evenings,
    in_a_group,
    kinds,
    sheet,
    totals,
)
from tests.tiers import draws

# Each of these has four games, which come to 56, -40 and 27.
GAMES = "1;36;;|2;;-40;|3;20;;|4;;;27"
UNNUMBERED = "Anke;Boris;Cem|36;;|;-40;|20;;|;;27"
BY_NAME = "Anke;36|Boris;-18|Anke;20|Boris;-22|Cem;27"
RESULTS = "4.12.25;310;-85;120|8.1.26;205;70;|15.1.26;140;0;300"
EVENINGS = [("04.12.25", 310, -85, 120), ("08.01.26", 205, 70), ("15.01.26", 140, 0, 300)]
ACROSS = "Anke;310;205;140|Boris;-85;70;0|Cem;120;;300"
DATES = "4.12.25;8.1.26;15.1.26"

LISTS = {
    "prepared rows of zeros": THREE + GAMES + "|5;0;0;0" * 20,
    "prepared rows of totals": THREE + "1;36;0;0|2;36;-40;0|3;56;-40;0" + "|4;56;-40;27" * 20,
    "prepared rows by name": "Spieler;Spielwert;Gewonnen|Anke;36;ja|Boris;20;nein|Anke;20;ja"
    "|Cem;27;ja" + "|;0;" * 20,
    "entry and total for each": ";Anke;;Boris;;Cem;|Nr;Spiel;Stand;Spiel;Stand;Spiel;Stand"
    "|1;36;36;;0;;0|2;;36;-40;-40;;0|3;20;56;;-40;;0|4;;56;;-40;27;27",
    "won and lost points for each": ";Anke;;Boris;;Cem;|Nr;gewonnen;verloren;gewonnen;verloren;"
    "gewonnen;verloren|1;36|2;;;;40|3;20|4;;;;;27",
    "plus and minus in the titles": "Anke +;Anke -;Boris +;Boris -;Cem +;Cem -|36|;;;40|20|;;;;27",
    "won and lost points by name": "Spieler;gewonnen;verloren|Anke;36|Boris;;40|Anke;20|Cem;27",
    "crosses": "Punkte;Anke;Boris;Cem|36;x|-40;;x|20;x|27;;;x",
    "initials of the declarers": "Spieler;Punkte;Anke;Boris;Cem|A;36;36;0;0|B;-40;36;-40;0"
    "|A;20;56;-40;0|C;27;56;-40;27",
    "columns for a chart": "Anke;Boris;Cem;Kurve A;Kurve B;Kurve C|36;;;36;0;0|;-40;;36;-40;0"
    "|20;;;56;-40;0|;;27;56;-40;27",
    "a sum for each round": THREE + "1;36;;|2;;-40;|Runde 1;36;-40;0|3;20;;|4;;;27"
    "|Runde 2;56;-40;27",
    "a sum by any name": ";Anke;Boris;Cem|Spiel 1;36|Spiel 2;;-40|Spiel 3;20|Spiel 4;;;27"
    "|Abrechnung;56;-40;27",
    "places below a bare sum": UNNUMBERED + "|56;-40;27|1;3;2",
    "start numbers": THREE + "Start-Nr.;12;7;33|" + GAMES,
    "a ranking below": THREE + GAMES + "||Platz;Name;Punkte|1;Anke;56|2;Cem;27|3;Boris;-40",
    "a legend below": UNNUMBERED + "||Karo;9|Herz;10|Pik;11|Grand;24",
    "the second half beside": "Nr;Anke;Boris;Cem;;Nr;Anke;Boris;Cem|1;36;;;;3;20|2;;-40;;;4;;;27",
    "money beside": "Nr;Anke;Boris;Cem;;Nr;Anke;Boris;Cem|1;36;;;;1;18|2;;-40;;;2;;-20"
    "|3;20;;;;3;10|4;;;27;;4;;;13",
    "wins and losses in columns of their own": "Gewinn;Verlust;Anke;Boris;Cem|36;;36|;40;;-40"
    "|20;;20|27;;;;27",
    "a 1 for each game beside the entries": "Anke;G;V;Boris;G;V;Cem;G;V|36;1|;;;-40;;1|20;1"
    "|;;;;;;27;1",
    "totals with games counted by any title": "Anke;+;-;Boris;+;-;Cem;+;-|36;1|;;;-40;;1|56;2"
    "|;;;;;;27;1",
    "Schneider as a mark and as a player": "Schneider;Anke;Boris;Schneider|x;36|;;-40|;20|;;;27",
    "Bock twice, with his totals": "Anke;Bock;Cem;;Anke;Bock;Cem|36;;;;36;0;0|;-40;;;36;-40;0"
    "|20;;;;56;-40;0|;;27;;56;-40;27",
    "a player called Stand": UNNUMBERED.replace("Cem", "Stand"),
    "a player called Wert": UNNUMBERED.replace("Boris", "Wert"),
    "a player called Name": UNNUMBERED.replace("Anke", "Name"),
}


@pytest.mark.parametrize("name", LISTS)
def test_only_the_games_count(name):
    found = as_list(LISTS[name])
    assert (found.reading.error, found.reading.questions, found.reading.differences) == (
        None,
        (),
        (),
    )
    assert (totals(found), kinds(found)) == ([56, -40, 27], "value value value value")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "Bis;Mal;Anke;Boris;Cem|18;1;86|22;2;40;-170;40|18;2;;;122|20;1;;70",
            [126, -100, 162],
        ),
        ("Mal;Anke;Boris;Cem|3;-30;;-30|2;;;-48|3;;-72;-72", [-30, -72, -150]),
        ("Name;Wert;Gewonnen;Punkte|Anke;30;ja;60|Boris;18;ja;18|Cem;24;ja;24", [60, 18, 24]),
        ("Anke;Bock;Tag|36;36;|;;40|;72;72", [36, 108, 112]),
        ("Anke;Boris;Cem;Dana|1;0;0;0|2;-2;0;0|3;0;1;0|0;0;0;2", [6, -2, 1, 2]),
        ("Nr;Anke;Boris;Cem;Tag|1;36|2;;-40|3;;;27|Summe;36;-40;27;0", [36, -40, 27, 0]),
        ("A;B;C|60;-30;-30|36;18;-54|9;-9;0|-31;71;-40|5;53;-58|-18;30;-12", [-18, 30, -12]),
    ],
)
def test_the_players_columns_are_found_in_other_scorings(rows, expected):
    found = as_list(rows)
    assert (totals(found), found.reading.questions) == (expected, ())


def test_totals_by_name_below_the_deals_are_compared():
    found = as_list(f"Spieler;Punkte|{BY_NAME}|Auswertung|Anke;56|Boris;-40|Cem;27")
    assert (totals(found), found.reading.sums_agree) == ([56, -40, 27], True)


def test_running_totals_may_begin_anew_with_the_second_series():
    series = THREE + "1;36;;|2;;-40;|3;56;;|4;;;27|5;;-17;|6;;;73|7;74;;"
    assert totals(as_list(f"{series}|{series}")) == [148, -34, 146]


@pytest.mark.parametrize(
    "rows",
    [
        (
            "Nr;Wert;Platz 1;;;Platz 2;;;Platz 3|;Name;Anke;;;Boris;;;Cem|;Start-Nr.;12;;;7;;;33"
            "|;;;gew.;verl.;;gew.;verl.;;gew.;verl."
            "|1;36;36;1|2;40;;;;-40;;1|3;20;56;2|4;27;;;;;;;27;1"
            "|Summe;;56;2;0;-40;0;1;27;1;0"
            "|Spiele x 50;;100;;;-50;;;50|Zwischensumme;;156;;;-90;;;77"
            "|Gegner x 40;;40;;;0;;;40|Endergebnis;;196;;;-90;;;117"
        ),
        f"{THREE}{GAMES}|Game points;56;-40;27|Won;2;0;1|Lost;0;1;0|Final score;196;-90;117",
        UNNUMBERED + "|56;-40;27;Summe|2;0;1;gewonnen|0;1;0;verloren|196;-90;117;Endergebnis",
    ],
)
def test_seeger_footers_agree(rows):
    found = as_list(rows)
    assert (totals(found), found.reading.sums_agree) == ([196, -90, 117], True)


GROUPS = {
    "prepared dates": DATED + RESULTS + "|22.1.26;0;0;0|29.1.26;0;0;0",
    "sums of years and months": DATED + "4.12.25;310;-85;120|2025;310;-85;120|8.1.26;205;70;"
    "|15.1.26;140;0;300|Januar;345;70;300",
    "a bare total after each evening": DATED + "4.12.25;310;-85;120|;310;-85;120|8.1.26;205;70;"
    "|;515;-15;120|15.1.26;140;0;300|;655;-15;420",
    "a ranking below": DATED + RESULTS + "||Anke;655|Cem;420|Boris;-15",
    "records below": DATED + RESULTS + "|Bester Abend;310;70;300|Dabei;3;3;2",
    "years side by side": "Datum;Anke;Boris;Cem;;Datum;Anke;Boris;Cem"
    "|4.12.25;310;-85;120;;8.1.26;205;70|;;;;;15.1.26;140;0;300",
    "results side by side": "4.12.25;;;8.1.26;;;15.1.26|Name;Punkte;;Name;Punkte;;Name;Punkte"
    "|Anke;310;;Anke;205;;Anke;140|Boris;-85;;Boris;70;;Boris;0|Cem;120;;;;;Cem;300",
    "a wider table below": "Name;4.12.25;Summe|Anke;310;310|Boris;-85;-85|Cem;120;120"
    "|Name;8.1.26;15.1.26;Summe|Anke;205;140;345|Boris;70;0;70|Cem;;300;300",
    "dates over numbers": f";{DATES}|Name;1. Spieltag;2. Spieltag;3. Spieltag|{ACROSS}",
    "dates over hosts": f"Datum;{DATES}|Ort;Linde;Krug;Linde|{ACROSS}",
    "counts and sums below": f"Name;{DATES}|{ACROSS}|Spieler;3;2;3|Alle;345;275;440",
    "a player called Stand": f"Name;{DATES}|{ACROSS}".replace("Cem", "Stand"),
    "series and their sums": ";4.12.25;;;8.1.26;;;15.1.26|Name"
    + ";1. Serie;2. Serie;Summe" * 3
    + "|Anke;300;10;310;200;5;205;140;;140|Boris;-90;5;-85;70;;70;0;0;0|Cem;120;;120;;;;1;299;300",
    "series in each row": "Datum;Name;Serie 1;Serie 2|4.12.25;Anke;300;10|4.12.25;Boris;-85"
    "|4.12.25;Cem;60;60|8.1.26;Anke;205|8.1.26;Boris;70|15.1.26;Anke;140|15.1.26;Boris;0"
    "|15.1.26;Cem;1;299",
    "no header": "4.12.25;Anke;310|4.12.25;Boris;-85|4.12.25;Cem;120|8.1.26;Anke;205"
    "|8.1.26;Boris;70|15.1.26;Anke;140|15.1.26;Boris;0|15.1.26;Cem;300",
    "a sum for each date": "Datum;Name;Punkte|20251204;Anke;310|;Boris;-85|;Cem;120|;Summe;345"
    "|20260108;Anke;205|;Boris;70|;;275|20260115;Anke;140|;Boris;0|;Cem;300",
}


@pytest.mark.parametrize("name", GROUPS)
def test_only_the_evenings_count(name):
    reading = in_a_group(GROUPS[name])
    assert (reading.error, reading.questions, reading.differences) == (None, (), ())
    assert evenings(reading) == EVENINGS


@pytest.mark.parametrize(
    "rows",
    [
        f"8.1.26|{THREE}{GAMES}|15.1.26|Nr;Anke;Boris;Cem;Dana|1;;;;48|2;18|3;;20|4;;;22|5;;;;24",
        (
            "8.1.26|Anke;Boris;Cem;Wert|36;;;36|;-40;;20|20;;;20|;;27;27|15.1.26"
            "|Anke;Boris;Cem;Dana;Wert|;;;48;48|18;;;;18|;20;;;20|;;22;;22|;;;24;24"
        ),
        (
            "8.1.26;;;;15.1.26|Anke;Boris;Cem;;Anke;Boris;Cem;Dana|36;;;;;;;48|;-40;;;18|20;;;;;20"
            "|;;27;;;;22|;;;;;;;24"
        ),
    ],
)
def test_a_later_list_may_have_more_players(rows):
    assert evenings(in_a_group(rows)) == [("08.01.26", 56, -40, 27), ("15.01.26", 18, 20, 22, 72)]


def test_the_result_is_the_one_with_bonuses_and_the_first_name_comes_first():
    rows = "Datum;Name;Vorname;Punkte;gew.;verl.;Gesamt|8.1.26;Ott;Anke;500;9;2;910"
    (evening,) = in_a_group(rows).evenings
    assert evening.totals == {"Anke Ott": 910}


@pytest.mark.parametrize(
    ("rows", "about", "text"),
    [
        (DATED + RESULTS + "|22.1.62;1;2;3", "date", "Zeile 5: „22.1.62“ liegt weit"),
        (f"Skat am 1.2.26|{DATED}{RESULTS}|31.2.26;1;2;3", "date", "Zeile 6: „31.2.26“ ist kein"),
        (f"Name;4.12.25;8,1,26;15.1.26|{ACROSS}", "roles", "Spalte C hat Punkte, aber kein Datum"),
        ("8.1.26|Anke;Boris;Cem;Anke;Boris;Cem|36|;;;;40|;;27", "roles", "Zeile 4: Die Zahl 40"),
    ],
)
def test_points_that_have_no_place_are_asked_about(rows, about, text):
    (question,) = in_a_group(rows).questions
    assert (question.about, question.text[: len(text)]) == (about, text)


def test_a_column_without_a_date_can_be_given_one():
    rows = f"Name;4.12.25;8,1,26;15.1.26|{ACROSS}"
    reading = in_a_group(rows, roles={2: "evening"}, date=datetime.date(2026, 1, 8))
    assert (evenings(reading), reading.questions) == (EVENINGS, ())


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Kasse", DATED + "4.12.25;30;50;20|8.1.26;30;50;"),
        ("Tabelle2", DATED + "4.12.25;1;3;2|8.1.26;1;2;"),
        ("Tabelle2", "Datum;Einnahme;Ausgabe;Bestand|4.12.25;25;;25|8.1.26;;8;17"),
        ("Tabelle2", "Name;Geburtstag;Beitrag|Anke;3.4.1955;24|Boris;5.6.1958;24"),
        ("Tabelle2", "Name;8.1.26;15.1.26|Anke;205;140|Boris;70;0|Cem;;300"),
    ],
)
def test_a_workbooks_other_sheets_do_not_count(name, rows):
    sheets = [sheet(DATED + RESULTS, "Tabelle1", "Skat.ods"), sheet(rows, name, "Skat.ods")]
    first, second = read_as_evenings(sheets, {}, "plain")
    assert evenings(first, second) == EVENINGS
    assert second.notes[0].startswith(f"Das Blatt „{name}“")


def test_an_overview_adds_only_the_evenings_that_have_no_list():
    contents = {"Jahr": DATED + "4.12.25;310;-85;120|8.1.26;196;-90;117", "8.1.26": THREE + GAMES}
    sheets = [sheet(rows, name, "Skat.ods") for name, rows in contents.items()]
    readings = read_as_evenings(sheets, {}, "plain")
    assert evenings(*readings) == [("04.12.25", 310, -85, 120), ("08.01.26", 56, -40, 27)]


def test_a_table_whose_empty_cells_would_take_too_long_is_refused():
    names = [f"Gast {number}" for number in range(1000)]
    rows = [["Datum", *names], ["8.1.26", *range(100, 1100)], *[["15.1.26", 30, 40]] * 1500]
    sheets = sheets_of(as_csv(rows), limits=FOR_A_GROUP)
    (reading,) = read_as_evenings(sheets, {}, "plain")
    assert reading.error.message.startswith("Die Tabelle hat zu viele Zeilen und Spalten")


def test_shuffled_cells_and_any_choices_give_a_reading_or_an_error():
    tables = [*LISTS.values(), *GROUPS.values()]
    for seed in range(draws(600)):
        rng = random.Random(seed)
        rows = [
            row.split(";") for row in "|".join(rng.sample(tables, rng.randint(1, 2))).split("|")
        ]
        for _ in range(rng.choice([0, 2, 10])):
            row = rng.choice(rows)
            row[rng.randrange(len(row))] = rng.choice(rng.choice(rows))
        choices = Choices(
            header=rng.choice([None, None, 1, 2, 30]),
            roles={rng.randrange(8): rng.choice(list(ROLE_NAMES)) for _ in range(rng.randrange(3))},
            numbers=rng.choice([None, *NUMBERS_NAMES]),
            counting=rng.choice([None, *COUNTING_NAMES]),
            evening=rng.choice([None, 0, 1, 9]),
        )
        sheets = sheets_of(as_csv(rows))
        found = read_as_list(sheets, {0: choices})
        assert bool(found.result) != bool(found.reading.error), seed
        (reading,) = read_as_evenings(sheets, {0: choices}, "plain")
        assert bool(reading.evenings) != bool(reading.error), seed
