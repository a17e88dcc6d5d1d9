"""A file's bytes as rows of text: what cells become, and what is refused."""

import datetime
import random
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from app.rules import RuleError
from app.spreadsheets import Table, csv_bytes, read_file, xlsx_bytes
from app.spreadsheets.grids import FOR_A_GROUP, FOR_A_LIST, decoded, text_grids, workbook_grids
from app.web.factory import MAX_REQUEST_BYTES
from tests.servers import ROOT
from tests.spreadsheets.raw_workbooks import SWELLING, ods, ods_block, unzipped, xlsx, zipped
from tests.spreadsheets.samples import BY_PLAYER, as_xlsx

LOCKED = Path(__file__).parent / "locked"


def rows(data, limits=FOR_A_LIST):
    (grid,) = workbook_grids(data, limits)
    assert grid.fault is None
    return {line.number: line.cells for line in grid.lines}


def refusal(data, limits=FOR_A_LIST):
    with pytest.raises(RuleError) as caught:
        workbook_grids(data, limits)
    return str(caught.value)


def at(hour, minute, *seconds):
    return datetime.datetime.combine(
        datetime.date(2026, 1, 8), datetime.time(hour, minute, *seconds)
    )


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
def test_cells_become_text(epoch):
    cells = [
        (True, "True"),
        (0, "0"),
        (24.0, "24"),
        (0.1 + 0.2, "0.3"),
        (" a\n b ", "a b"),
        ("'007", "007"),
        ('a t="e" b', 'a t="e" b'),
        ("=1+2", ""),  # No spreadsheet has worked it out, so the file holds no value.
        ("#DIV/0!", "#DIV/0!"),
        (datetime.date(2026, 1, 8), "2026-01-08"),
        (at(0, 0), "2026-01-08"),
        (at(23, 15), "2026-01-08 23:15"),
        (at(0, 29, 59, 990_000), "2026-01-08 00:30"),
        (datetime.time(20, 15), "20:15:00"),
        (datetime.timedelta(hours=26), "1 day, 2:00:00"),
    ]
    book, out = Workbook(), BytesIO()
    book.epoch = epoch
    book.active.append([value for value, _ in cells])
    book.save(out)
    assert rows(out.getvalue()) == {1: tuple(text for _, text in cells)}


def test_an_error_in_place_of_a_deal_is_not_passed_over():
    with pytest.raises(RuleError, match=r"Zeile 7.*#VALUE!"):
        read_file(as_xlsx([*BY_PLAYER, ["", "#VALUE!", ""]]))


def test_a_workbook_with_macros_opens():
    parts = unzipped(as_xlsx(BY_PLAYER))
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"openxmlformats-officedocument.spreadsheetml.sheet.main",
        b"ms-excel.sheet.macroEnabled.main",
    )
    assert rows(zipped(parts | {"xl/vbaProject.bin": bytes(99)})) == rows(as_xlsx(BY_PLAYER))


def test_a_million_formatted_rows_are_no_entries():
    empty = ods_block("", rows=2**20 - 3, columns=2**14)
    assert rows(ods(ods_block("", rows=2) + ods_block("a") + empty)) == {3: ("a",)}


def test_a_sheet_past_its_limits_spoils_no_other():
    wide, long = ods_block("a", columns=101), ods_block("a", rows=1501)
    faults = [str(grid.fault) for grid in workbook_grids(ods(wide, long, ods_block("a")))]
    assert faults == ["Zeile 1: Möglich sind höchstens 100 Spalten.", FOR_A_LIST.too_long, "None"]


@pytest.mark.parametrize("limits", [FOR_A_LIST, FOR_A_GROUP], ids=["list", "group"])
@pytest.mark.parametrize("case", SWELLING)
def test_a_file_that_swells_is_refused_and_takes_none_of_our_memory(case, limits):
    data = SWELLING[case]()
    tracemalloc.start()
    try:
        assert "zu groß" in refusal(data, limits)
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_the_cap_on_memory_holds_by_itself():
    data = xlsx('<row><c r="A1"><v>1</v></c></row><row><c r="CV30000"><v>1</v></c></row>')
    assert list(rows(data)) == [1, 30_000]
    assert "zu groß" in refusal(data, replace(FOR_A_LIST, memory=64 * 2**20))


def test_a_lower_limit_of_the_server_is_kept():
    script = """
import dataclasses, resource, sys
from app.spreadsheets.grids import FOR_A_LIST, workbook_grids
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
limits = dataclasses.replace(FOR_A_LIST, memory=2**32)
print(workbook_grids(sys.stdin.buffer.read(), limits)[0].lines[0].cells[0])
"""
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, input=as_xlsx(BY_PLAYER), cwd=ROOT) == b"Lena\n"


@pytest.mark.parametrize("name", ["missing", "broken"])
def test_a_process_that_does_not_start_is_not_blamed_on_the_file(
    monkeypatch, tmp_path, caplog, name
):
    (tmp_path / "python_calamine.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    if name == "missing":
        monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    assert "noch einmal versuchen" in refusal(as_xlsx(BY_PLAYER))
    assert "The process for a workbook failed" in caplog.text


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_file_with_a_password_is_refused(ending):
    assert "Kennwort" in refusal((LOCKED / f"password.{ending}").read_bytes())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"Index/Document.iwa": "a"}), "Aus Numbers bitte"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "keine Tabelle"),
        (lambda: zipped({"xl/workbook.bin": "a"}), "Möglich sind XLSX, XLS, ODS"),
        (lambda: ods(ods_block("a"), end=""), "beschädigt"),
        (lambda: xlsx('<row><c t="s"><v>9</v></c></row>'), "beschädigt"),
    ],
)
def test_other_files_are_refused_with_their_cause(make, cause):
    assert cause in refusal(make())


def test_a_group_may_have_a_sheet_for_each_evening_of_ten_years():
    assert len(workbook_grids(ods(*[ods_block("1", rows=49, columns=5)] * 520), FOR_A_GROUP)) == 520


def test_the_largest_export_of_a_group_opens():
    rng = random.Random(1)
    numbers = [[rng.randint(-999, 1999) for _ in range(1000)] for _ in range(200)]
    table = Table(name="Tabelle", header=[f"Abend {n}" for n in range(1000)], rows=numbers)
    text, book = csv_bytes(table), xlsx_bytes(table)
    assert max(len(text), len(book)) < MAX_REQUEST_BYTES
    expected = [tuple(map(str, line)) for line in table.lines()]
    assert list(rows(book, FOR_A_GROUP).values()) == expected
    assert [line.cells for line in next(text_grids(decoded(text), FOR_A_GROUP)).lines] == expected


def test_a_groups_text_file_may_have_empty_rows_between_its_lines():
    assert next(text_grids("a;1\n\n" * 20_000, FOR_A_GROUP)).fault is None
    assert "20.000 Zeilen" in str(next(text_grids("a;1\n" * 20_001, FOR_A_GROUP)).fault)
