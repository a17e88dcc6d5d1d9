import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import insert, inspect, select

from app.documents.competition import SeriesPlan
from app.rules.competition import Terms
from app.store import Store, backups, changes, migrations, schema
from app.store.backups import BackupError
from tests.store.groups.samples import Circle
from tests.store.samples import KEY, add, herz, ids, new_list

OLD_TOKEN = "a" * 32


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "backup"


@pytest.fixture(params=["sqlite", "postgresql"], ids="into {}".format)
def blank(request, tmp_path):
    """A database without tables."""
    url = f"sqlite:///{tmp_path}/blank"
    if request.param == "postgresql":
        url = request.getfixturevalue("postgresql").new_database()
    with closing(Store(url)) as store:
        yield store


def rows(store):
    """As the database has them, where JSON's null is not SQL's."""
    with store.database.reading() as connection:
        return {
            table.name: connection.execute(
                select(table, *(column.is_(None) for column in table.c)).order_by(
                    *table.primary_key
                )
            ).all()
            for table in schema.metadata.sorted_tables
            if table is not schema.meta
        }


def table_names(store):
    with store.database.connected() as connection:
        return inspect(connection).get_table_names()


def make_old(store, revision="001"):
    head, now = {"players": ["Lena", "Tom", "Mia"]}, changes.now()
    old = {"id": "old", "edit_token": OLD_TOKEN, "view_token": "b", "revision": 1, "head": head}
    with store.database.writing() as connection:
        migrations.upgrade(connection, revision)
        connection.execute(insert(schema.lists), old | {"created_at": now, "changed_at": now})


def test_a_restored_copy_has_every_row_and_a_new_epoch(store, blank, file, tmp_path):
    first = store.create(new_list(title="Grün 🂡"), KEY)
    add(store, first.edit_token, "abc")
    before = store.delete_deal(first.edit_token, "b")
    season = store.competitions.create(Terms(title="Saison"), list("ABC")).edit_token
    add(store, store.competitions.add_series(season, SeriesPlan()).tables[0].edit_token, "x")
    circle = Circle(store, stake_cents=1).with_history()
    circle.import_totals("2026-05-07", Lena=1)
    backups.write(store.database, file)
    written = file.read_bytes()
    backups.restore(blank.database, file, tmp_path)

    assert rows(blank) == rows(store)
    assert blank.open(first.view_token).stamp.epoch != before.stamp.epoch
    assert blank.competitions.open(season).standings == store.competitions.open(season).standings
    assert blank.groups.open(circle.token).cash == circle.open().cash
    assert blank.create(new_list(title="Grün 🂡"), KEY).edit_token == first.edit_token
    assert ids(add(blank, first.edit_token, "bd")) == "acd"
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (written, 0o600)
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_amid_saves_holds_one_moment(store, token, other_process, file):
    enough, confirmed = threading.Event(), []

    def save():
        while not enough.wait(0.002) and len(confirmed) < 1000:
            confirmed.append(other_process.add_deal(token, herz()).revision)

    counts = "SELECT revision - 1, (SELECT count(*) FROM deals), (SELECT count(*) FROM changes)"
    with ThreadPoolExecutor() as threads:
        saving = threads.submit(save)
        try:
            for _ in range(5):
                at_least = len(confirmed)
                backups.write(store.database, file)
                with closing(sqlite3.connect(file)) as copy:
                    [saves] = set(copy.execute(f"{counts} FROM lists").fetchone())
                assert saves >= at_least
        finally:
            enough.set()
        saving.result()
    assert saves > 0


def test_a_backup_is_replaced_only_by_a_later_state_that_is_not_empty(store, blank, file, tmp_path):
    file.write_text("no backup")
    first = store.create(new_list()).edit_token
    backups.write(store.database, file)
    store.delete_list(first)
    with pytest.raises(BackupError, match="none of them"):
        backups.write(store.database, file)
    store.competitions.create(Terms(title="Saison"), list("ABC"))
    backups.write(store.database, file)

    backups.restore(blank.database, file, tmp_path)
    blank.create(new_list())
    before = file.read_bytes()
    backups.write(blank.database, file)
    assert file.read_bytes() != before


@pytest.mark.parametrize("holds", ["a list", "a competition", "a group"])
def test_an_instance_in_use_is_not_overwritten(store, file, tmp_path, holds):
    backups.write(store.database, file)
    if holds == "a list":
        store.create(new_list())
    elif holds == "a group":
        Circle(store)
    else:
        store.competitions.create(Terms(title="Saison"), list("ABC"))
    before = rows(store)
    with pytest.raises(BackupError, match="already holds"):
        backups.restore(store.database, file, tmp_path)
    assert rows(store) == before


def test_a_damaged_foreign_or_newer_file_changes_nothing(blank, file, tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/source")) as source:
        source.migrate(tmp_path)
        source.create(new_list())
        backups.write(source.database, file)
    good, plain = file.read_bytes(), (tmp_path / "source").read_bytes()

    def altered(script):
        file.write_bytes(plain)
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)
        return file.read_bytes()

    damaged = [
        *(b"", json.dumps({"players": []}).encode(), good[:8192], good[:-100]),
        good.replace(b"Lena", b"Lina"),
        altered("DROP TABLE alembic_version"),
        altered("DROP TABLE lists; UPDATE alembic_version SET version_num = 'theirs'"),
        altered("UPDATE lists SET head = '{'"),
    ]
    newer = altered("UPDATE alembic_version SET version_num = '999'")
    for content, cause in [*((each, "damaged") for each in damaged), (newer, "newer release")]:
        file.write_bytes(content)
        with pytest.raises(BackupError, match=cause):
            backups.restore(blank.database, file, tmp_path)
        assert table_names(blank) == []


def test_a_migration_backs_up_first_and_that_backup_restores(store, blank, file, tmp_path):
    make_old(blank)
    with pytest.raises(BackupError, match="cannot be written"):
        blank.migrate(tmp_path / "no such folder")
    assert "competitions" not in table_names(blank)

    blank.migrate(file.parent)
    [backup] = file.parent.iterdir()
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [("001",)]
    backups.restore(store.database, backup, tmp_path)
    assert rows(store) == rows(blank)
    assert ids(add(store, OLD_TOKEN, "a")) == "a"

    backup.unlink()
    blank.migrate(file.parent)
    assert list(file.parent.iterdir()) == []


def test_a_log_from_before_recounts_still_undoes_after_the_upgrade(store, blank, file, tmp_path):
    make_old(blank, "002")
    body = {"id": "a", "kind": "value", "declarer": 0, "value": 48, "won": True}
    deletion = {"list_id": "old", "id": "k", "revision": 1, "at": changes.now(), "kind": "delete"}
    with blank.database.writing() as connection:
        connection.execute(
            insert(schema.changes), deletion | {"deal": "a", "row": 1, "before": body}
        )
    blank.migrate(file.parent)
    [backup] = file.parent.iterdir()
    backups.restore(store.database, backup, tmp_path)
    for upgraded in (blank, store):
        assert upgraded.undo(OLD_TOKEN, "k").result.players[0].total == 48
        assert upgraded.create(new_list(), follows=OLD_TOKEN).revision == 1
