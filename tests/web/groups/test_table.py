"""A group's table: its page, its files and its embed."""

import csv
import datetime
import re
from html import unescape
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from app.clock import today
from app.documents.club import read_logo
from app.store.changes import now
from app.store.groups import members, settings
from app.web.groups.views import table_sheet
from app.web.groups.views.tonight import tonight
from tests.pictures import picture
from tests.sheets.pdfs import pages
from tests.store.groups.samples import THREE, Circle
from tests.web.competitions.test_standings import download
from tests.web.visiting import fetched, words

PUBLISHED = ["rahmen", "einbetten", "qr.svg", "vorschau.png", "tabelle.pdf", "tabelle.csv"]
PUBLISHED += ["tabelle.xlsx"]


def played(store, terms=None):
    """In 2024 Tom has 120 and Lena 48 from two evenings, and Mia −40 from one."""
    circle = Circle(store, terms=terms, stake_cents=1)
    circle.type_in("2023-12-14", Mia=500, Lena=10)
    circle.play("2024-03-07", THREE, (0, 48), (2, -20))
    circle.play("2024-03-14", ["Lena", "Tom", "Kai"], (1, 120), (2, 24))
    return circle


@pytest.fixture
def circle(store):
    return played(store)


def edit(circle):
    return f"/runde/{circle.token}"


def view(circle):
    return f"/runde/{circle.open().view_token}"


def places(response):
    table = re.search(r'(?s)<table class="table ranking.*?<tbody>(.*?)</tbody>', response.text)
    cells = r'(?s)data-rank="(.*?)".*?<b>(.*?)</b>.*?<small>(.*?)</small>.*?"decides">(.*?)<'
    return [unescape(" | ".join(row)) for row in re.findall(cells, table[1])]


def sheet(client, address):
    text = download(client, address).decode("utf-8-sig")
    rows = list(csv.reader(StringIO(text), delimiter=";"))
    return rows[[row[0] for row in rows].index("Platz") :]


@pytest.mark.parametrize("ending", ["", "/rahmen"])
def test_it_shows_the_latest_year_unless_another_is_asked_for(client, circle, ending):
    page = client.get(view(circle) + ending)
    assert places(page) == [
        "1 | Tom | 2 Abende | 120",
        "2 | Lena | 2 Abende | 48",
        "3 | Mia | 1 Abend | −40",
        "– | Udo | kein Abend | –",
    ]
    assert "Tom ▲ 1" in words(page)
    assert "Es zählt die Summe aller Abende. Gäste zählen nur an ihrem Abend." in words(page)
    for year, first in {"2023": "1 Abend | 500", "ewig": "2 Abende | 460"}.items():
        assert places(client.get(f"{view(circle)}{ending}?jahr={year}"))[0] == f"1 | Mia | {first}"
    empty = client.get(f"{view(circle)}{ending}?jahr=1999")
    assert "Im Jahr 1999 gibt es keinen Abend." in words(empty)
    circle.type_in("2025-01-02", Udo=7)
    assert places(client.get(view(circle) + ending))[0] == "1 | Udo | 1 Abend | 7"


@pytest.mark.parametrize("year", ["26", "0000", "20260", "alle", "２０２６"])
def test_a_bad_year_is_refused_by_name(client, circle, year):
    page = client.get(f"{view(circle)}?jahr={year}")
    assert page.status_code == 422
    assert "Jahr: Möglich ist eine Jahreszahl" in words(page)


def test_an_average_needs_its_minimum_of_evenings(client, store):
    page = client.get(view(played(store, {"ranking": "average", "minimum_evenings": 2})))
    assert places(page)[1:3] == [
        "2 | Lena | 2 Abende | 24,00",
        "– | Mia | 1 von 2 nötigen Abenden | −40,00",
    ]
    assert "der Schnitt je Abend. Einen Platz gibt es ab 2 Abenden." in words(page)


