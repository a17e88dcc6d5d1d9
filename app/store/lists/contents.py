"""Loading and saving a list's head and deals."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from app.documents import deal_json, head_json, read_list
from app.rules import Result, SkatList, score
from app.store import changes
from app.store.access import new_token
from app.store.changes import Change, Edit, Step
from app.store.schema import deals, lists

RECENT_CHANGES = 50
_BODIES = (
    select(deals.c.body)
    .where(deals.c.list_id == bindparam("list_id"), deals.c.position.is_not(None))
    .order_by(deals.c.position)
)
_VERSION = select(deals.c.version).where(
    deals.c.list_id == bindparam("list_id"), deals.c.id == bindparam("id")
)
_INSERT = insert(deals)
_SHIFT = (
    update(deals)
    .where(deals.c.list_id == bindparam("list"), deals.c.position >= bindparam("row"))
    .values(position=deals.c.position + bindparam("shift"))
)
_REWRITE = update(deals).where(
    deals.c.list_id == bindparam("list"), deals.c.id == bindparam("deal")
)


@dataclass(frozen=True)
class Contents:
    """A scored list, each deal's version by id, and the latest changes of its log."""

    result: Result
    versions: Mapping[str, int]
    recent: tuple[Change, ...]


def create(connection: Connection, list_id: str, edit_token: str, skat_list: SkatList) -> None:
    now = changes.now()
    list_row = {
        "id": list_id,
        "edit_token": edit_token,
        "view_token": new_token(),
        "revision": 1,
        "created_at": now,
        "changed_at": now,
        "head": head_json(skat_list),
    }
    connection.execute(insert(lists), list_row)
    rows = [
        {"list_id": list_id, "id": deal.id, "version": 1, "position": row, "body": deal_json(deal)}
        for row, deal in enumerate(skat_list.deals, 1)
    ]
    if rows:
        connection.execute(insert(deals), rows)


def document(connection: Connection, list_id: str) -> dict[str, Any]:
    """The list as its JSON document, unscored."""
    head = connection.execute(select(lists.c.head).where(lists.c.id == list_id)).scalar_one()
    return {**head, "deals": connection.scalars(_BODIES, {"list_id": list_id}).all()}


def load(connection: Connection, list_id: str) -> Contents:
    head = connection.execute(select(lists.c.head).where(lists.c.id == list_id)).scalar_one()
    rows = connection.execute(
        select(deals.c.id, deals.c.version, deals.c.body)
        .where(deals.c.list_id == list_id, deals.c.position.is_not(None))
        .order_by(deals.c.position)
    ).all()
    return Contents(
        score(read_list({**head, "deals": [row.body for row in rows]})),
        {row.id: row.version for row in rows},
        changes.read_log(connection, list_id, last=RECENT_CHANGES),
    )


def last_version(connection: Connection, list_id: str, deal_id: str | None) -> int:
    """The deal's version, even if it is deleted. 0 for an id that the list never had."""
    return connection.scalar(_VERSION, {"list_id": list_id, "id": deal_id}) or 0


def save(
    connection: Connection, list_id: str, revision: int, old: Contents, edit: Edit, key: str | None
) -> Contents:
    """Write the rows that the edit changes, and log each of its steps from `revision` on."""
    versions, logged = dict(old.versions), []
    for number, step in enumerate((*edit.rows, edit.step), revision):
        if step.deal and _only_appends(old, edit):
            row = {"id": step.deal, "version": 1, "position": step.row, "body": step.after}
            connection.execute(_INSERT, {**row, "list_id": list_id})
            versions[step.deal] = 1
        elif step.deal:
            versions[step.deal] = save_deal(connection, list_id, step)
            if step.kind == "delete":
                del versions[step.deal]
        own_key = key if step is edit.step else None
        logged.append(changes.record(connection, list_id, number, step, own_key))
    if edit.step.deal is None or edit.result.list.table != old.result.list.table:
        values = {"head": head_json(edit.result.list), "revision": logged[-1].revision}
        connection.execute(update(lists).where(lists.c.id == list_id).values(values))
    if edit.step.recount:
        versions |= _save_recounted(connection, list_id, old, edit)
    return Contents(edit.result, versions, (*old.recent, *logged)[-RECENT_CHANGES:])


def _only_appends(old: Contents, edit: Edit) -> bool:
    """Whether the edit just appends a new deal, as most do.

    Then no row has to shift, and there is no earlier version to look up.
    """
    step = edit.step
    is_new = step.kind == "add" and not step.undoes
    return is_new and not edit.rows and step.row == len(old.result.rows) + 1


def _save_recounted(
    connection: Connection, list_id: str, old: Contents, edit: Edit
) -> dict[str, int]:
    """Writes a recount's rows but the first, which its step has saved. Returns their versions."""
    versions = {row["deal"]: old.versions[row["deal"]] + 1 for row in (edit.step.recount or [])[1:]}
    rows = [
        {"list": list_id, "deal": deal.id, "version": versions[deal.id], "body": deal_json(deal)}
        for deal in edit.result.list.deals
        if deal.id in versions
    ]
    if rows:
        connection.execute(_REWRITE, rows)
    return versions


def save_deal(connection: Connection, list_id: str, step: Step) -> int:
    """Adds, corrects or deletes the step's deal, and returns its new version."""
    if shift := {"add": 1, "delete": -1}.get(step.kind):
        connection.execute(_SHIFT, {"list": list_id, "row": step.row, "shift": shift})
    version = last_version(connection, list_id, step.deal) + 1
    row = {"version": version, "position": step.row if step.after else None, "body": step.after}
    if version == 1:
        connection.execute(_INSERT, {**row, "list_id": list_id, "id": step.deal})
    else:
        this = update(deals).where(deals.c.list_id == list_id, deals.c.id == step.deal)
        connection.execute(this.values(row))
    return version
