"""The entry fee, the pot and its scale."""

from decimal import Decimal

import pytest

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
        (figures("euros", "42,50", "17,50"), (4250, 1750)),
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


def test_euros_stay_fixed_whoever_pays_and_whatever_is_added(client, store):
    it = PrizeDesk(client, store, FORTY[:20]).pay(FORTY[:5])
    it.send("/preise", "Preise vorschlagen", entry_fee="10")
    page = it.then(it.send(SCALE, **figures("euros", "100", "60", "40")))
    assert "fehlen im Topf 150,00 €. Das ist gedeckt, sobald 15 weitere bezahlen." in page
    assert "Staffel (fest) Platz 1 100,00 € Platz 2 60,00 € Platz 3 40,00 €" in page
    page = it.then(it.send("/preise/neu", contest="category:damen", cents="15"))
    assert "Auch wenn alle bezahlen, fehlen noch 15,00 €." in page
    assert it.stored.terms.prize_extra_cents == 0
    page = it.pay().then(it.send("/preise", added="50"))
    assert "Weitere Preise 15,00 € Staffel, fest 200,00 € Bleibt für die Kasse 35,00 €" in page
    assert it.stored.payout.scale == (10000, 6000, 4000)


def test_the_payers_still_needed_also_cover_what_the_kitty_keeps(client, store):
    terms = {"prize_extra_cents": -3000, "prize_amounts_cents": (1550,)}
    it = PrizeDesk(client, store, entry_fee_cents=1000, **terms).pay(EIGHT[:1])
    assert "15,50 €. Das ist gedeckt, sobald 4 weitere bezahlen." in it.words("/preise")
    assert "sobald 1 weiterer Teilnehmer bezahlt." in it.pay(EIGHT[:4]).words("/preise")


def test_a_first_fee_spares_a_fixed_scale(client, store):
    it = PrizeDesk(client, store, prize_amounts_cents=(4250,))
    it.led_to(it.send("/preise", entry_fee="10"))
    assert it.pay().stored.payout.scale == (4250,)


@pytest.mark.parametrize("path", [SCALE, f"{SCALE}?plaetze="])
def test_a_proposal_shown_in_euros_follows_the_pot_unless_he_fixes_it(new, path):
    new.send("/preise", "Preise vorschlagen", entry_fee="10")
    assert "Diese Beträge folgen dem Topf. Ändern Sie einen, sind alle fest" in new.words(path)
    untouched, fix = new.opened(path), new.opened(path, "Als feste Beträge")
    new.send("/preise", added="80")
    new.led_to(untouched())
    assert new.pay().stored.payout.scale == (6800, 5000, 4200)
    new.led_to(fix())
    assert new.stored.payout.scale == (3400, 2500, 2100)


@pytest.mark.parametrize("unit", ["euros", "parts"])
def test_a_scale_that_rises_gets_a_warning(paid, unit):
    assert "steigt" not in paid.then(paid.send(SCALE, **figures(unit, "25", "25", "10")))
    page = paid.then(paid.send(SCALE, **figures(unit, "25", "100", "150")))
    assert "Die Staffel steigt: Platz 2 bekommt mehr" in page
    assert (paid.form(SCALE)["unit"], paid.form(SCALE)["share2"]) == (unit, "100")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (figures("euros", "40", "", "40"), "Platz 2: Hier fehlt die Zahl"),
        (figures("euros", "40", "viel"), "Platz 2: Bitte eine Zahl"),
        (figures("euros", "-40"), "Platz 1: Bitte eine Zahl ohne Minus"),
        (figures("euros", "50 %", "40 €"), "Platz 2: Prozent und Euro lassen sich nicht mischen"),
        (figures("percent", "50", "25"), "Prozent: Ihre Zahlen ergeben 75 %, nicht 100 %"),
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
