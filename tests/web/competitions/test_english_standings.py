"""The standings, the report and the certificates in English."""

import re
from decimal import Decimal
from html import unescape

import pytest

from app.rules.prizes import Prize
from tests.web.competitions.organiser.papers import PAIRED, SECOND, Tournament, pdf_pages
from tests.web.competitions.samples import Club
from tests.web.visiting import words

POINTS = (300, 250, 200, 150, 100, 90)


def report(cup, **query):
    page = cup.get("/bericht", lang="en", **query).text
    return unescape(re.search(r"(?s)<textarea.*?>(.*)</textarea>", page)[1]).split("\n\n")


def test_the_report_of_a_tournament(client, store):
    prizes = {"prize_extra_cents": 1250, "prize_shares": (Decimal(1),)}
    cup = Tournament(client, store, club="Herz Dame", **prizes).play(*POINTS)
    assert report(cup) == [
        "Pokal: Anna Alt wins",
        (
            "Anna Alt won the “Pokal” Skat tournament on Saturday, December 19, 2026, with 300 "
            "points. Second place went to Bernd Berg with 250 points. "
            "Finishing third was Carla Cohn with 200 points. The win was worth €12.50."
        ),
        "A field of six played one series. The event was hosted by Herz Dame.",
    ]


def test_the_report_of_a_season_by_averages(client, store):
    cup = Tournament(client, store, ranking="average").play(*POINTS).play(*POINTS, date=SECOND)
    headline, _, _, season = report(cup)
    assert headline == "Pokal: Anna Alt wins match day 2"
    assert season.startswith(
        "After match day 2, Anna Alt leads the overall standings with an average of 300.00 points. "
        "In second place is Bernd Berg with 250.00 points."
    )


def test_a_certificate_is_one_sentence_around_its_ordinal(client, store):
    cup = Tournament(client, store).play(300, 250, 200, 100, 100, 90)
    pages = pdf_pages(cup.get("/urkunden.pdf", lang="en", places=4))
    ordinals = [re.search(r"\b\d(st|nd|rd|th)\b", page)[0] for page in pages]
    assert ordinals == ["1st", "2nd", "3rd", "4th", "4th"]
    assert "finished in" in pages[0]
    assert "in a field of 6 with 300 points" in pages[0]
    assert "finished tied for" in pages[3]


@pytest.mark.parametrize("order", [("de", "en"), ("en", "de")])
def test_readers_of_one_snapshot_each_get_their_own_language(client, store, order):
    cup = Tournament(client, store, details=PAIRED).play(*POINTS).play(0, 0, 0, 0, 0, 900)
    expected = {
        "de": ("Serie 1 Serie 2 Gewonnen Verloren Punkte", "5 Plätze gestiegen"),
        "en": ("Series 1 Series 2 Won Lost Points", "up 5 places"),
    }
    for code in order:
        page = client.get(f"/tabelle/{cup.stored.view_token}?lang={code}")
        heads, moved = expected[code]
        assert heads in words(page)
        assert f'aria-label="{moved}"' in page.text


def test_a_spreadsheet_has_english_heads(client, store):
    club = Club(store).first_evening()
    text = client.get(f"{club.view}/tabelle.csv?lang=en").text
    assert re.search("Place.Name.Series 1.Won.Lost.Kitty in €.Points", text)
    assert "Gustav (guest)" in text


def test_the_apis_data_is_the_same_in_every_language(client, store):
    prizes = {"prize_extra_cents": 5000, "prize_shares": (Decimal(1),)}
    cup = Tournament(client, store, details=PAIRED, **prizes).play(*POINTS)
    english = client.get(f"/api/v1/competitions/{cup.token}?lang=en")
    assert english.status_code == 200
    assert "lang=" not in english.text
    assert english.json == client.get(f"/api/v1/competitions/{cup.token}").json


def test_one_category_in_two_languages_has_one_winner(client):
    prizes = [{"kind": "category", "category": "Women", "cents": 1000}]
    terms = {"title": "Cup", "players": ["Dora", "Kate", "Ed"], "rounds": 1, "prizes": prizes}
    state = client.post("/api/v1/competitions", json=terms | {"prize_extra_cents": 1000}).json
    api, ids = state["links"]["api"], {one["name"]: one["id"] for one in state["players"]}
    for name, category in (("Dora", "Women"), ("Kate", "Damen")):
        client.patch(f"{api}/players/{ids[name]}", json={"categories": [category]})
    client.post(f"{api}/series", json={"seating": "hand", "tables": [["Dora", "Kate", "Ed"]]})
    totals = [{"game_points": points, "won": 1, "lost": 0} for points in (24, 48, 72)]
    client.put(f"{api}/series/1/tables/1/totals", json={"totals": totals})
    awards = client.get(api).json["payout"]["awards"]
    assert [(one["name"], one["cents"]) for one in awards] == [("Kate", 1000)]


@pytest.mark.parametrize(
    ("lang", "shown", "other"), [("de", "Damen", "Women"), ("en", "Women", "Damen")]
)
def test_a_known_category_is_shown_in_the_language_of_the_page(client, store, lang, shown, other):
    details = [{"categories": ("Women",)}, {"categories": ("Damen",)}, {}, {}, {}, {}]
    prizes = tuple(
        Prize(kind="category", category=other, place=place, cents=500) for place in (1, 2)
    )
    cup = Tournament(client, store, details=details, prizes=prizes, prize_extra_cents=1000)
    cup.play(*POINTS)
    paths = ["/teilnehmer", "/preise", "/auszahlung", "/bericht", "/urkunden"]
    paths += [f"/teilnehmer/{one.id}" for one in cup.stored.roster[:2]]
    texts = [words(cup.get(path, lang=lang)) for path in paths]
    papers = ("/startkarten.pdf", "/urkunden.pdf", "/auszahlung.pdf")
    texts += [" ".join(pdf_pages(cup.get(path, lang=lang))) for path in papers]
    assert [(shown in text, other in text) for text in texts] == [(True, False)] * len(texts)
