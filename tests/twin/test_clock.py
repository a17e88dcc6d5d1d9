"""The browser counts a series' clock down as the server does."""

from itertools import product

from app.documents import plain
from app.rules.clock import Clock, deals_behind, remaining
from tests.twin.equal import assert_twins

CLOCKS = [plain(Clock(minutes=120, ends_at=8200)), plain(Clock(minutes=7, seconds_left=130))]
MOMENTS = [0, 1000, 1149, 1150, 4599, 4600, 8199, 8200, 9000]


def test_the_time_that_is_left():
    cases = [list(case) for case in product(CLOCKS, MOMENTS)]
    assert_twins("clock", "remaining", lambda clock, now: remaining(Clock(**clock), now), cases)


def test_the_deals_that_a_table_is_behind():
    cases = [list(case) for case in product(CLOCKS, MOMENTS, (0, 20, 35), (36, 48))]
    assert_twins("clock", "dealsBehind", lambda it, *rest: deals_behind(Clock(**it), *rest), cases)
