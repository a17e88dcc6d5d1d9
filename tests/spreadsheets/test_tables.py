"""Numbers stay numbers and text stays text."""

import datetime
from decimal import Decimal
from io import BytesIO

from openpyxl import load_workbook

from app.spreadsheets import Table, csv_bytes, xlsx_bytes

NAMES = ["=SUMME(A1)", "+49", "@Tom", "007", "1.5", "3. Mai", "WAHR", "Jo,=1", 'Jo "E"', "Łukasz 2"]
TABLE = Table(
    name="Stand",
    above=[["Datum", datetime.date(2026, 1, 2)]],
    header=["Name", "Punkte", "Geld"],
    rows=[[name, -54, Decimal("-1.50")] for name in NAMES],
    hidden=["Geld"],
)


def test_csv_is_what_a_german_excel_expects():
    names = ["'=SUMME(A1)", "'+49", "'@Tom", "'007", "'1.5", "'3. Mai", "'WAHR"]
    names += ['"Jo,=1"', '"Jo ""E"""', "Łukasz 2"]
    assert csv_bytes(TABLE).decode().split("\r\n") == [
        *("\ufeffDatum;02.01.2026;", ";;", "Name;Punkte;Geld"),
        *(f'{name};-54;"-1,50"' for name in names),
        "",
    ]


def test_xlsx_cells_have_their_types():
    sheet = load_workbook(BytesIO(xlsx_bytes(TABLE)))["Stand"]
    assert sheet["B1"].value.date() == datetime.date(2026, 1, 2)
    assert [[(cell.value, cell.data_type) for cell in row] for row in sheet.iter_rows(4)] == [
        [(name, "s"), (-54, "n"), (-1.5, "n")] for name in NAMES
    ]
    assert sheet["C4"].number_format == "0.00"
    assert [sheet.column_dimensions[column].hidden for column in "ABC"] == [False, False, True]
