"""English exports and English home-made tables. The files are model-written."""

import datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from app.documents import read_list
from app.language import GERMAN, languages, speaking, translated
from app.rules import GameDeal, PassedDeal, RuleError, score
from app.spreadsheets import csv_bytes, list_table, read_file, xlsx_bytes
from app.spreadsheets.idle import idle_members
from app.spreadsheets.importing import read_as_evenings, read_as_list, sheets_of
from app.spreadsheets.messages import rows_in
from app.spreadsheets.reading import Choices
from app.web.lists.views.importing.sheet import sheet_view
from tests.spreadsheets.test_round_trip import with_odd_words
from tests.strategies import random_list, random_paper_list
from tests.tiers import draws

ENGLISH = languages()["en"]
EVENING = {
    "title": "Friday, late",
    "date": "2026-03-04",
    "players": ["Ann", "Bob", "Cy"],
    "rules": {"stake_cents": 0.5},
    "deals": [
        {"declarer": 0, "game": "kreuz", "spitzen": 2, "hand": True, "won": True},
        {"declarer": 1, "game": "herz", "spitzen": 1, "ohne": True, "won": False},
        {"kind": "passed"},
    ],
}
# Files like this are on people's disks, so a catalogue must keep these words.
EXPORT = """\
Skatliste,"Friday, late",,,,,,,,,,
Date,2026-03-04,,,,,,,,,,
Players,"Ann, Bob, Cy",,,,,,,,,,
Scoring,Plain,,,,,,,,,,
House rules,Cents per point: 0.5,,,,,,,,,,
,,,,,,,,,,,
No.,Dealer,Player,Game,Matadors,Levels,Won,Game value,Entry,Score Ann,Score Bob,Score Cy
1,Ann,Ann,Clubs,with 2,Hand,yes,48,48,48,,
2,Bob,Bob,Hearts,without 1,,no,20,-40,,-40,
3,Cy,,passed,,,,,,,,
,,,,,,,,,,,
Game points,,,,,,,,,48,-40,0
Won,,,,,,,,,1,0,0
Lost,,,,,,,,,0,1,0
Result,,,,,,,,,48,-40,0
Place,,,,,,,,,1,3,2
Money in €,,,,,,,,,0.68,-0.64,-0.04
,,,,,,,,,,,
File format,1,,,,,,,,,,
"""


@pytest.fixture(autouse=True)
def in_english():
    with speaking(ENGLISH):
        yield


def totals(text):
    return {player.name: player.total for player in read_file(text.encode()).result.players}


def for_a_group(text, name=""):
    (reading,) = read_as_evenings(sheets_of(text.encode(), name), {}, "plain")
    return reading


def test_an_export_is_written_for_an_english_excel():
    table = list_table(score(read_list(EVENING)))
    assert csv_bytes(table).decode("utf-8-sig").splitlines() == EXPORT.splitlines()
    sheet = load_workbook(BytesIO(xlsx_bytes(table))).active
    assert (sheet["A2"].value, sheet["B2"].number_format) == ("Date", "YYYY-MM-DD")
    assert sheet["D8"].value == "Clubs"


@pytest.mark.parametrize("write", [csv_bytes, xlsx_bytes])
@pytest.mark.parametrize("strategy", [random_list, random_paper_list])
@pytest.mark.parametrize(("file", "page"), [("en", "en"), ("en", "de"), ("de", "en")])
def test_an_export_comes_back_whole_in_any_language(write, strategy, file, page):
    for seed in range(draws(30 if write is csv_bytes else 3)):
        result = score(read_list(with_odd_words(strategy(seed), seed)))
        with speaking(languages()[file]):
            data = write(list_table(result))
        with speaking(languages()[page]):
            imported = read_file(data)
        assert (imported.result, imported.notes) == (result, ())


def test_an_error_names_the_column_as_the_file_does():
    with pytest.raises(RuleError) as refused:
        read_file(EXPORT.replace("with 2", "lots").encode())
    assert refused.value.message.startswith("Zeile 8, Spalte „Matadors“: „lots“ ist unklar.")
    assert translated(refused.value.message) == (
        "Row 8, column “Matadors”: “lots” is unclear. Write it like this: with 2, without 1."
    )


@pytest.mark.parametrize("written", ['"Mar 4, 2026"', "4 March 2026", "4-Mar-26"])
def test_an_edited_export_may_name_its_month(written):
    edited = EXPORT.replace("2026-03-04", written)
    assert read_file(edited.encode()).result.list.date == datetime.date(2026, 3, 4)


def test_a_workbook_is_refused_in_english():
    with pytest.raises(RuleError) as refused:
        read_file(b"PK\x03\x04 and nothing else")
    assert translated(refused.value.message).startswith("The file can’t be read.")


TABLES = [
    "Deal,Ann,Bob,Cy\n1,48,,\n2,,-40,\n3,passed,,\n4,,,23\nTotal,48,-40,23",
    "Game no.,Dealer,Ann,Bob,Cy,Bid\n1,Cy,48,,,18\n2,Ann,,-40,,20\n3,Bob,,,23,23",
    "No.,Table,Ann,Bob,Cy\n1,7,48,,\n2,7,,-40,\n3,7,,,23\nGrand total,,48,-40,23\nPlace,,1,3,2",
    "Points Ann,Points Bob,Points Cy\n48,,\n,-40,\n,,23",
    "Game,Ann,Bob,Cy\nCarried over,30,,\n1,18,,\n2,,-40,\n3,,,23\nFinal score,48,-40,23",
    "Player,Game value,Won\nAnn,48,yes\nBob,20,no\npassed,,\nCy,23,yes",
    "Declarer,Value,Result\nAnn,48,Won\nBob,20,Lost\nAll passed,,\nCy,23,Won",
    "Declarer,Value,W/L\nAnn,48,W\nBob,20,L\nCy,23,W",
    "Declarer,Value,Won,Lost\nAnn,48,won,\nBob,20,,lost\nCy,23,won,",
    "Place,Name,Score\n1,Ann,48\n2,Cy,23\n3,Bob,-40",
    "Name,Series 1,Series 2,Total\nAnn,20,28,48\nBob,-60,20,-40\nCy,0,23,23",
]


