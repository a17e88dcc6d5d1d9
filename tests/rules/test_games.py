"""One game: its value, its verdict, the overbid check, and the words for them."""

import pytest

from app.rules import LostAs
from app.rules.games import BIDS
from app.rules.value import cheapest_lost_as
from tests.rules.tables import game, outcome, refused_field, scored


@pytest.mark.parametrize(
    ("name", "value"), [("karo", 18), ("herz", 20), ("pik", 22), ("kreuz", 24), ("grand", 48)]
)
def test_the_simplest_game_is_twice_its_base_value(name, value):
    assert outcome(game(game=name)).value == outcome(game(game=name, ohne=True)).value == value


def test_grand_can_have_its_older_base_value():
    assert outcome(game(game="grand"), grand_base=20).value == 40


def test_ouvert_implies_every_announcement_and_hand():
    row = scored(game(game="grand", spitzen=4, ouvert=True)).rows[0]
    assert row.outcome.value == 264
    assert (row.deal.hand, row.deal.schneider_announced, row.deal.schwarz_announced) == (True,) * 3


def test_a_missed_announcement_still_counts_both_its_levels():
    assert outcome(game(schneider_announced=True, augen=89)).entry == -100


def test_no_level_counts_twice():
    assert outcome(game(schneider_announced=True, schneider=True, augen=95)).entry == 50
    assert outcome(game(schneider_announced=True, augen=20)).entry == -100


@pytest.mark.parametrize(
    ("augen", "entry"), [(30, -60), (31, -40), (60, -40), (61, 20), (89, 20), (90, 30), (120, 30)]
)
def test_augen_decide_the_verdict_and_schneider_but_never_schwarz(augen, entry):
    assert outcome(game(augen=augen)).entry == entry


def test_a_game_can_be_given_up_with_enough_augen():
    assert outcome(game(augen=70, won=False)).reason == "Mit 70 Augen aufgegeben."


def test_a_declarer_without_a_trick_has_at_most_the_skat():
    assert outcome(game(augen=22, schwarz=True)).entry == -80
    assert refused_field(game(augen=23, schwarz=True)) == "deals.0.schwarz"


def test_null_drops_what_does_not_apply():
    row = scored(game(game="null", won=True, augen=7, schwarz=True, ouvert=True)).rows[0]
    assert row.outcome.entry == 46
    assert (row.deal.spitzen, row.deal.augen, row.deal.schwarz) == (None, None, False)


def test_there_are_63_bids():
    assert (len(BIDS), BIDS[:6], BIDS[-2:]) == (63, (18, 20, 22, 23, 24, 27), (240, 264))


def test_schneider_saves_a_game_that_would_be_overbid():
    assert outcome(game(bid=30, augen=90)).entry == 30
    assert outcome(game(bid=30, augen=89)).entry == -60


def test_kontra_does_not_help_to_reach_the_bid():
    assert outcome(game(bid=22, doublings=1)).entry == -120


def test_an_overbid_null_counts_its_spitzen_where_they_exceed_the_bid():
    null = game(game="null", bid=24, lost_as={"game": "karo", "spitzen": 4})
    assert outcome(null).value == 45


def test_the_cheapest_game_is_proposed_for_an_overbid_null():
    assert cheapest_lost_as(1, 24, 24, hand=False) == LostAs(game="kreuz", spitzen=1)
    assert cheapest_lost_as(3, 24, 24, hand=False) == LostAs(game="karo", spitzen=3)


@pytest.mark.parametrize(
    ("deal", "text"),
    [
        (game(spitzen=2), "Herz mit 2, Spiel 3 × 10 = 30"),
        (game(game="pik", spitzen=2, hand=True), "Pik mit 2, Spiel 3, Hand 4 × 11 = 44"),
        (game(doublings=2, bock=True), "Herz mit 1, Spiel 2 × 10 = 20, Kontra 40, Re 80, Bock 160"),
        (game(game="null", hand=True, won=False), "Null Hand = 35, verloren −70"),
        (game(augen=60), "Herz mit 1, Spiel 2 × 10 = 20, verloren −40. 60 Augen, nötig waren 61."),
        (
            game(bid=23),
            (
                "Herz mit 1, Spiel 2 × 10 = 20, überreizt 3 × 10 = 30, verloren −60. "
                "Überreizt: 23 gereizt, das Spiel zählt nur 20."
            ),
        ),
    ],
)
def test_a_result_explains_itself(deal, text):
    assert outcome(deal).text == text


def test_a_value_that_no_game_has_is_refused():
    by_value = {"kind": "value", "declarer": 0, "won": False}
    assert outcome({**by_value, "value": 72}).entry == -144
    assert refused_field({**by_value, "value": 25}) == "deals.0.value"
