"""Ties, and deciding them by lot."""

from decimal import Decimal

import pytest

from app.rules.prizes import Prize
from tests.web.competitions.organiser.prize_desk import PrizeDesk
from tests.web.visiting import words

SHARES = tuple(map(Decimal, (50, 30, 20)))


@pytest.fixture
def tied(client, store):
    """Bernd and Carla share 24 € and 16 €, and an Ente. Gustav and Heike share last place."""
    terms = {"prize_shares": SHARES, "prizes": (Prize(place=2, item="Ente"),)}
    it = PrizeDesk(client, store, entry_fee_cents=1000, **terms)
    return it.pay().play(96, 72, 72, 48, 36, 24, 18, 18)


def won(it):
    return {one.winner.name: one.cents for one in it.stored.awards}


def in_the_hall(it, **places):
    typed = {f"place-{it.ids[name]}": place for name, place in places.items()}
    return it.send(it.link("/lose", "Im Saal gelost"), "Los speichern", **typed)


def test_a_tie_says_what_is_at_stake_and_the_others_are_folded(tied):
    page = tied.words("/lose")
    assert "Platz 2 Bernd und Carla Ohne Los wird geteilt: je 20,00 €." in page
    assert "Nicht teilbar, wartet auf das Los: Ente." in page
    assert page.count("Ein Los entscheidet auch über das Geld") == 1
    assert "Andere Gleichstände (1) Gleichstand: Platz 7 Gustav und Heike" in page


def test_a_double_tap_draws_once_and_a_second_device_not_at_all(tied):
    first, second = tied.opened("/auszahlung", "Los ziehen"), tied.opened("/lose", "Los ziehen")
    for _ in range(2):
        assert "Das Los ist gespeichert" in tied.then(first())
    assert "Nicht gelost" in tied.then(second())
    assert len(tied.stored.lots) == 1
    assert {won(tied)["Bernd"], won(tied)["Carla"]} == {2400, 1600}


@pytest.mark.parametrize(("carla", "bernd"), [("2", "3"), (" 1", "2")])
def test_a_lot_from_the_hall_is_shown_and_can_be_taken_back(tied, carla, bernd):
    page = tied.then(in_the_hall(tied, Carla=carla, Bernd=bernd))
    assert "Gelost: Gesamtwertung Platz 2 Carla Platz 3 Bernd" in page
    assert won(tied) == {"Anna": 4000, "Carla": 2400, "Bernd": 1600}
    for send in [tied.opened("/lose", "Zurücknehmen"), tied.opened("/lose", "Zurücknehmen")]:
        assert "zurückgenommen" in tied.then(send())
    assert won(tied) == {"Anna": 4000, "Carla": 2000, "Bernd": 2000}


@pytest.mark.parametrize(
    ("carla", "message"),
    [("", "Carla: Bitte den Platz"), ("2", "Carla: Platz 2 hat schon Bernd"), ("x", "ganze Zahl")],
)
def test_a_bad_lot_is_refused(tied, carla, message):
    refused = in_the_hall(tied, Bernd="2", Carla=carla)
    assert (refused.status_code, tied.stored.lots) == (422, ())
    assert message in words(refused)


def test_a_tie_that_has_changed_is_not_drawn(tied):
    send = tied.opened("/lose", "Los ziehen")
    tied.correct(1, 1, 96, 72, 72, 72)
    assert "Nicht gelost" in tied.then(send())
    assert tied.stored.lots == ()


def test_a_tie_that_has_outgrown_its_lot_says_so(tied):
    assert "gilt nicht mehr" not in tied.then(tied.send("/lose", "Los ziehen"))
    tied.correct(1, 1, 96, 72, 72, 72)
    told = "Das Los zwischen Bernd und Carla gilt nicht mehr, weil jetzt auch Dieter gleichauf"
    assert told in tied.words("/auszahlung")


def test_a_lot_says_when_a_correction_has_made_it_idle(tied):
    tied.send("/lose", "Los ziehen")
    assert "entscheidet zurzeit nichts" not in tied.words("/lose")
    tied.correct(1, 1, 96, 72, 60, 48)
    assert "entscheidet zurzeit nichts" in tied.words("/lose")


@pytest.mark.parametrize(
    ("prize", "tie"),
    [
        (Prize(kind="category", category="Damen", item="Sekt"), "Platz 2 Carla und Heike"),
        (Prize(kind="series", series=1, place=2, item="Sekt"), "Serie 1, Platz 2 Carla und"),
        (Prize(kind="tandem", item="Sekt"), "Tandems, Platz 1 Nord und Süd"),
    ],
)
def test_a_tie_in_any_contest_is_decided(client, store, prize, tie):
    it = PrizeDesk(client, store, prizes=(prize,)).play(96, 18, 72, 48, 36, 24, 20, 72)
    it.note(["Carla", "Heike"], categories=("Damen",))
    it.note(["Carla"], tandem="Nord").note(["Heike"], tandem="Süd")
    assert f"um einen Preis Gleichstand: {tie}" in it.words("/lose")
    assert "Um keinen Preis ist ein Gleichstand offen" in it.then(it.send("/lose", "Los ziehen"))
    assert len(it.stored.awards) == 1
