"""Each list's summary, cached in the database so that nobody waits for old lists to be scored.

A stored summary is valid only for the list's current revision and scoring, and this release's code.
So a write that ignores summaries cannot leave a wrong one, and any may be deleted. Writing one
requires the lock on its list.
"""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, bindparam, select, text, update

from app.resources import PACKAGE
from app.store.schema import lists, meta, summaries


def code_version(package: Path) -> str:
    """A hash of all the code that computes a summary from a list's rows."""
    digest = hashlib.sha256()
    for folder in ("rules", "documents", "store"):
        for file in sorted((package / folder).rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


CODE = code_version(PACKAGE)

# Raw SQL, since this upsert is the same in both databases but SQLAlchemy has one for each dialect.
_PUT = text(
    "INSERT INTO summaries (list_id, scoring, revision, code, body)"
    " VALUES (:list_id, :scoring, :revision, :code, :body) ON CONFLICT (list_id, scoring)"
    " DO UPDATE SET revision = excluded.revision, code = excluded.code, body = excluded.body"
)
_CARRY = (
    update(summaries)
    .where(summaries.c.list_id == bindparam("list"), summaries.c.revision == bindparam("old"))
    .values(revision=summaries.c.revision + 1)
)

Row = dict[str, Any]


def row(list_id: str, scoring: str, revision: int, body: bytes) -> Row:
    """`body` is the summary as JSON."""
    key = {"list_id": list_id, "scoring": scoring, "revision": revision, "code": CODE}
    return key | {"body": body.decode()}


def current(scoring: str) -> ColumnElement[bool]:
    """The condition that joins each list to its summary, if that is still valid."""
    return and_(
        summaries.c.list_id == lists.c.id,
        summaries.c.scoring == scoring,
        summaries.c.revision == lists.c.revision,
        summaries.c.code == CODE,
    )


def put(connection: Connection, rows: Sequence[Row]) -> None:
    if rows:
        connection.execute(_PUT, rows)


def put_unless_changed(connection: Connection, scored: dict[str, Row], epoch: str) -> None:
    """Skips lists that have changed since they were scored, and does not wait for locked ones."""
    if connection.scalar(select(meta.c.value).where(meta.c.name == "epoch")) != epoch:
        return
    query = select(lists.c.id, lists.c.revision).where(lists.c.id.in_(scored))
    locked = connection.execute(query.with_for_update(skip_locked=True)).all()
    put(connection, [scored[id_] for id_, now in locked if scored[id_]["revision"] == now])


def carry_over(connection: Connection, revisions: Mapping[str, int]) -> None:
    """Keeps summaries valid for the revision after the given one, when the scores are unchanged."""
    if revisions:
        connection.execute(_CARRY, [{"list": id_, "old": old} for id_, old in revisions.items()])
