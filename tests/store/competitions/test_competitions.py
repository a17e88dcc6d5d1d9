import datetime
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import func, insert, select

from app.documents.competition import SeriesPlan
from app.rules import RuleError, Totals, ValueDeal
from app.rules.competition import Terms
from app.store import Closed, Conflict, NoCompetition, NoList, Store, migrations, schema
from tests.store.samples import KEY, herz, ids

NAMES = list("ABCDEFG")
BY_HAND = SeriesPlan(seating="hand", tables=(tuple("ABC"), tuple("DEFG")))
MONDAY, TUESDAY = datetime.date(2026, 12, 21), datetime.date(2026, 12, 22)


@pytest.fixture
def competitions(store):
    return store.competitions


@pytest.fixture
def token(competitions):
    return competitions.create(Terms(title="Preisskat"), NAMES).edit_token


@pytest.fixture
def table(competitions, token):
    return competitions.add_series(token, BY_HAND).table(1)


def totals(competitions, token):
    return {row.name: row.total for row in competitions.open(token).standings if row.total}


def test_a_database_from_before_competitions_keeps_its_lists(tmp_path):
    store, edit = Store(f"sqlite:///{tmp_path}/old.db"), "a" * 32
    with store.database.writing() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, "001")
        connection.exec_driver_sql(
            "INSERT INTO lists (id, edit_token, view_token, revision, created_at, changed_at, head)"
            " VALUES ('old', ?, 'view', 2, '2026-01-01', '2026-01-01', ?)",
            (edit, json.dumps({"players": NAMES[:3]})),
        )
        body = {"id": "a", "kind": "value", "declarer": 0, "value": 48, "won": True}
        row = {"list_id": "old", "id": "a", "version": 1, "position": 1, "body": body}
        connection.execute(insert(schema.deals), row)
    store.migrate(tmp_path)
    stored = store.add_deal(edit, herz("b"))
    assert (ids(stored), stored.result.players[0].total, stored.competition) == ("ab", 78, None)
    token = store.competitions.create(Terms(title="Neu"), NAMES).edit_token
    assert len(store.competitions.add_series(token, SeriesPlan()).tables) == 2
    store.close()


def test_standings_follow_the_saves_of_another_process(competitions, token, table, other_process):
    assert totals(competitions, token) == {}
    other_process.add_deal(table.edit_token, herz("a"))
    assert totals(competitions, token) == {"A": 80}
    other_process.correct_deal(table.edit_token, "a", herz(won=False))
    assert totals(competitions, token) == {"A": -110, "B": 40, "C": 40}


def test_a_save_beside_a_closing_is_counted_or_refused(store, token, table, other_process):
    def act(number):
        if number == 12:
            other_process.competitions.change_series(token, 1, closed=True)
            return other_process.open(table.edit_token).versions
        try:
            store.add_deal(table.edit_token, herz(str(number)))
        except Closed:
            return None
        return str(number)

    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(act, range(30)))
    at_closing = answers.pop(12)
    assert set(filter(None, answers)) == set(at_closing)
    assert totals(store.competitions, token) == {"A": 80 * len(at_closing)}


def test_a_deal_saved_before_the_closing_is_still_confirmed(store, competitions, token, table):
    store.add_deal(table.edit_token, herz("a"), key=KEY)
    competitions.change_series(token, 1, closed=True)
    assert store.add_deal(table.edit_token, herz("a"), key=KEY).repeated
    with pytest.raises(Closed):
        store.add_deal(table.edit_token, herz("b"), key="b")
    competitions.change_series(token, 1, closed=False)
    assert ids(store.add_deal(table.edit_token, herz("b"), key="b")) == "ab"


def test_simultaneous_repeats_count_once(store, other_process):
    def at_once(write):
        with ThreadPoolExecutor(6) as threads:
            return list(threads.map(write, [store.competitions, other_process.competitions] * 3))

    (token,) = set(at_once(lambda it: it.create(Terms(title="X"), NAMES, KEY).edit_token))
    at_once(lambda it: it.add_players(token, ["H"], key="players"))
    assert len(set(at_once(lambda it: it.add_series(token, SeriesPlan(), "series")))) == 1
    (token,) = set(at_once(lambda it: it.replace_link(token, "edit", "link")))
    stored = store.competitions.open(token)
    assert (len(stored.roster), len(stored.series)) == (8, 1)


def test_a_late_repeat_neither_undoes_a_reopening_nor_tells_a_new_link(competitions):
    token = competitions.create(Terms(title="X"), NAMES, KEY).edit_token
    competitions.add_series(token, SeriesPlan())
    for closed, key in [(True, "close"), (False, "open"), (True, "close")]:
        competitions.change_series(token, 1, closed=closed, key=key)
    assert not competitions.open(token).series[0].closed
    with pytest.raises(Conflict):
        competitions.delete_series(token, 1, key="close")
    competitions.replace_link(token, "edit")
    with pytest.raises(NoCompetition):
        competitions.create(Terms(title="X"), NAMES, KEY)