def test_only_a_writer_starts_an_evening_and_names_lead_to_the_members(client, circle):
    writers, readers = client.get(edit(circle)), client.get(view(circle))
    assert f'href="{edit(circle)}/neu"' in writers.text
    assert f'href="{edit(circle)}/spieler/{circle.id_of("Tom")}"' in writers.text
    assert "Abend starten" not in words(readers)
    assert circle.token not in readers.text


def test_a_new_group_shows_its_members_and_how_to_begin(client, store):
    circle = Circle(store)
    page = client.get(edit(circle))
    assert places(page)[0] == "– | Lena | noch kein Abend | –"
    assert "Noch steht kein Abend in der Tabelle." in words(page)
    assert "Listen übernehmen" in words(page)
    assert "Ewig" not in words(page)
    for path in PUBLISHED:
        assert fetched(client, f"{view(circle)}/{path}")[0].status_code == 200


def test_ten_years_are_four_segments_and_a_fold(client, store):
    circle = Circle(store)
    for year in range(2015, 2025):
        circle.type_in(f"{year}-05-01", Lena=1)
    page = client.get(f"{view(circle)}?jahr=2017")
    assert "2024 2023 2017 Ewig Frühere Jahre 2022 2021 2020 2019 2018 2017 2016" in words(page)


def test_bierlachs_says_that_a_paper_footer_does_not_count(client, circle):
    totals = [{"game_points": points, "won": 1, "lost": 0} for points in (18, 20, 22)]
    circle.play("2024-04-04", THREE, totals=totals)
    assert "Papier" not in words(client.get(view(circle)))
    circle.change(settings.change_terms, {"scoring": "bierlachs"})
    warning = "Von der Liste vom 04.04.2024 gibt es nur die Summen vom Papier."
    assert warning in words(client.get(view(circle)))
    assert warning in download(client, f"{view(circle)}/tabelle.csv").decode()
    assert "Papier" not in words(client.get(f"{view(circle)}?jahr=2023"))


def test_tonights_list_opens_as_far_as_the_link_may(client, circle):
    stored = circle.play(today().isoformat(), THREE, (0, 24))
    writers, readers = client.get(edit(circle)), client.get(view(circle))
    assert "Heute Lena, Tom und Mia Läuft, 1 Spiel" in words(writers)
    assert re.findall(r'href="/liste/(\w+)', writers.text) == [stored.edit_token]
    assert f'href="{view(circle)}/abend/{today()}"' in readers.text
    assert stored.view_token not in readers.text
    circle.change(settings.change_terms, {"public_money": True})
    readers = client.get(view(circle))
    assert f'href="/ansehen/{stored.view_token}"' in readers.text
    assert stored.edit_token not in readers.text


@pytest.mark.parametrize(
    ("days", "hours", "shown"), [(0, 20, 1), (1, 2, 1), (1, 7, 0), (-1, 0, 1), (2, 0, 0)]
)
def test_an_evening_lasts_past_midnight(store, days, hours, shown):
    circle = Circle(store)
    circle.play("2024-03-07", THREE)
    date = datetime.date(2024, 3, 7) + datetime.timedelta(days)
    assert len(tonight(circle.open(), date, now() + datetime.timedelta(hours=hours))) == shown


def test_a_large_club_is_shown_in_pages(client, store):
    circle = Circle(store, [f"Spieler {number:03}" for number in range(101)])
    assert len(places(client.get(view(circle)))) == 100
    assert places(client.get(f"{view(circle)}/rahmen?seite=2")) == [
        "– | Spieler 100 | noch kein Abend | –"
    ]


def test_a_spreadsheet_has_a_column_for_each_evening(client, circle):
    header, *rows = sheet(client, f"{view(circle)}/tabelle.csv?jahr=ewig")
    assert header == [
        *("Platz", "Name", "Abende", "Gewonnen", "Verloren", "Punkte"),
        *("Abend 14.12.2023", "Abend 07.03.2024", "Abend 14.03.2024"),
    ]
    assert rows[:2] == [
        ["1", "Mia", "2", "0", "1", "460", "500", "-40", ""],
        ["2", "Tom", "2", "1", "0", "120", "", "0", "120"],
    ]


