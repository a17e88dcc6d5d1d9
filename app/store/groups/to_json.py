"""Writing a whole group as the file of `app/documents/group_file.py`.

Its lists are read in short transactions: in SQLite, one long read would hold up every save.
"""

import base64
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, Row, select

from app.documents.group_file import FORMAT, KIND, FiledBooking
from app.documents.group_imports import with_other_ids
from app.store import logos
from app.store.database import Database, batches
from app.store.groups.access import authorize_group
from app.store.groups.body import load_body
from app.store.groups.imports import records
from app.store.schema import bookings, competitions, deals, lists, results

_Row = Row[*tuple[Any, ...]]

_LISTS_AT_ONCE = 100


def export_group(database: Database, token: str) -> bytes:
    """For the writing link only. It starts again if more than deals have changed meanwhile."""
    while True:
        with database.reading() as connection:
            before = _revisions(connection, token)
        file = b"".join(_parts(database, token))
        with database.reading() as connection:
            if _revisions(connection, token) == before:
                return file


def _revisions(connection: Connection, token: str) -> object:
    stamp = authorize_group(connection, token, write=True)
    held = select(competitions.c.id, competitions.c.revision)
    return stamp.revision, set(connection.execute(held.where(competitions.c.group_id == stamp.id)))


def _parts(database: Database, token: str) -> Iterator[bytes]:
    with database.reading() as connection:
        group_id = authorize_group(connection, token, write=True).id
        held = select(competitions).where(competitions.c.group_id == group_id)
        seasons = connection.execute(held.order_by(competitions.c.created_at)).all()
        own = _list_ids(connection, lists.c.group_id == group_id)
        tables = [_list_ids(connection, lists.c.competition_id == one.id) for one in seasons]
        keys = {its_id: f"list {number}" for number, its_id in enumerate(own, 1)}
        keys |= {one.id: f"competition {number}" for number, one in enumerate(seasons, 1)}
        head = _head(connection, group_id, keys)
        pictures = [_logo(connection, one.id) for one in seasons]
    filed_competitions = (
        {
            "key": keys[one.id],
            "adopted": bool(one.adopted),
            "created_at": one.created_at,
            "competition": one.body,
            "logo": logo,
            "tables": [{"place": row.place, "list": doc} for row, doc in _lists(database, ids)],
        }
        for one, logo, ids in zip(seasons, pictures, tables, strict=True)
    )
    filed_lists = (
        {
            "key": keys[row.id],
            "adopted": bool(row.adopted),
            "created_at": row.created_at,
            "changed_at": row.changed_at,
            "list": document,
        }
        | ({"placeholders": row.placeholders} if row.placeholders else {})
        for row, document in _lists(database, own)
    )
    # Encoded one by one, since all lists at once would take ten times the file's size in memory.
    yield to_json(head).removesuffix(b"}")
    yield from _array("competitions", filed_competitions)
    yield from _array("lists", filed_lists)
    yield b"}\n"


def _head(connection: Connection, group_id: str, keys: dict[str, str]) -> dict[str, Any]:
    """All of the file but its competitions and lists. `keys` has their keys by their ids."""
    typed = select(results).where(results.c.group_id == group_id).order_by(results.c.date)
    booked = select(*(bookings.c[field.name] for field in fields(FiledBooking)))
    booked = booked.where(bookings.c.group_id == group_id).order_by(bookings.c.id)
    body = load_body(connection, group_id)
    body.seasons = [keys[one] for one in body.seasons if one in keys]
    # Typed evenings, and what an import has replaced, get a key only because a record names them.
    imported = [
        with_other_ids(record, lambda its_id: keys.setdefault(its_id, f"imported {len(keys) + 1}"))
        for record in records.read(records.bodies(connection, group_id))
    ]
    return {
        "kind": KIND,
        "format": FORMAT,
        "group": body.json(),
        "logo": _logo(connection, group_id),
        "results": [
            {"date": row.date, "totals": row.totals}
            | ({"key": keys[row.id]} if row.id in keys else {})
            for row in connection.execute(typed)
        ],
        "bookings": [
            row._asdict() | {"adoption": keys.get(row.adoption)}
            for row in connection.execute(booked)
        ],
    } | ({"imports": imported} if imported else {})


def _array(name: str, items: Iterable[object]) -> Iterator[bytes]:
    yield f',\n"{name}":['.encode()
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + to_json(item)
    yield b"]"


def _logo(connection: Connection, owner_id: str) -> str | None:
    logo = logos.read(connection, owner_id)
    return base64.b64encode(logo.image).decode() if logo else None


def _list_ids(connection: Connection, which: ColumnElement[bool]) -> Sequence[str]:
    return connection.scalars(select(lists.c.id).where(which).order_by(lists.c.created_at)).all()


def _lists(database: Database, ids: Sequence[str]) -> Iterator[tuple[_Row, dict[str, Any]]]:
    """Each list's database row and document, unless it has been deleted meanwhile."""
    for some in batches(ids, _LISTS_AT_ONCE):
        played = select(deals.c.list_id, deals.c.body).order_by(deals.c.position)
        played = played.where(deals.c.list_id.in_(some), deals.c.position.is_not(None))
        with database.reading() as connection:
            rows = {r.id: r for r in connection.execute(select(lists).where(lists.c.id.in_(some)))}
            documents = {its_id: row.head | {"deals": []} for its_id, row in rows.items()}
            for list_id, deal in connection.execute(played):
                documents[list_id]["deals"].append(deal)
        yield from ((rows[its_id], documents[its_id]) for its_id in some if its_id in rows)
