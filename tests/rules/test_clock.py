"""A series' clock. It is started at the moment 1000 here."""

import pytest

from app.rules import RuleError
from app.rules.clock import Clock, changed_clock, deals_behind, remaining, usual_minutes

STARTED = Clock(minutes=120, ends_at=8200)


def test_it_counts_down_to_nothing():
    assert changed_clock(None, 1000, minutes=120) == STARTED
    assert [remaining(STARTED, now) for now in (900, 1000, 1061, 8200, 9000)] == [
        *(7200, 7200, 7139, 0, 0)
    ]


def test_a_pause_uses_no_time():
    paused = changed_clock(STARTED, 1600, running=False)
    assert paused == Clock(minutes=120, seconds_left=6600)
    assert remaining(paused, 5000) == 6600
    assert changed_clock(paused, 1900, running=True) == Clock(minutes=120, ends_at=8500)
    assert changed_clock(paused, 1900, minutes=115) == Clock(minutes=115, seconds_left=6300)


def test_minutes_after_the_end_count_from_now():
    assert changed_clock(STARTED, 2000, minutes=125).ends_at == 8500
    assert changed_clock(STARTED, 9000, minutes=125).ends_at == 9300


@pytest.mark.parametrize("change", [{"minutes": 125}, {"running": False}, {"running": True}])
def test_the_same_change_counts_once(change):
    once = changed_clock(STARTED, 2000, **change)
    assert changed_clock(once, 2030, **change) == once


@pytest.mark.parametrize(
    ("clock", "minutes", "message"),
    [
        (None, None, "wie lange"),
        (None, 0, "1 bis 600"),
        (STARTED, 601, "1 bis 600"),
        (STARTED, 60, "Mindestens 61"),
    ],
)
def test_impossible_lengths_are_refused(clock, minutes, message):
    with pytest.raises(RuleError, match=message):
        changed_clock(clock, 4601, minutes=minutes)


@pytest.mark.parametrize(
    "damaged", [{}, {"ends_at": 5, "seconds_left": 5}, {"ends_at": 10**20}, {"seconds_left": 61}]
)
def test_a_damaged_file_makes_no_clock(damaged):
    with pytest.raises(RuleError):
        Clock(minutes=1, **damaged)


def test_a_table_of_four_has_150_seconds_a_deal():
    assert [deals_behind(STARTED, 4600, played, 48) for played in (20, 24, 30)] == [4, 0, 0]
    assert deals_behind(STARTED, 4599, 20, 48) == 3
    assert deals_behind(STARTED, 4600, 15, 36) == 3
    assert deals_behind(STARTED, 99_999, 47, 48) == 1


def test_the_usual_length():
    assert [usual_minutes(rounds) for rounds in (1, 9, 12, 100)] == [10, 90, 120, 600]