def test_a_refused_change_changes_nothing(competitions, token, table):
    competitions.set_totals(token, 1, 2, [Totals(game_points=48, won=1, lost=0)] * 4)
    before = competitions.open(token)
    with pytest.raises(RuleError, match="Tisch 2"):
        competitions.change_terms(token, {"title": "Neu", "scoring": "bierlachs"})
    assert competitions.open(token) == before


def test_new_fees_spare_closed_series_and_new_rounds_lists_under_way(store, token, table):
    competitions = store.competitions
    store.add_deal(table.edit_token, herz(won=False))
    competitions.change_series(token, 1, closed=True)
    store.add_deal(competitions.add_series(token, BY_HAND).table(1).edit_token, herz(won=False))
    competitions.change_terms(token, {"rounds": 6, "rules": {"loss_fee_cents": [50]}})
    stored = competitions.open(token)
    assert [t.summary.length for s in stored.series for t in s.tables] == [36, 48, 36, 24]
    assert stored.kitty_cents == 50


def test_a_substitute_takes_the_seat_and_the_leaver_keeps_his_points(store, token, table):
    store.add_deal(table.edit_token, herz())
    store.competitions.add_players(token, ["H"])
    store.competitions.change_seats(token, 1, 1, leaves="A", joins="H")
    head = store.add_deal(table.edit_token, herz(declarer=3, spitzen=1)).result.list
    assert (head.players, head.seated) == (tuple("ABCH"), (3, 1, 2))
    assert totals(store.competitions, token) == {"A": 80, "H": 70}


def test_deals_that_wait_on_a_phone_stay_with_who_played_them(store, competitions, token, table):
    waiting = replace(herz(), table=(0, 1, 2), dealer=0)
    competitions.add_players(token, ["H"])
    with pytest.raises(RuleError) as refusal:
        competitions.change_seats(token, 1, 1, leaves="A", joins="H")
    assert refusal.value.field == "played"
    competitions.change_seats(token, 1, 1, leaves="A", joins="H", played=True)
    store.add_deal(table.edit_token, waiting)
    store.add_deal(table.edit_token, herz(declarer=3, spitzen=1))
    assert totals(competitions, token) == {"A": 80, "H": 70}


def test_paper_rows_and_totals_replace_each_other(store, competitions, token, table):
    def rows(*values):
        return [ValueDeal(declarer=0, value=value, won=True) for value in values]

    def seen():
        return store.open(table.edit_token).revision

    competitions.set_rows(token, 1, 1, rows(18, 20, 22))
    competitions.set_rows(token, 1, 1, rows(24), revision=seen())
    assert totals(competitions, token) == {"A": 74}
    footer = [Totals(game_points=points, won=1, lost=0) for points in (18, 20, 22)]
    competitions.set_totals(token, 1, 1, footer, revision=seen())
    assert totals(competitions, token) == {"A": 68, "B": 70, "C": 72}
    competitions.set_rows(token, 1, 1, rows(30, 33))
    assert totals(competitions, token) == {"A": 163}
    assert [row.outcome.entry for row in store.open(table.edit_token).result.rows] == [30, 33]


def test_seating_by_standing_takes_the_date_or_else_the_season_or_else_the_lot(store, token):
    def seat(date):
        series = store.competitions.add_series(token, SeriesPlan(seating="standing", date=date))
        return series, series.table(1).players[0].name

    def win(series, spitzen):
        store.add_deal(series.table(2).edit_token, herz(spitzen=spitzen))
        return series.table(2).players[0].name

    first, _ = seat(MONDAY)
    monday_best = win(first, 5)
    second, leader = seat(TUESDAY)
    assert (first.seating, second.seating, leader) == ("draw", "season", monday_best)
    tuesday_best = win(second, 1)
    third, leader = seat(TUESDAY)
    assert (third.seating, leader) == ("standing", tuesday_best)


def test_guests_of_other_dates_and_those_who_left_are_not_expected(competitions, token):
    def present(date):
        series = competitions.add_series(token, SeriesPlan(date=date))
        return "".join(sorted(p.name for table in series.tables for p in table.players))

    competitions.add_players(token, ["X"], guest=True)
    competitions.change_player(token, competitions.open(token).roster[0].id, left=True)
    assert [present(date) for date in (MONDAY, MONDAY, TUESDAY)] == ["BCDEFGX", "BCDEFGX", "BCDEFG"]


def test_deleting_leaves_no_name_and_no_deal(store, competitions, token, table):
    store.add_deal(table.edit_token, herz())
    for _ in range(2):
        competitions.delete(token, KEY)
    with pytest.raises(NoList):
        store.open(table.edit_token)
    with store.database.connected() as connection:
        for kind in (schema.competitions, schema.lists, schema.deals, schema.changes):
            assert connection.scalar(select(func.count()).select_from(kind)) == 0
