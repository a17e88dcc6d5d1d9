import re
from html import unescape

import pytest

from app.rules.publicity import Publicity
from tests.sheets.conftest import no_warnings  # noqa: F401 - it applies to every test here
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.organiser.papers import PAIRED, SECOND, Tournament, pdf_pages
from tests.web.visiting import words

POINTS = (300, 200, 200, 150, 100, -72)


def awarded(cup, **query):
    """Of each page, the words between the date of play and the place."""
    found = pdf_pages(cup.get("/urkunden.pdf", **query))
    sentences = [re.search(r"Dezember 2026 (.*) \d+\. Platz", page)[1] for page in found]
    ranks = [page.split(" Platz")[0].split()[-1] for page in found]
    return list(zip(ranks, sentences, strict=True))


def test_a_certificate_says_who_won_what_where_and_when(client, store):
    cup = Tournament(client, store, details=PAIRED, club="Grün-Weiß", title="<i>Pokal</i>")
    [page] = pdf_pages(
        cup.play(*POINTS).get(
            "/urkunden.pdf",
            contests="place",
            places="1.",
            town=" Kiel ",
            date="6.1.27",
            right="Kasse",
        )
    )
    assert page.replace("U r k u n d e", "Urkunde") == (
        "Urkunde Grün-Weiß <i>Pokal</i> 19. Dezember 2026 Anna Alt SC Kiel "
        "belegte unter 6 Teilnehmenden den mit 300 Punkten Kiel, den 6. Januar 2027 "
        "1. Platz Turnierleitung Kasse"
    )


def test_all_who_share_the_last_place_get_one_with_their_full_names(client, store):
    cup = Tournament(client, store, public=Publicity(short_names=True, top=1)).play(*POINTS)
    assert awarded(cup, places=2)[1:] == [
        ("2.", "Bernd Berg belegte unter 6 Teilnehmenden den geteilten mit 200 Punkten"),
        ("2.", "Carla Cohn belegte unter 6 Teilnehmenden den geteilten mit 200 Punkten"),
    ]


@pytest.mark.parametrize("places", ["", " Alle "])
def test_everyone_can_get_one(client, store, places):
    found = awarded(Tournament(client, store).play(*POINTS), places=places)
    assert [rank for rank, _ in found] == ["1.", "2.", "2.", "4.", "5.", "6."]
    assert found[-1][1].endswith("mit 72 Minuspunkten")


def test_a_category_counts_its_own_places(client, store):
    cup = Tournament(client, store, details=PAIRED).play(*POINTS)
    assert awarded(cup, contests="category:Damen") == [
        ("1.", "Anna Alt SC Kiel belegte in der Kategorie Damen den mit 300 Punkten"),
        ("2.", "Carla Cohn Pik Plön belegte in der Kategorie Damen den mit 200 Punkten"),
        ("3.", "Frieda Funk belegte in der Kategorie Damen den mit 72 Minuspunkten"),
    ]


def test_a_tandem_gets_one_for_each_member_or_one_for_both(client, store):
    cup = Tournament(client, store, details=PAIRED).play(*POINTS)
    won = "belegte in der Tandemwertung den mit 450 Punkten"
    assert awarded(cup, contests="tandem", places=1) == [
        ("1.", f"Anna Alt zusammen mit Dieter Dahl {won}"),
        ("1.", f"Dieter Dahl zusammen mit Anna Alt {won}"),
    ]
    form = Fields(cup.get("/urkunden").text).sent.to_dict()
    del form["each_member"]
    assert awarded(cup, **form | {"contests": "tandem", "places": 1}) == [
        ("1.", f"Anna Alt und Dieter Dahl {won.replace('belegte', 'belegten')}")
    ]


@pytest.mark.parametrize(
    ("name", "side"), [("Tandem 12", ""), ("Nr. 12", ""), ("Die 2 Buben", "Die 2 Buben ")]
)
def test_a_tandems_name_is_printed_unless_it_is_only_a_number(client, store, name, side):
    cup = Tournament(client, store, details=[{"tandem": name}] * 2 + [{}] * 4).play(*POINTS)
    assert awarded(cup, contests="tandem")[0][1].startswith(f"Anna Alt {side}zusammen mit Bernd")


