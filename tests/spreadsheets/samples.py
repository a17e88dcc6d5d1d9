"""One evening in each layout, and the ways in which people save it."""

import csv
from io import BytesIO, StringIO

from openpyxl import Workbook

from app.documents import read_list
from app.rules import score
from app.spreadsheets import csv_bytes, list_table

NAMES = ["Lena", "Jürgen", "Mia"]
EVENING = {
    "title": "Stammtisch",
    "date": "2026-12-26",
    "players": NAMES,
    "deals": [
        {"declarer": 0, "game": "herz", "spitzen": 2, "won": True},
        {"declarer": 1, "game": "karo", "spitzen": 2, "ohne": True, "won": False},
        {"kind": "passed"},
        {"declarer": 2, "game": "grand", "spitzen": 2, "hand": True, "won": True},
        {"declarer": 0, "game": "null", "won": True},
    ],
}
ENTRIES = [("lena", 30), ("jürgen", -54), None, ("mia", 96), ("lena", 23)]
BY_VERDICT = [
    ["Spieler", "Spielwert", "Gewonnen"],
    ["Lena", 30, "ja"],
    ["Jürgen", 27, "nein"],
    ["eingepasst", "", ""],
    ["Mia", 96, "ja"],
    ["Lena", 23, "ja"],
]
BY_PLAYER = [NAMES, [30, "", ""], ["", -54, ""], ["eingepasst", "", ""], ["", "", 96], [23, "", ""]]


def exported(document=EVENING):
    text = csv_bytes(list_table(score(read_list(document)))).decode("utf-8-sig")
    return list(csv.reader(StringIO(text), delimiter=";"))


def as_csv(rows, delimiter=";", encoding="utf-8", **dialect):
    out = StringIO()
    csv.writer(out, delimiter=delimiter, **dialect).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, out = Workbook(), BytesIO()
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Tabelle{number}")
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(out)
    return out.getvalue()


def entries(result):
    names = result.list.players
    return [
        (names[row.scorers[0]].lower(), row.outcome.entry) if row.scorers else None
        for row in result.rows
    ]
