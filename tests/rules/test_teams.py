from app.rules.competition import Player, Terms
from app.rules.lots import Lot
from app.rules.standings import season_standings
from app.rules.teams import team_standings
from tests.rules.test_standings import line

# A1 and A2 play for the team A, and so on. X has no team.
ROSTER = [Player(id=f"{t}{n}", name=f"{t}{n}", team=t) for t in "ABCD" for n in (1, 2)]
ROSTER += [Player(id="X", name="X")]


def teams(*series, roster=ROSTER, lots=(), **terms):
    agreed = Terms(title="Liga", **terms)
    placings = season_standings(agreed, roster, [one for lines in series for one in lines])
    return team_standings(agreed, "team", roster, placings, dict(enumerate(series, 1)), lots)


def played(**totals):
    return [line(player, total) for player, total in totals.items()]


def league(*series):
    rows = teams(*series, team_ranking="places")
    return [(row.name, row.rank, row.match_points, row.against, row.total) for row in rows]


def test_a_team_scores_the_sum_of_its_players_and_has_no_rank_before_they_play():
    rows = teams(played(A1=500, A2=300, B1=900, C1=-50, X=999), played(A1=200))
    assert [(row.name, row.rank, row.total, row.match_points) for row in rows] == [
        ("A", 1, 1000, None),
        ("B", 2, 900, None),
        ("C", 3, -50, None),
        ("D", None, 0, None),
    ]


def test_games_won_and_then_lost_break_a_tie_and_a_lot_the_rest():
    series = [line("A1", 500, 5, 1), line("B1", 500, 5, 0), line("C1", 500, 6, 3)]
    series += [line("D1", 250, 2, 1), line("D2", 250, 3, 0)]
    assert [(x.name, x.rank) for x in teams(series)] == [("C", 1), ("B", 2), ("A", 3), ("D", 3)]
    lot = Lot(id="1", kind="team", order=("D1", "A1"))
    assert [(x.name, x.rank) for x in teams(series, lots=[lot])][2:] == [("D", 3), ("A", 4)]


def test_letter_case_makes_no_other_team():
    roster = [Player(id="a", name="a", team="Asse"), Player(id="b", name="b", team="ASSE")]
    assert [(x.name, x.total) for x in teams(played(a=1, b=2), roster=roster)] == [("Asse", 3)]


def test_match_points_decide_and_then_the_sum():
    first, second = played(A1=400, B1=300, C1=200, D1=100), played(A1=10, B1=20, C1=5, D1=9000)
    assert league(first, second) == [
        ("A", 1, 4, 2, 410),
        ("B", 2, 4, 2, 320),
        ("D", 3, 3, 3, 9100),
        ("C", 4, 1, 5, 205),
    ]


def test_an_absent_team_counts_and_gets_none_even_behind_a_sum_below_zero():
    assert league(played(A1=400, B1=300, C1=-200)) == [
        ("A", 1, 3, 0, 400),
        ("B", 2, 2, 1, 300),
        ("C", 3, 1, 2, -200),
        ("D", None, 0, 3, 0),
    ]


def test_teams_that_tie_in_a_series_get_the_higher_number():
    rows = league(played(A1=400, B1=300, C1=100, C2=200, D1=5))
    assert [row[2] for row in rows] == [3, 2, 2, 0]


def test_a_series_without_a_result_gives_no_match_points():
    series = played(A1=4, B1=3, C1=2, D1=1)
    assert league(series, []) == league(series)
