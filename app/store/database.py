"""Connections and transactions: all that differs between SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, exc, make_url

from app.store.errors import Unavailable

T = TypeVar("T")

_SQLITE_PRAGMAS = (
    "busy_timeout = 10000",
    # The rollback journal, since WAL can corrupt a file before SQLite 3.51.3. Truncating the
    # journal is synced under FULL; deleting it is not, so a power cut could undo a commit.
    "journal_mode = TRUNCATE",
    "synchronous = FULL",
    # On macOS, a plain fsync leaves the commit in the drive's cache. Other systems ignore this.
    "fullfsync = ON",
    # Sorting and large statements must not depend on room in the temporary folder.
    "temp_store = MEMORY",
    "foreign_keys = ON",
    # A deleted list leaves no names in the file's free pages.
    "secure_delete = ON",
)
# An unreachable server times out in seconds. The operator's URL can override these.
_POSTGRESQL_DEFAULTS = {
    "application_name": "skatliste",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


class Locked(Exception):
    """SQLite is busy with another connection's commit."""


class Database:
    def __init__(self, url: str | URL) -> None:
        url = make_url(url)
        self._is_sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(str(url.database)) if self._is_sqlite else None
        self.damaged = False
        """Whether this process has met damage in that file."""
        if not self._is_sqlite:
            url = url.set(query={**_POSTGRESQL_DEFAULTS, **url.query})
        self.engine = create_engine(
            url,
            # Parameters hold names and secret links, and errors go to the log.
            hide_parameters=True,
            pool_size=16,
            # Replaces connections that a PostgreSQL restart has closed, so that no request fails.
            pool_pre_ping=not self._is_sqlite,
        )
        # SQLite's waiting writers sleep and retry. With a lock, the next one starts at once.
        self._write_lock = threading.Lock() if self._is_sqlite else nullcontext()
        if self._is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._nonblocking: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._nonblocking:
            self._nonblocking.close()
            self._nonblocking = None
        self.engine.dispose()

    def row_at_once(self, query: str, parameters: dict[str, str]) -> Sequence[Any] | None:
        """The query's first row, without blocking. Only one thread may call this.

        It bypasses SQLAlchemy for speed, since this query is half the cost of a poll. Returns None
        if there is no row, on PostgreSQL, and on an SQLite error. Raises Locked during a commit.
        """
        if not self._is_sqlite:
            return None
        try:
            self._nonblocking = self._nonblocking or sqlite3.connect(
                str(self.engine.url.database), timeout=0, check_same_thread=False
            )
            return next(iter(self._nonblocking.execute(query, parameters).fetchall()), None)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Locked from None
            return None

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection for a single query. Database failures become Unavailable."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.IntegrityError:
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if is_damage(getattr(error, "orig", None)):
                self.damaged = True
            raise Unavailable from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A read transaction, for several queries that must see the same state."""
        with self.connected() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block has ended without an error."""
        with self._write_lock, self.connected() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            try:
                connection.commit()
            except exc.DBAPIError:
                # Or the connection would return to the pool in its transaction, keeping the lock.
                connection.invalidate()
                raise


def is_damage(error: object) -> bool:
    """Whether a driver's error says that the SQLite file is corrupt."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def failure(error: Unavailable) -> str:
    """The error's cause for the operator, without any stored values that the message may quote."""
    cause = getattr(error.__cause__, "orig", error.__cause__)
    if isinstance(cause, sqlite3.Error) and hasattr(cause, "sqlite_errorname"):
        return f"{cause} ({cause.sqlite_errorname})"
    if state := getattr(cause, "sqlstate", None):
        return f"{type(cause).__name__} (SQLSTATE {state})"
    # Usually a connection error. Cut before " with text ", where sqlite3 quotes damaged data.
    return str(cause).partition("\n")[0].partition(" with text ")[0]


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # We send BEGIN ourselves: sqlite3 would send it only before a write, and as DEFERRED.
    connection.isolation_level = None
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """For work that is too much for one statement or one transaction."""
    return (items[start : start + size] for start in range(0, len(items), size))
