"""Export followed by import gives the same list and the same result."""

import json
import random

import pytest

from app.documents import list_json, read_list
from app.rules import score
from app.spreadsheets import csv_bytes, list_table, read_file, xlsx_bytes
from app.web.factory import MAX_REQUEST_BYTES
from tests.strategies import random_list, random_paper_list, unstamped
from tests.tiers import draws

ODD_WORDS = [
    *("=SUMME(A1)", "+49", "-1", "@Tom", "#NV", "007", "1.5", "1,5", "1e5", "3. Mai", "12:30"),
    *("WAHR", "'", "'007", "''=1", "'t Hooft", "Łukasz", "Дмитрий", "李", "🃏 Jo", "İlker", "Ü"),
    *("a;b;c;d", "Meier, Jo", '"', '"Ede"', 'Jo "der; Lange", 2', ",", ";", "|", "a: b", "{x}"),
    *("Spieler", "Spielwert", "Gewonnen", "Geber", "Nr.", "Stand Tom", "Stand", "Notiz", "Datum"),
    *("eingepasst", "Summe", "Ergebnis", "Dateiformat", "Skatliste", "sep=,", "ja", "0", "-"),
    *("Strauß", "Strauss", "_x000D_", "_x0041_", "<b>&amp;", "a\u1680b", "\u205fa", "a\u200db"),
]
FORMATS = {
    "csv": lambda result: csv_bytes(list_table(result)),
    "xlsx": lambda result: xlsx_bytes(list_table(result)),
    "json": lambda result: json.dumps(list_json(result.list), ensure_ascii=False).encode(),
}


def with_odd_words(document, seed):
    rng = random.Random(seed)
    for number, deal in enumerate(document.get("deals", ())):
        if rng.random() < 0.3:
            deal["note"] = rng.choice(ODD_WORDS)
        if seed % 2:
            deal["id"] = rng.choice(["", "-", "1e", "_x0041_", "Ab"]) + f"{number:03}"
    return document | {
        "title": rng.choice(["", *ODD_WORDS]),
        "date": rng.choice([None, "2026-01-02", "1899-12-31", "2028-02-29"]),
        "agreed_length": rng.choice([None, 0, 36]),
        "players": rng.sample(ODD_WORDS, len(document["players"])),
    }


def assert_survives(document, ending):
    result = score(read_list(document))
    file = FORMATS[ending](result)
    assert len(file) < MAX_REQUEST_BYTES
    imported = read_file(file)
    assert imported.result.list == result.list, document
    assert imported.result == result
    assert imported.notes == ()


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("strategy", [random_list, unstamped, random_paper_list])
def test_random_lists_come_back_whole(strategy, ending):
    for seed in range(draws(40 if strategy is random_list else 10)):
        document = strategy(seed)
        assert_survives(with_odd_words(document, seed) if seed % 5 else document, ending)


@pytest.mark.parametrize("ending", FORMATS)
def test_any_word_can_be_a_name_a_title_and_a_note(ending):
    for word in ODD_WORDS:
        deals = [
            {"declarer": 0, "game": "null", "won": False, "note": word},
            {"kind": "ramsch", "players": [0, 1], "augen": 45},
        ]
        assert_survives({"title": word, "players": [word, "Tom", "Mia"], "deals": deals}, ending)


@pytest.mark.parametrize("ending", FORMATS)
def test_the_largest_list_is_within_the_limits(ending):
    document = random_list(1, deals=1000, players=8)
    document["players"] = [f"{seat}{'Д' * 39}" for seat in range(8)]
    document["scoring"] = "bierlachs"
    for number, deal in enumerate(document["deals"]):
        deal |= {"id": f"{number:064}", "note": f"{number:04}{'語' * 196}"}
    assert_survives(document, ending)


def test_numbers_and_entries_are_those_of_the_screen():
    grand = {"declarer": 1, "game": "grand", "spitzen": 1, "hand": True, "won": False}
    document = {
        "players": ["Lena", "Tom", "Mia"],
        "scoring": "bierlachs",
        "rules": {"bierlachs_double_loss": False},
        "deals": [{**grand, "ramsch_slot": True}, {"kind": "passed"}],
    }
    table = list_table(score(read_list(document)))
    entry = table.header.index("Eintrag")
    assert [(row[0], row[entry]) for row in table.rows] == [("1a", -72), (1, None)]
    assert read_file(csv_bytes(table)).notes == ()
    table.rows[0][entry] = -144
    assert read_file(csv_bytes(table)).notes == ()
