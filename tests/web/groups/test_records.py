"""The records, a member's page and the year's review."""

import datetime
import re
from html import unescape
from io import BytesIO

import pytest
from pypdf import PdfReader

from app.documents.club import read_logo
from app.store.groups import members, settings
from tests.pictures import picture
from tests.store.groups.samples import THREE, Circle
from tests.web.visiting import fetched, words

GRAND_OUVERT = {"declarer": 2, "game": "grand", "spitzen": 4, "ouvert": True, "won": True}
RAMSCH = {"kind": "ramsch", "players": [1], "augen": 70}


def karo(declarer, won=True):
    return {"declarer": declarer, "game": "karo", "spitzen": 1, "won": won}


@pytest.fixture
def circle(app, store):
    """The evenings of 2026 end Lena 54, Tom −70, Mia 264, and Lena 0, Tom 300, the guest 480."""
    circle = Circle(store, stake_cents=1, ramsch=True)
    circle.type_in("2025-12-18", Lena=812, Tom=-20, Udo=5)
    circle.play("2026-03-05", THREE, deals=[*[karo(0)] * 3, GRAND_OUVERT, RAMSCH])
    others = [{"kind": "points", "points": [0, 300, -48]}, GRAND_OUVERT, GRAND_OUVERT]
    circle.play(
        "2026-03-12", ["Lena", "Tom", "Kai"], deals=[*[karo(0)] * 2, karo(0, False), *others]
    )
    return circle


def page(client, circle, path, token=None):
    response = client.get(f"/runde/{token or circle.token}/{path}".removesuffix("/"))
    assert response.status_code == 200
    return response


def links(response):
    """The path within the group that each link leads to, by its words."""
    found = re.findall(r'(?s)<a [^>]*href="/runde/\w+/([^"]*)"[^>]*>(.*?)</a>', response.text)
    return {
        " ".join(unescape(re.sub("<[^>]*>", " ", text)).split()).replace(" ,", ","): unescape(path)
        for path, text in found
    }


def member(circle, name, query=""):
    return f"spieler/{circle.id_of(name)}{query}"


def test_every_record_of_the_year_leads_to_its_evening(client, circle):
    found = links(page(client, circle, "rekorde"))
    assert {
        "1 Mia, Grand ouvert 5. März 264": "abend/2026-03-05",
        "1 Tom 12. März 300": "abend/2026-03-12",
        "1 Lena 5. März bis 12. März 5": "abend/2026-03-12",
        "1 Tom 5. März 1": "abend/2026-03-05",
        "1 Lena zuletzt 12. März 2": "abend/2026-03-12",
        "1 Tom zuletzt 12. März 2": "abend/2026-03-12",
    }.items() <= found.items()
    assert f"gegen={circle.id_of('Lena')}" in found["Tom 1 : 1 Lena"]


def test_guests_hold_no_record_and_their_games_are_left_out(client, circle):
    text = words(page(client, circle, "rekorde"))
    assert "Kai" not in text
    assert "Karo 5 von 6 83 % Am sichersten: Lena, 83 % Grand 1 von 1 100 %" in text
    assert "Gäste zählen nur an ihrem Abend" in text
    assert "Kai (Gast)" in words(page(client, circle, member(circle, "Kai")))


def test_all_time_counts_an_evening_known_by_its_totals(client, circle):
    response = page(client, circle, "rekorde?jahr=ewig")
    assert links(response)["1 Lena 18. Dezember 2025 812"] == "abend/2025-12-18"
    assert "Lena 2 : 1 Tom" in links(response)
    assert "Wo nur Summen eingetragen sind" in words(response)


def test_the_table_shows_four_cards_or_two(client, circle):
    found = links(page(client, circle, ""))
    assert found["Höchstes Spiel 264 Mia, Grand ouvert"] == "abend/2026-03-05"
    assert found["Bester Abend 300 Tom, 12. März"] == "abend/2026-03-12"
    assert found["Meiste Ramsch verloren 1 Tom"] == "abend/2026-03-05"
    assert client.get(f"/runde/{circle.token}?jahr=2025").text.count("card fact feat") == 2


def test_a_shared_record_names_all_and_leads_to_their_evenings(client, circle):
    circle.type_in("2026-04-02", Mia=300, Udo=0)
    shared = links(page(client, circle, ""))["Bester Abend 300 Tom und Mia"]
    assert shared == "rekorde?jahr=2026#abend"
    assert links(page(client, circle, shared))["1 Mia 2. April 300"] == "abend/2026-04-02"


def test_merged_names_are_one_person(client, circle):
    circle.play("2026-03-19", ["Udo", "Tom", "Lena"], deals=[karo(0)])
    circle.play("2026-03-19", ["Mia", "Tom", "Lena"], deals=[karo(0)])
    before = member(circle, "Udo")
    circle.change(members.merge_member, circle.id_of("Udo"), "Mia")
    found = links(page(client, circle, before))
    assert "Längste Siegesserie 3 5. März bis 19. März" in found
    assert "Abende dabei 2 von 3 zuletzt 19. März" in found
    assert found["1 19. März Platz 1 von 3 36"] == "abend/2026-03-19"


def test_a_members_page_has_his_place_games_opponents_and_evenings(client, circle):
    response = page(client, circle, member(circle, "Lena"))
    text, found = words(response), links(response)
    assert "Tabelle 2026 Platz 3 Punkte: 54" in text
    assert "Als Alleinspieler 83 % 5 von 6 Spielen gewonnen Karo 5 von 6 83 %" in text
    assert found["3 12. März Platz 3 von 3 0"] == "abend/2026-03-12"
    against = words(page(client, circle, found["Lena 0 : 1 Mia"]))
    assert "Lena lag 0-mal vorn, Mia 1-mal." in against
    assert "5. März Platz 2 von 3 Mia: Platz 1 mit 264 54" in against
    assert "Platz 3 von 3" not in against


