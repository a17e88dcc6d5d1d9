"""The records of a group's imports, and what has become of the evenings that they added."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from app.documents.group_imports import IMPORT, Added, Import
from app.language import phrase
from app.rules.groups.evenings import TypedEvening
from app.store.groups.stored import GroupList, StoredGroup
from app.store.schema import imports

NO_IMPORT = phrase("Diese Datei wurde hier nicht eingelesen, oder das ist schon zurückgenommen.")


class Overtaken(Exception):
    """The group has changed since a write was prepared, so that has to be done again."""


def bodies(connection: Connection, group_id: str) -> Sequence[str]:
    """The oldest first. `read` parses them, which need not hold the transaction open."""
    query = select(imports.c.body).where(imports.c.group_id == group_id)
    return connection.scalars(query.order_by(imports.c.number)).all()


def read(stored: Sequence[str]) -> list[Import]:
    return [IMPORT.validate_json(body) for body in stored]


def body(record: Import) -> str:
    return IMPORT.dump_json(record, exclude_defaults=True).decode()


def row(group_id: str, number: int, record: Import) -> dict[str, Any]:
    return {"group_id": group_id, "id": record.id, "number": number, "body": body(record)}


class Holdings:
    """A group's lists, typed evenings and names by their ids. It needs the writing link's view."""

    def __init__(self, group: StoredGroup) -> None:
        self._people = group.people()
        self.entries = {one.id: one for one in (*group.roster, *group.merged)}
        """The roster's, with the names that are merged into others."""
        self.lists = {one.id: one for one in group.lists}
        self.results = {one.id: one for one in group.results}
        self.every: Sequence[GroupList | TypedEvening] = (*group.lists, *group.results)

    def get(self, its_id: str) -> GroupList | TypedEvening | None:
        return self.lists.get(its_id) or self.results.get(its_id)

    def has_changed(self, added: Added) -> bool:
        """Whether it is gone, or has another date, other players or other numbers."""
        now, then = self.get(added.id), Counter[str]()
        for entry, total in added.totals.items():
            then[self._people.person(entry)] += total
        if isinstance(now, GroupList):
            totals = {now.members[share.column]: share.totals["plain"] for share in now.shares}
            return (now.date, now.played, totals) != (added.date, added.played, dict(then))
        return now is None or (now.date, now.totals) != (added.date, dict(then))
