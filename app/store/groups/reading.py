"""Reading a group's facts: only what has changed since this process last read them.

Nothing is scored inside a transaction: in SQLite, a long read holds up every save.
"""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select

from app.documents import read_list
from app.rules import score
from app.rules.groups.cash import Booking
from app.rules.groups.evenings import TypedEvening
from app.store import summary_cache
from app.store.database import Database, batches
from app.store.errors import Unavailable
from app.store.groups import summaries
from app.store.groups.access import GroupStamp, authorize_group
from app.store.groups.body import GroupBody, load_body
from app.store.groups.summaries import ListSummary
from app.store.lists import contents
from app.store.schema import bookings, competitions, lists, results
from app.store.schema import summaries as summary_table

_Row = Row[*tuple[Any, ...]]

_READ_AT_ONCE = 500
_SCORED_AT_ONCE = 50
_LISTS = select(
    lists.c.id,
    lists.c.revision,
    lists.c.view_token,
    lists.c.edit_token,
    lists.c.adopted,
    lists.c.created_at,
    lists.c.changed_at,
    lists.c.head,
    lists.c.placeholders,
    summary_table.c.body,
).outerjoin(summary_table, summary_cache.current(summaries.KEY))


class ListFacts(NamedTuple):
    """What a group needs of one list, at one revision."""

    id: str
    revision: int
    view_token: str
    edit_token: str
    adopted: bool
    created_at: datetime.datetime
    changed_at: datetime.datetime
    title: str
    date: datetime.date
    players: tuple[str, ...]
    """Without placeholders, as is `summary`."""
    summary: ListSummary


class CompetitionFacts(NamedTuple):
    id: str
    edit_token: str
    view_token: str
    adopted: bool
    created_at: datetime.datetime


@dataclass(frozen=True, kw_only=True)
class Facts:
    """A group as one transaction saw it. Members' ids are as they were stored, before any merge."""

    stamp: GroupStamp
    body: GroupBody
    lists: dict[str, ListFacts]
    competitions: Sequence[CompetitionFacts]
    results: Sequence[TypedEvening] = ()
    bookings: dict[int, Booking] = field(default_factory=dict)


def read_facts(database: Database, token: str, before: Facts | None) -> Facts:
    """`before` is an earlier reading of the same group, whose unchanged parts are taken over."""
    known = dict(before.lists) if before else {}
    while True:
        with database.reading() as connection:
            stamp = authorize_group(connection, token)
            if before and before.stamp.epoch != stamp.epoch:
                before, known = None, {}
            body = load_body(connection, stamp.id)
            known, rows = _changed_lists(connection, stamp.id, known)
            unscored = [row.id for row in rows if row.body is None]
            held = _competitions(connection, stamp.id)
            typed = _results(connection, stamp, before)
            booked = _bookings(connection, stamp, before)
        known |= {row.id: _list_facts(row, row.body) for row in rows if row.body is not None}
        if not unscored:
            return Facts(
                stamp=stamp,
                body=body,
                lists=known,
                competitions=held,
                results=typed,
                bookings=booked,
            )
        for some in batches(unscored, _SCORED_AT_ONCE):
            known |= _scored(database, some, stamp.epoch)


def _changed_lists(
    connection: Connection, group_id: str, known: dict[str, ListFacts]
) -> tuple[dict[str, ListFacts], Sequence[_Row]]:
    """The `known` lists that are still current, and the database rows of the group's others."""
    own = lists.c.group_id == group_id
    if not known:
        return {}, connection.execute(_LISTS.where(own)).all()
    now = connection.execute(select(lists.c.id, lists.c.revision, lists.c.view_token).where(own))
    current, changed = {}, []
    for list_id, revision, view_token in now:
        one = known.get(list_id)
        if one and (one.revision, one.view_token) == (revision, view_token):
            current[list_id] = one
        else:
            changed.append(list_id)
    rows: list[_Row] = []
    for some in batches(changed, _READ_AT_ONCE):
        rows += connection.execute(_LISTS.where(lists.c.id.in_(some)))
    return current, rows


def _scored(database: Database, ids: Sequence[str], epoch: str) -> dict[str, ListFacts]:
    """Scores lists that have no valid summary, and stores their summaries if it can."""
    with database.reading() as connection:
        rows = connection.execute(_LISTS.where(lists.c.id.in_(ids))).all()
        documents = [contents.document(connection, row.id) for row in rows]
    made = {
        row.id: summaries.row(row.id, row.revision, score(read_list(document)))
        for row, document in zip(rows, documents, strict=True)
    }
    # Reading must still work when the disk is full.
    with suppress(Unavailable), database.writing() as connection:
        summary_cache.put_unless_changed(connection, made, epoch)
    return {row.id: _list_facts(row, made[row.id]["body"]) for row in rows}


def _list_facts(row: _Row, summary: str) -> ListFacts:
    *facts, head, placeholders, _ = row
    list_id, revision, view_token, edit_token, adopted, created_at, changed_at = facts
    players, scored = tuple(head["players"]), summaries.read(summary)
    if placeholders:
        columns = [column for column, name in enumerate(players) if name not in placeholders]
        players, scored = tuple(players[column] for column in columns), scored.of_columns(columns)
    return ListFacts(
        id=list_id,
        revision=revision,
        view_token=view_token,
        edit_token=edit_token,
        adopted=bool(adopted),
        created_at=created_at,
        changed_at=changed_at,
        title=head["title"],
        date=evening_of(head, created_at),
        players=players,
        summary=scored,
    )


def evening_of(head: dict[str, Any], created_at: datetime.datetime) -> datetime.date:
    """A list's date, or if it has none the day on which it was stored."""
    return datetime.date.fromisoformat(head["date"]) if head["date"] else created_at.date()


def _competitions(connection: Connection, group_id: str) -> list[CompetitionFacts]:
    query = select(*(competitions.c[name] for name in CompetitionFacts._fields))
    own = query.where(competitions.c.group_id == group_id)
    rows = connection.execute(own.order_by(competitions.c.created_at, competitions.c.id))
    return [CompetitionFacts(*row) for row in rows]


def _results(
    connection: Connection, stamp: GroupStamp, before: Facts | None
) -> Sequence[TypedEvening]:
    if before and before.stamp.revision == stamp.revision:
        return before.results
    query = select(results.c.id, results.c.date, results.c.totals)
    own = query.where(results.c.group_id == stamp.id).order_by(results.c.date, results.c.id)
    return [
        TypedEvening(id=its_id, date=date, totals=totals)
        for its_id, date, totals in connection.execute(own)
    ]


def _bookings(
    connection: Connection, stamp: GroupStamp, before: Facts | None
) -> dict[int, Booking]:
    """No booking is ever deleted, and each row has the revision that last wrote it."""
    if before and before.stamp.revision == stamp.revision:
        return before.bookings
    query = select(*(bookings.c[name] for name in Booking._fields)).where(
        bookings.c.group_id == stamp.id,
        bookings.c.revision > (before.stamp.revision if before else 0),
    )
    rows = connection.execute(query.order_by(bookings.c.id)).all()
    written = {booking.id: booking for booking in map(Booking._make, rows)}
    return (before.bookings if before else {}) | written
