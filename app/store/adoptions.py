"""What deleting an adopted list or competition does to its group's cash book."""

from sqlalchemy import Connection, Table, select, update

from app.clock import today
from app.store import changes
from app.store.access import is_token
from app.store.schema import bookings, groups


def cancel_paid(connection: Connection, table: Table, token: str) -> None:
    """Cancels what was booked as paid when the group adopted what this writing token opens.

    Those payments would otherwise stand as debts in the other direction. It locks the group, so
    call it before locking the list or competition.
    """
    query = select(table.c.id, table.c.group_id).where(table.c.edit_token == token, table.c.adopted)
    if not is_token(token) or not (held := connection.execute(query).first()):
        return
    group = groups.c.id == held.group_id
    raised = {"revision": groups.c.revision + 1, "changed_at": changes.now()}
    connection.execute(update(groups).where(group).values(raised))
    revision = connection.scalar(select(groups.c.revision).where(group))
    paid = (bookings.c.group_id == held.group_id, bookings.c.adoption == held.id)
    this = update(bookings).where(*paid, bookings.c.cancelled.is_(None))
    connection.execute(this.values(cancelled=today(), revision=revision))
