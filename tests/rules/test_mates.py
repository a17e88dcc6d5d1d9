"""Seating keeps teammates apart, and after them clubmates."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.rules.seating import by_draw, by_standing, table_sizes
from tests.rules.seatings import field, groups, ids, in_order, least, pairs, pairs_at
from tests.rules.test_seating import repeats


def seatings(roster, rng):
    """A first draw, a second one, and a seating by standing. Each has everyone once."""
    first = by_draw(ids(roster), [], rng, roster)
    found = [first, by_draw(ids(roster), first, rng, roster), standing(roster)]
    for tables in found:
        assert sorted(player for table in tables for player in table) == sorted(ids(roster))
        assert [len(table) for table in tables] == table_sizes(len(roster))
    return found


def standing(roster):
    return by_standing(ids(roster), in_order(roster), Random(1), roster)


def fewest(roster):
    return least(roster, lambda _, table: pairs_at(roster, table))


def planted(rng, count, size):
    """Groups of up to `size` that the seating 0-3, 4-7, ... keeps apart."""
    tables = table_sizes(count)
    names = []
    for table, seats in enumerate(tables):
        names += [f"{seat} {table // size}" for seat in rng.sample(range(4), seats)]
    return names


@pytest.mark.parametrize("seed", range(40))
def test_no_seating_of_a_small_field_has_fewer_teammates_together(seed):
    rng = Random(seed)
    count = rng.randint(3, 12)
    sizes = {"team": [1, 2, 3, 3, 5], "tandem": [1, 2, 2, 2], "club": [1, 3, 6]}
    roster = field(count, **{kind: groups(rng, count, own) for kind, own in sizes.items()})
    assert {pairs(roster, tables)[0] for tables in seatings(roster, rng)} == {fewest(roster)[0]}


@pytest.mark.parametrize("seed", range(20))
def test_nor_fewer_clubmates_where_each_team_is_of_one_club(seed):
    rng = Random(seed)
    count = rng.randint(6, 12)
    team = groups(rng, count, [1, 2, 3])
    club = {name: rng.choice("XYZ-") for name in team}
    roster = field(count, team=team, tandem=groups(rng, count, [2]), club=[club[t] for t in team])
    assert {pairs(roster, tables) for tables in seatings(roster, rng)} == {fewest(roster)}


@pytest.mark.parametrize("seed", range(15))
def test_a_draw_finds_the_fewest_clubmates_even_where_all_three_kinds_cross(seed):
    rng = Random(seed)
    count = rng.randint(9, 12)
    roster = field(
        count, **{kind: groups(rng, count, [2, 3]) for kind in ("team", "tandem", "club")}
    )
    assert pairs(roster, by_draw(ids(roster), [], rng, roster)) == fewest(roster)


@pytest.mark.parametrize("count", [13, 16, 22, 39, 40, 101, 1000])
def test_teams_as_large_as_there_are_tables_and_crossing_tandems_never_meet(count):
    rng = Random(count)
    kinds = {"team": planted(rng, count, count), "tandem": planted(rng, count, 2)}
    order = sorted(range(count), key=kinds["team"].__getitem__)
    roster = field(count, **{kind: [own[n] for n in order] for kind, own in kinds.items()})
    assert [pairs(roster, tables) for tables in seatings(roster, rng)] == [(0, 0)] * 3


def test_a_team_that_is_too_large_is_spread_evenly():
    roster = field(14, team="AAAAAAaaa-----")
    for tables in seatings(roster, Random(1)):
        assert sorted(sum(int(player) < 9 for player in table) for table in tables) == [2, 2, 2, 3]


def test_teammates_come_before_clubmates_and_those_before_repeats():
    # The tandems put 0 and 2 at one table, although they are of one club.
    roster = field(6, team="AA----", tandem="-BB---", club="X-XYY-")
    earlier = [("0", "3", "5"), ("0", "4", "5")] * 9
    for seed in range(5):
        assert pairs(roster, by_draw(ids(roster), earlier, Random(seed), roster)) == (0, 1)


@pytest.mark.parametrize("seed", range(10))
def test_on_a_league_day_everyone_meets_each_opponent_once(seed):
    roster, rng, tables = field(16, team="AAAABBBBCCCCDDDD"), Random(seed), []
    for _ in range(4):
        tables += by_draw(ids(roster), tables, rng, roster)
    assert (pairs(roster, tables), repeats(tables)) == ((0, 0), 0)
    assert pairs(roster, by_draw(ids(roster), tables, rng, roster)) == (0, 0)


def test_forty_in_tandems_and_clubs_play_four_series_without_a_repeat():
    roster = field(40, tandem=[n // 2 for n in range(40)], club=[n // 8 for n in range(40)])
    rng, tables = Random(1), []
    for _ in range(4):
        tables += by_draw(ids(roster), tables, rng, roster)
    assert (pairs(roster, tables), repeats(tables)) == ((0, 0), 0)


def test_the_draw_favours_no_seat_and_no_opponent():
    roster, rng = field(8, tandem="AA------"), Random(1)
    seats, met = Counter(), Counter()
    for _ in range(1600):
        tables = by_draw(ids(roster), [], rng, roster)
        seats.update(enumerate(player for table in tables for player in table))
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
    # Each player has each of 8 seats 200 times, and one of the tandem meets 3 of the 6 others.
    assert len(seats) == 64
    assert all(150 < count < 250 for count in seats.values())
    assert all(720 < met[one, other] < 880 for one in "01" for other in "234567")


@pytest.mark.parametrize("kinds", [{}, {"club": "X" * 11}, {"team": "ABCDEFGHIJK"}])
def test_without_mates_to_separate_the_roster_changes_nothing(kinds):
    roster = field(11, **kinds)
    earlier = by_draw(ids(roster), [], Random(1))
    drawn = by_draw(ids(roster), earlier, Random(2))
    assert by_draw(ids(roster), earlier, Random(2), roster) == drawn
    assert standing(roster) == by_standing(ids(roster), in_order(roster), Random(1))


@pytest.mark.parametrize(
    ("tandem", "wanted"),
    [
        ("A----A------", "0 1 2 3|4 5 6 7|8 9 10 11"),
        ("AA----------", "0 2 3 4|1 5 6 7|8 9 10 11"),
        ("----AA------", "0 1 2 3|4 6 7 8|5 9 10 11"),
        ("----------AA", "0 1 2 3|4 5 6 10|7 8 9 11"),
    ],
)
def test_by_standing_one_exchange_with_the_next_table_separates_a_tandem(tandem, wanted):
    assert "|".join(map(" ".join, standing(field(12, tandem=tandem)))) == wanted


def test_the_best_four_give_way_to_a_team_that_needs_every_table():
    assert standing(field(8, tandem="------AA")) == [("0", "1", "2", "6"), ("3", "4", "5", "7")]


@pytest.mark.parametrize("seed", range(20))
def test_by_standing_nobody_moves_further_than_he_must(seed):
    rng = Random(seed)
    count = rng.randint(9, 12)
    roster = field(count, team=groups(rng, count, [1, 2, 3]), tandem=groups(rng, count, [1, 2]))
    home = [table for table, seats in enumerate(table_sizes(count)) for _ in range(seats)]

    def cost(index, table):
        moved = sum((home[int(player)] - index) ** 2 for player in table)
        return pairs_at(roster, table)[0], index == 0 and moved > 0, moved

    costs = [cost(index, table) for index, table in enumerate(standing(roster))]
    assert tuple(map(sum, zip(*costs, strict=True))) == least(roster, cost)
