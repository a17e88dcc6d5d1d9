"""Changes of place and the best series. The expected ranks are worked out in the comments."""

from random import Random

import pytest

from app.rules.competition import Player, Terms
from app.rules.standings import Line, season_standings
from app.rules.trend import MOST_STAGES, best_lines, trends

PLAYERS = [Player(id=name, name=name) for name in "ABCD"]


def line(player, total, won=0, *, final=True):
    return Line(player=player, total=total, won=won, lost=0, fee_cents=0, final=final)


def stage(**totals):
    return [line(player, total) for player, total in totals.items()]


def found(*stages, **terms):
    return trends(Terms(title="Pokal", scoring="plain", **terms), PLAYERS, stages)


def ranks(*stages, **terms):
    return {player: trend.ranks for player, trend in found(*stages, **terms).items()}


def test_a_climber_a_tie_a_newcomer_and_one_who_never_played():
    # 300, 200, then 300, 300, 400.
    a, b, c, d = found(stage(A=300, B=200), stage(B=100, C=400)).values()
    assert [one.ranks for one in (a, b, c, d)] == [(1, 2), (2, 2), (None, 1), (None, None)]
    assert [one.gain for one in (a, b, c, d)] == [-1, 0, 0, 0]
    assert [one.new for one in (a, b, c, d)] == [False, False, True, False]


def test_leaving_a_shared_first_place_costs_places_and_keeping_it_gains_none():
    # 100 each, then 100, 150, 120.
    gains = found(stage(A=100, B=100, C=100), stage(B=50, C=20))
    assert [gains[player].gain for player in "ABC"] == [-2, 0, -1]


def test_there_is_nothing_to_compare_before_two_stages_have_ranks():
    assert found() == found(stage(A=1, B=2)) == {}
    assert found(stage(A=1), stage(A=1), minimum_series=2) == {}


def test_reaching_the_minimum_is_new():
    trend = found(stage(A=10, B=90), stage(A=10), stage(B=90), minimum_series=2)
    assert (trend["A"].ranks, trend["B"].ranks, trend["B"].new) == ((1, 2), (None, 1), True)


def test_the_best_series_push_out_worse_ones():
    # The best two: A has 100, 110, 190 and B has 60, 130, 150.
    history = ranks(stage(A=100, B=60), stage(A=10, B=70), stage(A=90, B=80), best_series=2)
    assert (history["A"], history["B"]) == ((1, 2, 1), (2, 1, 2))


def test_an_average_waits_for_the_end_of_a_list():
    # A has 100, then 70, and his unfinished 900 do not count. B stays at 80.
    stages = stage(A=100, B=80), stage(A=40), [line("A", 900, final=False)]
    assert ranks(*stages, ranking="average")["A"] == (1, 2, 2)


def test_earlier_stages_count_but_are_not_shown():
    # A's 55 hold until B has six times 10, which is after the seventh of ten stages.
    history = ranks(stage(A=55, B=0), *[stage(B=10)] * 9)
    assert history["A"] == (1, 1, 1, 1, 2, 2, 2, 2)


def test_lines_of_others_such_as_guests_move_nobody():
    assert ranks(stage(A=1, Gast=9), stage(Gast=9))["A"] == (1, 1)


@pytest.mark.parametrize(
    "terms", [{}, {"best_series": 3}, {"ranking": "average", "minimum_series": 2, "best_series": 4}]
)
def test_each_rank_is_that_of_the_standings_of_its_time(terms):
    rng, terms = Random(1), Terms(title="Pokal", **terms)
    stages = [
        [line(name, rng.randrange(3), rng.randrange(2)) for name in rng.sample("ABCD", 3)]
        for _ in range(12)
    ]
    history = trends(terms, PLAYERS, stages)
    for back in range(MOST_STAGES):
        played = [one for lines in stages[: 12 - back] for one in lines]
        then = {one.id: one.rank for one in season_standings(terms, PLAYERS, played)}
        assert {player: trend.ranks[-1 - back] for player, trend in history.items()} == then


def test_the_best_line_is_final_and_ties_as_the_scoring_says():
    a, b = line("A", 900, won=9), line("B", 900, won=10)
    played = [a, b, line("C", 800, won=20), line("D", 2000, final=False)]
    assert best_lines("plain", played) == [a, b]
    assert best_lines("seeger_fabian", played) == [b]
    assert best_lines("plain", played[3:]) == []
    assert best_lines("bierlachs", stage(A=-30, B=-10)) == stage(B=-10)
