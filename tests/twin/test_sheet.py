"""The sheet is laid out the same in the browser as for the server's PDF."""

import re
from dataclasses import asdict

import pytest

from app.documents import list_json, read_list
from app.rules import score
from app.sheets import Club, Sheet
from app.sheets.layout import lay_out
from app.sheets.lettering import width_em
from tests.node import run_js
from tests.strategies import random_list, random_paper_list, with_additions
from tests.tiers import draws

LONG_NAMES = [
    "Hans-Jürgen Müller-Lüdenscheidt",
    "Donaudampfschifffahrtskapitän",
    "Opa 🃏 · · Kurt",
    "Anna - Lena",
    *(f"Spieler Nummer {number}" for number in range(4)),
]
OVERBID_NULL = {
    "declarer": 1,
    "game": "null",
    "hand": True,
    "bid": 36,
    "won": False,
    "lost_as": {"game": "karo", "spitzen": 1},
}
RARE_LISTS = [
    {"players": LONG_NAMES[:3], "deals": [OVERBID_NULL], "date": "2026-01-02"},
    {"players": LONG_NAMES[:3], "deals": [{"kind": "points", "points": [0, 0, 0]}], "length": 1},
    {"players": LONG_NAMES[:4], "deals": [{"kind": "passed", "note": "x" * 200}] * 9, "length": 9},
    {"players": LONG_NAMES[:5], "length": 1000},
]


def varied(seed):
    """Of any length, finished or not, and at times with words that have to wrap or shrink."""
    document = random_list(seed, deals=[None, 48, None, 55, 0, 100, 12][seed % 7])
    if seed % 2:
        document = with_additions(document, seed)
    if seed % 3 == 0:
        document["length"] = [None, 120][seed % 2]
    if seed % 4 == 1:
        names = LONG_NAMES[: len(document["players"])]
        document |= {"players": names, "title": "Weihnachtsskat im Goldenen Löwen " * 2}
    if seed % 5 == 2:
        document |= {"title": "", "date": None}
        for deal in document["deals"][:: seed % 9 + 1]:
            deal["note"] = "Der Wirt hat eine Runde ausgegeben"
    return document


def strokes(path):
    return re.findall("[A-Z]", path), [float(number) for number in re.findall(r"[\d.]+", path)]


def assert_same_page(twin, page):
    for ink, path in twin["paths"].items():
        commands, numbers = strokes("".join(page.paths[ink]))
        # The two languages round an exact half differently.
        assert strokes(path) == (commands, pytest.approx(numbers, abs=0.011)), ink
    assert set(page.paths) <= set(twin["paths"])
    assert [text["text"] for text in twin["texts"]] == [text.text for text in page.texts]
    for placed, text in zip(twin["texts"], page.texts, strict=True):
        assert placed == pytest.approx(asdict(text))


def words_on(sheets):
    texts = [text.text for sheet in sheets for page in sheet.pages for text in page.texts]
    return "\n".join([*texts, *(note for sheet in sheets for note in sheet.notes)])


def laid_out_alike(documents):
    sheets = [
        Sheet(score(read_list(document)).list, club=Club("Grün-Weiß 1920" if index % 2 else ""))
        for index, document in enumerate(documents)
    ]
    expected = [lay_out(sheet) for sheet in sheets]
    widths = {
        character: [width_em(character), width_em(character, bold=True)]
        for character in {*words_on(expected), " "}
    }
    lists = [[list_json(sheet.skat_list), sheet.club.name] for sheet in sheets]
    [twins] = run_js("tests/twin/sheet.js", "sheets", [[widths, lists]])
    for twin, sheet in zip(twins, expected, strict=True):
        assert (twin["title"], twin["notes"]) == (sheet.title, sheet.notes)
        for twin_page, page in zip(twin["pages"], sheet.pages, strict=True):
            assert_same_page(twin_page, page)
    return expected


def test_random_lists_have_the_same_sheet():
    words = words_on(laid_out_alike([varied(seed) for seed in range(20 + draws(100))]))
    for part in (
        *("Übertrag", "Zwischenstand", "Minuspunkte", "Ergebnis: A + B + C", "zahlt", "Kasse"),
        *("Bock", "Ramsch", "überr.", "Schrägstrich", "gewonnen / verloren", "Wirt", "Grün-Weiß"),
        *("Punkte +", "Listengeld"),
    ):
        assert part in words


def test_lists_of_totals_have_the_same_sheet():
    sheets = laid_out_alike([random_paper_list(seed) for seed in range(12)])
    assert "Auf Papier geführt" in words_on(sheets)


def test_rare_lists_have_the_same_sheet():
    overbid, points, noted, longest = laid_out_alike(RARE_LISTS)
    assert "Null Hand, als Karo" in words_on([overbid])
    assert "Punkte 0" in words_on([points])
    assert len(noted.notes) == 9
    assert len(longest.pages) > 20
