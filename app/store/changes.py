"""The change log: what each write changed, exactly enough to take it back."""

import datetime
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, insert, select

from app import old_names
from app.rules import Result
from app.store.errors import NoChange
from app.store.schema import changes

_INSERT = insert(changes)
_ID = re.compile(r"[A-Za-z0-9_-]{1,128}")
# Begins the id of a change that a group has made. static/js/sync/outbox.js knows it too.
_BY_GROUP = "runde-"
# Begins the id of a change that a file has made. The number is the revision before the file.
_FROM_FILE = re.compile(r"datei-([0-9]{1,9})-")


@dataclass(frozen=True, kw_only=True)
class Step:
    """What a write does to a list."""

    kind: Literal["add", "correct", "delete", "settings"]
    deal: str | None = None
    """The deal's id."""
    row: int | None = None
    """The deal's row at that time, counted from 1."""
    follows: str | None = None
    """The id of the deal before it."""
    before: dict[str, Any] | None = None
    """The deal; for settings the changed keys, and under `rules` the changed keys only."""
    after: dict[str, Any] | None = None
    undoes: str | None = None
    """The id of the change that this one takes back."""
    recount: list[dict[str, Any]] | None = None
    """Only for a recount, which is a correction of the first row that it changes: for each such
    row its `deal` id, and its `dealer`, its `bock` or both `before` and `after`."""


@dataclass(frozen=True, kw_only=True)
class Change(Step):
    """An entry in a list's change log."""

    id: str
    """The write's Idempotency-Key if that is 1 to 128 of A-Za-z0-9_-, or else random."""
    revision: int
    at: datetime.datetime
    """In UTC."""


@dataclass(frozen=True)
class Edit:
    """A write that is worked out but not yet stored: its step, and the list after it."""

    step: Step
    result: Result
    rows: Sequence[Step] = ()
    """Steps that add or delete rows before `step`. Only when a footer and rows replace each
    other."""


def now() -> datetime.datetime:
    """The time as it is stored: UTC, but naive, because SQLite cannot store a time zone."""
    return datetime.datetime.now(datetime.UTC).replace(microsecond=0, tzinfo=None)


def record(
    connection: Connection, list_id: str, revision: int, step: Step, key: str | None
) -> Change:
    """Appends the step to the list's change log."""
    values = _row_values(revision, step, key)
    connection.execute(_INSERT, {**values, "list_id": list_id})
    return _change(values)


def record_all(
    connection: Connection, steps: Iterable[tuple[str, int, Step]], *, by_group: bool = False
) -> None:
    """Each step comes with its list's id and its revision."""
    prefix = _BY_GROUP if by_group else ""
    rows = [
        {**_row_values(revision, step, prefix + secrets.token_hex(16)), "list_id": list_id}
        for list_id, revision, step in steps
    ]
    if rows:
        connection.execute(_INSERT, rows)


def is_by_group(change_id: str) -> bool:
    """Whether a group renamed a member. Undone on one list, that would make a guest of him."""
    return change_id.startswith(_BY_GROUP)


def file_change_id(before: int) -> str:
    """The id for one of the changes by which a file replaces what a list held at that revision."""
    return f"datei-{before}-{secrets.token_hex(8)}"


def revision_before_file(log: Sequence[Change]) -> int | None:
    """The revision that a file has replaced, unless rows, totals or length have changed since."""
    for change in reversed(log):
        if change.row or {"totals", "length"} & (change.after or {}).keys():
            found = _FROM_FILE.match(change.id)
            return int(found[1]) if found else None
    return None


def holds_the_same(log: Sequence[Change], revision: int) -> bool:
    """Whether the list's rows, totals, length and seats are untouched since that revision."""
    return not any(
        change.kind != "settings" or {"totals", "length", "table"} & (change.after or {}).keys()
        for change in log
        if change.revision > revision
    )


def _row_values(revision: int, step: Step, key: str | None) -> dict[str, Any]:
    change_id = key if key and _ID.fullmatch(key) else secrets.token_hex(16)
    return {**vars(step), "id": change_id, "revision": revision, "at": now()}


def read_log(
    connection: Connection, list_id: str, *conditions: ColumnElement[bool], last: int | None = None
) -> tuple[Change, ...]:
    """The list's changes that meet the conditions, or the `last` so many. Oldest first."""
    query = (
        select(*(changes.c[field.name] for field in fields(Change)))
        .where(changes.c.list_id == list_id, *conditions)
        .order_by(changes.c.revision.desc())
        .limit(last)
    )
    return tuple(_change(row._asdict()) for row in reversed(connection.execute(query).all()))


def settings_since(connection: Connection, list_id: str, revision: int) -> tuple[Change, ...]:
    return read_log(
        connection, list_id, changes.c.revision > revision, changes.c.kind == "settings"
    )


def find(connection: Connection, list_id: str, change_id: str) -> Change:
    found = _ID.fullmatch(change_id) and read_log(connection, list_id, changes.c.id == change_id)
    if not found:
        raise NoChange
    return found[-1]


def _change(values: dict[str, Any]) -> Change:
    values["at"] = values["at"].replace(tzinfo=datetime.UTC)
    return Change(**values)


old_names.serve_in(__name__)
