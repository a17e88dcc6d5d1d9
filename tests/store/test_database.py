import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from app.store import Unavailable
from app.store.database import failure
from app.store.schema import metadata
from tests.store.samples import add, herz, ids


def test_the_migrations_make_the_tables_as_defined(store):
    with store.database.connected() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        # Alembic does not compare primary keys.
        for name, table in metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_second_start_keeps_lists_and_epoch(store, token, other_process, tmp_path):
    stored = add(store, token, "a")
    other_process.migrate(tmp_path)
    assert other_process.open(token) == stored


def test_a_deal_whose_commit_failed_is_never_shown(store, token, other_process, monkeypatch):
    def fail(_connection):
        raise dialect.dbapi.OperationalError("database is locked")

    dialect = store.database.engine.dialect
    monkeypatch.setattr(dialect, "do_commit", fail)
    with pytest.raises(Unavailable):
        store.add_deal(token, herz("a"))
    add(other_process, token, "b")
    assert ids(store.open(token)) == "b"


def test_a_failure_is_told_without_the_values_in_its_statement(store):
    statement = "SELECT CAST('Lena' AS INTEGER), abs(-9223372036854775807 - 1)"
    with pytest.raises(Unavailable) as refusal, store.database.connected() as connection:
        connection.exec_driver_sql(statement)
    told = failure(refusal.value)
    assert told in ("integer overflow (SQLITE_ERROR)", "InvalidTextRepresentation (SQLSTATE 22P02)")
