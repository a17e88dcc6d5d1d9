"""Ramsch, Bock rounds and money."""

import pytest

from app.rules.agreed import agreed_rules
from app.rules.money import Payment, payments
from tests.rules.tables import PASSED, column, game, outcome, ramsch, scored


def test_a_ramsch_doubles_for_jungfrau_pushes_kontra_and_bock():
    deal = ramsch(0, augen=61, skat_augen=4, jungfrau=True, pushes=2, doublings=1, bock=True)
    assert (outcome(deal).value, outcome(deal).entry) == (65, -65 * 32)


def test_the_skat_never_takes_a_ramsch_below_zero():
    assert outcome(ramsch(0, augen=10, skat_augen=22), ramsch_skat="subtracted").entry == 0


def test_the_cap_limits_a_loss_but_not_a_durchmarsch():
    assert outcome(ramsch(0, augen=70, pushes=1), ramsch_cap=100).entry == -100
    durchmarsch = ramsch(0, durchmarsch=True, jungfrau=True, pushes=1)
    assert outcome(durchmarsch, ramsch_cap=100).entry == 240


@pytest.mark.parametrize(
    ("trigger", "meets", "misses"),
    [
        ("sixty", game(augen=60), ramsch(0, augen=60)),
        ("kontra_lost", game(won=False, doublings=2), ramsch(0, augen=70, doublings=1)),
        ("re", game(doublings=2), game(doublings=1)),
        ("grand_hand", game(game="grand", hand=True), game(game="grand", hand=True, won=False)),
        ("high_value", game(spitzen=9), game(spitzen=9, won=False)),
        ("all_passed", ramsch(0, augen=70), {**PASSED, "ramsch_slot": True}),
    ],
)
def test_a_trigger_starts_a_round(trigger, meets, misses):
    rules = {"bock_triggers": [trigger]}
    assert [scored(deal, rules=rules).next.queued for deal in (meets, misses)] == [3, 0]


@pytest.mark.parametrize(
    ("pattern", "slots"),
    [("bock", "BBB----"), ("bock_then_ramsch", "BBBRRR-"), ("alternating", "BRBRBR-")],
)
def test_a_pattern_fills_the_queue(pattern, slots):
    start = {**PASSED, "starts_bock": True}
    rows = scored(start, *[PASSED] * 7, rules={"bock_pattern": pattern}).rows[1:]
    assert [(row.deal.bock, row.deal.ramsch_slot) for row in rows] == [
        (slot == "B", slot == "R") for slot in slots
    ]


def test_half_a_cent_is_rounded_away_from_zero_without_floats():
    # 50 × 1.15 is 57.5, but 57.49999999999999 in floats.
    result = scored(game(spitzen=4), rules={"stake_cents": 1.15})
    assert column(result, "money_cents") == [116, -58, -58]


def test_debts_that_match_are_paid_directly():
    assert payments([-30, -25, 25, 20, 10]) == (
        Payment(payer=1, payee=2, cents=25),
        Payment(payer=0, payee=3, cents=20),
        Payment(payer=0, payee=4, cents=10),
    )


def test_the_kitty_takes_no_fee_for_a_ramsch_or_from_who_is_away():
    deals = [{**PASSED, "table": [0, 1, 2]}, ramsch(2, augen=70), game(3, won=False)]
    result = scored(*deals, seats=4, rules={"loss_fee_cents": [50], "pass_fee_cents": 10})
    assert (column(result, "fee_cents"), result.kitty_cents) == ([10, 10, 10, 50], 80)


def test_only_what_differs_from_tournament_skat_is_named():
    rules = {"bock_triggers": ["re", "sixty"], "stake_cents": 0.5, "loss_fee_cents": [50, 50, 100]}
    assert agreed_rules(scored().list) == []
    assert agreed_rules(scored(rules=rules).list) == [
        "Bockrunde nach 60:60 und Re",
        "0,5 Cent je Punkt",
        "Verlorenes Spiel 0,50\u00a0€, ab dem 3. Spiel 1,00\u00a0€",
    ]
