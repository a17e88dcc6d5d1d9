"""Comings and goings at a competition's table. The totals were worked out by hand."""

from contextlib import suppress
from random import Random

import pytest
from sqlalchemy import select, update

from app.documents.competition import SeriesPlan
from app.rules import PassedDeal, RuleError, Totals, ValueDeal
from app.rules.competition import Terms
from app.rules.moves import Move
from app.store import Conflict
from app.store.competitions import footers
from app.store.schema import lists
from tests.tiers import draws

RELEASED_PLACE = ("title", "series", "table", "closed", "length", "players")
PASSED = PassedDeal()
FOOTER = [Totals(game_points=points, won=1, lost=0) for points in (18, 20, 22)]


def won(declarer, value=20, **more):
    return ValueDeal(declarer=declarer, value=value, won=True, **more)


def lost(declarer, value=20):
    return ValueDeal(declarer=declarer, value=value, won=False)


class Evening:
    """A, B and C at table 1, and D to G at table 2. H and I are on the roster too."""

    def __init__(self, store):
        self.store, self.competitions = store, store.competitions
        self.token = self.competitions.create(Terms(title="Skat"), list("ABCDEFGHI")).edit_token
        plan = SeriesPlan(seating="hand", tables=(tuple("ABC"), tuple("DEFG")))
        self.tables = self.competitions.add_series(self.token, plan).tables

    def listed(self, table=1):
        return self.store.open(self.tables[table - 1].organiser_token)

    def move(self, move, table=1, instead_of=None):
        self.competitions.set_moves(
            self.token, 1, table, [move] if move else [], instead_of=instead_of
        )

    def rows(self, rows, table=1):
        self.competitions.set_rows(self.token, 1, table, rows, revision=self.listed(table).revision)

    def footer(self, totals=FOOTER, **more):
        seen = self.listed().revision
        self.competitions.set_totals(self.token, 1, 1, totals, revision=seen, **more)

    def phone(self, *deals, table=1):
        return [self.store.add_deal(self.tables[table - 1].edit_token, deal) for deal in deals][-1]

    def moves(self, table=1):
        names = {player.id: player.name for player in self.competitions.open(self.token).roster}
        return [
            (m.after, names.get(m.leaves), names.get(m.joins)) for m in self.listed(table).moves
        ]

    @property
    def totals(self):
        standings = self.competitions.open(self.token).standings
        return {row.name: row.total for row in standings if row.series}


@pytest.fixture
def evening(store):
    return Evening(store)


def test_a_latecomer_collects_only_for_the_deals_that_she_sat_through(evening):
    evening.move(Move(after=24, joins="H"))
    assert evening.listed().result.list.length == 40
    with pytest.raises(RuleError, match="Spiel für Spiel"):
        evening.footer([*FOOTER, FOOTER[0]])
    evening.rows([lost(0), *[PASSED] * 23, lost(1), *[PASSED] * 15])
    assert evening.totals == {"A": -90 + 30, "B": 40 - 90, "C": 40 + 30, "H": 30}
    assert evening.listed().result.finished


def test_a_leaver_keeps_her_games_when_the_sheet_is_typed_at_the_end(evening):
    evening.move(Move(after=24, leaves="G"), 2)
    assert evening.listed(2).result.list.length == 42
    evening.rows([won(3), lost(0), *[PASSED] * 22, lost(1), *[PASSED] * 17], 2)
    assert evening.totals == {"D": -90 + 40, "E": 30 - 90, "F": 70, "G": 70 + 30}


def test_a_substitute_gets_the_games_of_his_chair_whenever_he_is_named(evening):
    evening.rows([won(0), won(0, 30), won(0, 40)])
    first, second = (Move(after=after, leaves="A", joins="H") for after in (1, 2))
    evening.move(first)
    assert evening.totals == {"A": 70, "B": 0, "C": 0, "H": 170}
    evening.move(second, instead_of=first)
    assert evening.totals == {"A": 150, "B": 0, "C": 0, "H": 90}
    third = Move(after=2, leaves="A", joins="I")
    evening.move(third, instead_of=second)
    assert evening.totals == {"A": 150, "B": 0, "C": 0, "I": 90}
    evening.move(None, instead_of=third)
    assert evening.totals == {"A": 240, "B": 0, "C": 0}
    with pytest.raises(Conflict):
        evening.move(None, instead_of=third)


def test_a_newcomers_games_follow_the_correction_of_his_name(evening):
    evening.move(wrong := Move(after=1, joins="H"))
    evening.rows([PASSED, won(3)])
    evening.move(Move(after=1, joins="I"), instead_of=wrong)
    assert evening.totals == {"A": 0, "B": 0, "C": 0, "I": 70}


