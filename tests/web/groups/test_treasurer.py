"""What a treasurer and a club's Spielwart are told, and what deleting does to the cash book."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from app.store.groups import settings
from tests.pictures import picture
from tests.store.groups.samples import THREE, Circle
from tests.web.groups.writer import Writer
from tests.web.visiting import words


@pytest.fixture
def circle(store):
    return Circle(store, stake_cents=1)


@pytest.fixture
def writer(client, circle):
    return Writer(client, circle)


@pytest.fixture
def old_competition(client):
    """The links of one in which a lost game has cost 50 cents."""
    terms = {"title": "Pokal", "players": THREE, "rules": {"loss_fee_cents": [50]}}
    links = client.post("/api/v1/competitions", json=terms).json["links"]
    series = client.post(f"{links['api']}/series", json={"seating": "draw"}).json
    lost = {"declarer": 1, "game": "herz", "spitzen": 2, "won": False}
    client.post(series["tables"][0]["links"]["api"] + "/deals", json=lost)
    return links


def test_deleting_what_was_adopted_as_paid_leaves_no_debts(client, store, circle, old_competition):
    old = circle.single("2024-05-02", THREE, (0, 48), rules={"stake_cents": 1})
    store.groups.adopt(circle.token, old.edit_token, paid=True)
    adoption = {"link": old_competition["edit"], "paid": True}
    client.post(f"/api/v1/groups/{circle.token}/adopt", json=adoption)
    circle.book("income", 700)
    assert (circle.balances(), circle.open().cash.cash_cents) == ({}, 750)

    store.delete_list(old.edit_token)
    assert (circle.balances(), circle.open().cash.cash_cents) == ({}, 750)
    client.delete(old_competition["api"])
    assert (circle.balances(), circle.open().cash.cash_cents) == ({}, 700)


def test_deleting_a_list_or_the_group_names_the_cash_book(client, circle, writer):
    def warning(one):
        page = client.get(f"/liste/{one.edit_token}?ansicht=teilen").text
        return page.partition("> Sie fehlt dann auch in der Tabelle")[0].rpartition("<")[2]

    assert "offenen Beträge" not in words(writer.get("einstellungen"))
    assert "hidden" not in warning(circle.play("2026-03-05", THREE, (0, 48)))
    assert "hidden" in warning(circle.single("2026-03-05", THREE, (0, 48)))
    assert "offenen Beträge" in words(writer.get("einstellungen"))


def test_a_competition_that_shows_hidden_money_is_named(client, circle, writer, old_competition):
    def is_named():
        return "Ansicht von „Pokal“ ändern" in words(writer.get("turniere"))

    client.post(f"/api/v1/groups/{circle.token}/adopt", json={"link": old_competition["edit"]})
    assert is_named()
    assert "Ansicht von" not in words(client.get(f"/runde/{circle.open().view_token}/turniere"))
    circle.change(settings.change_terms, {"public_money": True})
    assert not is_named()
    circle.change(settings.change_terms, {"public_money": False})
    client.patch(old_competition["api"], json={"public": {"hidden": ["fees", "kitty"]}})
    assert not is_named()


def test_going_back_from_a_new_season_says_that_it_exists(writer):
    assert "schon angelegt" not in words(writer.get("turniere/neu"))
    writer.send("turniere/neu", "Saison anlegen", {"title": "Liga"})
    assert "„Liga“ ist schon angelegt" in words(writer.get("turniere/neu"))


def test_an_evenings_sheet_has_the_groups_logo(client, circle):
    def pictures():
        return len(PdfReader(BytesIO(client.get(address).data)).pages[0].images)

    address = f"/ansehen/{circle.play('2026-03-05', THREE, (0, 48)).view_token}/liste.pdf"
    without = pictures()
    client.put(f"/api/v1/groups/{circle.token}/logo", data={"file": (BytesIO(picture()), "logo")})
    assert pictures() == without + 1


def test_a_booking_of_another_year_has_that_year_below_its_day(circle, writer):
    circle.book("income", 700, date="2024-05-02")
    assert "02.05.<br>2024" in writer.get("kasse").text


def test_an_evening_that_changes_after_it_was_paid_calls_its_payments_the_rest(circle, writer):
    circle.play("2026-03-05", THREE, (0, 48))
    assert "der Rest" not in words(writer.get("abend/2026-03-05"))
    assert "der Rest" not in words(writer.send("abend/2026-03-05", "Abend bezahlt"))
    circle.play("2026-03-05", THREE, (1, 20))
    assert "Das ist der Rest" in words(writer.get("abend/2026-03-05"))


def test_a_paid_evening_says_that_money_goes_back_only_while_it_does(circle, writer):
    refund, evening = "Was zu viel bezahlt wurde, geht zurück.", "abend/2026-03-05"
    circle.play("2026-03-05", THREE, (0, 48))
    writer.send(evening, "Abend bezahlt")
    circle.play("2026-03-05", THREE, (0, 20))
    assert refund not in words(writer.get(evening))
    writer.send(evening, "Abend bezahlt")
    # Lena's 68 become 32, and Tom and Mia each pay a cent a point.
    circle.play("2026-03-05", THREE, (0, -18))
    told = words(writer.get(evening))
    assert refund in told
    assert "Lena an Tom 0,36 €" in told
    assert refund not in words(writer.send(evening, "Abend bezahlt"))


def test_a_rest_that_is_more_than_the_evening_asks_holds_a_refund(circle, writer):
    circle.play("2026-03-05", THREE, (0, 48))
    writer.send("abend/2026-03-05", "Abend bezahlt")
    # Lena has got 96 cents, and now owes 96.
    circle.play("2026-03-05", THREE, (0, -48))
    assert "geht zurück" in words(writer.get("abend/2026-03-05"))
