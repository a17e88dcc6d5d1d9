"""Tables in the many shapes that people give them, and what the user can say about each."""

import datetime
import json
from itertools import product
from pathlib import Path

import pytest

from app.spreadsheets import read_file
from app.spreadsheets.importing import read_as_evenings, read_as_list, sheets_of
from app.spreadsheets.reading import ALL_EVENINGS, Choices, Sheet
from tests.spreadsheets.samples import as_csv, exported
from tests.spreadsheets.test_variants import CHANGES, DELIMITERS, ENCODINGS, combined

FILES = Path(__file__).parent / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text())
THREE = "Nr;Anke;Boris;Cem|"
DATED = "Datum;Anke;Boris;Cem|"


def sheet(rows, name="", file=""):
    (one,) = sheets_of(rows.replace("|", "\n").encode())
    return Sheet(file=file, name=name, lines=one.lines)


def as_list(rows, **choices):
    return read_as_list([sheet(rows)], {0: Choices(**choices)})


def totals(found):
    return [player.total for player in found.result.players]


def kinds(found):
    return " ".join(deal.kind for deal in found.result.list.deals)


def evenings(*readings):
    taken = (evening for one in readings if one.taken for evening in one.evenings)
    return [(f"{one.date:%d.%m.%y}", *one.totals.values()) for one in taken]


def in_a_group(rows, scoring="plain", **choices):
    return read_as_evenings([sheet(rows)], {0: Choices(**choices)}, scoring)[0]