@pytest.mark.parametrize("page", [ENGLISH, GERMAN])
@pytest.mark.parametrize("text", TABLES)
def test_english_titles_and_cells_are_read(text, page):
    with speaking(page):
        assert totals(text) == {"Ann": 48, "Bob": -40, "Cy": 23}


def test_first_and_last_names_make_one():
    text = "Last name,First name,Points\nLee,Ann,480\nRay,Bob,-400\nOrr,Cy,230"
    assert totals(text) == {"Ann Lee": 480, "Bob Ray": -400, "Cy Orr": 230}


def test_suit_and_matadors_are_kept():
    text = (
        "Game,Declarer,Suit,With/without,Hand,Value,Won\n1,Ann,Clubs,with 2,x,48,yes\n"
        "2,Bob,Hearts,without 1,,20,no\n3,Passed,,,,,\n4,Cy,Null,,,23,yes"
    )
    first, second, third, _ = read_file(text.encode()).result.list.deals
    assert isinstance(first, GameDeal)
    assert (first.game, first.spitzen, first.ohne, first.hand) == ("kreuz", 2, False, True)
    assert (second.game, second.spitzen, second.ohne) == ("herz", 1, True)
    assert isinstance(third, PassedDeal)


def test_a_placeholder_is_named_in_the_users_language():
    assert list(totals("Name,Points\nAnn,480\nBob,-400")) == ["Ann", "Bob", "Player 3"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Mar 4, 2026", "Dec 31, 2026"),
        ("Wednesday, March 4th, 2026", "December 31st"),
        ("4th of March 2026", "31 Dec 2026"),
        ("Mar 4", "Dec 31"),
        ("3/4/2026", "12/31/2026"),
        ("4/3/2026", "31/12/2026"),
        ("3-4-2026", "12-31-2026"),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        'Date,Ann,Bob,Cy\n"{}",510,320,-75\n"{}",105,615,410',
        'Name,"{}","{}","Dec 30, 2026"\nAnn,510,105,\nBob,320,615,\nCy,-75,410,',
    ],
)
def test_english_dates_are_read(layout, first, second):
    reading = for_a_group(layout.format(first, second), "Skat 2026.csv")
    assert [str(evening.date) for evening in reading.evenings] == ["2026-03-04", "2026-12-31"]


@pytest.mark.parametrize("date", ["3/4/2026", "3-4-2026"])
def test_a_date_whose_order_nothing_shows_is_asked_about(date):
    (question,) = for_a_group(f"Date,Ann,Bob,Cy\n{date},510,320,-75").questions
    assert translated(question.text) == (
        f"Row 2: With “{date}” it is unclear whether the day or the month comes first. "
        "Write it like this: Dec 26, 2026."
    )


@pytest.mark.parametrize(("date", "meant"), [("3-4-2026", "2026-04-03"), ("Jan 26", "2026-01-01")])
def test_a_german_page_reads_dates_the_german_way(date, meant):
    with speaking(GERMAN):
        (evening,) = for_a_group(f"Datum,Ann,Bob,Cy\n{date},510,320,-75").evenings
    assert str(evening.date) == meant


def test_a_groups_english_table_has_its_guests_and_idle_members():
    reading = for_a_group(
        'Place,Name,Evenings,Points,"Evening Mar 4, 2026","Evening Mar 11, 2026"\n'
        "1,Ann,2,615,510,105\n2,Bob,2,935,320,615\n3,Cy (guest),1,410,,410\n,Di,0,0,,"
    )
    assert [evening.date.day for evening in reading.evenings] == [4, 11]
    assert (reading.guests, idle_members(reading)) == ({"Cy"}, ["Di"])


def test_several_rows_are_named_in_the_plural():
    text = "Skat\nat Joe’s\nin the back\nAnn,Bob,Cy\n48,,\n,-40,\n,,23"
    (note,) = (note for note in read_file(text.encode()).notes if rows_in(note))
    assert note == "Zeilen 2, 3 über der Tabelle zählen nicht mit."
    assert translated(note) == "Rows 2, 3 above the table don’t count."
    assert rows_in(note) == (2, 3)


def test_the_grid_marks_the_row_of_an_english_error(app):
    text = "Ann,Bob,Cy\n" + "48,,\n" * 50 + ",27.5,\n" + ",,23\n" * 50
    read = read_as_list(sheets_of(text.encode()), {})
    with app.test_request_context():
        view = sheet_view(read.reading, 0, Choices())
    assert [row.number for row in view.rows if row.is_named] == [52]


def test_the_preview_speaks_english(client):
    file = BytesIO(TABLES[0].encode()), "Skat Dec 31, 2026.csv"
    page = client.post("/import?lang=en", data={"file": file}).text
    assert "The totals in the file match ours." in page
    assert "These columns don’t count: “Deal”." in page
    assert "Dec 31, 2026 · 4 games" in page
    assert "Row 1: Deal, Ann, Bob, Cy" in page
    assert 'action="/import?lang=en"' in page
