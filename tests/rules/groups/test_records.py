"""Records from lists' shares, with figures worked out by hand."""

import datetime

import pytest

from app.documents import read_list
from app.rules import score
from app.rules.groups.evenings import summed
from app.rules.groups.letters import counted
from app.rules.groups.records import Duel, Gathering, Mark, careers, holders
from app.rules.groups.shares import shares
from app.rules.standings import Line
from app.rules.statistics import record_of
from tests.browser.every_screen import deals

NAMES = ["Lena", "Tom", "Mia"]
WON = {"declarer": 0, "game": "karo", "spitzen": 1, "won": True}
LOST = WON | {"won": False}
RAMSCH = {"kind": "ramsch", "players": [0], "augen": 70}


def march(day):
    return datetime.date(2026, 3, day)


def scored(*rows, **head):
    return score(read_list({"players": NAMES, "rules": {"ramsch": True}, "deals": [*rows]} | head))


def footer(won, lost):
    nothing = {"game_points": 0, "won": 0, "lost": 0}
    return scored(totals=[{"game_points": 100, "won": won, "lost": lost}, nothing, nothing])


def line(name, total, won=0, lost=0):
    return Line(player=name, total=total, won=won, lost=lost, fee_cents=0, final=True)


def evening(day, *results):
    own = [(NAMES[share.column], share) for result in results for share in shares(result)]
    return Gathering(march(day), summed(line(who, one.totals["plain"]) for who, one in own), own)


def typed(day, **totals):
    lines = [line(*one) for one in totals.items()]
    return Gathering(march(day), lines, [(name, None) for name in totals])


def lena(*evenings):
    return careers("plain", evenings)["Lena"]


def test_a_share_has_a_letter_for_each_own_game_and_none_for_a_points_row():
    rows = [
        *(WON, LOST | {"game": "grand"}, {"kind": "passed"}, RAMSCH | {"players": [0, 1]}),
        {"kind": "points", "points": [500, 0, -500]},
        {"kind": "points", "points": [9], "extra": True},
        {"kind": "value", "declarer": 2, "value": 48, "won": True},
        {"kind": "ramsch", "players": [2], "durchmarsch": True},
    ]
    found = [(one.games, one.highest, one.highest_name) for one in shares(scored(*rows))]
    assert found == [("Cgr", 18, "Karo"), ("r", 0, ""), ("Ud", 48, "")]


def test_the_letters_count_as_a_lists_statistics_do():
    result = scored(*deals(90, 3), RAMSCH, {"declarer": 1, "game": "null", "won": False})
    for share in shares(result):
        whole, short = record_of([(result, share.column)]), counted(share.games)
        assert (short.played, short.won, short.lost) == (whole.played, whole.won, whole.lost)
        assert share.highest == whole.highest.value


@pytest.mark.parametrize(
    ("game", "value", "name"),
    [
        ({"game": "grand", "spitzen": 4, "ouvert": True}, 264, "Grand ouvert"),
        ({"game": "kreuz", "spitzen": 2, "hand": True, "bock": True}, 48, "Kreuz Hand"),
        ({"game": "null", "spitzen": None, "ouvert": True}, 46, "Null ouvert"),
        ({"game": "null", "spitzen": None, "ouvert": True, "hand": True}, 59, "Null ouvert Hand"),
    ],
)
def test_the_highest_game_is_a_won_one_without_its_doublings(game, value, name):
    higher_but_lost = LOST | {"game": "grand", "spitzen": 4, "ouvert": True}
    career = lena(evening(5, scored(WON, higher_but_lost)), evening(12, scored(WON | game, WON)))
    assert career.highest_game == Mark(value, march(12), game=name)


def test_the_best_evening_adds_up_its_lists_and_a_repeat_is_counted():
    career = lena(evening(5, scored(WON), scored(WON)), typed(12, Lena=36), typed(19, Lena=35))
    assert career.best_evening == Mark(36, march(5), times=2)


def test_a_run_goes_on_across_lists_evenings_ramsch_and_others_losses():
    career = lena(
        evening(5, scored(WON, WON, LOST, WON), scored(RAMSCH, LOST | {"declarer": 1}, WON)),
        evening(12, scored(WON | {"declarer": 2})),
        evening(19, scored(WON, WON, LOST, WON)),
    )
    assert career.winning_run == Mark(4, march(19), since=march(5))


def test_equal_runs_are_counted_and_a_single_game_is_no_run():
    twice = lena(evening(5, scored(WON, WON, LOST, WON)), evening(12, scored(WON)))
    assert twice.winning_run == Mark(2, march(5), times=2, since=march(5))
    assert lena(evening(5, scored(WON, LOST, WON))).winning_run is None


@pytest.mark.parametrize(
    ("between", "length"),
    [
        (evening(12, footer(4, 0)), 9),
        (evening(12, footer(0, 0)), 5),
        (evening(12, footer(4, 1)), 3),
        (typed(12, Lena=500, Tom=0), 3),
        (typed(12, Tom=0), 5),
    ],
)
def test_a_run_ends_where_a_loss_may_be_hidden(between, length):
    career = lena(evening(5, scored(WON, WON)), between, evening(19, scored(WON, WON, WON)))
    assert career.winning_run.value == length


def test_a_footers_games_count_without_a_kind():
    games = lena(evening(5, scored(WON, LOST), footer(4, 1))).games
    assert (games.played, games.won) == ({"karo": 2, "unnamed": 5}, {"karo": 1, "unnamed": 4})
    assert games.lost == 2


def test_counts_lead_to_the_evening_on_which_they_last_grew():
    career = lena(
        evening(5, scored(RAMSCH, RAMSCH)),
        evening(12, scored(RAMSCH, {"kind": "ramsch", "players": [0], "durchmarsch": True})),
        typed(19, Lena=10, Tom=10),
        typed(26, Lena=10),
    )
    assert career.ramsch_lost == Mark(3, march(12))
    assert career.wins == Mark(2, march(19))
    assert career.attendance == Mark(4, march(26))


def test_a_pair_is_compared_on_the_evenings_that_both_played():
    career = lena(
        typed(5, Lena=10, Tom=5, Mia=20, Gast=0),
        typed(12, Lena=-5, Tom=-5),
        typed(19, Tom=90, Mia=0, Udo=1),
        typed(26, Lena=-1, Tom=-2),
    )
    found = career.duels("Lena", [*NAMES, "Udo"])
    assert found == {"Tom": Duel(ahead=2, level=1, behind=0), "Mia": Duel(0, 0, 1)}


def test_seeger_fabian_breaks_an_evenings_tie_as_the_table_does():
    level = Gathering(march(5), [line("Lena", 300, won=3), line("Tom", 300, won=2)], [])
    assert careers("seeger_fabian", [level])["Lena"].duels("Lena", NAMES) == {"Tom": Duel(1, 0, 0)}


def test_equal_marks_share_a_rank_with_the_earlier_first():
    found = careers("plain", [typed(5, Lena=1, Tom=80, Mia=7), typed(12, Lena=80)])
    ranked = [(one.rank, one.member) for one in holders("best_evening", found)]
    assert ranked == [(1, "Tom"), (1, "Lena"), (3, "Mia")]
    assert holders("highest_game", found) == []
