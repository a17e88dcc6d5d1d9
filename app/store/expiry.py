"""Deleting what nobody has used for a time. A competition or group expires only with all it holds.

The system clock may jump, and at startup a jump looks like a long downtime. So expiry uses no
dates. The database has a clock of its own, which counts the seconds that a server has run. Every
use clears a row's `idle_since`, and the next sweep sets it to that clock's reading.

Any number of processes may count and sweep at once.
"""

import datetime

from sqlalchemy import Connection, Select, Table, delete, insert, or_, select, update

from app.store import changes, migrations, receipts
from app.store.competitions.store import drop_competition
from app.store.database import Database
from app.store.groups.deleting import drop_group
from app.store.schema import competitions, groups, lists, meta

NOTED_EVERY = datetime.timedelta(hours=12)
"""A process records the use of a link at most once in this time."""

_CLOCK = "expiry "
_ROWS_AT_ONCE = 200
# In the order in which every write locks them.
_EXPIRING = (groups, competitions, lists)
_SINGLE_LIST = [lists.c.competition_id.is_(None), lists.c.group_id.is_(None)]
_SINGLE_COMPETITION = competitions.c.group_id.is_(None)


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
        for table in _EXPIRING:
            links = or_(*(column == token for column in table.c if column.name.endswith("_token")))
            noted = update(table).where(links, table.c.idle_since.is_not(None))
            connection.execute(noted.values(changed_at=now, idle_since=None))


def sweep(database: Database, days: int) -> int:
    """Deletes expired lists, competitions and groups, each in a transaction. Returns how many."""
    for table in _EXPIRING:
        while _mark_idle(database, days, table) == _ROWS_AT_ONCE:
            pass
    with database.writing() as connection:
        limit = _limit(connection, days)
    with database.reading() as connection:
        expired = {
            drop: connection.scalars(
                select(table.c.id).where(table.c.idle_since < limit, *on_its_own)
            ).all()
            for drop, table, on_its_own in (
                (_drop_list, lists, _SINGLE_LIST),
                (_drop_competition, competitions, [_SINGLE_COMPETITION]),
                (_drop_group, groups, []),
            )
        }
    gone = 0
    for drop, ids in expired.items():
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
    for table in _EXPIRING:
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
    own = select(competitions.c.idle_since).where(competitions.c.id == its_id)
    of_lists = select(lists.c.idle_since).where(lists.c.competition_id == its_id)
    if unused := _all_idle(connection, limit, own, of_lists):
        drop_competition(connection, its_id)
    return unused


def _drop_group(connection: Connection, its_id: str, limit: int) -> bool:
    held = competitions.c.group_id == its_id
    at_their_tables = lists.c.competition_id.in_(select(competitions.c.id).where(held))
    parts = (
        select(groups.c.idle_since).where(groups.c.id == its_id),
        select(competitions.c.idle_since).where(held),
        select(lists.c.idle_since).where(at_their_tables),
        select(lists.c.idle_since).where(lists.c.group_id == its_id),
    )
    if unused := _all_idle(connection, limit, *parts):
        drop_group(connection, its_id)
    return unused


def _all_idle(connection: Connection, limit: int, *queries: Select[int | None]) -> bool:
    """Locks the rows in the order of the queries. False if there is none."""
    idle = [at for query in queries for at in connection.scalars(query.with_for_update())]
    return bool(idle) and all(since is not None and since < limit for since in idle)
