"""The entry fee, the pot and its scale."""

from decimal import Decimal

import pytest

from app.rules.prizes import Prize
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.organiser.prize_desk import EIGHT, PrizeDesk
from tests.web.visiting import words

SCALE = "/preise/staffel"
FORTY = [f"Spieler {number}" for number in range(1, 41)]


@pytest.fixture
def new(client, store):
    return PrizeDesk(client, store)


@pytest.fixture
def paid(client, store):
    """80 € at 50, 30 and 20 per cent."""
    shares = tuple(map(Decimal, (50, 30, 20)))
    return PrizeDesk(client, store, entry_fee_cents=1000, prize_shares=shares).pay()


def figures(unit, *typed):
    places = [*typed, "", "", ""]
    return {"unit": unit, **{f"share{n}": one for n, one in enumerate(places, 1)}}


@pytest.mark.parametrize("fee", ["10", " 10,00 €", "10,-", "10.00", "EUR 10"])
def test_a_fee_and_one_tap_give_a_scale_for_the_roster(new, fee):
    page = new.then(new.send("/preise", "Preise vorschlagen", entry_fee=fee))
    assert new.stored.terms.prize_shares == tuple(map(Decimal, ("3.4", "2.5", "2.1")))
    assert "wenn alle 8 bezahlen Startgeld, 8 × 10,00 € 80,00 €" in page
    assert "Platz 1 34,00 € Platz 2 25,00 € Platz 3 21,00 €" in page
    assert "Noch ist niemand als bezahlt abgehakt" in page


def test_the_proposal_is_for_those_who_have_paid(new):
    new.pay(EIGHT[:4]).send("/preise", "Preise vorschlagen", entry_fee="10")
    assert new.stored.payout.scale == (2200, 1800)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"entry_fee": ""}, "Startgeld: Bitte einen Betrag eingeben"),
        ({"entry_fee": "zehn"}, "Startgeld: Bitte einen Betrag in Euro"),
        ({"entry_fee": "-5"}, "Startgeld: Bitte ohne Minus"),
        ({"entry_fee": "1001"}, "Startgeld: Möglich sind 0,00 € bis 1000,00 €"),
        ({"entry_fee": "5", "kept": "100001"}, "Die Kasse behält: Möglich sind"),
        ({"entry_fee": "5", "added": "1", "kept": "2"}, "nicht zusammen mit einem Zuschuss"),
    ],
)
def test_a_bad_amount_is_kept_and_changes_nothing(new, typed, message):
    before = new.stored.terms
    refused = new.send("/preise", "Preise vorschlagen", **typed)
    assert (refused.status_code, new.stored.terms) == (422, before)
    assert message in words(refused)
    assert typed.items() <= Fields(refused.text).sent.to_dict().items()


def test_an_extra_or_the_kittys_part_changes_the_pot(paid):
    assert "Zuschuss 20,00 € Im Topf 100,00 €" in paid.then(paid.send("/preise", added="20"))
    page = paid.then(paid.send("/preise", added="", kept="30"))
    assert "Die Kasse behält −30,00 € Im Topf 50,00 €" in page
    assert paid.stored.payout.scale == (2500, 1500, 1000)


def test_the_fee_can_be_removed_also_by_a_double_tap(paid):
    send = paid.opened("/preise")
    assert [send(entry_fee="").status_code for _ in range(2)] == [303, 303]
    assert paid.stored.terms.entry_fee_cents == 0


def test_an_old_form_of_the_fee_overwrites_nothing_silently(paid):
    first, second = paid.opened("/preise"), paid.opened("/preise")
    paid.send("/preise", entry_fee="12")
    paid.led_to(first(added="5"))
    assert "Startgeld (jetzt „12“)" in words(second(entry_fee="15"))
    assert (paid.stored.terms.entry_fee_cents, paid.stored.terms.prize_extra_cents) == (1200, 500)


