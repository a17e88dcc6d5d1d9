"""Files as people really save them give the same result."""

import csv
import json
from itertools import product

import pytest

from app.spreadsheets import read_file
from tests.spreadsheets.samples import (
    BY_PLAYER,
    BY_VERDICT,
    ENTRIES,
    EVENING,
    as_csv,
    as_xlsx,
    entries,
    exported,
)

LAYOUTS = {"export": exported(), "by_verdict": BY_VERDICT, "by_player": BY_PLAYER}
DELIMITERS = [";", ",", "\t"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def each_cell(change):
    return lambda rows: [[change(str(cell)) for cell in row] for row in rows]


def under(*titles):
    return lambda rows: [*titles, *rows]


CHANGES = {
    "unchanged": list,
    "upper case": each_cell(str.upper),
    "lower case": each_cell(str.lower),
    "spaces": each_cell(lambda cell: f" {cell}\u00a0"),
    "dash for minus": each_cell(lambda cell: cell.replace("-54", "–54")),
    "decimals": each_cell(lambda cell: f"{cell},00" if cell.lstrip("-").isdigit() else cell),
    "empty rows": lambda rows: [line for row in rows for line in ([], row, [""] * len(row))],
    "empty columns": lambda rows: [["", *row, "", ""] for row in rows],
    "title": under(["Skatabend im Löwen"]),
    "title with delimiters": under(["Skat; Lena, Jürgen, Mia; 26.12.2026", "", ""], []),
    "title in several cells": under(["Skatclub", "Grüne Sieben", "Tisch 1"], ["Winter 2026"]),
    "title with the labels": under(["Spieler", "Lena, Jürgen, Mia"], ["Datum", "26.12.2026"]),
    "title over a year": under(["Skatclub", "Grüne Sieben", "Stammtisch"], [2026]),
}


def combined(rows):
    for name in ("title", "empty rows", "empty columns", "upper case", "spaces"):
        rows = CHANGES[name](rows)
    return rows


@pytest.mark.parametrize("change", [*CHANGES, "combined"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_change_in_each_kind_of_file(layout, change):
    rows = CHANGES.get(change, combined)(LAYOUTS[layout])
    files = {kind: as_csv(rows, *kind) for kind in product(DELIMITERS, ENCODINGS)}
    files["xlsx"] = as_xlsx(rows)
    files["quoted"] = as_csv(rows, quoting=csv.QUOTE_ALL)
    files["lf"] = as_csv(rows, lineterminator="\n").rstrip(b"\n")
    files["cr"] = as_csv(rows, lineterminator="\r")
    files["sep"] = b"sep=,\r\n" + as_csv(rows, ",")
    for kind, file in files.items():
        result = read_file(file).result
        assert entries(result) == ENTRIES, kind
        totals = [(player.name.lower(), player.total) for player in result.players]
        assert totals == [("lena", 53), ("jürgen", -54), ("mia", 96)], kind


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_single_umlaut_in_a_very_short_file(encoding):
    names = ["Jürgen", "Jörg", "Özlem", "Käthe", "Voß", "René", "Ä", "Ü", "Zoë", "Šime", "O’Neil"]
    for name, delimiter in product(names, DELIMITERS):
        for rows in (
            [["A", "B", name], [18]],
            [[name, "Tom", "Mia"], [18, "", ""]],
            [BY_VERDICT[0], [name, 18, "ja"]],
            [["Gewonnen", "Spielwert", "Spieler"], ["ja", 18, name]],
        ):
            file = as_csv(rows, delimiter, encoding, lineterminator="\n")
            for data in {file, file.rstrip(b"\n")}:
                assert name in read_file(data).result.list.players, data


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_single_umlaut_at_the_end_of_a_long_file(encoding):
    rows = [[*BY_VERDICT[0], "Notiz"], *[["Tom", 18, "ja", "x " * 150]] * 999, ["Jörg", 18, "ja"]]
    assert "Jörg" in read_file(as_csv(rows, encoding=encoding)).result.list.players


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_json_in_any_encoding(encoding):
    file = json.dumps(EVENING, ensure_ascii=False, indent=2).encode(encoding)
    assert entries(read_file(file).result) == ENTRIES
