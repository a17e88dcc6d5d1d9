"""Many lists and typed evenings, written in few statements.

In SQLite every table's save waits for the transaction. So all is scored and serialised before it.
"""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, delete, insert, select, text

from app.documents import deal_json, head_json
from app.rules import Result
from app.store import news, receipts, summary_cache
from app.store.access import new_row
from app.store.database import batches
from app.store.groups import summaries
from app.store.groups.cash import cancel_where
from app.store.groups.imports.records import Holdings, Overtaken
from app.store.groups.locked import LockedGroup
from app.store.lists.edits import with_id
from app.store.schema import bookings, lists, results

AT_ONCE = 500
# Raw SQL, so that each body goes in as the text that it is already.
_DEAL = text(
    "INSERT INTO deals (list_id, id, version, position, body)"
    " VALUES (:list_id, :id, 1, :position, :body)"
)

_Rows = list[dict[str, Any]]


@dataclass
class NewRows:
    group_id: str
    _lists: _Rows = field(default_factory=list)
    _deals: _Rows = field(default_factory=list)
    _summaries: _Rows = field(default_factory=list)
    _results: _Rows = field(default_factory=list)

    def add_list(self, list_id: str, result: Result, placeholders: Sequence[str]) -> None:
        own = {"id": list_id, "group_id": self.group_id, "adopted": False}
        kept = {"head": head_json(result.list), "placeholders": list(placeholders) or None}
        self._lists.append(new_row() | own | kept)
        self._summaries.append(summaries.row(list_id, 1, result))
        for position, deal in enumerate(map(with_id, result.list.deals), 1):
            body = to_json(deal_json(deal)).decode()
            self._deals.append(
                {"list_id": list_id, "id": deal.id, "position": position, "body": body}
            )

    def add_result(self, result_id: str, date: datetime.date, totals: Mapping[str, int]) -> None:
        own = {"group_id": self.group_id, "id": result_id}
        self._results.append(own | {"date": date, "totals": totals})

    def insert(self, connection: Connection) -> None:
        for statement, rows in (
            (insert(lists), self._lists),
            (_DEAL, self._deals),
            (insert(results), self._results),
        ):
            if rows:
                connection.execute(statement, rows)
        summary_cache.put(connection, self._summaries)


def drop(it: LockedGroup, held: Holdings, ids: Sequence[str]) -> None:
    """Deletes lists and typed evenings. Raises Overtaken if a list has changed since it was read.

    A save on a list does not lock its group, so the group's revision cannot tell.
    """
    connection, old_lists = it.connection, [held.lists[x] for x in ids if x in held.lists]
    for some in batches(old_lists, AT_ONCE):
        seen = {one.id: one.revision for one in some}
        these = lists.c.id.in_(seen)
        now = connection.execute(
            select(lists.c.id, lists.c.revision).where(these).with_for_update()
        )
        if {row.id: row.revision for row in now} != seen:
            raise Overtaken
        connection.execute(delete(lists).where(these))
        news.announce(connection, seen)
        for list_id in seen:
            receipts.forget(connection, list_id)
        # Taken out and adopted again, a list may have been booked as paid.
        if adopted := [one.id for one in some if one.adopted]:
            cancel_where(it, bookings.c.adoption.in_(adopted))
    for typed in batches([x for x in ids if x in held.results], AT_ONCE):
        connection.execute(
            delete(results).where(results.c.group_id == it.id, results.c.id.in_(typed))
        )
