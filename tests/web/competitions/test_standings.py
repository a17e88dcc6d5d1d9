"""What a competition's reading link shows."""

import csv
import re
from html import unescape
from io import BytesIO, StringIO
from types import SimpleNamespace

import pytest
import segno
from openpyxl import load_workbook
from sqlalchemy import event

from app.web.competitions import snapshots
from tests.sheets.pdfs import pages
from tests.web.competitions.samples import FIRST, SECOND, Club, game
from tests.web.visiting import HOME, crawl, words

LIVE = ["", "/anzeige", "/rahmen"]
ALL = [*LIVE, "/einbetten", "/qr.svg", "/tabelle.pdf", "/tabelle.csv", "/tabelle.xlsx"]
EVENING = [
    *(["1.", "Tom", "108"], ["2.", "Gustav (Gast)", "72"], ["3.", "Udo", "36"]),
    *(["4.", "Eva Müller", "0"], ["4.", "Mia", "0"], ["6.", "Lena", "−72"]),
]


def places(response):
    row = r'(?s)<td class="rank"><span.*?>(.*?)<.*?<b>(.*?)</b>.*?"decides">(.*?)<'
    return [
        [rank + "." * rank.isdigit(), unescape(name), result]
        for rank, name, result in re.findall(row, response.text)
    ]


def download(client, address):
    with client.get(address) as response:
        return response.get_data()


@pytest.fixture
def club(store):
    return Club(store).first_evening()


@pytest.mark.parametrize("ending", ["", "/rahmen"])
def test_one_date_is_one_table_with_its_guests(client, club, ending):
    response = client.get(club.view + ending)
    assert places(response) == EVENING
    assert "Kasse: 0,50 €" in words(response)
    assert not re.search("Gesamtwertung|Spieltag", words(response))


def test_a_first_evening_does_not_pass_its_rule_off_as_the_seasons(client, club, store):
    assert "Es zählt die Summe aller Serien." in words(client.get(club.view))
    store.competitions.change_terms(club.token, {"best_series": 1})
    assert "Es zählt die Summe aller Serien des Tages." in words(client.get(club.view))


def test_a_season_sums_its_members_and_keeps_each_evening(client, club):
    club.second_series(SECOND)
    season = client.get(club.view)
    assert [row[1:] for row in places(season)] == [
        *(["Udo", "180"], ["Tom", "108"], ["Eva Müller", "0"], ["Mia", "0"], ["Lena", "−72"])
    ]
    assert "Es zählt die Summe aller Serien. Gäste zählen nur an ihrem Spieltag." in words(season)
    for typed in [FIRST, "19.12.2026", " 19.12.26"]:
        assert places(client.get(club.view, query_string={"datum": typed})) == EVENING
    assert places(client.get(f"{club.view}?datum=zuletzt"))[0] == ["1.", "Udo", "144"]
    assert "Für den 01.01.2026 gibt es keine" in words(client.get(f"{club.view}?datum=2026-01-01"))


def test_an_average_explains_its_minimum_and_best_series(client, store):
    club = Club(store, ranking="average", minimum_series=2, best_series=2).first_evening()
    assert "Gesamt Spieltag 19.12." in words(client.get(club.view))
    club.play(club.second_series(SECOND), game(1))
    response = client.get(club.view)
    assert places(response) == [
        *(["1.", "Udo", "90,00"], ["2.", "Tom", "72,00"], ["3.", "Lena", "−36,00"]),
        *(["–", "Eva Müller", "0,00"], ["–", "Mia", "0,00"]),
    ]
    rule = "der Schnitt der 2 besten beendeten Serien. Einen Platz gibt es ab 2 beendeten Serien."
    assert rule in words(response)