def figures_of(name, file):
    """In the form of `expected.json`, with the names in lower case."""
    if not name.startswith("group-"):
        result = read_file(file).result
        return {
            "totals": {one.name.lower(): one.total for one in result.players},
            "game_points": {one.name.lower(): one.game_points for one in result.players},
            "date": str(result.list.date),
        }
    (reading,) = read_as_evenings(sheets_of(file), {}, "plain")
    assert (reading.error, reading.questions, reading.differences) == (None, (), ())
    results = {}
    for evening in reading.evenings:
        for player, total in evening.totals.items():
            results.setdefault(player.lower(), []).append(total)
    return {
        "totals": {player: sum(own) for player, own in results.items()},
        "evenings": {player: len(own) for player, own in results.items()},
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_figures_however_it_is_saved(name):
    lines = (FILES / name).read_text().splitlines()
    rows = [line.split(";" if ";" in lines[0] else ",") for line in lines]
    expected = json.loads(json.dumps(EXPECTED[name]).lower())
    files = {kind: as_csv(rows, *kind) for kind in product(DELIMITERS, ENCODINGS)}
    for change, changed in (CHANGES | {"combined": combined}).items():
        files |= {(change, one): as_csv(changed(rows), one) for one in DELIMITERS}
    for variant, file in files.items():
        found = figures_of(name, file)
        assert {key: found[key] for key in expected} == expected, variant


@pytest.mark.parametrize(
    ("name", "scoring", "expected"),
    [
        ("bierlachs", "bierlachs", "value value value"),
        ("bonuses-in-entries", "seeger_fabian", "passed value value value value value"),
        ("other-number-columns", "plain", "value value ramsch value ramsch"),
        ("seeger-footer", "seeger_fabian", "value value value value"),
        ("tournament-sheet", "plain", "game game game passed game"),
    ],
)
def test_the_samples_keep_their_games(name, scoring, expected):
    imported = read_file((FILES / f"{name}.csv").read_bytes())
    assert (imported.result.list.scoring, kinds(imported)) == (scoring, expected)


@pytest.mark.parametrize(
    ("rows", "expected", "deals", "note"),
    [
        (THREE + "1;30;;|2;;-27;", [30, -27, 0], "value points", "Zeile 3: Das ist kein einzelnes"),
        (THREE + "1;30;;|2;;-54;18", [30, -54, 18], "value points", "freie Punkte"),
        ("Spieler;Spielwert;Gewonnen|Tom;31;nein", [-62, 0, 0], "points", "freie Punkte"),
        (THREE + "1;60;-30;-30|2;-24;48;-24", [36, 18, -54], "points points", "ohne gewonnene"),
        (
            THREE + "1;36;;36|2;;40;|3;;72;72",
            [36, 112, 108],
            "points points points",
            "Minuszeichen",
        ),
        (THREE + "1;30;;|;Cem;Anke;Boris|2;18;;", [30, 0, 18], "value value", "reihum"),
        (THREE + "1;30;aus;|2;;18;", [30, 18, 0], "value value", "Zeile 2: Ein Wort an Stelle"),
        (THREE + "1;30;;|Pause;;;|2;;18;", [30, 18, 0], "value value", "„Nr“"),
        (
            THREE + "1;36;;|2;;-40;|Summe;36;-40;0|Strafe;-50;;|Endstand;-14;-40;0|€;1,20;-0,40;0",
            [-14, -40, 0],
            "value value points",
            "Zeile 5 zählt in der Datei mit",
        ),
        (
            THREE + "Übertrag;100;50;20|1;136;;|2;;10;|3;;;47|4;156;;|5;;58;|6;;;70",
            [156, 58, 70],
            "points" + " value" * 6,
            "laufende Summen",
        ),
        (
            THREE + "1;30;0;0|2;0;-54;0|3;53;0;0|4;0;0;96|5;0;-34;0|6;0;0;118|7;71;0;0",
            [71, -34, 118],
            " ".join(["value"] * 7),
            "laufende Summen",
        ),
        (
            THREE + "1;36;;|2;;-40;|3;20;;|4;;;27|;56;-41;27",
            [56, -40, 27],
            "value value value value",
            "Für Boris nennt die Datei die Summe −41. Die Einträge ergeben −40.",
        ),
        (
            "Nr;Anke;;Boris;;Cem;|;+;-;+;-;+;-|1;36;;;;;|2;;;;40;;|3;;48;;;;",
            [-12, -40, 0],
            "value value value",
            "„Nr“",
        ),
        (
            "Anke;Stand;Boris;Stand;Cem;Stand|36;36;;0;;0|;36;-40;-40;;0|20;56;;-40;;0",
            [56, -40, 0],
            "value value value",
            "nicht mit: „Stand“",
        ),
        (
            "Anke;Boris;Cem;;Anke;Boris;Cem|36;;;;36;0;0|;-40;;;36;-40;0|20;;;;56;-40;0",
            [56, -40, 0],
            "value value value",
            "nicht mit: „Anke“, „Boris“, „Cem“",
        ),
        (
            "Name;1;2;3;Summe|Anke;36;;20;56|Boris;;-40;;-40|Cem;0;;;0",
            [56, -40, 0],
            "value value value",
            "Sitzordnung",
        ),
        (
            "Spieler;Spiel;Punkte|Anke;Herz;30|Boris;Kreuz;-48|Cem;Ramsch;-71|Anke;Grand;72",
            [102, -48, -71],
            "value value ramsch value",
            "Zeile 4: Beim Ramsch",
        ),
        (
            "Tag;Geber;Bock;Anke;Boris;Cem|8;1;;30;;|8;2;2;;60;|8;3;2;;;-72",
            [30, 60, -72],
            "value value value",
            "nicht mit: „Tag“, „Geber“, „Bock“",
        ),
        (
            "Geber;Spieler;Spielwert;Gewonnen|Anke;Anke;48;nein|Cem;Cem;18;ja|Boris;Boris;20;ja",
            [-96, 18, 20],
            "value value value",
            "nicht mit: „Geber“",
        ),
        (
            "Zeit;Gereizt;Anke;Boris;Cem|20:10;18;;22;|20:15;;;;|20:19;18;;40;|20:25;18;-48;;",
            [-48, 62, 0],
            "value passed value value",
            "Zeile 3: Ohne Eintrag",
        ),
        (
            "A;B;C;D;E|0;44;0;0;0|0;44;0;0;48|0;44;0;60;48|0;-52;0;60;48",
            [0, -52, 0, 60, 48],
            "value value value value",
            "laufende Summen",
        ),
        (THREE + "1;36;;|2;;;96|3;0;;|Summe;0;0;96", [0, 0, 96], "value value value", "laufende"),
        ("A;B;C|36;;|;-40;|;;27|36;-41;27", [36, -40, 27], "value value value", "Summe −41"),
        ("A;B;C;D;E;F;G|9;2;3;4;5;6;-7", [9, 2, 3, 4, 5, 6, -7], "points points", "freie Punkte"),
    ],
)
def test_a_list_has_the_totals_of_the_file(rows, expected, deals, note):
    found = as_list(rows)
    assert (totals(found), kinds(found), found.reading.questions) == (expected, deals, ())
    assert note in " ".join(found.reading.assumptions)


def test_a_seeger_footer_that_is_added_up_wrongly_is_still_one():
    found = as_list((FILES / "seeger-footer.csv").read_text().replace("208", "218"))
    assert totals(found) == [208, -94, 117]
    assert found.reading.differences == (
        "Zeile 10: Für Anke nennt die Datei die Summe 218. Die Einträge ergeben 208.",
    )
    assert not found.reading.sums_agree


UNSURE = THREE + "1;24;;|2;;;18|3;48;;|4;;;36|5;72;;|6;;;54"
TWO_DATES = (FILES / "group-deals-of-two-dates.csv").read_text()
SIGNED = "Spieler;Spielwert;Gewonnen|Anke;30;ja|Boris;-54;nein|Cem;18;ja"


@pytest.mark.parametrize(
    ("rows", "about", "answer", "expected"),
    [
        (UNSURE, "numbers", "entries", [144, 0, 108]),
        (UNSURE, "numbers", "running", [72, 0, 54]),
        (TWO_DATES, "evening", 1, [36, -40, 48]),
        (TWO_DATES, "evening", ALL_EVENINGS, [-18, 32, 71]),
        (SIGNED, "roles", {1: "points"}, [30, -54, 18]),
        (SIGNED, "roles", {1: "value"}, [30, -108, 18]),
        (THREE + "1;30;;|2;;;;24", "roles", {4: "player"}, [30, 0, 0, 24]),
    ],
)
def test_what_cannot_be_known_is_asked(rows, about, answer, expected):
    assert [question.about for question in as_list(rows).reading.questions] == [about]
    found = as_list(rows, **{about: answer})
    assert (totals(found), found.reading.questions) == (expected, ())


def test_each_guess_can_be_overruled():
    rows = "Skat;am;Montag|Nr;Anke;Boris;Cem;Bock|1;36;;;|2;;-40;;2|3;;;27;"
    assert totals(as_list(rows)) == [36, -40, 27]
    assert totals(as_list(rows, roles={4: "player"})) == [36, -40, 27, 2]
    assert totals(as_list(rows, counting="seeger_fabian")) == [126, -90, 117]
    assert kinds(as_list(rows, counting="points")) == "points points points"
    assert as_list(rows, header=1).result.list.players == ("Skat", "am", "Montag")
    day = datetime.date(2026, 1, 8)
    assert as_list(rows, date=day).result.list.date == day
    unsigned = as_list(THREE + "1;36;;36|2;;40;|3;;72;72", counting="bierlachs")
    assert (totals(unsigned), kinds(unsigned)) == ([-36, -112, -108], "value value value")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "Skat 12.03.2026|Platz;Name;Serie 1;Serie 2;Gesamt|1;Anke;1.200;900;2.100|2;Cem;5;;5",
            [("12.03.26", 2100, 5)],
        ),
        (
            "Saison 2025/26|Name;04.12.;08.01.;Schnitt|Anke;310;205;257,5|Cem;-;0;0|Teilnehmer;1;2",
            [("04.12.25", 310), ("08.01.26", 205, 0)],
        ),
        (
            "Name;4.12.25;;8.1.26;|;Serie 1;Serie 2;Serie 1;Serie 2|Anke;1;2;3;4|Boris;5;6;;",
            [("04.12.25", 3, 11), ("08.01.26", 7)],
        ),
        (
            "Name;4.12.25;;8.1.26;|;Punkte;Platz;Punkte;Platz|Anke;100;1;300;1|Boris;5;2;;",
            [("04.12.25", 100, 5), ("08.01.26", 300)],
        ),
        ("Name;2024;2025;Gesamt|Anke;9;1;10|Cem;;5;5", [("01.01.24", 9), ("01.01.25", 1, 5)]),
        (
            "Datum;Spieler 1;Punkte 1;Spieler 2;Punkte 2|4.12.25;Anke;310;Boris;-85",
            [("04.12.25", 310, -85)],
        ),
        (
            "Vorname;Name;Datum;Spielpunkte;Gesamt|Anke;Ott;8.1.26;5;9|Cem;Ott;8.1.26;3;7",
            [("08.01.26", 9, 7)],
        ),
        (
            f"8. Januar 2026|{THREE}1;36;;|2;;-40;|15.01.2026|Nr;Anke;Dana;Cem|1;;48;|2;;;27",
            [("08.01.26", 36, -40, 0), ("15.01.26", 0, 27, 48)],
        ),
        (
            "date,player,score|2026-01-08 23:15,Anke,30|2026-01-09 00:15,anke,72",
            [("08.01.26", 102)],
        ),
        (DATED + "12/4/2025;3;2;1|1/15/2026;4;;", [("04.12.25", 3, 2, 1), ("15.01.26", 4)]),
        (
            DATED + "4.12.25;10;20;30|8.1.26;0;0;0",
            [("04.12.25", 10, 20, 30), ("08.01.26", 0, 0, 0)],
        ),
        (
            DATED + "|".join(f"{d}.1.26;{100 + d};{2 * d};{-d}" for d in range(1, 29)),
            [(f"{d:02}.01.26", 100 + d, 2 * d, -d) for d in range(1, 29)],
        ),
        ("Datum;Anke;Cem|4.12.25;310;-85", [("04.12.25", 310, -85)]),
        (
            "Datum;Name;Punkte|"
            + "|".join(f"{d}.1.26;{n};{d * 20}" for d in (1, 2) for n in "ABCD"),
            [("01.01.26", 20, 20, 20, 20), ("02.01.26", 40, 40, 40, 40)],
        ),
        ("Tag;Anke;Boris;Cem|45995;310;-85;120", [("04.12.25", 310, -85, 120)]),
        ("2025|Monat;Anke;Boris;Cem|März;7;8;900", [("01.03.25", 7, 8, 900)]),
        (
            DATED + "4.12.25;310;-85;120|8.1.26;515;-15;120|Stand;515;-15;120",
            [("04.12.25", 310, -85, 120), ("08.01.26", 205, 70)],
        ),
    ],
)
def test_a_group_gets_each_evening(rows, expected):
    reading = in_a_group(rows)
    assert (reading.error, reading.questions, reading.differences) == (None, (), ())
    assert evenings(reading) == expected