def test_a_huge_spreadsheet_has_a_column_for_each_year(client, circle, monkeypatch):
    monkeypatch.setattr(table_sheet, "MOST_CELLS", 11)
    header, _, _, lena, _ = sheet(client, f"{view(circle)}/tabelle.csv?jahr=ewig")
    assert (header[6:], lena[6:]) == (["Jahr 2023", "Jahr 2024"], ["10", "48"])


def test_a_name_stays_text_everywhere(client, circle):
    name = "=1+<b>1"
    circle.change(members.change_member, circle.id_of("Tom"), name=name)
    assert sheet(client, f"{view(circle)}/tabelle.csv")[1][1] == f"'{name}"
    book = load_workbook(BytesIO(download(client, f"{view(circle)}/tabelle.xlsx")))
    assert [one.data_type for one in book.active["B"] if one.value == name] == ["s"]
    for ending in ("", "/rahmen", "/einbetten"):
        page = client.get(view(circle) + ending)
        assert name not in page.text
        assert name in words(page)


def test_the_pdf_bears_the_logo(client, circle):
    circle.change(settings.change_logo, read_logo(picture()))
    pdf = download(client, f"{view(circle)}/tabelle.pdf")
    [text] = pages(pdf)
    assert "Tabelle 2024 · Endstand nach 2 Abenden" in text
    assert "1 Tom ↑ 1" in text
    assert len(PdfReader(BytesIO(pdf)).pages[0].images) == 1


@pytest.mark.parametrize("path", PUBLISHED)
def test_what_is_published_holds_no_writing_token_and_no_money(client, circle, path):
    circle.change(settings.change_terms, {"public_money": True})
    stored = circle.play(today().isoformat(), THREE, (0, 24))
    address = client.get(f"{edit(circle)}/{path}?jahr=2024").location
    assert address == f"{view(circle)}/{path}?jahr=2024"
    response, text = fetched(client, address)
    assert response.status_code == 200
    assert not re.search(f"{circle.token}|{stored.edit_token}|\\d\\s€", text)


def test_only_the_reading_link_has_a_preview_and_oembed(client, circle):
    readers, writers = client.get(f"{view(circle)}?jahr=2023"), client.get(edit(circle))
    assert 'og:description" content="Mia gewinnt · 1. Mia 500 · 2. Lena 10' in readers.text
    discovery = unescape(re.search('json\\+oembed" href="(.*?)"', readers.text)[1])
    assert f'{view(circle)}/rahmen?jahr=2023"' in client.get(discovery).json["html"]
    assert not re.search("og:image|oembed", writers.text)
    assert client.get(f"/oembed?url=http://localhost{edit(circle)}").status_code == 404


@pytest.mark.parametrize(
    ("query", "frame"),
    [
        ("", "?modus=hell"),
        ("?jahr=2023", "?jahr=2023&modus=hell"),
        ("?inhalt=2024&grund=geraet", "?jahr=2024"),
        ("?jahr=2023&inhalt=ewig&grund=geraet", "?jahr=ewig"),
    ],
)
def test_the_snippet_follows_the_years_unless_one_is_chosen(client, circle, query, frame):
    page = client.get(f"{view(circle)}/einbetten{query}")
    assert f'{view(circle)}/rahmen{frame}"' in unescape(words(page))


def test_a_dead_embed_brings_no_navigation(client):
    page = client.get(f"/runde/{'0' * 32}/rahmen", headers={"Origin": "null"})
    assert (page.status_code, page.headers["Access-Control-Allow-Origin"]) == (404, "*")
    assert "data-framed" in page.text
    assert "Hilfe" not in words(page)