def test_a_player_finds_his_table_and_how_far_it_is(client, club):
    table = club.second_series(FIRST)
    response = client.get(club.view)
    assert "Udo ▲ 2 Tisch 1 Serien: 36 | 144" in words(response)
    assert "Tisch 1 2 von 3 Spielen Udo Tom Lena" in words(response)
    assert f'href="/ansehen/{table.view_token}"' in response.text
    assert "Tisch 2 fertig Udo Eva Müller Gustav" in words(client.get(f"{club.view}?serie=1"))
    assert "Tisch 1 2/3" in words(client.get(f"{club.view}/anzeige"))


@pytest.mark.parametrize("names", [[], ["Lena", "Tom", "Mia"]])
def test_everything_answers_before_the_first_series(client, store, names):
    club = Club(store, names)
    for ending in ALL:
        with client.get(club.view + ending) as response:
            assert response.status_code == 200, ending
    assert places(client.get(club.view)) == [["–", name, "0"] for name in sorted(names)]


def test_a_large_field_comes_in_pages_and_can_be_searched(client, store):
    club = Club(store, [*(f"Spieler {n:03}" for n in range(119)), "Zacharias Müller"])
    club.seat(FIRST)
    first = client.get(club.view)
    assert len(places(first)) == 100
    assert "data-resting" not in first.text
    assert first.text.count('href="/ansehen/') == 25
    assert client.get(f"{club.view}?tische=2").text.count('href="/ansehen/') == 5
    for number in (2, 99):
        assert len(places(client.get(f"{club.view}?seite={number}"))) == 20
    for typed in ["müller", "MUELLER, z", " muller "]:
        found = client.get(club.view, query_string={"suche": typed})
        assert places(found) == [["–", "Zacharias Müller", "0"]]
        assert "data-resting" in found.text
        assert found.text.count('href="/ansehen/') == 1
    assert "„Niemand“ steht nicht" in words(client.get(f"{club.view}?suche=Niemand"))
    projected = words(client.get(f"{club.view}/anzeige?zeige=tabelle"))
    assert re.search("Zacharias Müller Tisch [0-9]+ 0 Seite 4 von 4", projected)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("datum=2026-02-30", "Datum: Diesen Tag gibt es im Kalender nicht."),
        ("seite=-1", "Seite: Möglich ist eine ganze Zahl."),
        (f"suche={'x' * 41}", "Name: Höchstens 40 Zeichen sind möglich."),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(client, club, query, message):
    response = client.get(f"{club.view}?{query}")
    assert response.status_code == 422
    assert message in words(response)


@pytest.mark.parametrize("ending", [*ALL, "/spieler/x"])
def test_a_writing_token_is_led_to_the_reading_address(client, club, ending):
    rest = f"{ending}?datum={FIRST}&modus=dunkel"
    assert client.get(f"/tabelle/{club.token}{rest}").location == club.view + rest
    assert client.get(f"/tabelle/{'0' * 32}{ending}").status_code == 404


def test_a_replaced_link_is_not_served_from_a_cache(client, club):
    client.get(f"{club.view}/rahmen")
    club.competitions.replace_link(club.token, "view")
    gone = client.get(f"{club.view}/rahmen")
    assert gone.status_code == 404
    assert "<nav" not in gone.text


@pytest.mark.parametrize("ending", LIVE)
def test_an_unchanged_poll_costs_one_query(client, store, club, ending):
    table = club.second_series(FIRST)
    headers = {"If-None-Match": client.get(club.view + ending).headers["ETag"]}
    queries = []
    event.listen(store.database.engine, "before_cursor_execute", lambda *it: queries.append(it[2]))
    assert client.get(club.view + ending, headers=headers).status_code == 304
    assert len(queries) == 1
    club.play(table, game(0))
    assert "216" in words(client.get(club.view + ending, headers=headers))


