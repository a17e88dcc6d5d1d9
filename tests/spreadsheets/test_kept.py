"""Lists that someone kept in a spreadsheet, and exports that someone changed."""

import random

import pytest

from app.documents import read_list
from app.rules import RuleError, score
from app.rules.table import playing
from app.spreadsheets import read_file
from tests.spreadsheets.samples import BY_PLAYER, ENTRIES, as_csv, as_xlsx, entries, exported
from tests.strategies import NAMES, random_list
from tests.tiers import draws

VERDICT = "Spieler;Spielwert;Gewonnen|"
THREE = "Lena;Tom;Mia|"
LENA, TOM, MIA = ("lena", 30), ("tom", -54), ("mia", 96)


def read(rows):
    return read_file(rows.replace("|", "\n").encode())


def by_hand(result):
    """The list in both layouts."""
    names = result.list.players
    by_verdict, by_player = [["Spieler", "Spielwert", "Gewonnen"]], [names]
    for row in result.rows:
        entry = row.outcome.entry
        if row.scorers:
            (player,) = row.scorers
            by_verdict.append([names[player], row.outcome.value, "ja" if entry > 0 else "nein"])
            by_player.append([f"{entry:+}" if name == names[player] else "" for name in names])
        else:
            by_verdict.append(["eingepasst"])
            by_player.append(["eingepasst"])
    return by_verdict, by_player


def test_random_evenings_keep_their_entries_and_get_a_dealer_who_fits():
    for seed in range(draws(60)):
        result = score(
            read_list(random_list(seed, deals=6 + seed, pub=False) | {"scoring": "plain"})
        )
        for rows in by_hand(result):
            imported = read_file(as_csv(rows))
            assert entries(imported.result) == entries(result), seed
            names, first = imported.result.list.players, imported.result.rows[0]
            said = f"Zuerst gibt {names[first.dealer]}, dann geht es reihum."
            everyone = len(names) == len(result.list.players)
            assert not everyone or any(said in note for note in imported.notes), seed


@pytest.mark.parametrize("players", range(4, 9))
def test_declarers_in_any_order_never_sit_out(players):
    declarers = random.Random(players).choices(NAMES[:players], k=60)
    imported = read(VERDICT + "|".join(f"{name};18;ja" for name in declarers))
    assert entries(imported.result) == [(name.lower(), 18) for name in declarers]
    assert all(row.scorers[0] in playing(row.table, row.dealer) for row in imported.result.rows)
    assert any("aussetzen müsste, gibt der Nächste" in note for note in imported.notes)


