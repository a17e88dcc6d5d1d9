"""Deals from a phone that was offline while the organiser changed its table's moves."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from app.rules import RuleError
from app.rules.moves import Move
from app.store import Conflict
from tests.store.competitions.test_moves import Evening, lost, won
from tests.tiers import draws

SUBSTITUTE, LATECOMER = Move(after=1, leaves="A", joins="H"), Move(after=1, joins="H")


def waiting(evening, *deals, table=1):
    """The deals as a phone stamps them that hears nothing from now on."""
    result = evening.listed(table).result
    seats, first = result.list.seated, result.list.seated.index(result.next.dealer)
    return [
        replace(deal, table=seats, dealer=seats[(first + turn) % len(seats)])
        for turn, deal in enumerate(deals)
    ]


@pytest.mark.parametrize(
    ("heard", "corrected", "deals", "totals"),
    [
        (
            SUBSTITUTE,
            Move(after=2, leaves="A", joins="H"),
            [won(3, 24), lost(2, 22)],
            {"A": 74, "B": 110, "C": -94, "H": 40},
        ),
        (
            SUBSTITUTE,
            Move(after=1, leaves="B", joins="H"),
            [won(3, 24), lost(1, 22)],
            {"A": 114, "B": 70, "C": 40, "H": -94},
        ),
        (SUBSTITUTE, None, [won(3, 24), lost(2, 22)], {"A": 114, "B": 110, "C": -94}),
        (
            SUBSTITUTE,
            LATECOMER,
            [won(3, 24), lost(1, 22)],
            {"A": 30, "B": -24, "C": 30, "H": 104},
        ),
        (
            LATECOMER,
            Move(after=3, joins="H"),
            [lost(2, 22), won(0, 24)],
            {"A": 114, "B": 110, "C": -94},
        ),
    ],
)
def test_they_follow_the_correction_and_do_not_undo_it(store, heard, corrected, deals, totals):
    evening = Evening(store)
    evening.phone(won(1))
    evening.move(heard)
    deals = waiting(evening, *deals)
    evening.move(corrected, instead_of=heard)
    moves = evening.moves()
    evening.phone(*deals)
    assert (evening.totals, evening.moves()) == (totals, moves)


def test_one_who_did_not_leave_after_all_collects_for_them(store):
    evening = Evening(store)
    evening.phone(won(1), table=2)
    evening.move(wrong := Move(after=1, leaves="G"), 2)
    deals = waiting(evening, lost(2, 22), won(0, 24), table=2)
    evening.move(None, 2, instead_of=wrong)
    evening.phone(*deals, table=2)
    assert (evening.totals, evening.moves(2)) == ({"D": 104, "E": 100, "F": -94, "G": 30}, [])


def test_a_newcomers_game_follows_his_correction_into_another_column(store):
    evening = Evening(store)
    evening.phone(won(1))
    evening.move(LATECOMER)
    evening.move(None, instead_of=LATECOMER)
    evening.move(wrong := Move(after=1, joins="I"))
    deals = waiting(evening, won(4, 24))
    evening.move(LATECOMER, instead_of=wrong)
    evening.phone(*deals)
    assert evening.totals == {"A": 0, "B": 70, "C": 0, "H": 74}


def test_the_game_of_a_removed_latecomer_is_refused_until_she_is_back(store):
    evening = Evening(store)
    evening.phone(won(1))
    evening.move(LATECOMER)
    deals = waiting(evening, won(3, 24))
    evening.move(None, instead_of=LATECOMER)
    with pytest.raises(RuleError, match="der laut Turnierleitung nicht an diesem Tisch sitzt"):
        evening.phone(*deals)
    evening.move(LATECOMER)
    evening.phone(*deals)
    assert evening.totals["H"] == 74


@pytest.mark.parametrize(("dated", "collected"), [(True, 30), (False, None)])
def test_a_newcomer_collects_for_them_only_if_he_is_said_to_have_begun(store, dated, collected):
    evening = Evening(store)
    deals = waiting(evening, won(1), lost(2))
    if dated:
        evening.move(Move(after=0, joins="H"))
    else:
        evening.competitions.change_seats(evening.token, 1, 1, joins="H")
    evening.phone(*deals)
    assert evening.totals.get("H") == collected


def test_a_deleted_row_shifts_a_move_but_invents_none(store):
    evening = Evening(store)
    evening.phone(won(1))
    slip, *deals = waiting(evening, won(0, 24, id="slip"), won(0), lost(2, 22))
    evening.move(Move(after=2, leaves="A", joins="H"))
    token = evening.phone(slip, deals[0]).edit_token
    assert evening.listed().competition.overruled(evening.listed().result) == ()
    store.delete_deal(token, "slip")
    listed = evening.phone(deals[1])
    assert evening.moves() == [(1, "A", "H")]
    [stated] = listed.competition.overruled(listed.result)
    evening.move(stated, instead_of=listed.moves[0])
    assert evening.totals == {"A": 70, "B": 110, "C": -94, "H": 40}


def some_move(rng, played):
    leaves, joins = rng.choice([None, *"DEFG"]), rng.choice([None, "H", "I"])
    return Move(after=rng.randint(1, played), leaves=leaves, joins=joins)


def corrected_evening(store, seed, *, online):
    """None if the organiser's word is refused, as it is against a game that has arrived."""
    rng, evening = Random(seed), Evening(store)
    evening.phone(won(1), lost(2), table=2)
    for _ in range(rng.randint(1, 2)):
        with suppress(RuleError):
            evening.move(some_move(rng, 2), 2)
    listed = evening.listed(2)
    seats, dealer = listed.result.list.seated, listed.result.next.dealer
    first = seats.index(dealer)
    declarers = [seats[(first + turn + rng.randint(1, 2)) % len(seats)] for turn in range(3)]
    deals = waiting(evening, *(rng.choice((won, lost))(one) for one in declarers), table=2)
    old = rng.choice((*listed.moves, *listed.moves, None))
    new = rng.choice((some_move(rng, 5), some_move(rng, 5), None))
    if old and new:
        # With both names changed, nothing tells whose games the newcomer's were.
        kept = rng.choice(("leaves", "joins"))
        new = replace(new, **{kept: getattr(old, kept)})
    if online:
        evening.phone(*deals, table=2)
    try:
        evening.move(new, 2, instead_of=old)
    except (RuleError, Conflict):
        return None
    if not online:
        evening.phone(*deals, table=2)
    listed = evening.listed(2)
    assert listed.competition.overruled(listed.result) == ()
    return evening.totals, evening.moves(2)


@pytest.mark.parametrize("first", range(0, draws(60), 20))
def test_they_count_as_if_they_had_arrived_before_the_correction(store, first):
    seeds = range(first, first + 20)
    online = {
        seed: found for seed in seeds if (found := corrected_evening(store, seed, online=True))
    }
    assert len(online) > 5
    assert {seed: corrected_evening(store, seed, online=False) for seed in online} == online
