"""A list's successor: the table's next list, to which the old list's links lead for a time.

A list stores both of its successor's tokens, and offers it only while both still work. So replacing
a link of the successor, or deleting it, ends the offer without a write to the old list.
"""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, and_, select, update

from app.store.schema import lists

OFFERED_SECONDS = 12 * 60 * 60

_NEXT = lists.alias("next_list")
_BOTH_WORK = and_(_NEXT.c.edit_token == lists.c.next_edit, _NEXT.c.view_token == lists.c.next_view)
COLUMNS = (
    select(_NEXT.c.edit_token).where(_BOTH_WORK).scalar_subquery(),
    lists.c.next_view,
    lists.c.next_until,
)
"""The columns to select from `lists` to get the arguments of `offered`."""


@dataclass(frozen=True, slots=True)
class Successor:
    edit_token: str | None
    """Only for a writer."""
    view_token: str


def offered(edit: str | None, view: str, until: int, *, may_write: bool) -> Successor | None:
    """The successor, if its links still work and the offer has not expired."""
    if not edit or until <= time.time():
        return None
    return Successor(edit if may_write else None, view)


def offer(connection: Connection, list_id: str, successor: Successor) -> None:
    until = int(time.time()) + OFFERED_SECONDS
    tokens = {"next_edit": successor.edit_token, "next_view": successor.view_token}
    connection.execute(
        update(lists).where(lists.c.id == list_id).values(next_until=until, **tokens)
    )


def withdraw(connection: Connection, list_id: str) -> None:
    this_list = update(lists).where(lists.c.id == list_id)
    connection.execute(this_list.values(next_edit=None, next_view=None, next_until=None))