def test_polls_of_a_large_competition_share_one_query_a_second(client, store, club, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(snapshots, "time", clock)
    monkeypatch.setattr(snapshots, "_LARGE_FROM_LISTS", 3)
    table = club.seat(FIRST, ("Udo", "Tom", "Lena")).tables[0]
    queries = []
    event.listen(store.database.engine, "before_cursor_execute", lambda *it: queries.append(it[2]))

    def poll(seen):
        return client.get(club.view, headers={"If-None-Match": seen.headers["ETag"]})

    now = 0
    seen = client.get(club.view)
    for now in (1, 2):  # noqa: B007
        queries.clear()
        assert [poll(seen).status_code for _ in range(5)] == [304] * 5
        assert len(queries) == 1
    club.play(table, game(1))
    assert poll(seen).status_code == 304
    seen = client.get(club.view)
    assert places(seen)[0] == ["1.", "Tom", "144"]
    club.play(table, game(1))
    now = 3
    seen = poll(seen)
    assert places(seen)[0] == ["1.", "Tom", "180"]
    club.competitions.replace_link(club.token, "view")
    assert client.get(club.view).status_code == 404
    now = 4
    assert [poll(seen).status_code for _ in range(2)] == [404, 404]


@pytest.mark.parametrize(
    ("terms", "first", "second"),
    [
        ({}, "36", "144"),
        ({"best_series": 1}, "zählt nicht (36)", "144"),
        ({"ranking": "average"}, "36", "zählt noch nicht (144)"),
    ],
)
def test_a_players_page_marks_the_series_that_do_not_count(client, store, terms, first, second):
    club = Club(store, **terms).first_evening()
    club.second_series(SECOND)
    text = words(client.get(club.player_page("Udo")))
    assert f"0 verl. {first} Serie vom 26.12.2026" in text
    assert f"Spielen {second} " in text
    assert ("Gesamtwertung: Spielpunkte. Es zählt" in text) == bool(terms)


def test_reloading_without_scripts_keeps_the_date(client, club):
    assert f'href="?laden=1&amp;datum={FIRST}"' in client.get(f"{club.view}?datum={FIRST}").text


def test_the_pdf_has_each_series_and_the_kitty(client, club):
    club.second_series(FIRST)
    [text] = pages(download(client, f"{club.view}/tabelle.pdf"))
    assert "1 Udo ↑ 2 36 144 3 0 0,00 180 2 Tom ↓ 1 108 0 2 0 0,00 108" in text
    assert "6 Lena −72 0 0 1 0,50 −72" in text
    assert "Kasse: 0,50 €" in text


@pytest.mark.parametrize(
    ("surname", "title", "series", "count"),
    [("", "Pokal", 0, 3), (" " + "W" * 29, "WM " * 33, 8, 3)],
    ids=["short names", "names and title of several lines"],
)
def test_every_page_of_a_long_pdf_has_the_heads_and_its_number(
    client, store, surname, title, series, count
):
    names = [f"Spieler {number:02}" for number in range(72)]
    club = Club(store, [name + surname for name in names], title=title)
    for _ in range(series):
        club.seat(FIRST)
    printed = pages(download(client, f"{club.view}/tabelle.pdf"))
    assert [re.findall(r"Seite \d+ von \d+", page) for page in printed] == [
        [f"Seite {number} von {count}"] for number in range(1, count + 1)
    ]
    assert all(page.count("Platz") == 1 and title[:5] in page for page in printed)
    assert re.findall(r"Spieler \d\d", " ".join(printed)) == names


def test_spreadsheets_have_numbers_as_numbers_and_names_as_text(client, club):
    lena = club.open().roster[0].id
    club.competitions.change_player(club.token, lena, name="=1+1")
    text = download(client, f"{club.view}/tabelle.csv").decode("utf-8-sig")
    rows = list(csv.reader(StringIO(text), delimiter=";"))
    assert ["Platz", "Name", "Serie 1", "Gewonnen", "Verloren", "Kasse in €", "Punkte"] in rows
    assert ["6", "'=1+1", "-72", "0", "1", "0,50", "-72"] in rows
    sheet = load_workbook(BytesIO(download(client, f"{club.view}/tabelle.xlsx"))).active
    [row] = [row for row in sheet.rows if row[0].value == 6]
    assert [cell.value for cell in row] == [6, "=1+1", -72, 0, 1, 0.5, -72]
    assert row[1].data_type == "s"


def test_names_stay_text_on_every_page_and_in_the_table_to_paste(client, store):
    name = "<i>Tom</i> [gallery]"
    club = Club(store, ["Lena", name, "Mia"], title="<i>Pokal")
    club.play(club.seat(FIRST, ("Lena", name, "Mia")).tables[0], game(1))
    for address in [*(club.view + end for end in [*LIVE, "/einbetten"]), club.player_page(name)]:
        response = client.get(address)
        assert name in words(response)
        assert "<i>" not in response.text
    assert name in pages(download(client, f"{club.view}/tabelle.pdf"))[0]
    page = client.get(f"{club.view}/einbetten").text
    assert f'href="{club.view}">‹ Tabelle' in page
    source = unescape(re.search(r'(?s)<textarea id="source".*?>(.*?)</textarea>', page)[1])
    assert source.startswith("<table")
    assert ">&lt;i&gt;Tom&lt;/i&gt; &#91;gallery]</td>" in source
    assert "<i>" not in source


@pytest.mark.parametrize(
    ("query", "datum", "caption"),
    [
        ("", "alle", "Gesamtwertung"),
        (f"datum={FIRST}", FIRST, "19.12.2026"),
        (f"datum={FIRST}&inhalt=zuletzt", "zuletzt", "26.12.2026"),
    ],
)
def test_the_snippet_and_the_fixed_table_follow_the_choice(client, club, query, datum, caption):
    club.second_series(SECOND)
    page = unescape(client.get(f"{club.view}/einbetten?{query}").text)
    assert f'src="http://localhost{club.view}/rahmen?datum={datum}&' in page
    assert f"<caption>Pokal: {caption}," in page


def test_oembed_and_the_qr_code_keep_the_date(client, club):
    address = f"http://localhost{club.view}?datum={FIRST}"
    link = re.search(r'oembed" href="([^"]+)', client.get(f"{address}&modus=hell").text)[1]
    assert (
        f"{club.view}/rahmen?datum={FIRST}&amp;modus=hell"
        in client.get(unescape(link)).json["html"]
    )
    assert client.get(f"/oembed?url={HOME}tabelle/{club.token}").status_code == 404
    expected = re.search(r' d="([^"]+)"', segno.make_qr(address, error="m").svg_inline())[1]
    assert expected in client.get(f"{club.view}/qr.svg?datum={FIRST}").text


def test_nothing_reached_from_the_reading_links_reveals_a_writing_one(client, club):
    club.second_series(SECOND)
    stored = club.open()
    tables = [table for series in stored.series for table in series.tables]
    secrets = [club.token, *(t.edit_token for t in tables), *(t.organiser_token for t in tables)]
    links = client.get(f"/api/v1/competitions/{stored.view_token}").json["links"]
    start = [*links.values(), f"{HOME}turnier/{stored.view_token}"]
    reached = crawl(client, [*start, f"{start[-1]}/tische.pdf"], secrets)
    for part in [*ALL, "/spieler/", f"tabelle.pdf?datum={FIRST}"]:
        assert any(club.view in address and part in address for address in reached), part
    for table in tables:
        assert f"{HOME}ansehen/{table.view_token}/liste.pdf" in reached


def test_the_crawl_sees_into_codes_and_packed_files(client, club):
    table = club.open().series[0].tables[0]
    for address, held in [
        (f"{club.view}/qr.svg", club.view),
        (f"{club.view}/tabelle.pdf", club.view),
        (f"{club.view}/tabelle.xlsx", "Gustav"),
        (f"/ansehen/{table.view_token}/liste.pdf", table.view_token),
    ]:
        with pytest.raises(AssertionError, match=f"^{address}"):
            crawl(client, [address], [held])
