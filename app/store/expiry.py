"""Deleting what nobody has used for a time. A competition and its lists expire only together.

The system clock may jump, and at startup a jump looks like a long downtime. So expiry uses no
dates. The database has a clock of its own, which counts the seconds that a server has run. Every
use clears a row's `idle_since`, and the next sweep sets it to that clock's reading.

Any number of processes may count and sweep at once.
"""

import datetime

from sqlalchemy import Connection, Table, delete, insert, or_, select, update

from app.store import changes, logos, migrations, receipts
from app.store.competitions.table_lists import TableLists
from app.store.database import Database
from app.store.schema import competitions, lists, meta

NOTED_EVERY = datetime.timedelta(hours=12)
"""A process records the use of a link at most once in this time."""

_CLOCK = "expiry "
_ROWS_AT_ONCE = 200


def set_period(database: Database, days: int) -> None:
    """Sets the expiry period, or with 0 turns expiry off.

    A new period counts from now, as it does after a restore, because nobody was warned before.
    """
    with database.writing() as connection:
        if days:
            _locked_clock(connection, days)
        else:
            migrations.lock(connection)
            connection.execute(delete(meta).where(meta.c.name.startswith(_CLOCK)))


def count(database: Database, days: int, seconds: int, since: int | None) -> int:
    """Advances the clock to `since` + `seconds`, and returns its reading.

    `since` is what the caller's previous call returned, or None, and `seconds` how long it has
    waited since. Time that other processes have counted meanwhile is not counted twice.
    """
    with database.writing() as connection:
        reading = _locked_clock(connection, days)
        if since is not None and since <= reading < since + seconds:
            reading = since + seconds
            clock = update(meta).where(meta.c.name == _clock_name(days))
            connection.execute(clock.values(value=str(reading)))
    return reading


def note_use(database: Database, token: str) -> None:
    now = changes.now()
    with database.writing() as connection:
        for table in (competitions, lists):
            links = or_(*(column == token for column in table.c if column.name.endswith("_token")))
            noted = update(table).where(links, table.c.idle_since.is_not(None))
            connection.execute(noted.values(changed_at=now, idle_since=None))


def sweep(database: Database, days: int) -> int:
    """Deletes expired lists and competitions, each in a short transaction. Returns how many."""
    for table in (competitions, lists):
        while _mark_idle(database, days, table) == _ROWS_AT_ONCE:
            pass
    with database.writing() as connection:
        limit = _limit(connection, days)
    with database.reading() as connection:
        single = select(lists.c.id).where(lists.c.competition_id.is_(None))
        old_lists = connection.scalars(single.where(lists.c.idle_since < limit)).all()
        quiet = select(competitions.c.id).where(competitions.c.idle_since < limit)
        old_competitions = connection.scalars(quiet).all()
    gone = 0
    for drop, ids in ((_drop_list, old_lists), (_drop_competition, old_competitions)):
        for each in ids:
            with database.writing() as connection:
                # The limit is read again, since another process may have set a new period.
                if drop(connection, each, _limit(connection, days)):
                    receipts.forget(connection, each)
                    gone += 1
    return gone


def _clock_name(days: int) -> str:
    return f"{_CLOCK}{days} days, seconds run"


def _locked_clock(connection: Connection, days: int) -> int:
    """Locks the clock and returns its reading. A new period starts at 0, with nothing idle."""
    migrations.lock(connection)
    if text := connection.scalar(select(meta.c.value).where(meta.c.name == _clock_name(days))):
        return int(text)
    connection.execute(delete(meta).where(meta.c.name.startswith(_CLOCK)))
    connection.execute(insert(meta), {"name": _clock_name(days), "value": "0"})
    for table in (competitions, lists):
        idle = update(table).where(table.c.idle_since.is_not(None))
        connection.execute(idle.values(idle_since=None))
    return 0


def _limit(connection: Connection, days: int) -> int:
    period = datetime.timedelta(days=days) + 2 * NOTED_EVERY
    return _locked_clock(connection, days) - int(period.total_seconds())


def _mark_idle(database: Database, days: int, table: Table) -> int:
    """Sets `idle_since` in one batch of the rows used since the last sweep. Returns how many."""
    used = select(table.c.id).where(table.c.idle_since.is_(None)).limit(_ROWS_AT_ONCE)
    with database.writing() as connection:
        reading = _locked_clock(connection, days)
        # A locked row is in use, and waiting for it could deadlock with an organiser's change.
        ids = connection.scalars(used.with_for_update(skip_locked=True)).all()
        connection.execute(update(table).where(table.c.id.in_(ids)).values(idle_since=reading))
    return len(ids)


def _drop_list(connection: Connection, list_id: str, limit: int) -> bool:
    still_unused = delete(lists).where(lists.c.id == list_id, lists.c.idle_since < limit)
    return connection.execute(still_unused).rowcount > 0


def _drop_competition(connection: Connection, its_id: str, limit: int) -> bool:
    # Locked in the order of every other write: the competition, then its lists.
    own = select(competitions.c.idle_since).where(competitions.c.id == its_id)
    of_lists = select(lists.c.idle_since).where(lists.c.competition_id == its_id)
    idle = [at for query in (own, of_lists) for at in connection.scalars(query.with_for_update())]
    if not idle or any(since is None or since >= limit for since in idle):
        return False
    TableLists(connection, its_id).delete()
    connection.execute(delete(competitions).where(competitions.c.id == its_id))
    logos.put(connection, its_id, None)
    return True
