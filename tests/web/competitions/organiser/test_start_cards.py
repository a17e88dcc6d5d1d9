from unittest.mock import patch

import pytest
import segno

from app.documents.club import read_logo
from app.rules.publicity import Publicity
from app.sheets.worker import Worker
from tests.pictures import picture
from tests.sheets.conftest import no_warnings  # noqa: F401 - it applies to every test here
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.organiser.papers import (
    FIRST,
    PAIRED,
    SECOND,
    SIX,
    Tournament,
    pdf_pages,
)
from tests.web.visiting import words

HEADINGS = "Serie Tisch Platz Punkte Gewonnen Verloren Gesamt Listenführer"


def cards(cup, **query):
    """Each card's words from the start number on, and the table's figures."""
    text = " ".join(pdf_pages(cup.get("/startkarten.pdf", **{"date": FIRST} | query)))
    found = [card.split(HEADINGS) for card in text.split("Startnummer")[1:]]
    return [(head.strip(), rows.split(cup.stored.terms.title)[0].strip()) for head, rows in found]


def holders(cup, **query):
    return [head for head, _ in cards(cup, **query) if head != "Name Verein"]


def codes(cup, **query):
    with patch.object(segno, "make", wraps=segno.make) as made:
        cards(cup, **query)
    return [call.args[0] for call in made.call_args_list]


def change(cup, name, **changes):
    [player] = [one for one in cup.stored.roster if one.name == name]
    cup.competitions.change_player(cup.token, player.id, **changes)
    return player.id


def test_cards_follow_the_start_numbers_and_blank_ones_fill_the_page(client, store):
    details = [own | {"number": 6 - index} for index, own in enumerate(PAIRED)]
    cup = Tournament(client, store, details=details)
    cup.seat()
    found = cards(cup)
    assert found[0] == (
        "1 Frieda Funk Mannschaft: Die Buben · Tandem 3 mit Carla Cohn · Damen",
        "1 2 3 2 3",
    )
    assert found[5] == (
        "6 Anna Alt SC Kiel · Mannschaft: Herz Ass · Tandem 1 mit Dieter Dahl · Damen",
        "1 1 1 2 3",
    )
    assert found[6:] == [("Name Verein", "1 2 3")] * 2


def test_a_card_names_the_partner_only_where_there_is_room(client, store):
    details = [{"tandem": "Tandem 5"}, {"tandem": "Tandem 5", "club": "Skatfreunde " * 5}]
    first, second, *_ = holders(Tournament(client, store, details=details + [{}] * 4))
    assert first == "Anna Alt Tandem 5 mit Bernd Berg"
    assert second.endswith("Skatfreunde · Tandem 5")


def test_a_card_has_the_club_its_logo_the_title_and_the_date(client, store):
    cup = Tournament(client, store, title="<b>Pokal</b> & Co", club="Grün-Weiß")
    cup.competitions.change_logo(cup.token, read_logo(picture()))
    response = cup.get("/startkarten.pdf", who="leer", date="26. Dez 26")
    assert b"/Image" in response.data
    [page] = pdf_pages(response)
    assert page.count("Grün-Weiß <b>Pokal</b> & Co Scannen: Ihr Stand Startkarte 26.12.2026") == 4


def test_each_date_of_a_season_counts_its_own_series(client, store):
    cup = Tournament(client, store)
    for date in (FIRST, FIRST, SECOND):
        cup.seat(date)
    emil = cup.stored.roster[4].id
    assert cards(cup, who=emil, date=SECOND, series=2)[0] == ("Emil Ernst", "1 2 2 2")
    assert cards(cup, who=emil, date=FIRST, series=1)[0] == ("Emil Ernst", "2 2 2")


def test_the_door_and_who_has_left_decide_who_gets_one(client, store):
    cup = Tournament(client, store)
    change(cup, "Anna Alt", left=True)
    change(cup, "Emil Ernst", details={"present_on": FIRST})
    assert holders(cup) == SIX[1:]
    assert holders(cup, who="anwesende") == ["Emil Ernst"]


