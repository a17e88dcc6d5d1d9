"""Deleting a group with all that it holds."""

from sqlalchemy import Connection, delete, select

from app.store import logos, news, receipts
from app.store.competitions.store import drop_competition
from app.store.schema import competitions, groups, lists


def drop_group(connection: Connection, group_id: str) -> None:
    """The group must be locked. To spare what it has adopted, release that first."""
    held = select(competitions.c.id).where(competitions.c.group_id == group_id).with_for_update()
    for competition_id in connection.scalars(held).all():
        news.announce(connection, [competition_id])
        drop_competition(connection, competition_id)
    own = lists.c.group_id == group_id
    list_ids = connection.scalars(select(lists.c.id).where(own).with_for_update()).all()
    news.announce(connection, list_ids)
    connection.execute(delete(lists).where(own))
    connection.execute(delete(groups).where(groups.c.id == group_id))
    logos.put(connection, group_id, None)
    for its_id in (*list_ids, group_id):
        receipts.forget(connection, its_id)