def test_without_a_town_only_another_date_is_printed_above_the_signatures(client, store):
    cup = Tournament(client, store).play(*POINTS)
    assert pdf_pages(cup.get("/urkunden.pdf", places=1))[0].count("19. Dezember") == 1
    assert "6. Januar 2027" in pdf_pages(cup.get("/urkunden.pdf", places=1, date="6.1.27"))[0]


def test_a_season_has_its_overall_standings_and_each_date(client, store):
    cup = Tournament(client, store, ranking="average").play(*POINTS)
    cup.play(101, 400, 100, 100, 100, 100, date=SECOND)
    [page] = pdf_pages(cup.get("/urkunden.pdf", places=1))
    assert (
        "19. Dezember bis 26. Dezember 2026 Bernd Berg belegte in der Gesamtwertung den "
        "mit einem Schnitt von 300,00 Punkten 1. Platz"
    ) in page
    [page] = pdf_pages(cup.get("/urkunden.pdf", places=1, standings="2026-12-19"))
    assert "1. Spieltag am 19. Dezember 2026 Anna Alt belegte in der Tageswertung den" in page


def test_the_longest_names_stay_on_one_page(client, store):
    names = [f"{letter}{'W' * 39}" for letter in "ABC"]
    details = [{"team": "M" * 100, "club": "K" * 100}] * 3
    cup = Tournament(client, store, names, details, title="T" * 100, club="V" * 100)
    found = pdf_pages(cup.play(300, 200, 100).get("/urkunden.pdf", contests="team"))
    assert len(found) == 3
    assert all(text in found[0].replace(" ", "") for text in (*names, "T" * 100, "M" * 100))


def test_a_simple_preisskat_has_nothing_to_tick(client, store):
    page = words(Tournament(client, store).play(*POINTS).get("/urkunden"))
    assert "Bis Platz" in page
    assert [word for word in ("Wertungen", "Mitglied", "Spieltag,", "fehlen") if word in page] == []


def test_the_page_warns_of_missing_results(client, store):
    cup = Tournament(client, store)
    assert "sobald ein Ergebnis eingetragen ist" in words(cup.get("/urkunden.pdf"))
    page = words(cup.play(300, 200, 100).get("/urkunden"))
    assert "Es fehlen noch Ergebnisse: Serie 1, Tisch 2 fehlt (Dieter Dahl," in page


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"places": "0"}, "Bis Platz: Möglich sind 1 bis 1000."),
        ({"places": "drei"}, "Bis Platz: Bitte eine ganze Zahl eingeben."),
        ({"town": "K" * 41}, "Ort: Höchstens 40 Zeichen sind möglich."),
        ({"standings": "2020-01-01"}, "Tabelle: Diese Auswahl gibt es nicht oder nicht mehr."),
        ({"contests": "team"}, "Wertungen: Diese Auswahl gibt es nicht oder nicht mehr."),
        ({"sent": "y", "standings": "2026-12-19"}, "Wertungen: Bitte mindestens eine ankreuzen."),
    ],
)
def test_bad_input_comes_back_to_its_field(client, store, query, message):
    page = Tournament(client, store).play(*POINTS).get("/urkunden.pdf", **query)
    assert page.status_code == 422
    assert message in words(page)


def test_standings_without_a_place_say_so(client, store):
    page = Tournament(client, store, minimum_series=5).play(*POINTS).get("/urkunden.pdf")
    assert "Wertungen: Darin hat in dieser Tabelle niemand einen Platz." in words(page)


def test_many_certificates_come_in_parts(client, store):
    cup = Tournament(client, store, [f"Spieler {number}" for number in range(1, 43)])
    cup.play(*range(342, 300, -1))
    page = cup.get("/urkunden.pdf", places="")
    assert "Teil 1: 1 bis 40 Teil 2: 41 bis 42" in words(page)
    [second] = re.findall(r'href="([^"]+)">Teil 2', page.text)
    found = pdf_pages(client.get(unescape(second)))
    assert [re.findall(r"\d+\. Platz", one) for one in found] == [["41. Platz"], ["42. Platz"]]
