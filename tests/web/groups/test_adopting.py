"""Adopting lists and competitions by their links, and taking a list out again."""

import pytest

from tests.store.groups.samples import THREE, Circle
from tests.web.competitions.samples import Club
from tests.web.groups.writer import Writer
from tests.web.visiting import words

MONEY = {"rules": {"stake_cents": 1, "loss_fee_cents": [50]}}


@pytest.fixture
def circle(app, store):
    return Circle(store)


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


def paste(writer, *tokens):
    text = "\nund dann ".join(f"http://localhost/liste/{token}" for token in tokens)
    return writer.send("uebernehmen", "Übernehmen", {"link": text}, times=2)


def test_a_plain_list_is_adopted_at_once_even_beside_its_reading_link(circle, writer):
    old = circle.single("2026-03-05", THREE, (0, 48))
    page = paste(writer, old.view_token, old.edit_token)
    assert page.request.path.endswith("/abend/2026-03-05")
    assert circle.table()[0] == (1, "Lena", 48, 1)


def test_a_link_in_the_address_stores_nothing_until_it_is_confirmed(circle, writer):
    old = circle.single("2026-03-05", THREE, (0, 48))
    page = writer.get(f"uebernehmen?link=http://localhost/liste/{old.edit_token}")
    assert not circle.open().lists
    writer.send(page, "Übernehmen")
    assert len(circle.open().lists) == 1


def test_strangers_become_guests_members_or_other_spellings(circle, writer):
    old = circle.single("2026-03-05", ["Leni", "Kai", "Ole"], (0, 48), (1, 24), (2, 72), **MONEY)
    page = paste(writer, old.edit_token)
    assert "Ist vielleicht Lena gemeint?" in words(page)
    assert not circle.open().lists
    who = {name: f"who-{circle.open().people().named(name)}" for name in ("Leni", "Kai")}
    answers = {who["Leni"]: circle.id_of("Lena"), who["Kai"]: "mitglied", "paid": "ja"}
    writer.send(page, "Übernehmen", answers, times=2)
    assert circle.table()[:2] == [(1, "Lena", 48, 1), (2, "Kai", 24, 1)]
    assert [one.name for one in circle.open().roster if one.guest] == ["Ole"]
    assert circle.balances() == {}


def test_two_who_play_together_cannot_be_one(circle, writer):
    page = paste(writer, circle.single("2026-03-05", ["Leni", "Lena", "Tom"], (0, 48)).edit_token)
    answer = {f"who-{circle.open().people().named('Leni')}": circle.id_of("Lena")}
    assert "sind also zwei Personen" in words(writer.send(page, "Übernehmen", answer))
    assert not circle.open().lists


def test_money_is_asked_about_and_may_be_paid_in_part(circle, writer):
    paid = circle.single("2025-03-05", THREE, (0, 48), **MONEY)
    owed = circle.single("2026-03-12", THREE, (1, 24), **MONEY)
    page = writer.send(paste(writer, paid.edit_token, owed.edit_token), "Übernehmen")
    assert "Geld: Bitte angeben" in words(page)
    assert not circle.open().lists
    page = writer.send(page, "Übernehmen", {"paid": "teils", "paid_for": paid.edit_token})
    assert "2 Abende insgesamt" in words(page)
    assert circle.balances() == {"Lena": -24, "Tom": 48, "Mia": -24}


def test_a_date_with_results_is_pointed_out(circle, writer):
    circle.type_in("2026-03-05", Lena=48)
    page = paste(writer, circle.single("2026-03-05", THREE, (0, 48)).edit_token)
    assert "Für diesen Tag gibt es schon Ergebnisse" in words(page)


def test_each_refusal_names_its_cause_and_the_rest_can_go_on(circle, writer, store):
    club = Club(store, THREE)
    causes = {
        circle.single("2026-03-05", THREE).view_token: "ein Link zum Ansehen",
        club.open().view_token: "ein Link zum Ansehen",
        club.seat("2026-03-05").tables[0].edit_token: "ein Tisch eines Turniers",
        Circle(store).play("2026-03-05", THREE).edit_token: "zu einer anderen Runde",
        circle.token: "der Link einer Runde",
        "0" * 32: "gilt nicht mehr",
        "abc": "Sein Ende fehlt",
    }
    for token, cause in causes.items():
        page = paste(writer, token)
        assert (page.status_code, cause in words(page), token in page.text) == (422, True, True)
    page = paste(writer, *causes, circle.single("2026-03-12", THREE, (0, 48)).edit_token)
    assert "Das lässt sich nicht übernehmen" in words(page)
    writer.send(page, "Übernehmen")
    assert len(circle.open().lists) == 1


def test_too_many_links_are_refused(writer):
    assert "höchstens 100" in words(paste(writer, *(f"{number:032}" for number in range(101))))


@pytest.mark.parametrize(("answer", "guest"), [("ja", False), ("nein", True)])
def test_a_competition_asks_whether_its_players_join(circle, writer, store, answer, guest):
    club = Club(store, ["Lena", "Kai", "Uwe"])
    club.seat("2026-03-05")
    page = paste(writer, club.token)
    assert "Werden diese Teilnehmer Mitglieder? Kai, Uwe." in words(page)
    writer.send(page, "Übernehmen", {"competitors": answer})
    group = circle.open()
    assert len(group.competitions) == 1
    assert ("Kai" not in [one.name for one in group.roster if not one.guest]) == guest
    assert "anderen Runde" in words(paste(Writer(writer.client, Circle(store)), club.token))


@pytest.mark.parametrize("paid", [True, False])
def test_removing_says_what_it_does_and_has_a_way_back(circle, writer, store, paid):
    old = circle.single("2026-03-05", THREE, (1, -24), **MONEY)
    store.groups.adopt(circle.token, old.edit_token, paid=paid)
    before = circle.table(), circle.balances(), circle.open().cash.cash_cents
    page = writer.get("abend/2026-03-05/entfernen")
    assert "Tom −48" in words(page)
    assert ("wird storniert" in words(page)) == paid
    assert ("Tom ist ausgeglichen bisher: schuldet 1,46 €" in words(page)) != paid
    page = writer.send(page, "Aus der Runde entfernen", times=2)
    assert (circle.open().lists, circle.balances()) == ((), {})
    writer.send(page, "Rückgängig", times=2)
    assert (circle.table(), circle.balances(), circle.open().cash.cash_cents) == before


@pytest.mark.parametrize(
    "path", ["uebernehmen", "ergebnis", "mitglieder", "entfernt", "abend/2026-03-05/entfernen"]
)
def test_the_reading_link_is_refused(client, circle, path):
    assert client.get(f"/runde/{circle.open().view_token}/{path}").status_code == 403