@pytest.mark.parametrize("public", [Publicity(), Publicity(short_names=True, hidden=("series",))])
def test_the_code_leads_to_his_public_page(client, store, public):
    cup = Tournament(client, store, public=public)
    cup.seat()
    stored = cup.stored
    standings, anna = f"http://localhost/tabelle/{stored.view_token}", stored.roster[0].id
    assert codes(cup, who=anna) == [f"{standings}/spieler/{anna}", *[standings] * 3]
    page = words(client.get(f"{standings}/spieler/{anna}"))
    assert ("Anna A." if public.short_names else "Anna Alt") in page


def test_under_a_top_n_the_code_leads_to_the_standings(client, store):
    cup = Tournament(client, store, public=Publicity(top=3))
    assert set(codes(cup)) == {f"http://localhost/tabelle/{cup.stored.view_token}"}


def test_missing_start_numbers_are_given_with_one_tap(client, store):
    cup = Tournament(client, store, ["Udo", "Eva", "Ida"], [{}, {}, {"number": 1}])
    page = cup.get("/startkarten")
    assert "2 Teilnehmern fehlt die Startnummer" in words(page)
    for _ in range(2):
        sent = {"once": Fields(page.text).sent["once"]}
        done = client.post(page.request.path, data=sent, follow_redirects=True)
    assert "Die Startnummern sind vergeben" in words(done)
    assert "fehlt die Startnummer" not in words(done)
    assert holders(cup) == ["1 Ida", "2 Eva", "3 Udo"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"series": "9"}, "Zahl der Serien: Möglich sind 1 bis 8."),
        ({"series": ""}, "Zahl der Serien: Möglich sind 1 bis 8."),
        ({"series": "zwei"}, "Zahl der Serien: Bitte eine ganze Zahl eingeben."),
        ({"date": ""}, "Datum: Bitte Tag, Monat und Jahr angeben."),
        ({"date": "30.2.2026"}, "Datum: Diesen Tag gibt es im Kalender nicht."),
        ({"who": "gone"}, "Für wen: Diese Auswahl gibt es nicht oder nicht mehr."),
        ({"who": "anwesende"}, "Für wen: An diesem Tag ist niemand abgehakt oder gesetzt."),
    ],
)
def test_bad_input_comes_back_to_its_field(client, store, query, message):
    page = Tournament(client, store).get("/startkarten.pdf", **query)
    assert page.status_code == 422
    assert message in words(page)
    [(name, typed)] = query.items()
    assert name == "who" or Fields(page.text).sent[name] == typed


def test_a_thousand_cards_come_in_ten_parts(client, store):
    cup = Tournament(client, store, [f"Spieler {number:04}" for number in range(1, 1001)])
    assert "Teil 1" not in words(cup.get("/startkarten"))
    for query in ({}, {"teil": 11}):
        page = words(cup.get("/startkarten.pdf", **query))
        assert "1000 Karten in 10 Teilen" in page
        assert "Teil 9: 801 bis 900 Teil 10: 901 bis 1000" in page
    with patch.object(Worker, "run", return_value=b"%PDF") as run:
        response = cup.get("/startkarten.pdf", teil=10)
    assert "Pokal Startkarten Teil 10.pdf" in response.headers["Content-Disposition"]
    jobs = [html for method, html in (call.args for call in run.call_args_list) if method == "html"]
    assert [html.count(">Spieler ") for html in jobs] == [8] * 12 + [4]
    assert ("Spieler 0901" in jobs[0], "Spieler 1000" in jobs[-1]) == (True, True)


@pytest.mark.parametrize(
    "path", ["startkarten", "startkarten.pdf", "urkunden", "urkunden.pdf", "bericht"]
)
def test_the_reading_link_gets_no_papers(client, store, path):
    token = Tournament(client, store).stored.view_token
    assert client.get(f"/turnier/{token}/{path}").status_code == 403
