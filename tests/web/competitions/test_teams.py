"""The standings of teams and tandems on every page and in every file of the reading link."""

import csv
import re
from html import unescape
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from app.rules.competition import Terms
from app.spreadsheets.importing import read_as_evenings, sheets_of
from tests.sheets.pdfs import pages
from tests.web.competitions.league import League
from tests.web.competitions.samples import FIRST, SECOND, Club
from tests.web.competitions.test_standings import download, places
from tests.web.visiting import crawl, words
from tests.web.webspace.website.reading import assert_not_told, assert_whole, exported, words_of

LEAGUE = [["1.", "Kiel", "5:1"], ["2.", "Lübeck", "3:3"], ["3.", "Mölln", "3:3"]]
LEAGUE += [["4.", "Niebüll", "1:5"]]
TEAMS = "?wertung=mannschaften"


@pytest.fixture
def league(store):
    return League(store).first_series().second_series()


def pdf_pages(client, address):
    return pages(download(client, address))


def csv_rows(client, address):
    rows = list(csv.reader(StringIO(download(client, address).decode("utf-8-sig")), delimiter=";"))
    return rows[next(at for at, row in enumerate(rows) if row[0] == "Platz") :]


def many_tandems(store, count):
    names = [f"Spieler {number:03}" for number in range(2 * count)]
    details = [{"tandem": f"Paar {number // 2:03}"} for number in range(2 * count)]
    stored = store.competitions.create(Terms(title="Tandem"), names, details=details)
    return f"/tabelle/{stored.view_token}"


@pytest.mark.parametrize("ending", ["", "/rahmen"])
def test_a_league_day_ranks_by_match_points_and_then_by_the_sum(client, league, ending):
    page = client.get(league.view + ending + TEAMS)
    assert places(page) == LEAGUE
    kiel = "324 Punkte Serie 1: 120 (2:1) Serie 2: 204 (3:0) Kurt Kost 144 Kai Kern 96 Karl Kahl 84"
    assert f"Kiel {kiel}" in words(page)


def test_the_players_come_first_with_their_teams_and_a_way_to_those(client, league):
    page = client.get(league.view)
    assert places(page)[0] == ["1.", "Kurt Kost", "144"]
    assert re.search(r"Kurt Kost (neu )?Kiel", words(page))
    assert page.text.index(TEAMS) < page.text.index("<table")


@pytest.mark.parametrize("ending", ["", "/rahmen", "/einbetten", TEAMS])
def test_a_competition_without_teams_has_no_word_of_them(client, store, ending):
    page = client.get(Club(store).first_evening().view + ending)
    assert "Tom" in words(page)
    assert not re.search("Mannschaft|Tandem|plays-for|table-choice", page.text)


def test_tandems_add_up_and_a_date_has_only_those_who_were_there(client, store):
    league = League(store, team_ranking="sum").first_series()
    league.note("Karl Kahl", "Lena Lang", tandem="7")
    league.note("Kai Kern", "Nils Naht", tandem="Die Zwei")
    league.type_in(league.seat(SECOND, ("Karl Kahl", "Lena Lang", "Mia Moor")), 1, 24, 0, 0)
    tandems = f"{league.view}?wertung=tandems"
    assert places(client.get(tandems)) == [["1.", "Tandem 7", "168"], ["2.", "Die Zwei", "24"]]
    assert places(client.get(f"{tandems}&datum={SECOND}")) == [["1.", "Tandem 7", "24"]]
    assert f"?datum={FIRST}&wertung=tandems" in unescape(client.get(tandems).text)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("suche=luebeck", ["Lübeck"]),
        ("suche=lohe", ["Lutz Lohe", "Lübeck"]),
        ("suche=LOHE&wertung=mannschaften", ["Lübeck"]),
        ("suche=Zeus&wertung=mannschaften", []),
    ],
)
def test_a_search_finds_a_team_by_its_name_or_a_member(client, league, query, found):
    page = client.get(f"{league.view}?{query}")
    assert [name for _, name, _ in places(page)] == found
    assert ("steht nicht in dieser Tabelle" in words(page)) == (not found)