@pytest.mark.parametrize("dated", [True, False])
def test_a_latecomer_at_the_wrong_running_table_moves_to_another(evening, dated):
    evening.phone(won(0), won(1))
    if dated:
        evening.move(Move(after=2, joins="H"))
    else:
        evening.competitions.change_seats(evening.token, 1, 1, joins="H")
    assert evening.phone(lost(0)).result.players[3].total == 30
    with pytest.raises(RuleError, match="H steht schon an Tisch 1"):
        evening.move(Move(after=0, joins="H"), 2)
    evening.move(None, instead_of=Move(after=2, joins="H"))
    evening.move(Move(after=0, joins="H"), 2)
    assert evening.totals == {"A": -20, "B": 110, "C": 40}
    assert [evening.listed(table).result.list.length for table in (1, 2)] == [36, 60]


def test_a_pause_is_entered_and_removed_as_a_whole(evening):
    evening.rows([won(3), lost(0), won(3)], 2)
    pause = [Move(after=1, leaves="G"), Move(after=2, joins="G")]
    evening.competitions.set_moves(evening.token, 1, 2, pause)
    assert evening.totals == {"D": -90, "E": 40, "F": 40, "G": 140}
    evening.move(None, 2, instead_of=pause[0])
    assert (evening.totals, evening.moves(2)) == ({"D": -90, "E": 30, "F": 30, "G": 170}, [])


def test_one_who_came_and_went_without_a_deal_loses_his_column(evening):
    evening.phone(won(0))
    for change in ({"joins": "H"}, {"leaves": "H"}):
        evening.competitions.change_seats(evening.token, 1, 1, **change)
    evening.move(Move(after=0, leaves="H"))
    assert evening.listed().result.list.players == ("A", "B", "C")


def test_waiting_deals_keep_their_players_when_another_is_struck_off(evening):
    evening.move(Move(after=4, joins="H"), 2)
    evening.move(Move(after=0, leaves="E"), 2)
    four = (0, 1, 2, 3)
    evening.phone(won(2, table=four, dealer=0), won(3, 30, table=four, dealer=1), table=2)
    assert evening.totals == {"D": 0, "F": 70, "G": 80}
    assert evening.moves(2) == [(0, "E", None), (4, None, "H")]
    with pytest.raises(RuleError, match="E sitzt laut Turnierleitung nicht"):
        evening.phone(won(1, table=four, dealer=2), table=2)
    with pytest.raises(RuleError, match="E sitzt laut Turnierleitung nicht"):
        evening.store.change_head(evening.tables[1].edit_token, {"table": four})


def test_waiting_deals_outlast_the_column_of_a_latecomer_who_was_removed(evening):
    evening.move(wrong := Move(after=0, joins="H"))
    evening.move(None, instead_of=wrong)
    evening.phone(won(2, table=(0, 1, 2, 3), dealer=3))
    assert evening.totals == {"A": 0, "B": 0, "C": 70}


def test_the_number_of_a_latecomer_who_was_removed_is_not_given_to_the_next(evening):
    evening.move(wrong := Move(after=0, joins="H"))
    evening.move(None, instead_of=wrong)
    evening.move(Move(after=1, joins="I"))
    evening.phone(won(2, table=(0, 1, 2, 3), dealer=0))
    with pytest.raises(RuleError, match="H sitzt laut Turnierleitung nicht"):
        evening.phone(won(3, table=(0, 1, 2, 3), dealer=1))
    assert evening.totals == {"A": 0, "B": 0, "C": 70}


def test_a_wrong_leaver_is_corrected_by_the_chair(evening):
    evening.rows([won(0), won(0, 30), won(1, 40)])
    evening.move(wrong := Move(after=1, leaves="A", joins="H"))
    evening.move(Move(after=1, leaves="B", joins="H"), instead_of=wrong)
    assert evening.totals == {"A": 150, "B": 0, "C": 0, "H": 90}


def test_a_move_that_is_removed_leaves_the_dealers_as_they_were(evening):
    before = evening.phone(won(2, dealer=1), won(3), won(1), table=2).result.list
    evening.move(wrong := Move(after=0, joins="H"), 2)
    evening.move(None, 2, instead_of=wrong)
    assert evening.listed(2).result.list == before


