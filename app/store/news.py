"""Tells every server process which lists, competitions and groups have just been written to.

News is only a hint to read a stamp again. A false one is harmless, and a held request that misses
one sees the change at its deadline.
"""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, event, exc, text

from app.store.database import Database

Listener = Callable[[Collection[str] | None], None]
"""Is called with the changed ids, in any thread. None means that news may have been missed."""

_CHANNEL = "skatliste"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', id) FROM unnest(CAST(:ids AS text[])) AS id")
_PAUSE_SECONDS = 1


def announce(connection: Connection, ids: Iterable[str | None]) -> None:
    """Call it inside the transaction that changes these ids. Listeners are told when it ends."""
    changed = list(filter(None, ids))
    if connection.dialect.name == "sqlite":
        connection.info.setdefault(_CHANNEL, set()).update(changed)
    else:
        connection.execute(_NOTIFY, {"ids": changed})


@contextmanager
def listening(database: Database, listener: Listener) -> Iterator[None]:
    """Calls `listener` with news during the block. On SQLite, only with this process's news."""
    engine = database.engine

    def returned(_connection: object, record: Any) -> None:
        if ids := record.info.pop(_CHANNEL, None):
            listener(ids)

    if engine.dialect.name == "sqlite":
        # A connection returns to the pool once its transaction has ended.
        event.listen(engine, "checkin", returned)
        try:
            yield
        finally:
            event.remove(engine, "checkin", returned)
    else:
        ended = threading.Event()
        threading.Thread(
            target=_keep_listening, args=(engine, listener, ended), name="news", daemon=True
        ).start()
        try:
            yield
        finally:
            ended.set()


def _keep_listening(engine: Engine, listener: Listener, ended: threading.Event) -> None:
    while not ended.is_set():
        try:
            _listen(engine, listener, ended)
        except (exc.SQLAlchemyError, engine.dialect.loaded_dbapi.Error):
            # The requests that fail meanwhile log the cause.
            ended.wait(_PAUSE_SECONDS)


def _listen(engine: Engine, listener: Listener, ended: threading.Event) -> None:
    pooled = engine.raw_connection()
    connection: Any = pooled.driver_connection
    # This connection stays open, so it must not use up one of the pool's.
    pooled.detach()
    with closing(connection):
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        listener(None)
        while not ended.is_set():
            for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                listener([notice.payload])
