from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.rules import RuleError
from app.rules.competition import Player
from app.rules.seating import by_draw, by_hand, by_standing, length_with, table_sizes

ROSTER = tuple(Player(id=f"id{name}", name=name) for name in "ABCDEFG")


def people(count):
    return [f"p{number}" for number in range(count)]


def repeats(tables):
    pairs = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(count - 1 for count in pairs.values())


def test_everyone_has_exactly_one_seat_for_3_to_200_players():
    for count in range(3, 201):
        rng, present = Random(count), people(count)
        places = {player: rng.randint(1, count) for player in present[::2]}
        first = by_draw(present, [], rng)
        for tables in (first, by_draw(present, first, rng), by_standing(present, places, rng)):
            assert sorted(player for table in tables for player in table) == sorted(present)
            sizes = [len(table) for table in tables]
            threes = (4 - count % 4) % 4
            assert sizes == ([5] if count == 5 else [4] * (len(sizes) - threes) + [3] * threes)


@pytest.mark.parametrize(
    ("count", "sizes"),
    [(3, [3]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (9, [3, 3, 3]), (22, [4, 4, 4, 4, 3, 3])],
)
def test_table_sizes(count, sizes):
    assert table_sizes(count) == sizes


@pytest.mark.parametrize("count", [0, 1, 2])
def test_fewer_than_three_make_no_table(count):
    with pytest.raises(RuleError, match="mindestens 3"):
        by_draw(people(count), [], Random(1))


@pytest.mark.parametrize(("count", "series"), [(16, 2), (22, 3), (40, 5), (200, 8)])
def test_the_draw_avoids_repeated_meetings(count, series):
    for seed in range(3):
        rng, tables = Random(seed), []
        for _ in range(series):
            tables += by_draw(people(count), tables, rng)
        assert repeats(tables) == 0


def test_where_repeats_are_certain_the_draw_has_the_fewest():
    first = [("p0", "p1", "p2", "p3"), ("p4", "p5", "p6", "p7")]
    assert repeats(first + by_draw(people(8), first, Random(1))) == 4


def test_the_draw_is_by_lot():
    assert len({by_draw(people(4), [], Random(seed))[0] for seed in range(200)}) == 24


def test_by_standing_the_best_sit_first_and_newcomers_last():
    places = {"p6": 1, "p5": 2, "p4": 3, "p3": 4, "p2": 5, "p1": 6, "absent": 7}
    assert by_standing(people(7), places, Random(1)) == [
        ("p6", "p5", "p4", "p3"),
        ("p2", "p1", "p0"),
    ]


def test_by_hand_takes_names_in_any_case_and_ids():
    assert by_hand(ROSTER, [[" a", "idC", "B"]]) == [("idA", "idC", "idB")]


@pytest.mark.parametrize(
    ("tables", "field"),
    [
        ([], "tables"),
        (["AB"], "tables.0"),
        (["ABCDEF"], "tables.0"),
        (["ABC", "DEA"], "tables.1.2"),
        (["ABX"], "tables.0.2"),
    ],
)
def test_by_hand_refuses(tables, field):
    with pytest.raises(RuleError) as refusal:
        by_hand(ROSTER, tables)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("former", "seats", "length", "played", "wanted"),
    [
        (4, 3, 48, 0, 36),
        (3, 4, 36, 0, 48),
        (4, 3, 48, 24, 42),
        (4, 3, 48, 5, 38),
        (4, 3, 48, 48, 48),
    ],
)
def test_a_table_that_changes_keeps_its_rounds(former, seats, length, played, wanted):
    assert length_with(seats, former_seats=former, length=length, played=played) == wanted


def test_a_table_that_shrinks_in_its_last_round_is_not_ended_by_it():
    assert length_with(3, former_seats=4, length=48, played=47) == 48