@pytest.mark.parametrize(
    ("change", "shown"),
    [({"leaves": "G"}, (0, "G", None)), ({"leaves": "D", "joins": "H"}, (0, "D", "H"))],
)
def test_a_change_from_a_release_without_moves_can_be_given_its_number(evening, change, shown):
    evening.competitions.change_seats(evening.token, 1, 2, **change, played=True)
    with evening.store.database.writing() as connection:
        for id_, place in connection.execute(select(lists.c.id, lists.c.place)).all():
            released = {key: place[key] for key in RELEASED_PLACE}
            connection.execute(update(lists).where(lists.c.id == id_).values(place=released))
    assert evening.moves(2) == [shown]
    evening.move(Move(after=24, **change), 2, instead_of=Move(after=0, **change))
    head = evening.listed(2).result.list
    assert (head.players[:4], head.seated) == (tuple("DEFG"), (0, 1, 2, 3))
    assert head.length == (48 if "joins" in change else 42)


@pytest.mark.parametrize(
    ("move", "instead_of", "field", "words"),
    [
        (Move(after=1, leaves="A"), None, "leaves", "nach Spiel 1 aber 2"),
        (Move(after=1, leaves="H"), None, "leaves", "H sitzt nach Spiel 1 nicht"),
        (Move(after=3, joins="H"), None, "joins", "H sitzt nach Spiel 3 schon"),
        (Move(after=1, joins="H"), None, None, "„H kommt nach Spiel 2“ nicht mehr"),
        (Move(after=240, joins="I"), None, "after", "Möglich sind 0 bis 48"),
        (Move(after=-1, joins="I"), None, "after", "Möglich sind 0 bis"),
        (Move(after=3, joins="H"), Move(after=2, joins="H"), "after", "Spiel 3 ist für H"),
        (None, Move(after=2, joins="H"), "after", "Spiel 3 ist für H"),
    ],
)
def test_what_cannot_have_been_is_refused(evening, move, instead_of, field, words):
    evening.move(Move(after=2, joins="H"))
    evening.rows([PASSED, PASSED, won(3)])
    before = evening.listed()
    with pytest.raises(RuleError, match=words) as refusal:
        evening.move(move, instead_of=instead_of)
    assert (refusal.value.field, evening.listed()) == (field, before)


def test_one_who_was_struck_off_cannot_come_back_from_another_table(evening):
    evening.move(struck := Move(after=0, leaves="E"), 2)
    evening.move(arrival := Move(after=0, joins="E"))
    with pytest.raises(RuleError, match="E steht schon an Tisch 1"):
        evening.move(None, 2, instead_of=struck)
    evening.move(None, instead_of=arrival)
    evening.move(Move(after=5, leaves="E"), 2, instead_of=struck)
    assert evening.listed(2).result.list.players == tuple("DEFG")


def test_one_who_was_struck_off_can_leave_the_roster(evening):
    evening.move(Move(after=0, leaves="A", joins="H"))
    evening.competitions.remove_player(evening.token, evening.tables[0].players[0].id)
    evening.move(Move(after=3, joins="I"))
    assert evening.moves() == [(3, None, "I")]


def test_a_phone_changes_seats_when_it_gets_there_and_back_with_an_undo(evening):
    evening.move(Move(after=2, leaves="A", joins="H"))
    assert evening.phone(won(0)).result.list.seated == (0, 1, 2)
    reached = evening.phone(won(0))
    assert reached.result.list.seated == evening.listed().result.list.seated == (3, 1, 2)
    back = evening.store.undo(reached.edit_token, reached.changes[-1].id)
    assert (back.result.list.seated, evening.moves()) == ((0, 1, 2), [(2, "A", "H")])


def test_deals_from_a_phone_that_has_not_heard_of_a_move_follow_it(evening):
    evening.move(Move(after=1, leaves="A", joins="H"))
    evening.phone(*(won(0, table=(0, 1, 2), dealer=dealer) for dealer in range(3)))
    assert (evening.totals, evening.moves()) == (
        {"A": 70, "B": 0, "C": 0, "H": 140},
        [(1, "A", "H")],
    )


def test_a_phones_game_of_someone_said_to_have_left_is_kept(evening):
    evening.move(Move(after=1, leaves="G"), 2)
    evening.phone(*(won(3, table=(0, 1, 2, 3), dealer=dealer) for dealer in range(2)), table=2)
    assert (evening.totals["G"], evening.moves(2)) == (140, [(2, "G", None)])


def test_a_move_that_the_table_has_made_impossible_costs_no_deal(evening):
    evening.move(Move(after=2, leaves="G"), 2)
    evening.phone(PASSED, table=2)
    evening.store.change_head(evening.tables[1].edit_token, {"table": [1, 2, 3]})
    assert evening.phone(PASSED, PASSED, table=2).result.played == 3
    assert evening.moves(2) == [(1, "D", None)]


