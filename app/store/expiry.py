"""Deleting what nobody has used for a time. A competition lives and goes with all its lists.

While this is on, opening a link moves `changed_at` too. Any number of processes may sweep at once.
"""

import datetime

from sqlalchemy import Connection, delete, insert, or_, select, update

from app.store import changes, migrations, receipts
from app.store.database import Database
from app.store.table_lists import TableLists
from app.store.tables import competitions, lists, meta

NOTED_EVERY = datetime.timedelta(hours=12)
"""A process notes a link's use this seldom, and only if the last note is as old."""

_CLOCK = "expiry "


def set_period(database: Database, days: int) -> None:
    """A new period counts from now, as it does after a restore: nobody was warned before."""
    name = f"{_CLOCK}{days}"
    with database.writing() as connection:
        migrations.lock(connection)
        connection.execute(delete(meta).where(meta.c.name.startswith(_CLOCK), meta.c.name != name))
        if days and not _counted_from(connection, days):
            connection.execute(insert(meta), {"name": name, "value": changes.now().isoformat()})


def note_use(database: Database, token: str) -> None:
    now = changes.now()
    with database.writing() as connection:
        for table in (competitions, lists):
            links = or_(*(column == token for column in table.c if column.name.endswith("_token")))
            stale = update(table).where(links, table.c.changed_at < now - NOTED_EVERY)
            connection.execute(stale.values(changed_at=now))


def sweep(database: Database, days: int) -> int:
    """Returns how many lists and competitions went. Each takes a short transaction of its own."""
    limit = changes.now() - datetime.timedelta(days=days) - 2 * NOTED_EVERY
    set_period(database, days)
    with database.reading() as connection:
        if (_counted_from(connection, days) or limit) >= limit:
            return 0
        single = select(lists.c.id).where(lists.c.competition_id.is_(None))
        old_lists = connection.scalars(single.where(lists.c.changed_at < limit)).all()
        quiet = select(competitions.c.id).where(competitions.c.changed_at < limit)
        old_competitions = connection.scalars(quiet).all()
    gone = 0
    for drop, ids in ((_drop_list, old_lists), (_drop_competition, old_competitions)):
        for each in ids:
            with database.writing() as connection:
                if drop(connection, each, limit):
                    receipts.forget(connection, each)
                    gone += 1
    return gone


def _counted_from(connection: Connection, days: int) -> datetime.datetime | None:
    text = connection.scalar(select(meta.c.value).where(meta.c.name == f"{_CLOCK}{days}"))
    return datetime.datetime.fromisoformat(text) if text else None


def _drop_list(connection: Connection, list_id: str, limit: datetime.datetime) -> bool:
    still_unused = delete(lists).where(lists.c.id == list_id, lists.c.changed_at < limit)
    return connection.execute(still_unused).rowcount > 0


def _drop_competition(connection: Connection, its_id: str, limit: datetime.datetime) -> bool:
    # Locked in the order of every other write: the competition, then its lists.
    own = select(competitions.c.changed_at).where(competitions.c.id == its_id)
    of_lists = select(lists.c.changed_at).where(lists.c.competition_id == its_id)
    uses = [at for query in (own, of_lists) for at in connection.scalars(query.with_for_update())]
    if max(uses, default=limit) >= limit:
        return False
    TableLists(connection, its_id).delete()
    connection.execute(delete(competitions).where(competitions.c.id == its_id))
    return True
