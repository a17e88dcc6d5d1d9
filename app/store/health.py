"""Finds damage in an SQLite file by reading all of it, in short queries so that saves can go on.

SQLite's own `integrity_check` blocks every save while it runs, and overlooks zeros at the end of a
long text.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from app.store.database import Database, is_damage
from app.store.errors import Damaged, Unavailable
from app.store.schema import metadata

_log = logging.getLogger("app.health")
_OURS = {*metadata.tables, "alembic_version"}
_ROWS_AT_ONCE = 200
_PATIENCE_SECONDS = 0.05
# After a scan that took longer than this, the next one waits `_REST` times as long as it took.
_CHEAP_SECONDS = 0.01
_REST = 100


class Health:
    """Checks SQLite for damage, which is remembered until the process ends. Skips PostgreSQL."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._inode = database.file and database.file.stat().st_ino
        self._lock = threading.Lock()
        self._reader: threading.Thread | None = None
        self._begun = self._due = time.monotonic()

    def check(self) -> None:
        """Raises Unavailable if the file is damaged, missing or replaced.

        It waits briefly for the scan: a small file's ends in time, a large one's in the background.
        """
        file = self._database.file
        if file is None:
            return
        try:
            # Open connections would go on reading a file that was deleted or replaced.
            if file.stat().st_ino != self._inode:
                raise Damaged(f"{file} was replaced. Start the server again.")
            if reader := self.begin_reading():
                reader.join(self._begun + _PATIENCE_SECONDS - time.monotonic())
            if self._database.damaged:
                raise Damaged(f"{file} is damaged. Stop the server and restore a backup.")
        except (OSError, Damaged) as error:
            raise Unavailable from error

    def begin_reading(self) -> threading.Thread | None:
        """Starts a scan, unless one is running or none is due. Returns the latest scan's thread."""
        with self._lock:
            idle = not (self._database.damaged or (self._reader and self._reader.is_alive()))
            if self._database.file and idle and time.monotonic() >= self._due:
                self._begun = time.monotonic()
                self._reader = threading.Thread(
                    target=self._read, args=(self._database.file,), daemon=True
                )
                self._reader.start()
            return self._reader

    def _read(self, file: Path) -> None:
        # CPU time, not wall time, so that a busy moment does not postpone the next scan.
        before = time.thread_time()
        try:
            if not is_readable(file):
                self._database.damaged = True
                _log.error("%s is damaged. Stop the server and restore a backup.", file)
        except sqlite3.Error as error:
            _log.error("The database was not checked for damage: %s", type(error).__name__)
        seconds = time.thread_time() - before
        self._due = time.monotonic() + (seconds * _REST if seconds > _CHEAP_SECONDS else 0)


def is_readable(file: Path) -> bool:
    """Whether every row can be read, and is found by each index."""
    # A new connection, since the others may have cached pages from before the damage.
    address = f"{file.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, timeout=10, uri=True)) as connection:
        try:
            tables = _column(connection, "SELECT name FROM sqlite_master WHERE type = 'table'")
            return all(_table_is_readable(connection, table) for table in tables if table in _OURS)
        except sqlite3.Error as error:
            if is_damage(error):
                return False
            raise


def _table_is_readable(connection: sqlite3.Connection, table: str) -> bool:
    texts = "SELECT name FROM pragma_table_info(?) WHERE type IN ('JSON', 'TEXT')"
    # JSON escapes a zero byte, so a literal one is damage.
    faults = [
        f"""instr(CAST(it."{text}" AS BLOB), x'00') > 0"""
        for text in _column(connection, texts, table)
    ]
    # Only our own indexes: one that an operator has added may be partial.
    indexes = "SELECT name FROM pragma_index_list(?) WHERE origin != 'c' OR name GLOB 'ix_*'"
    for index in _column(connection, indexes, table):
        keys = _column(connection, "SELECT name FROM pragma_index_info(?)", index)
        by_index = f'FROM "{table}" INDEXED BY "{index}"'
        # Reads the index even if the database table is empty: it still has a page.
        _column(connection, f'SELECT 1 {by_index} ORDER BY "{keys[0]}" LIMIT 1')
        same = " AND ".join(f'"{key}" IS it."{key}"' for key in (*keys, "rowid"))
        faults.append(f"NOT EXISTS (SELECT 1 {by_index} WHERE {same})")
    step = (
        f"SELECT max(id), max(fault) FROM (SELECT rowid AS id, {' OR '.join(faults) or 0} AS fault "
        f'FROM "{table}" AS it WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_AT_ONCE})'
    )
    last, fault = 0, False
    while last is not None and not fault:
        [(last, fault)] = connection.execute(step, (last,)).fetchall()
    return not fault


def _column(connection: sqlite3.Connection, query: str, *parameters: str) -> list[str]:
    return [value for (value,) in connection.execute(query, parameters).fetchall()]
