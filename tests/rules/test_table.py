"""The rotation, the end of a list, and the three scorings."""

import datetime

import pytest

from app.rules.lists import ending_at, next_list
from app.rules.table import playing
from tests.rules.tables import PASSED, column, game, scored


@pytest.mark.parametrize(("seats", "active"), [(3, (1, 2, 0)), (4, (1, 2, 3)), (5, (1, 2, 4))])
def test_vorhand_mittelhand_and_hinterhand_sit_left_of_the_dealer(seats, active):
    assert playing(tuple(range(seats)), 0) == active


def test_the_rotation_goes_on_from_a_corrected_dealer():
    assert scored(PASSED, {**PASSED, "dealer": 0}, PASSED).next.dealer == 2


def test_the_first_of_a_wholly_new_table_deals():
    assert scored({**PASSED, "table": [0, 1, 2]}, seats=6, table=[4, 5, 3]).next.dealer == 4


def test_a_round_begins_anew_when_a_fourth_sits_down():
    result = scored({**PASSED, "table": [0, 1, 2]}, *[PASSED] * 5, seats=4)
    assert [row.ends_round for row in result.rows] == [False] * 4 + [True, False]
    assert result.next.left_in_round == 3


@pytest.mark.parametrize(("seats", "bonus"), [(3, 40), (4, 30), (5, 24)])
def test_a_lost_game_pays_all_others_at_the_table(seats, bonus):
    result = scored(game(1, won=False), seats=seats, scoring="seeger_fabian")
    assert column(result, "total") == [bonus, -90, *[bonus] * (seats - 2)]


def test_the_running_column_has_no_bonuses():
    result = scored(game(), game(1), game(won=False), scoring="seeger_fabian")
    lena = [(row[0].points, row[0].written) for row in result.running]
    assert lena == [(20, True), (20, False), (-20, True)]


def test_a_lost_game_can_count_once_in_bierlachs():
    rules = {"bierlachs_double_loss": False}
    result = scored(game(won=False), scoring="bierlachs", rules=rules)
    assert (column(result, "total"), result.rows[0].outcome.entry) == ([-20, 0, 0], -40)


def test_bierlachs_also_ends_at_its_length():
    assert scored(game(), scoring="bierlachs", length=1).losers == (1, 2)


def test_a_paper_footer_gets_its_bonuses():
    lines = [(300, 8, 1), (200, 6, 2), (-40, 3, 4)]
    totals = [{"game_points": points, "won": won, "lost": lost} for points, won, lost in lines]
    result = scored(scoring="seeger_fabian", totals=totals, length=36)
    assert (column(result, "total"), result.passed) == ([890, 600, 30], 12)


@pytest.mark.parametrize("length", [36, None])
def test_the_next_list_has_the_length_agreed_before_an_early_end(length):
    ended = ending_at(ending_at(scored(length=length).list, 9), 7)
    following = next_list(ended, 1, datetime.date(2027, 1, 2))
    assert (following.length, following.players) == (length, ("Tom", "Mia", "Lena"))