def test_a_group_asks_for_one_missing_date_and_refuses_several():
    rows = THREE + "1;36;;|2;;-40;"
    assert [question.about for question in in_a_group(rows).questions] == ["date"]
    answered = in_a_group(rows, date=datetime.date(2026, 1, 8))
    assert (evenings(answered), answered.questions) == ([("08.01.26", 36, -40, 0)], ())
    named = read_as_evenings([sheet(rows, file="Skat 2026-01-08.csv")], {}, "plain")
    assert evenings(*named) == evenings(answered)
    unclear = in_a_group(DATED + "01/02/2026;3;2;1|03/02/2026;4;5;6")
    assert unclear.error.message.startswith("Zeile 2: „01/02/2026“ ist kein eindeutiges Datum")


def test_a_group_of_another_scoring_gets_the_numbers_as_they_stand():
    rows = "8.1.26|" + (FILES / "bonuses-in-entries.csv").read_text()
    assert in_a_group(rows, "seeger_fabian").counting == "seeger_fabian"
    reading = in_a_group(rows)
    assert (reading.counting, evenings(reading)) == ("points", [("08.01.26", 224, -100, 162)])
    assert "wie sie dastehen" in " ".join(reading.notes)


def test_a_workbook_counts_each_year_once():
    contents = {
        "Ewige Tabelle": "Name;Punkte|Anke;11|Boris;22|Cem;33",
        "Jahre": "Name;2024;2025;2026|Anke;7;1;10|Boris;8;2;20|Cem;9;3;30",
        "2025": DATED + "4.12.;1;2;3",
        "2026": DATED + "8.1.;4;10;10|15.1.;6;10;20",
        "Tabelle vom 16.01.2026": "Name;Punkte|Anke;10|Boris;20|Cem;30",
        "Adressen": "Name;Ort|Anke;Ulm",
    }
    sheets = [sheet(rows, name, "Skat.xlsx") for name, rows in contents.items()]
    readings = read_as_evenings(sheets, {}, "plain")
    assert [reading.taken for reading in readings] == [False, True, True, True, False, False]
    assert evenings(*readings) == [
        ("01.01.24", 7, 8, 9),
        ("04.12.25", 1, 2, 3),
        ("08.01.26", 4, 10, 10),
        ("15.01.26", 6, 10, 20),
    ]
    assert all(reading.notes for reading in readings if not reading.taken)
    chosen = read_as_evenings(sheets, {1: Choices(taken=False), 4: Choices(taken=True)}, "plain")
    assert (chosen[1].taken, chosen[4].taken) == (False, True)


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    ("name", "rows"),
    [("202{}", DATED + "8.1.;10;20;30"), ("8.1.2{}", "Name;Punkte|Anke;10|Boris;20|Cem;30")],
)
def test_sheets_of_other_dates_count_even_if_their_numbers_are_alike(name, rows, count):
    sheets = [sheet(rows, name.format(year), "Skat.xlsx") for year in range(count)]
    expected = [(f"08.01.2{year}", 10, 20, 30) for year in range(count)]
    assert evenings(*read_as_evenings(sheets, {}, "plain")) == expected


def test_a_last_row_of_sums_with_a_mistake_is_no_evening():
    reading = in_a_group(DATED + "8.1.26;310;-85;120|15.1.26;5;6;7|;315;-78;127")
    assert evenings(reading) == [("08.01.26", 310, -85, 120), ("15.01.26", 5, 6, 7)]
    assert "Für Boris nennt die Datei die Summe −78" in reading.differences[0]


def test_the_third_of_three_names_was_there_without_a_game():
    reading = in_a_group(TWO_DATES.replace("15.01.2026;Boris;72;ja", ""))
    assert evenings(reading)[1] == ("15.01.26", -54, 0, 23)
    assert "an jedem Abend alle als anwesend" in " ".join(reading.notes)


def test_a_whole_groups_file_is_refused_with_what_to_do():
    found = read_as_list(sheets_of(b'{"kind": "skatliste-runde", "format": 1}'), {})
    assert "ganze Runde" in found.reading.error.message


def test_our_export_of_a_list_is_an_evening():
    (reading,) = read_as_evenings(sheets_of(as_csv(exported())), {}, "plain")
    assert evenings(reading) == [("26.12.26", 53, -54, 96)]
