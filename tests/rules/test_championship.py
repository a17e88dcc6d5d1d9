import datetime
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from app.rules.adjustments import Adjustment
from app.rules.competition import Player, Terms
from app.rules.lots import Lot
from app.rules.standings import date_standings, ranks_by_stage, season_standings
from tests.rules.test_standings import line, table
from tests.tiers import draws


def player(name, points=0, series=0, dates=None):
    given = Adjustment(id="1", points=points, series=series, dates=dates, reason="Übertrag")
    return Player(id=name, name=name, adjustments=(given,) if points or series else ())


def own(*totals, adjusted=(), **terms):
    """The row of a player who has played these series."""
    lines = [line("A", total) for total in totals]
    return season_standings(Terms(title="Saison", **terms), [player("A", *adjusted)], lines)[0]


def on(day, one):
    return replace(one, date=datetime.date(2026, 1, day))


def test_the_minimum_divisor_holds_until_he_has_more_series():
    assert own(980, ranking="average", minimum_divisor=24).average == Decimal("40.83")
    assert own(900, 800, 700, ranking="average", minimum_divisor=2).average == 800


def test_the_divisor_decides_the_rank():
    terms = Terms(title="Saison", ranking="average", minimum_divisor=3)
    lines = [line("A", 1500), line("B", 800), line("B", 800)]
    rows = season_standings(terms, [player("A"), player("B")], lines)
    assert table(rows, "average") == [("B", 1, Decimal("533.33")), ("A", 2, 500)]


@pytest.mark.parametrize(
    ("played", "total", "counted"), [(2, 600, 2), (3, 800, 2), (4, 1200, 3), (5, 1200, 3)]
)
def test_one_worst_series_is_dropped_for_each_number_reached(played, total, counted):
    row = own(*[500, 100, 300, 400, 200][:played], drop_worst_from=(3, 5))
    assert (row.total, row.counted, row.series) == (total, counted, played)


def test_an_average_whose_only_series_is_dropped_gives_no_rank():
    assert own(500, ranking="average", drop_worst_from=(1,)).rank is None


def test_the_order_is_drop_then_best_then_adjust_then_divide():
    # 100 is dropped, 900 and 800 are the best two, and 1,300 in two series are carried in.
    terms = {"ranking": "average", "drop_worst_from": (4,), "best_series": 2}
    row = own(900, 100, 800, 700, adjusted=(1300, 2), **terms)
    assert (row.total, row.average, row.counted, row.carried) == (3000, 750, 2, 2)


def test_carried_series_count_for_the_minimums_but_drop_nothing():
    terms = {"minimum_series": 5, "minimum_dates": 5, "drop_worst_from": (5,)}
    row = own(100, adjusted=(4000, 4), **terms)
    assert (row.rank, row.total, row.dates) == (1, 4100, 5)
    assert own(100, adjusted=(4000, 4, 2), **terms).rank is None


def test_points_carried_in_give_a_rank_in_a_sum_and_a_penalty_does_not():
    assert own(adjusted=(4000,)).rank == 1
    assert own(adjusted=(4000,), ranking="average").rank is None
    assert own(adjusted=(4000, 4), ranking="average").average == 1000
    assert own(adjusted=(-50,)).rank is None


def test_two_series_of_one_evening_are_one_date():
    lines = [on(1, line("A", 900)), on(1, line("A", 900)), on(1, line("B", 1)), on(8, line("B", 1))]
    rows = season_standings(Terms(title="S", minimum_dates=2), [player("A"), player("B")], lines)
    assert table(rows, "dates") == [("B", 1, 2), ("A", None, 1)]


def test_a_date_knows_no_adjustment():
    assert date_standings(Terms(title="S"), [player("A", -50)], [line("A", 900)])[0].total == 900


def test_a_lot_decides_a_tie_only_while_it_names_everyone_in_it():
    def ranks(*totals):
        lines = [line(name, total) for name, total in zip("ABCD", totals, strict=True)]
        lots = [Lot(id="1", order=("C", "A", "B"))]
        return table(season_standings(Terms(title="S"), list(map(player, "ABCD")), lines, lots))

    assert ranks(5, 5, 5, 9) == [("D", 1), ("C", 2), ("A", 3), ("B", 4)]
    assert ranks(5, 7, 5, 9) == [("D", 1), ("B", 2), ("C", 3), ("A", 4)]
    assert ranks(5, 5, 5, 5) == [("A", 1), ("B", 1), ("C", 1), ("D", 1)]


@pytest.mark.parametrize("seed", range(draws(60)))
def test_the_ranks_after_each_stage_are_those_of_the_standings_until_then(seed):
    rng = Random(seed)
    terms = Terms(
        title="Saison",
        ranking=rng.choice(["sum", "average"]),
        drop_worst_from=tuple(rng.sample(range(1, 8), rng.randrange(3))),
        **{
            name: rng.choice([None, rng.randint(1, 5)])
            for name in ("best_series", "minimum_series", "minimum_divisor", "minimum_dates")
        },
    )
    roster = [player(x, rng.choice([0, -50, 900]), rng.choice([0, 0, 2])) for x in "ABCDE"]
    stages = [
        [on(day, line(one.id, rng.randint(-9, 9) * 100)) for one in rng.choices(roster, k=6)]
        for day in range(1, 7)
    ]
    for count, ranks in enumerate(ranks_by_stage(terms, roster, stages), 1):
        rows = season_standings(terms, roster, [x for stage in stages[:count] for x in stage])
        assert ranks == [row.rank for row in sorted(rows, key=lambda row: row.id)]
