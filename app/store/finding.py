"""The operator's search for a list, a competition or a group whose link was lost."""

import datetime
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Row, select

from app.rules.letters import spelled_out, without_accents
from app.store.database import Database
from app.store.schema import competitions, groups, lists

_Row = Row[*tuple[Any, ...]]
_Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Found:
    is_competition: bool
    is_group: bool = False
    title: str
    names: list[str]
    dates: list[datetime.date]
    """When it was played, or else made."""
    changed_at: datetime.datetime
    edit_token: str
    view_token: str


def find(database: Database, words: Sequence[str]) -> list[Found]:
    """Whatever has every word in its title, names or dates. A group has those of its lists.

    Lists come first, then competitions, then groups, each with the latest last. Without words, the
    lists of competitions and groups are left out.
    """
    wanted = [_folded(word).strip(",") for word in " ".join(words).split()]

    def matches(one: Found) -> bool:
        text = _folded(" ".join([one.title, *one.names]))
        dates = [spelling for date in one.dates for spelling in _spellings(date)]
        return all(word in text or any(d.startswith(word) for d in dates) for word in wanted)

    found = filter(matches, _everything(database, held_too=bool(wanted)))
    return sorted(found, key=lambda one: (one.is_group, one.is_competition, one.changed_at))


def find_group(database: Database, edit_token: str) -> Found:
    with database.reading() as connection:
        row = connection.execute(select(groups).where(groups.c.edit_token == edit_token)).one()
        heads = connection.scalars(select(lists.c.head).where(lists.c.group_id == row.id)).all()
    return _group(row, heads)


def _everything(database: Database, *, held_too: bool) -> Iterator[Found]:
    with database.reading() as connection:
        list_rows, competition_rows, group_rows = (
            connection.execute(select(table)).all() for table in (lists, competitions, groups)
        )
    heads = defaultdict(list)
    for row in list_rows:
        heads[row.group_id].append(row.head)
        if held_too or not (row.competition_id or row.group_id):
            yield _found(row, row.head, row.head["players"], [row.head])
    for row in competition_rows:
        found = _found(row, row.body["terms"], _roster(row), row.body["series"])
        yield replace(found, is_competition=True)
    for row in group_rows:
        yield _group(row, heads[row.id])


def _group(row: _Row, heads: Sequence[_Json]) -> Found:
    return replace(_found(row, row.body["terms"], _roster(row), heads), is_group=True)


def _found(row: _Row, titled: _Json, names: list[str], dated: Sequence[_Json]) -> Found:
    days = {datetime.date.fromisoformat(each["date"]) for each in dated if each.get("date")}
    return Found(
        is_competition=False,
        title=titled.get("title") or "",
        names=names,
        dates=sorted(days) or [row.created_at.date()],
        changed_at=row.changed_at,
        edit_token=row.edit_token,
        view_token=row.view_token,
    )


def _roster(row: _Row) -> list[str]:
    return [player["name"] for player in row.body["roster"]]


def _spellings(date: datetime.date) -> list[str]:
    days = (f"{date:%d.%m}", f"{date.day}.{date.month}")
    return [
        date.isoformat(),
        *(f"{day}.{year}" for day in days for year in (date.year, f"{date:%y}")),
    ]


def _folded(text: str) -> str:
    """Jürgen, JUERGEN and jürgen are the same, and so are René and Rene."""
    return without_accents(spelled_out(unicodedata.normalize("NFC", text)), "NFKD")