def test_many_tandems_come_in_pages_on_the_screen_and_on_paper(client, store):
    view = many_tandems(store, 60)
    assert len(places(client.get(f"{view}?wertung=tandems"))) == 50
    last = places(client.get(f"{view}?wertung=tandems&seite=2"))
    assert [name for _, name, _ in last] == [f"Paar 0{number}" for number in range(50, 60)]
    search = client.get(f"{view}?suche=paar")
    assert (len(places(search)), "Alle gefundenen Tandems" in words(search)) == (5, True)
    pages = pdf_pages(client, f"{view}/tabelle.pdf")
    for number, page in enumerate(pages, 1):
        assert f"Seite {number} von {len(pages)}" in page
    assert " ".join(pages).count("Paar 059") == 3


def test_a_frame_can_hold_one_table_alone(client, league):
    assert "Spieler Mannschaften" in words(client.get(f"{league.view}/rahmen"))
    frame = client.get(f"{league.view}/rahmen?nur=Mannschaften")
    assert places(frame) == LEAGUE
    assert "Spieler Mannschaften" not in words(frame)
    address = f"http://localhost{league.view}/rahmen?nur=mannschaften"
    assert address in client.get("/oembed", query_string={"url": address}).json["html"]


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("?wertung=vereine", "„wertung“: Möglich sind spieler, mannschaften und tandems."),
        ("/tabelle.csv?nur=tandems", "In dieser Tabelle stehen keine Tandems."),
        ("/tabelle.pdf?nur=tandems", "In dieser Tabelle stehen keine Tandems."),
    ],
)
def test_an_unknown_table_is_refused(client, league, ending, message):
    response = client.get(league.view + ending)
    assert (response.status_code, message in words(response)) == (422, True)


def test_the_pasted_html_has_the_teams_and_keeps_their_names_text(client, league):
    league.note("Nina Noll", "Nils Naht", team="<b>[x]")
    page = client.get(f"{league.view}/einbetten")
    row = "1. Kiel Kurt Kost (144), Kai Kern (96), Karl Kahl (84) 120 (2:1) 204 (3:0) 6 0 324 5:1"
    assert row in words(page)
    assert "Kurt Kost · Kiel" in words(page)
    assert "<b>[x]" not in unescape(re.search(r'(?s)id="source".*?</textarea>', page.text)[0])


def test_the_pdf_has_the_teams_below_the_players_or_alone(client, league):
    [both] = pdf_pages(client, f"{league.view}/tabelle.pdf")
    [alone] = pdf_pages(client, f"{league.view}/tabelle.pdf?nur=mannschaften")
    for part in ("Kurt Kost (144) · Kai Kern (96) · Karl Kahl (84)", "204 (3:0)", "5:1"):
        assert (part in both, part in alone) == (True, True)
    assert ("· Lübeck" in both, "· Lübeck" in alone) == (True, False)


def test_the_csv_keeps_its_columns_and_adds_only_those_that_are_used(client, league):
    league.note("Kurt Kost", number=17, club="=1+1")
    header, first, *rest = csv_rows(client, f"{league.view}/tabelle.csv")
    assert header[:4] == ["Platz", "Name", "Serie 1", "Serie 2"]
    assert header[-4:] == ["Punkte", "Nr.", "Verein", "Mannschaft"]
    assert first[-4:] == ["144", "17", "'=1+1", "Kiel"]
    assert sum(row[0].isdigit() for row in rest) == 8


def test_teams_have_a_csv_and_a_sheet_of_their_own(client, league):
    league.note("Karl Kahl", "Lena Lang", tandem="=A1")
    header, first, *_ = csv_rows(client, f"{league.view}/tabelle.csv?nur=mannschaften")
    assert dict(zip(header, first, strict=True)) == {
        "Platz": "1",
        "Mannschaft": "Kiel",
        "Serie 1": "120",
        "Wertungspunkte Serie 1": "2",
        "Serie 2": "204",
        "Wertungspunkte Serie 2": "3",
        "Gewonnen": "6",
        "Verloren": "0",
        "Punkte": "324",
        "Wertungspunkte": "5",
        "Gegenpunkte": "1",
        "Aufstellung": "Kurt Kost (144), Kai Kern (96), Karl Kahl (84)",
    }
    assert "tabelle.csv?nur=mannschaften" in client.get(league.view + TEAMS).text
    book = load_workbook(BytesIO(download(client, f"{league.view}/tabelle.xlsx")))
    assert book.sheetnames == ["Tabelle", "Mannschaften", "Tandems"]
    _, name, first_series, *_ = list(book["Tandems"].rows)[-1]
    assert (name.value, name.data_type, first_series.value) == ("=A1", "s", 144)