def test_all_have_paid_ticks_those_who_play_and_whom_the_page_knew(client, store):
    it = PrizeDesk(client, store, entry_fee_cents=1000).play()
    store.competitions.add_players(it.token, ["Zaungast"])
    send = it.opened("/preise", "Alle haben bezahlt (8)")
    store.competitions.add_players(it.token, ["Spät"])
    assert "Noch ist niemand" not in it.then(send())
    assert [one.name for one in it.stored.roster if one.paid] == EIGHT


def test_an_outgrown_proposal_is_renewed_with_one_tap(client, store):
    it = PrizeDesk(client, store, FORTY).pay(FORTY[:12])
    it.send("/preise", "Preise vorschlagen", entry_fee="10")
    assert "vorgeschlagen. Bezahlt" not in it.pay(FORTY[:15]).words("/preise")
    told = "für 12 Teilnehmer vorgeschlagen. Bezahlt haben 40: Dazu passen 10 Plätze."
    assert told in it.pay().words("/preise")
    assert "vorgeschlagen. Bezahlt" not in it.then(it.send("/preise", "Neu vorschlagen"))
    assert len(it.stored.payout.scale) == 10


def test_an_old_offer_of_a_proposal_spares_a_scale_typed_since(client, store):
    it = PrizeDesk(client, store, FORTY).pay(FORTY[:12])
    it.send("/preise", "Preise vorschlagen", entry_fee="10")
    stale = it.pay().opened("/preise", "Neu vorschlagen")
    it.send(SCALE, **figures("parts", "3", "1"))
    assert "Nicht neu vorgeschlagen" in it.then(stale())
    assert it.stored.payout.scale == (30000, 10000)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        (figures("euros", "37", "23,00", "13 €", "7,-"), (3700, 2300, 1300, 700)),
        (figures("percent", "60", "40"), (4800, 3200)),
        (figures("percent", "33,3", "33,3", "33,3"), (2800, 2600, 2600)),
        (figures("euros", "75 %", "25"), (6000, 2000)),
        (figures("parts", "4 Teile", "3", "1", "0"), (4000, 3000, 1000)),
        (figures("euros"), ()),
    ],
)
def test_a_scale_is_typed_in_any_unit(paid, typed, cents):
    paid.led_to(paid.send(SCALE, **typed))
    assert (paid.stored.payout.scale, paid.stored.terms.prize_extra_cents) == (cents, 0)


def test_amounts_with_cents_are_paid_exactly(paid):
    page = paid.then(paid.send(SCALE, **figures("euros", "42,50", "37,50")))
    assert "feste Preise" in page
    assert paid.play(96, 72, 48, 36, 30, 27, 24, 18).stored.prize_cents == {
        paid.ids["Anna"]: 4250,
        paid.ids["Bernd"]: 3750,
    }


@pytest.mark.parametrize(
    ("typed", "answer", "cents", "extra"),
    [
        (figures("euros", "40", "20"), "Wie getippt: 20,00 € an die Kasse", (4000, 2000), -2000),
        (figures("euros", "40", "20"), "An den Topf anpassen", (5400, 2600), 0),
        (figures("euros", "60", "40"), "Wie getippt: 20,00 € dazugeben", (6000, 4000), 2000),
        (figures("percent", "50", "25"), "Wie getippt: 20,00 € an die Kasse", (4000, 2000), -2000),
    ],
)
def test_figures_that_miss_the_pot_get_a_question(paid, typed, answer, cents, extra):
    asked = paid.send(SCALE, **typed)
    assert "Noch nicht gespeichert" in words(asked)
    assert paid.stored.payout.scale == (4000, 2400, 1600)
    send = paid.opened(asked, answer)
    assert [send().status_code for _ in range(2)] == [303, 303]
    assert (paid.stored.payout.scale, paid.stored.terms.prize_extra_cents) == (cents, extra)