def test_a_move_outlasts_the_rows_that_showed_it(evening):
    evening.phone(won(0), won(0))
    evening.competitions.change_seats(evening.token, 1, 1, joins="H")
    evening.rows([])
    assert (evening.moves(), evening.listed().result.list.seated) == ([(2, None, "H")], (0, 1, 2))


def test_new_rounds_and_a_closed_series_go_with_moves(evening):
    evening.move(Move(after=6, joins="H"))
    evening.competitions.change_terms(evening.token, {"rounds": 4})
    assert evening.listed().result.list.length == 14
    evening.competitions.change_series(evening.token, 1, closed=True)
    evening.move(Move(after=9, joins="H"), instead_of=Move(after=6, joins="H"))
    assert evening.listed().result.list.length == 13


@pytest.mark.parametrize(("played", "fits"), [(None, True), (False, True), (True, False)])
def test_a_footer_needs_to_know_that_a_newcomer_was_there_from_the_start(evening, played, fits):
    evening.competitions.change_seats(evening.token, 1, 1, joins="H", played=played)
    assert evening.listed().takes_footer == fits


def test_a_footer_takes_a_substitute_from_the_start_but_no_later_move(evening):
    evening.footer()
    with pytest.raises(Conflict, match="erst die Summen zurücknehmen"):
        evening.move(Move(after=24, joins="H"))
    evening.move(Move(after=0, leaves="B", joins="H"))
    assert evening.totals == {"A": 68, "H": 70, "C": 72}


def test_a_footer_is_taken_back_with_the_rows_that_it_replaced_and_fetched_again(evening):
    rows = evening.phone(*[won(0), lost(1), PASSED] * 10).result
    evening.footer(length=30)
    evening.footer(FOOTER[::-1], length=31)
    typed, token = evening.listed(), evening.listed().edit_token
    footer = footers.first_footer(evening.store.log(token))
    with pytest.raises(Conflict, match="nur die Turnierleitung"):
        evening.store.undo(evening.tables[0].edit_token, footer.id)
    with pytest.raises(Conflict, match="erst sie zurücknehmen"):
        evening.store.undo(token, evening.store.log(token)[30].id)
    back = evening.store.undo(token, footer.id, "back")
    assert back.result == rows
    assert (
        evening.store.undo(token, footer.id, "back").stamp == back.stamp == evening.listed().stamp
    )
    assert evening.totals == {"A": 1100, "B": -900, "C": 400}
    assert evening.store.undo(token, "back").result == typed.result


def test_a_corrected_footer_returns_to_the_one_before_and_not_past_later_rows(evening):
    evening.footer()
    evening.footer(FOOTER[::-1])
    listed = evening.listed()
    evening.store.undo(listed.edit_token, listed.changes[-1].id)
    assert evening.totals == {"A": 68, "B": 70, "C": 72}
    evening.rows([won(0)])
    replaced = evening.listed().changes[-1]
    evening.phone(won(1))
    for change in (listed.changes[0], replaced):
        with pytest.raises(Conflict, match="inzwischen wieder geändert"):
            evening.store.undo(listed.edit_token, change.id)


@pytest.mark.parametrize("seed", range(draws(8)))
def test_no_mix_of_moves_and_a_phones_changes_refuses_a_deal(evening, seed):
    rng, store = Random(seed), evening.store
    heard = [evening.listed(2).result.list.seated]
    for _ in range(25):
        listed, (leaves, joins) = evening.listed(2), rng.sample([None, None, *"DEFGHI"], 2)
        move = Move(after=rng.randint(1, listed.result.played + 3), leaves=leaves, joins=joins)
        columns = range(len(listed.result.list.players))
        with suppress(RuleError, Conflict):
            match rng.choice(("move", "move", "instead", "seats", "undo")):
                case "move":
                    evening.move(move, 2)
                case "instead" if listed.moves:
                    evening.move(rng.choice((move, None)), 2, instead_of=rng.choice(listed.moves))
                case "seats":
                    store.change_head(listed.edit_token, {"table": rng.sample(columns, 3)})
                case "undo" if listed.changes:
                    store.undo(listed.edit_token, listed.changes[-1].id)
        before = evening.listed(2).result
        heard = [table for table in heard if max(table) < len(before.list.players)]
        heard.append(before.list.seated)
        struck = evening.listed(2).competition.struck
        players = evening.listed(2).competition.players
        table = rng.choice([t for t in heard[-3:] if all(players[p] not in struck for p in t)])
        after = evening.phone(won(table[1], table=table, dealer=table[0]), table=2).result
        assert (after.rows[:-1], after.rows[-1].outcome.entry) == (before.rows, 20)
