import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from app.documents.competition import SeriesPlan
from app.rules.competition import Terms
from app.store import NoCompetition, NoList, backups, changes, expiry, tables
from tests.store.samples import add, new_list

DAYS = 30


@pytest.fixture(autouse=True)
def wait(monkeypatch, store):
    """Lets days pass, and then sweeps."""
    times = [changes.now()]
    monkeypatch.setattr(changes, "now", lambda: times[-1])
    expiry.set_period(store.database, DAYS)

    def for_days(days, sweep=True):
        times.append(times[-1] + datetime.timedelta(days=days))
        return sweep and expiry.sweep(store.database, DAYS)

    return for_days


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
        for table in (tables.deals, tables.changes, tables.receipts):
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


def test_a_restored_old_backup_gets_a_whole_period(store, token, wait, tmp_path):
    backups.write(store.database, tmp_path / "backup")
    assert wait(400) == 1
    backups.restore(store.database, tmp_path / "backup", tmp_path)
    assert [wait(0), wait(DAYS), wait(2)] == [0, 0, 1]


@pytest.mark.parametrize("before", [0, 365])
def test_a_new_period_counts_from_the_day_it_was_set(store, token, wait, before):
    expiry.set_period(store.database, before)
    assert [wait(100), wait(DAYS), wait(2)] == [0, 0, 1]


def test_two_processes_can_sweep_at_once(store, other_process, wait):
    for _ in range(5):
        store.create(new_list())
        season = store.competitions.create(Terms(title="Saison"), list("ABC")).edit_token
        store.competitions.add_series(season, SeriesPlan())
    wait(DAYS + 2, sweep=False)
    with ThreadPoolExecutor() as threads:
        gone = threads.map(lambda it: expiry.sweep(it.database, DAYS), (store, other_process))
    assert sum(gone) == 10
