"""Files that LibreOffice Calc has saved as XLSX, XLS and ODS."""

import datetime
import json
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from app.documents import read_list
from app.rules import RuleError, score
from app.spreadsheets import list_table, read_file, xlsx_bytes
from app.spreadsheets.grids import FOR_A_GROUP, workbook_grids
from app.spreadsheets.importing import read_as_evenings, sheets_of
from tests.spreadsheets.libreoffice import ENDINGS, saved
from tests.strategies import random_list

pytestmark = [pytest.mark.programs, pytest.mark.parametrize("ending", ENDINGS)]

FILES = Path(__file__).parent / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))
LONGEST = score(read_list(random_list(1, deals=1000, players=8)))
DECEMBER, JANUARY = datetime.date(2025, 12, 4), datetime.date(2026, 1, 8)


def workbook(sheets, change=lambda _: None):
    book, out = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(out)
    return out.getvalue()


def odd_cells():
    def change(book):
        book.epoch = CALENDAR_MAC_1904
        sheet = book["Zellen"]
        sheet["C3"].fill = sheet.column_dimensions["H"].fill = PatternFill("solid", "FFFF00")
        sheet.row_dimensions[2**20].height = 30
        book["Versteckt"].sheet_state = "hidden"

    late = datetime.datetime.combine(JANUARY, datetime.time(23, 15))
    rows = [
        ["Jürgen", 24, -2.5, 0],
        [],
        [JANUARY, late, datetime.time(20, 15)],
        ["=D3*2", '="a"&"b"', '=""', "=D3"],
        ["=1/0", None, '="a"+1'],
    ]
    moved = [[], [], *([None, None, *row] for row in rows)]
    return workbook({"Versteckt": [[1]], "Zellen": moved, "Leer": []}, change)


def merged_names():
    def change(book):
        for cells in ("A1:J1", "B2:D2", "E2:G2", "H2:J2", "A2:A3"):
            book["Liste"].merge_cells(cells)

    rows = [
        ["Spieleabend am 12.03.2026"],
        ["Nr.", "Anke", None, None, "Boris", None, None, "Cem"],
        [None, *["Punkte", "gew.", "verl."] * 3],
        [1, 48, 1],
        [2, None, None, None, -44, None, 1],
        [3, None, None, None, None, None, None, 27, 1],
        ["Summe", *(f"=SUM({column}4:{column}6)" for column in "BCDEFGHIJ")],
    ]
    return workbook({"Notizen": [["Bier holen"]], "Liste": rows}, change)


def years():
    def year(*rows):
        sums = (f"=SUM({column}2:{column}{len(rows) + 1})" for column in "BCDE")
        return [["Datum", "Anke", "Boris", "Cem", "Dana"], *rows, ["Gesamt", *sums]]

    week_later = JANUARY + datetime.timedelta(days=7)
    return workbook(
        {
            "2025": year([DECEMBER, 310, -85, 120]),
            "2026": year([JANUARY, 205, 70, None, 215], [week_later, 140, 0, 300, 95]),
        }
    )


def far_corner(book):
    book["A"]["IV65536"] = 1


@pytest.fixture(scope="module")
def from_text(tmp_path_factory):
    files = {name: (FILES / name).read_bytes() for name in EXPECTED}
    return saved(files | {"truth.csv": b"a;WAHR\n"}, tmp_path_factory.mktemp("text"))


@pytest.fixture(scope="module")
def from_books(tmp_path_factory):
    files = {
        "cells.xlsx": odd_cells(),
        "merged.xlsx": merged_names(),
        "years.xlsx": years(),
        "far.xlsx": workbook({"A": [[1]]}, far_corner),
        "export.xlsx": xlsx_bytes(list_table(LONGEST)),
    }
    return saved(files, tmp_path_factory.mktemp("books"))


def as_list(data):
    result = read_file(data).result
    players = dict(zip(result.list.players, result.players, strict=True))
    return {
        "totals": {name: player.total for name, player in players.items()},
        "game_points": {name: player.game_points for name, player in players.items()},
        "date": str(result.list.date),
    }


def as_group(data):
    totals, evenings = Counter(), Counter()
    for reading in read_as_evenings(sheets_of(data, limits=FOR_A_GROUP), {}, "plain"):
        assert (reading.taken, reading.error, reading.differences) == (True, None, ())
        for evening in reading.evenings:
            assert evening.date in {DECEMBER, JANUARY, datetime.date(2026, 1, 15)}
            totals.update(evening.totals)
            evenings.update(list(evening.totals))
    return {"totals": dict(totals), "evenings": dict(evenings)}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_result(from_text, name, ending):
    read = as_group if name.startswith("group-") else as_list
    found = read(from_text[Path(name).stem, ending])
    assert {key: found[key] for key in EXPECTED[name]} == EXPECTED[name]


def test_german_dates_have_become_date_cells(from_text, ending):
    (grid,) = workbook_grids(from_text["group-evening-per-row", ending])
    assert [line.at(0) for line in grid.lines[1:3]] == ["2025-12-04", "2026-01-08"]


def test_a_boolean_stays_one(from_text, ending):
    data = from_text["truth", ending]
    assert workbook_grids(data)[0].lines[0].cells == ("a", "True")


def test_cells_keep_their_place_and_their_value(from_books, ending):
    (grid,) = workbook_grids(from_books["cells", ending])
    errors = {} if ending == "xls" else {7: ("", "", "#DIV/0!", "", "#VALUE!")}
    assert grid.title == "Zellen"
    assert {line.number: line.cells for line in grid.lines} == {
        3: ("", "", "Jürgen", "24", "-2.5", "0"),
        5: ("", "", "2026-01-08", "2026-01-08 23:15", "20:15:00"),
        6: ("", "", "48", "ab", "", "24"),
        **errors,
    }


def test_a_list_with_merged_names_and_formulas_on_the_second_sheet(from_books, ending):
    found = as_list(from_books["merged", ending])
    assert found["game_points"] == {"Anke": 48, "Boris": -44, "Cem": 27}
    assert found["date"] == "2026-03-12"


def test_a_sheet_for_each_year_with_formulas_for_the_sums(from_books, ending):
    assert as_group(from_books["years", ending]) == EXPECTED["group-evening-per-row.csv"]


def test_our_longest_list_comes_back_whole(from_books, ending):
    assert read_file(from_books["export", ending]).result == LONGEST


def test_a_far_cell_is_refused(from_books, ending):
    with pytest.raises(RuleError, match="weit außerhalb"):
        read_file(from_books["far", ending])


def test_half_a_file_is_refused(from_books, ending):
    data = from_books["years", ending]
    with pytest.raises(RuleError, match="beschädigt"):
        read_file(data[: len(data) // 2])
