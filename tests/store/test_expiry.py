import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, select

from app.documents.competition import SeriesPlan
from app.rules.competition import Terms
from app.store import NoCompetition, NoList, backups, changes, expiry, schema
from tests.store.groups.samples import Circle
from tests.store.samples import add, new_list

DAYS = 30
DAY = 86_400


@pytest.fixture(autouse=True)
def wait(store):
    """Lets the server run for days, with a sweep before and after."""
    expiry.set_period(store.database, DAYS)

    def for_days(days, sweep=True):
        gone = expiry.sweep(store.database, DAYS)
        expiry.count(store.database, DAYS, days * DAY, reading(store))
        return sweep and gone + expiry.sweep(store.database, DAYS)

    return for_days


def reading(store):
    return expiry.count(store.database, DAYS, 0, None)


def test_a_list_goes_when_nobody_has_read_or_written_it(store, wait):
    unused, read, written = (store.create(new_list()) for _ in range(3))
    add(store, unused.edit_token, "a")
    assert wait(DAYS) == 0
    expiry.note_use(store.database, read.view_token)
    add(store, written.edit_token, "b")
    assert wait(2) == 1
    with pytest.raises(NoList):
        store.open(unused.edit_token)
    assert wait(DAYS) == 2
    with store.database.connected() as connection:
        for table in (schema.deals, schema.changes, schema.receipts):
            assert connection.execute(select(table)).all() == []


def test_a_season_keeps_its_old_lists_while_any_part_is_used(store, wait):
    season = store.competitions.create(Terms(title="Saison"), list("ABC"))
    old, new = (store.competitions.add_series(season.edit_token, SeriesPlan()) for _ in range(2))
    assert wait(20) == 0
    add(store, new.tables[0].edit_token, "a")
    assert wait(20) == 0
    expiry.note_use(store.database, season.view_token)
    assert wait(20) == 0
    assert store.open(old.tables[0].edit_token).competition
    assert wait(20) == 1
    with pytest.raises(NoList):
        store.open(old.tables[0].edit_token)
    with pytest.raises(NoCompetition):
        store.competitions.open(season.edit_token)


def test_a_group_stays_or_goes_with_all_that_it_holds(store, wait):
    circle = Circle(store).with_history()
    season = store.competitions.create(Terms(title="Saison"), list("ABC")).edit_token
    table = store.competitions.add_series(season, SeriesPlan()).tables[0]
    store.groups.adopt(circle.token, season)
    adopted, own = circle.open().lists
    circle.import_totals("2026-05-07", Lena=1)
    for used in (circle.open().view_token, adopted.view_token, own.edit_token, table.view_token):
        assert wait(20) == 0
        expiry.note_use(store.database, used)
    assert wait(20) == 0
    assert len(circle.open().lists) == 2
    assert wait(20) == 1
    with store.database.connected() as connection:
        for kept in set(schema.metadata.sorted_tables) - {schema.meta}:
            assert connection.execute(select(kept)).all() == []


def test_a_restored_old_backup_gets_a_whole_period(store, token, wait, tmp_path):
    assert wait(DAYS) == 0
    backups.write(store.database, tmp_path / "backup")
    assert wait(400) == 1
    backups.restore(store.database, tmp_path / "backup", tmp_path)
    assert [wait(0), wait(DAYS), wait(2)] == [0, 0, 1]


@pytest.mark.parametrize("before", [0, 365])
def test_a_new_period_counts_from_the_day_it_was_set(store, token, wait, before):
    assert wait(DAYS) == 0
    expiry.set_period(store.database, before)
    assert [wait(DAYS), wait(2)] == [0, 1]


def test_two_processes_can_sweep_at_once(store, other_process, wait):
    for _ in range(5):
        store.create(new_list())
        season = store.competitions.create(Terms(title="Saison"), list("ABC")).edit_token
        store.competitions.add_series(season, SeriesPlan())
    wait(DAYS + 2, sweep=False)
    with ThreadPoolExecutor() as threads:
        gone = threads.map(lambda it: expiry.sweep(it.database, DAYS), (store, other_process))
    assert sum(gone) == 10


def test_time_that_two_processes_wait_together_counts_once(store, other_process):
    one = other = reading(store)
    for _ in range(5):
        one = expiry.count(store.database, DAYS, 600, one)
        other = expiry.count(other_process.database, DAYS, 600, other)
    assert one == other == 3000


def test_a_reading_of_the_period_before_does_not_move_the_new_clock(store, wait):
    wait(100)
    stale = reading(store)
    expiry.set_period(store.database, 0)
    assert expiry.count(store.database, DAYS, 600, stale) == 0


@pytest.mark.parametrize("years", [-50, -1, 1, 50])
def test_the_date_of_a_use_or_a_sweep_changes_nothing(store, wait, monkeypatch, years):
    right = changes.now()
    wrong = right + datetime.timedelta(days=365 * years)
    for now in (right, wrong):
        monkeypatch.setattr(changes, "now", lambda now=now: now)
        store.create(new_list())
        season = store.competitions.create(Terms(title="Saison"), list("ABC")).edit_token
        store.competitions.add_series(season, SeriesPlan())
    for now in (wrong, right, wrong):
        monkeypatch.setattr(changes, "now", lambda now=now: now)
        assert wait(DAYS // 3) == 0
    assert wait(2) == 4


def test_the_start_date_of_an_older_releases_period_deletes_nothing(store, token, wait):
    expiry.set_period(store.database, 0)
    with store.database.writing() as connection:
        connection.execute(insert(schema.meta), {"name": "expiry 30", "value": "2020-01-01T00:00"})
        connection.execute(schema.lists.update().values(changed_at=changes.now().replace(2020)))
    assert [wait(DAYS), wait(2)] == [0, 1]


def test_a_sweep_reaches_more_lists_than_one_transaction_takes(store, wait, monkeypatch):
    monkeypatch.setattr(expiry, "_ROWS_AT_ONCE", 2)
    for _ in range(5):
        store.create(new_list())
    assert wait(DAYS + 2) == 5