def test_the_question_says_what_comes_out_and_holds_only_for_its_figures(paid):
    asked = paid.send(SCALE, **figures("euros", "40", "20"))
    assert "ergeben 60,00 €, zu verteilen sind 80,00 €" in words(asked)
    assert "1 40,00 € 54,00 € 2 20,00 € 26,00 €" in words(asked)
    assert "30,00 € an die Kasse" in words(paid.send(asked, "Wie getippt", share2="10"))


def test_a_rest_for_the_kitty_leaves_a_sponsors_extra_in_the_balance(paid):
    paid.send("/preise", added="50")
    paid.send(paid.send(SCALE, **figures("euros", "70", "40")), "Wie getippt: 20,00 €")
    payout = paid.play(96, 72, 48, 36, 30, 27, 24, 18).stored.payout
    assert (payout.extra, payout.paid_out, payout.kitty) == (5000, 11000, 2000)


def test_typed_amounts_are_exact_beside_prizes_that_the_pot_could_not_pay(client, store):
    prizes = (Prize(kind="series", cents=9000),)
    it = PrizeDesk(client, store, entry_fee_cents=1000, prizes=prizes).pay()
    assert "Für die weiteren Preise fehlen 10,00 €" in it.words("/preise")
    it.send(it.send(SCALE, **figures("euros", "20")), "Wie getippt: 30,00 € dazugeben")
    assert (it.stored.payout.scale, it.stored.payout.shortfall) == ((2000,), 0)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (figures("euros", "40", "", "40"), "Platz 2: Hier fehlt die Zahl"),
        (figures("euros", "40", "viel"), "Platz 2: Bitte eine Zahl"),
        (figures("euros", "-40"), "Platz 1: Bitte eine Zahl ohne Minus"),
        (figures("euros", "50 %", "40 €"), "Platz 2: Prozent und Euro lassen sich nicht mischen"),
        (figures("parts", "100001"), "Platz 1: Möglich sind höchstens 100000"),
    ],
)
def test_a_bad_figure_gets_a_message_at_its_place(paid, typed, message):
    refused = paid.send(SCALE, **typed)
    assert (refused.status_code, paid.stored.payout.scale) == (422, (4000, 2400, 1600))
    assert message in words(refused)
    assert Fields(refused.text).sent["share1"] == typed["share1"]


@pytest.mark.parametrize("places", [1, 2, 3, 5, 250])
def test_a_scale_is_proposed_for_any_number_of_places_and_saved_only_then(paid, places):
    send = paid.opened(f"{SCALE}?plaetze={places}")
    assert paid.stored.payout.scale == (4000, 2400, 1600)
    paid.led_to(send())
    assert (len(paid.stored.payout.scale), sum(paid.stored.payout.scale)) == (places, 8000)


def test_too_many_places_are_refused(paid):
    assert "Zahl der Plätze: Möglich sind 1 bis 250" in paid.words(f"{SCALE}?plaetze=251")


def test_a_scale_opens_as_it_was_typed_and_stays_if_saved_unchanged(paid):
    fields = paid.form(SCALE)
    assert [fields[name] for name in ("unit", "share1", "share4")] == ["percent", "50", ""]
    paid.led_to(paid.send(SCALE))
    assert paid.stored.terms.prize_shares == (50, 30, 20)


def test_an_old_form_of_the_scale_asks_before_it_overwrites(paid):
    stale = paid.opened(SCALE)
    paid.send(SCALE, **figures("euros", "80"))
    asked = stale(**figures("euros", "50", "30"))
    assert (asked.status_code, paid.stored.payout.scale) == (409, (8000,))
    assert "Staffel (jetzt 80,00 €)" in words(asked)
    paid.led_to(paid.send(asked))
    assert paid.stored.payout.scale == (5000, 3000)


@pytest.mark.parametrize(
    "path", ["/preise", SCALE, "/preise/neu", "/preise/sachpreise", "/lose", "/auszahlung.pdf"]
)
def test_a_reading_link_opens_none_of_it(paid, client, path):
    assert client.get(f"/turnier/{paid.stored.view_token}{path}").status_code == 403