def test_a_shared_place_and_a_missing_one_are_explained(app, client, store):
    circle = Circle(store, terms={"ranking": "average", "minimum_evenings": 2})
    circle.type_in("2026-03-05", Lena=10, Tom=5, Mia=90)
    circle.type_in("2026-03-12", Lena=5, Tom=10)
    lena, mia = (words(page(client, circle, member(circle, name))) for name in ("Lena", "Mia"))
    assert "Platz 1 Schnitt 7,50, geteilter Platz" in lena
    assert "Kein Platz Schnitt 90,00, gewertet ab 2 Abenden" in mia
    assert "Konto" not in lena


def test_the_balance_shows_only_where_the_link_may_see_money(client, circle):
    # (54 + 70) + (54 − 264) on the first evening, and (0 − 300) + (0 − 480) on the second.
    path, group = member(circle, "Lena"), circle.open()
    found = links(page(client, circle, path))
    assert found["Konto heute −8,66 € schuldet noch Geld"] == f"kasse/konto/{circle.id_of('Lena')}"
    for one in (path, "rekorde", "rueckblick.pdf"):
        response, content = fetched(client, f"/runde/{group.view_token}/{one}")
        assert response.status_code == 200
        assert not re.search(f"€|/kasse|{circle.token}", content)
    assert circle.token not in fetched(client, f"/runde/{circle.token}/rueckblick.pdf")[1]


def test_evenings_and_opponents_come_in_pages(app, client, store):
    names = [f"Spieler {number:02}" for number in range(13)]
    circle = Circle(store, names)
    for day in range(1, 22):
        circle.type_in(f"2026-01-{day:02}", **dict.fromkeys(names[: 14 - min(day, 12)], day))
    first = links(page(client, circle, member(circle, names[0])))
    second = links(page(client, circle, member(circle, names[0], "?seite=2&gegner=9")))
    assert "1 21. Januar Platz 1 von 2 21" in first
    assert [text for text in second if "Platz 1 von" in text] == ["1 1. Januar Platz 1 von 13 1"]
    assert [text for text in second if " : " in text] == [
        "Spieler 00 0 : 0 Spieler 11 2-mal gleichauf",
        "Spieler 00 0 : 0 Spieler 12 1-mal gleichauf",
    ]


def test_many_evenings_are_drawn_by_year(app, client, store, monkeypatch):
    monkeypatch.setattr("app.web.groups.views.member_page._MOST_EVENINGS_DRAWN", 2)
    circle = Circle(store)
    for date, total in [("2025-01-01", 5), ("2025-02-01", 7), ("2026-01-01", -2)]:
        circle.type_in(date, Lena=total)
    text = words(page(client, circle, member(circle, "Lena", "?jahr=ewig")))
    assert "2025 +12 12 2026 −2 10" in text


def test_nothing_played_is_said_in_words(client, circle, store):
    assert "Udo hat 2026 an keinem Abend" in words(page(client, circle, member(circle, "Udo")))
    assert "Für 1999 ist kein Abend" in words(page(client, circle, "rekorde?jahr=1999"))
    new = Circle(store)
    assert "nach dem ersten Abend" in words(page(client, new, "rekorde"))
    assert "Noch kein Abend" in printed(client, new).extract_text()


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("spieler/niemand", 404, "Dieses Mitglied gibt es"),
        ("rekorde?jahr=bald", 422, "Jahr: Möglich ist"),
        ("rueckblick.pdf?jahr=26", 422, "Jahr: Möglich ist"),
        ("spieler/niemand?seite=x", 422, "Seite: Möglich ist"),
    ],
)
def test_a_wrong_address_is_explained(client, circle, path, status, message):
    response = client.get(f"/runde/{circle.token}/{path}")
    assert (response.status_code, message in words(response)) == (status, True)


def printed(client, circle, query=""):
    (sheet,) = PdfReader(BytesIO(page(client, circle, f"rueckblick.pdf{query}").data)).pages
    assert (round(sheet.mediabox.width), round(sheet.mediabox.height)) == (595, 842)
    return sheet


def test_the_review_has_the_year_on_one_page(client, circle):
    text = " ".join(printed(client, circle, "?jahr=2026").extract_text().split())
    assert "Jahresrückblick 2026" in text
    assert "5. März bis 12. März · 2 Abende · 11 Spiele · 3 Spieler · 1 Gast" in text
    assert re.search("Höchstes Spiel ?264 ?Mia, Grand ouvert", text)
    assert "812" not in text


def crowd(store):
    """As many members as there can be, with the widest names, and all level."""
    names = [f"{'W' * 36}{number:04}" for number in range(1000)]
    circle = Circle(store, names, {"title": "W" * 100})
    circle.change(settings.change_logo, read_logo(picture()))
    for week in range(5):
        date = datetime.date(2026, 1, 1) + datetime.timedelta(weeks=week)
        circle.type_in(str(date), **dict.fromkeys(names[week::5], -1_000_000))
    return circle


def test_a_thousand_long_names_fit_one_page_and_their_tie_is_told(app, client, store):
    circle = crowd(store)
    sheet = printed(client, circle)
    text = " ".join(sheet.extract_text().split())
    assert "und 990 weitere, davon 990 ebenfalls auf Platz 1" in text
    assert "1000 Spieler gleichauf" in text
    assert sheet.images
    assert "Noch 995 gleichauf" in words(page(client, circle, "rekorde"))
