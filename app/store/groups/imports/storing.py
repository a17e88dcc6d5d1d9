"""Carrying out a `Plan`: all is prepared first, and then written in one transaction."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import func, insert, select

from app.documents.group_imports import Added, Import, Replaced
from app.rules.competition import Player
from app.rules.groups.imports.incoming import as_kept
from app.rules.groups.imports.matches import Addition
from app.rules.groups.imports.naming import MEMBER
from app.rules.groups.shares import totals_under
from app.store import changes
from app.store.access import new_token
from app.store.database import Database, batches
from app.store.groups.imports import records
from app.store.groups.imports.planning import Plan
from app.store.groups.imports.records import Overtaken
from app.store.groups.imports.rows import AT_ONCE, NewRows, drop
from app.store.groups.locked import LockedGroup
from app.store.lists import contents
from app.store.schema import imports, lists, results

_MOST_FILES_NAMED = 50
_LONGEST_FILE_NAME = 100


@dataclass(frozen=True)
class Prepared:
    plan: Plan
    rows: NewRows
    record: dict[str, Any]
    """The row for the table `imports`. It gets its number under the lock."""


def prepare(database: Database, plan: Plan, import_id: str) -> Prepared:
    rows, replaced = NewRows(plan.group.stamp.id), _replaced(database, plan)
    changed = plan.changed_names
    record = Import(
        id=import_id,
        at=changes.now(),
        files=tuple(map(_printable, plan.upload.files[:_MOST_FILES_NAMED])),
        added=tuple(_add(rows, plan, one, replaced) for one in plan.matches.additions),
        names={key: name.entry.id for key, name in plan.naming.names.items()},
        enrolled=tuple(name.entry.id for name in changed if name.new),
        former_guests=tuple(name.entry.id for name in changed if not name.new),
    )
    return Prepared(plan, rows, records.row(rows.group_id, 0, record))


def import_evenings(it: LockedGroup, prepared: Prepared) -> None:
    """An operation for `Groups.change`."""
    plan, connection = prepared.plan, it.connection
    if it.seen.stamp.revision != plan.group.stamp.revision:
        raise Overtaken
    _change_roster(it, plan)
    drop(it, plan.holdings, [part.id for part in plan.replaced])
    prepared.rows.insert(connection)
    last = connection.scalar(select(func.max(imports.c.number)).where(imports.c.group_id == it.id))
    connection.execute(insert(imports), prepared.record | {"number": (last or 0) + 1})


def _printable(file_name: str) -> str:
    return "".join(filter(str.isprintable, file_name))[:_LONGEST_FILE_NAME]


def _add(rows: NewRows, plan: Plan, addition: Addition, old: Mapping[str, Replaced]) -> Added:
    """Results stand under the file's own spelling, so that a wrong answer can be split again."""
    source, counted = addition.evening.source, addition.evening.totals
    names = {written: plan.naming.of(written) for written in source.totals}
    entries = {written: name.entry for written, name in names.items() if name.person in counted}
    added = Added(
        id=secrets.token_hex(8),
        date=source.date,
        totals={entry.id: source.totals[written] for written, entry in entries.items()},
        whole_year=source.whole_year,
        replaced=tuple(old[part.id] for part in addition.replaces),
    )
    if source.result is None or len(entries) < len(names):
        rows.add_result(added.id, added.date, added.totals)
        return added
    on_roster = {written: entry.name for written, entry in entries.items()}
    result = as_kept(source, source.result, on_roster, plan.group.terms.title, plan.group.currency)
    list_id, plain = new_token(), totals_under(result, "plain")
    rows.add_list(list_id, result, [x for x in source.result.list.players if x not in entries])
    totals = {entry.id: plain[entry.name] for entry in entries.values() if entry.name in plain}
    return replace(added, id=list_id, totals=totals, played=result.played)


def _change_roster(it: LockedGroup, plan: Plan) -> None:
    changed, naming = plan.changed_names, plan.naming
    counted = {who for one in plan.matches.additions for who in one.evening.totals}
    it.enrol(
        *(name.entry for name in naming.names.values() if name.person in counted),
        *(name.entry for name in changed),
        *(naming.persons[name.person] for name in changed),
    )
    joining = {name.entry.id for name in changed if name.answer == MEMBER}
    it.body.roster = tuple(
        replace(one, guest=False, left=False) if one.id in joining else one
        for one in it.body.roster
    )
    further = {name.entry.id: name.person for name in changed if name.is_further}
    it.body.merges = {one: further.get(to, to) for one, to in it.body.merges.items()} | further


def _replaced(database: Database, plan: Plan) -> dict[str, Replaced]:
    """What is to make way, as it is stored. It is read in short transactions."""
    group, people, found = plan.group, plan.group.people(), {}
    entries = plan.holdings.entries
    for ids in batches([part.id for part in plan.replaced], AT_ONCE // 10):
        typed = select(results).where(results.c.group_id == group.stamp.id, results.c.id.in_(ids))
        kept = select(lists.c.id, lists.c.placeholders).where(lists.c.id.in_(ids))
        with database.reading() as connection:
            result_rows, list_rows = connection.execute(typed).all(), connection.execute(kept).all()
            documents = {row.id: contents.document(connection, row.id) for row in list_rows}
        for row in result_rows:
            if not row.totals.keys() <= entries.keys():
                raise Overtaken
            players = tuple(entries[entry] for entry in row.totals)
            found[row.id] = Replaced(id=row.id, date=row.date, people=players, totals=row.totals)
        for list_id, placeholders in list_rows:
            document, unnamed = documents[list_id], tuple(placeholders or ())
            seated: list[Player] = [people.met(x) for x in document["players"] if x not in unnamed]
            found[list_id] = Replaced(
                id=list_id,
                date=plan.holdings.lists[list_id].date,
                people=tuple(seated),
                list=document,
                placeholders=unnamed,
            )
    if len(found) < len(plan.replaced):
        raise Overtaken
    return found