@pytest.mark.parametrize(
    ("rows", "expected", "note"),
    [
        (THREE + "30;;|;-54;|;;96|Summe;;", [LENA, TOM, MIA], "schon doppelt"),
        (THREE + "30;;|;-54;|30;;|60;-54;0", [LENA, TOM, LENA], "schon doppelt"),
        (THREE + "30;;|;-54;|Lena;Tom;Mia|;;96", [LENA, TOM, MIA], "schon doppelt"),
        (THREE + "x;x;x|+30;0;0|-;(54);-", [None, LENA, TOM], "Zeile 2: Ohne Eintrag"),
        (THREE + "30;;|" * 6, [LENA] * 6, "nicht als laufende"),
        (
            THREE + "30;0;0|30;-54;0|30;-54;0|30;-54;96|60;-54;96",
            [LENA, TOM, None, MIA, LENA],
            "laufende",
        ),
        ("Ute;Lena;Tom;Mia|x;30;;|;x;-54;|;;x;96", [LENA, TOM, MIA], "Zuerst gibt Ute"),
        ("Zähler;Lena;Tom;Mia;Wetter|1;30;;;Regen|2;;-54;|Summe;30;-54;0", [LENA, TOM], "„Wetter“"),
        ("Nr.;Lena;Tom;Mia|1;30;;|2;;;|3;;-54;|4;;;", [LENA, None, TOM], "Zeile 3: Ohne Eintrag"),
        ("Nr.;Lena;Tom;Mia|1;30;;|Summe;31;0;0", [LENA], "Summe 31. Die Einträge ergeben 30"),
        ("Nr.;Lena;Tom;Mia|Übertrag;90;40;0|1;30;;", [LENA], "Zeile 2 vor dem ersten Spiel"),
        ("Skat|Einsatz;1 Cent|" + THREE + "30;;", [LENA], "Zeile 2 über der Tabelle"),
        (THREE + "92;;|;368;", [("lena", 92), ("tom", 368)], "Diesen Wert gibt es nur verdoppelt"),
        (VERDICT + "Lena;30;x|TOM;27;verloren|lena;30;1|Summe;87;", [LENA, TOM, LENA], "Ergänzt"),
        (VERDICT + "Summe;27;nein", [("summe", -54)], "„Einstellungen“"),
        ("Gewonnen (ja/nein);Bock;Wert;Name|ja;ja;30;Lena", [LENA], "nicht mit: „Bock“"),
    ],
)
def test_habits_are_understood_and_assumptions_are_said(rows, expected, note):
    imported = read(rows)
    assert entries(imported.result) == expected
    assert note in " ".join(imported.notes)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (VERDICT + "||Tom;-54;nein", "Zeile 4, Spalte „Spielwert“: Bei -54 ist unklar"),
        (VERDICT + "Tom;27;", "Zeile 2, Spalte „Gewonnen“: Die Angabe fehlt"),
        (VERDICT + "Tom;27;vielleicht", "Zeile 2, Spalte „Gewonnen“: „vielleicht“ ist unklar"),
        (VERDICT + ";27;ja", "Zeile 2, Spalte „Spieler“: Der Name fehlt"),
        (VERDICT + '"Tom;27;ja|Mia;18;ja', "Zeile 2: Ab hier stimmen die Anführungszeichen"),
        (VERDICT + 'Mia;18;ja|"Tom;27;ja|Mia;18;ja', "Zeile 3: Ab hier stimmen die Anführungsz"),
        (VERDICT + "|".join(f"N{n};18;ja" for n in range(9)), "Eine Liste hat höchstens 8 N"),
        (VERDICT, "Zeile 1: Unter dieser Überschrift steht kein Spiel"),
        ("Spieler;Punkte;Gewonnen|Tom;54;nein", "Spalte „Punkte“: Verlorene Spiele haben kein"),
        ("Spieler;Spielwert|Tom;54", "Zeile 1: Die Spalte „Gewonnen“ fehlt"),
        (THREE + "30;;|;;;24", "Zeile 3: Über der Zahl 24 steht kein Name"),
        (THREE + "30;;|;2x7;", "Zeile 3, Spalte „Tom“: „2x7“ ist keine ganze Zahl"),
        (THREE + "30,5;;|;-54;", "Zeile 2, Spalte „Lena“: „30,5“ ist keine ganze Zahl"),
        (THREE + "24;;|;;18|48;;|;;36|72;;|;;54", "Zeile 7: Die Zahlen bis hier können einzelne"),
        ("Ute;" + THREE + "#WERT!;;;|;30;;", "Zeile 2, Spalte „Ute“: „#WERT!“ ist keine ganze"),
        ("Lena;Tom;LENA|30;;", "Zeile 1: Spieler 3: „LENA“ gibt es schon"),
        ("Einkauf|Brot;2", "In der Datei ist keine Liste zu erkennen"),
    ],
)
def test_what_is_unclear_is_refused_with_row_and_cause(rows, message):
    with pytest.raises(RuleError) as refusal:
        read(rows)
    assert refusal.value.message.startswith(message)


def test_the_list_is_found_on_any_sheet():
    imported = read_file(as_xlsx([["Einkauf"], ["Brot", 2]], BY_PLAYER))
    assert entries(imported.result) == ENTRIES
    assert "Gelesen ist nur das Blatt „Tabelle2“." in imported.notes


def export_with(old, new):
    file = as_csv(exported())
    assert file.count(old.encode()) == 1
    return file.replace(old.encode(), new.encode())


def test_a_changed_export_is_scored_by_its_facts_and_says_so():
    imported = read_file(export_with("Herz;mit 2", "Herz;mit 3"))
    assert entries(imported.result)[0] == ("lena", 40)
    assert imported.notes[0].startswith("Zeile 7: Spielwert oder Eintrag passen nicht")
    assert imported.notes[1].endswith("Neu gerechnet sind es 63.")


def test_an_export_with_fewer_columns_and_a_sum_of_its_own_is_still_an_export():
    rows = [row[:5] + row[6:9] for row in exported()]
    imported = read_file(as_csv([*rows, ["Summe", *[""] * 6, 95]]))
    assert entries(imported.result) == [*ENTRIES[:3], ("mia", 72), ENTRIES[4]]
    assert imported.notes[0].startswith("Zeile 10: Spielwert oder Eintrag passen nicht")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Herz;mit 2", "Herz;mit 12", "Zeile 7: Spitzen"),
        ("Lena;Herz", "Lene;Herz", "Zeile 7, Spalte „Spieler“: „Lene“ steht nicht auf der Liste"),
        ("26.12.2026", "01/02/2026", "Zeile 2: „01/02/2026“ ist kein eindeutiges Datum"),
        ("Dateiformat;1", "Dateiformat;2", "Zeile 19: Dieses Dateiformat"),
    ],
)
def test_a_spoilt_export_is_refused_with_its_row(old, new, message):
    with pytest.raises(RuleError) as refusal:
        read_file(export_with(old, new))
    assert refusal.value.message.startswith(message)
