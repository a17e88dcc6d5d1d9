"""Paging through a list's change log, which can grow without limit."""

from dataclasses import dataclass

from sqlalchemy import select

from app.store import changes, schema
from app.store.access import authorize
from app.store.changes import Change
from app.store.database import Database

USUAL_SIZE = 50
LARGEST_SIZE = 1000


@dataclass(frozen=True)
class LogPart:
    changes: tuple[Change, ...]
    """Oldest first."""
    earlier: bool
    """Whether the log goes further back."""
    undone: tuple[str, ...]
    """The ids of those among `changes` that have been taken back, however much later."""


def log_part(
    database: Database, token: str, before: str | None = None, size: int = USUAL_SIZE
) -> LogPart:
    """The last changes before the one with the id `before`, or the last of all."""
    log = schema.changes.c
    with database.reading() as connection:
        list_id = authorize(connection, token, write=True).list_id
        until = (
            [log.revision < changes.find(connection, list_id, before).revision] if before else []
        )
        found = changes.read_log(connection, list_id, *until, last=size + 1)
        ids = [change.id for change in found[-size:]]
        query = select(log.undoes).where(log.list_id == list_id, log.undoes.in_(ids))
        undone = set(connection.scalars(query))
    return LogPart(found[-size:], len(found) > size, tuple(one for one in ids if one in undone))