def test_what_the_organiser_hides_stays_hidden(client, league, store):
    public = {"hidden": ["series", "games"], "top": 1, "short_names": True}
    store.competitions.change_terms(league.token, {"public": public})
    page = client.get(league.view + TEAMS)
    assert places(page) == LEAGUE[:1]
    assert "Kiel 324 Punkte Kurt K. 144 324 5:1" in words(page)
    secrets = ["Kost", "Kai K", "Lübeck", "(2:1)", "Wertungspunkte Serie", "Gewonnen", league.token]
    reached = crawl(client, [league.view], secrets, within="/tabelle")
    assert any("nur=mannschaften" in address for address in reached)


def test_members_have_no_points_where_their_sums_are_hidden(client, league, store):
    terms = {"ranking": "average", "public": {"hidden": ["series"]}}
    store.competitions.change_terms(league.token, terms)
    assert "Kurt Kost Kai Kern Karl Kahl" in words(client.get(f"{league.view}{TEAMS}&datum=alle"))


def test_a_saved_website_has_the_teams_on_every_table_and_in_a_frame(client, store):
    league = League(store).first_series().second_series(SECOND)
    store.competitions.change_terms(league.token, {"public": {"short_names": True}})
    links = client.get(f"/api/v1/competitions/{league.token}").json["links"]
    files = exported(client, links["website"])
    assert_whole(files)
    assert_not_told(files, ["Kost", league.token, league.open().view_token])
    for path, result in [("index.html", "5:1"), (f"spieltag/{FIRST}.html", "2:1")]:
        assert b'href="#mannschaften"' in files[path]
        assert re.search(f"Mannschaften .* Kiel .*? {result}", words_of(files[path].decode()))
    frame = words_of(files["rahmen-mannschaften.html"].decode())
    assert ("5:1" in frame, "Platz Name" in frame) == (True, False)


def test_the_snippet_page_offers_the_teams_alone(client, league):
    page = client.get(f"{league.view}/einbetten?inhalt=mannschaften")
    assert "Nur die Mannschaften" in words(page)
    assert "/rahmen?nur=mannschaften" in page.text
    assert ("324 5:1" in words(page), "Kurt Kost · Kiel" in words(page)) == (True, False)


def test_a_group_that_imports_the_workbook_takes_only_the_players(client, league):
    league.note("Karl Kahl", "Lena Lang", tandem="Asse")
    league.note("Kai Kern", "Mia Moor", tandem="Buben")
    sheets = sheets_of(download(client, f"{league.view}/tabelle.xlsx"))
    readings = read_as_evenings(sheets, {}, "plain")
    assert [one.taken for one in readings] == [True, False, False]
    assert readings[0].evenings[0].totals["Kurt Kost"] == 144


def test_a_team_has_one_spelling_and_on_paper_stands_next_to_the_name(client, league):
    league.note("Kurt Kost", "Kai Kern", team="kiel")
    assert "kiel" not in words(client.get(league.view))
    assert "kiel" not in words(client.get(f"{league.view}/spieler/{league.id_of('Kai Kern')}"))
    assert "Kurt Kost · Kiel (neu)" in pdf_pages(client, f"{league.view}/tabelle.pdf")[0]


def test_the_projector_has_the_points_that_break_a_tie(client, league):
    page = words(client.get(f"{league.view}/anzeige?zeige=mannschaften"))
    assert re.search("Lübeck .* 204 Punkte 3:3 .* Mölln .* 132 Punkte 3:3", page)


def test_a_running_series_is_provisional_and_only_an_unseated_team_is_absent(client, store):
    league = League(store).first_series()
    assert "vorläufig" not in words(client.get(league.view + TEAMS))
    tables = [("Karl Kahl", "Kai Kern", "Lena Lang"), ("Mia Moor", "Max Mohn", "Lutz Lohe")]
    league.type_in(league.seat(FIRST, *tables), 1, 48, 24, 36)
    page = words(client.get(league.view + TEAMS))
    assert "bei gleicher Summe gleich viele" in page
    assert "Die Wertungspunkte einer laufenden Serie sind vorläufig." in page
    assert "Serie 1: 36 (1:2) Serie 2: – (0:3)" in page
    assert "Serie 1: −48 (0:3) Serie 2: nicht angetreten (0:3)" in page
    [report] = pdf_pages(client, f"/turnier/{league.token}/spielbericht.pdf")
    assert "Wertungspunkte 2:1 3:0 vorläufig 5:1 vorläufig" in report
    assert "Vorläufiges Ergebnis des Spieltags" in report
    assert report.count("Serie 2: nicht angetreten") == 1
