"""Each list's summary, cached in the database so that nobody waits for old lists to be scored.

A row counts only while its revision, scoring and code are the list's and this release's. So a
write that knows nothing of summaries cannot make one wrong, and any row may be deleted. Whoever
writes a row holds its list's lock.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, and_, bindparam, text, update

from app.resources import PACKAGE
from app.rules import Result, SkatList
from app.rules.lists import Scoring
from app.rules.standings import lines
from app.store.competitions.records import packed_records
from app.store.competitions.stored import Summary
from app.store.place import Place
from app.store.schema import lists, summaries


def code_version(package: Path) -> str:
    """A hash of all the code between a list's rows and its summary."""
    digest = hashlib.sha256()
    for folder in ("rules", "documents", "store"):
        for file in sorted((package / folder).rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


CODE = code_version(PACKAGE)

_SUMMARY = TypeAdapter(Summary)
# As text, since both databases spell it alike and SQLAlchemy has a construct for each.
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


def row(list_id: str, revision: int, result: Result, place: Place) -> Row:
    """As if the series were open, so that closing it changes nothing here."""
    paper = result.list.totals is not None
    summary = Summary(
        seated=place.seated(result),
        played=result.played,
        length=result.list.length,
        finished=result.finished,
        paper=paper,
        started=paper or bool(result.rows),
        lines=lines(result, place.players, closed=False),
        struck=place.struck,
        overruled=place.overruled(result),
        records=packed_records(result, place.players),
    )
    key = {"list_id": list_id, "scoring": result.list.scoring, "revision": revision, "code": CODE}
    return {**key, "body": _SUMMARY.dump_json(summary).decode()}


def read(body: str, place: Place) -> Summary:
    summary = _SUMMARY.validate_json(body)
    if place.closed and not summary.finished:
        return replace(summary, lines=tuple(replace(line, final=True) for line in summary.lines))
    return summary


def current(scoring: Scoring) -> ColumnElement[bool]:
    """Joins each list to its summary, if that still counts."""
    return and_(
        summaries.c.list_id == lists.c.id,
        summaries.c.scoring == scoring,
        summaries.c.revision == lists.c.revision,
        summaries.c.code == CODE,
    )


def put(connection: Connection, rows: Sequence[Row]) -> None:
    if rows:
        connection.execute(_PUT, rows)


def carry_over(connection: Connection, revisions: Mapping[str, int]) -> None:
    """From each list's given revision to its next, which scores the same."""
    if revisions:
        connection.execute(_CARRY, [{"list": id_, "old": old} for id_, old in revisions.items()])


def score_alike(old: SkatList, old_place: Place, new: SkatList, new_place: Place) -> bool:
    """Whether the same rows have the same summary under both heads and places.

    It names what cannot matter, so a field that is added later matters until it is named here.
    """
    return (
        len(new.players) == len(old.players)
        and replace(new, title=old.title, date=old.date, players=old.players) == old
        and replace(new_place, title=old_place.title, closed=old_place.closed) == old_place
    )
