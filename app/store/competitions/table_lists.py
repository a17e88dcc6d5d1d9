"""The lists of a competition, as the organiser's transaction makes, locks and rewrites them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from app.documents import head_json, plain, read_list
from app.rules import Result, SkatList, score
from app.rules.competition import list_title
from app.rules.lists import checked_head
from app.rules.seating import Tables
from app.store import changes, news, summary_cache
from app.store.access import new_token
from app.store.changes import Step
from app.store.competitions import summaries
from app.store.competitions.body import Body
from app.store.competitions.holder import holder_of
from app.store.competitions.stored import NO_TABLE, Series
from app.store.errors import NotInCompetition
from app.store.lists import contents, heads
from app.store.place import Place, read_place
from app.store.schema import deals, lists, receipts

_REWRITE = update(lists).where(lists.c.id == bindparam("list"))


@dataclass(frozen=True, kw_only=True)
class LockedList:
    """A list that this transaction has locked, as it was before any change."""

    id: str
    revision: int
    """As it was before the lock raised it."""
    place: Place
    head: SkatList
    """Without its deals."""
    started: bool


class TableLists:
    def __init__(self, connection: Connection, competition_id: str) -> None:
        self._connection = connection
        self._competition_id = competition_id

    def create(self, body: Body, series: Series, tables: Tables) -> None:
        terms, names, now = body.terms, body.names(), changes.now()
        rows: list[dict[str, Any]] = []
        summarised = []
        for number, players in enumerate(tables, 1):
            length = terms.rounds * len(players)
            head = SkatList(
                title=list_title(terms.title, series.number, number),
                date=series.date,
                players=tuple(names[player] for player in players),
                scoring=terms.scoring,
                length=length,
                rules=terms.rules,
            )
            place = Place(
                title=terms.title,
                series=series.number,
                table=number,
                closed=series.closed,
                length=length,
                players=players,
                drawn=players,
                rounds=terms.rounds,
                clock=series.clock,
            )
            empty = score(head)
            tokens = ("id", "edit_token", "view_token", "organiser_token")
            rows.append(
                {name: new_token() for name in tokens}
                | {"revision": 1, "created_at": now, "changed_at": now}
                | {"competition_id": self._competition_id, "series": series.number}
                | {"head": head_json(empty.list), "place": plain(place)}
            )
            summarised.append(summaries.row(rows[-1]["id"], 1, empty, place))
        self._connection.execute(insert(lists), rows)
        summary_cache.put(self._connection, summarised)

    def are_in_a_group(self) -> bool:
        return holder_of(self._connection, self._competition_id) is not None

    def places(self, series: int | None = None) -> dict[str, Place]:
        """Each list's place, by list id. Places change only under the competition's lock."""
        query = select(lists.c.id, lists.c.place).where(*self._in(series))
        return {row.id: read_place(row.place) for row in self._connection.execute(query)}

    def lock(
        self, series: int | None = None, only: Sequence[str] | None = None
    ) -> list[LockedList]:
        """Locks the lists of a series, those with the ids in `only`, or all.

        It waits for any save in progress, and raises the revisions, so phones fetch the lists
        again.
        """
        chosen = [*self._in(series), *([] if only is None else [lists.c.id.in_(only)])]
        raised = {"revision": lists.c.revision + 1, "changed_at": changes.now()}
        self._connection.execute(update(lists).where(*chosen).values(raised))
        self._announce(chosen)
        has_rows = exists().where(deals.c.list_id == lists.c.id, deals.c.position.is_not(None))
        query = select(lists.c.id, lists.c.revision, lists.c.place, lists.c.head, has_rows)
        return [
            LockedList(
                id=list_id,
                revision=revision - 1,
                place=read_place(place),
                head=read_list(head),
                started=started or "totals" in head,
            )
            for list_id, revision, place, head, started in self._connection.execute(
                query.where(*chosen)
            )
        ]

    def lock_table(self, series: int, table: int) -> LockedList:
        found = [list_id for list_id, place in self.places(series).items() if place.table == table]
        if not found:
            raise NotInCompetition(NO_TABLE)
        return self.lock(series, found)[0]

    def result(self, locked: LockedList) -> Result:
        return score(read_list(contents.document(self._connection, locked.id)))

    def save(
        self,
        locked: LockedList,
        head: SkatList,
        place: Place,
        rows: Sequence[Step] = (),
        *,
        from_file: bool = False,
    ) -> None:
        """Stores the head, the place and the steps in `rows`.

        Each step gets a revision and is logged, as if the table had made it. The stored list is
        then scored for its summary, which raises RuleError if it is invalid.
        """
        head = checked_head(replace(head, deals=()))
        steps = [*rows, *_settings_steps(locked.head, head)]
        for revision, step in enumerate(steps, locked.revision + 1):
            if step.deal:
                contents.save_deal(self._connection, locked.id, step)
            key = changes.file_change_id(locked.revision) if from_file else None
            changes.record(self._connection, locked.id, revision, step, key)
        revision = locked.revision + max(1, len(steps))
        self._connection.execute(_REWRITE, _values(locked, head, place) | {"revision": revision})
        summary = summaries.row(locked.id, revision, self.result(locked), place)
        summary_cache.put(self._connection, [summary])

    def save_heads(self, changed: Iterable[tuple[LockedList, SkatList, Place]]) -> None:
        """`save` for any number of lists whose rows do not change.

        It reads no rows, since the tables' saves wait for this transaction. If a list with rows may
        now score differently, its next reader computes the summary.
        """
        rewritten, logged, scored, unchanged = [], [], [], {}
        for locked, unchecked, place in changed:
            head, revision = checked_head(unchecked), locked.revision + 1
            rewritten.append(_values(locked, head, place))
            logged += [(locked.id, revision, step) for step in _settings_steps(locked.head, head)]
            if summaries.score_alike(locked.head, locked.place, head, place):
                unchanged[locked.id] = locked.revision
            elif not locked.started:
                scored.append(summaries.row(locked.id, revision, score(head), place))
        if rewritten:
            self._connection.execute(_REWRITE, rewritten)
        changes.record_all(self._connection, logged)
        summary_cache.carry_over(self._connection, unchanged)
        summary_cache.put(self._connection, scored)

    def renew_organiser_tokens(self) -> None:
        query = select(lists.c.id, lists.c.revision).where(*self._in(None)).with_for_update()
        revisions = {row.id: row.revision for row in self._connection.execute(query)}
        renewed = [
            {"list": list_id, "organiser_token": new_token(), "revision": revision + 1}
            for list_id, revision in revisions.items()
        ]
        if renewed:
            self._connection.execute(_REWRITE, renewed)
        summary_cache.carry_over(self._connection, revisions)
        news.announce(self._connection, revisions)

    def delete(self, series: int | None = None) -> None:
        self._announce(self._in(series))
        doomed = select(lists.c.id).where(*self._in(series))
        self._connection.execute(delete(receipts).where(receipts.c.list_id.in_(doomed)))
        self._connection.execute(delete(lists).where(*self._in(series)))

    def _announce(self, chosen: Sequence[ColumnElement[bool]]) -> None:
        news.announce(self._connection, self._connection.scalars(select(lists.c.id).where(*chosen)))

    def _in(self, series: int | None) -> list[ColumnElement[bool]]:
        in_series = [] if series is None else [lists.c.series == series]
        return [lists.c.competition_id == self._competition_id, *in_series]


def _settings_steps(old: SkatList, new: SkatList) -> list[Step]:
    before, after = heads.difference(old, new)
    return [Step(kind="settings", before=before, after=after)] if after else []


def _values(locked: LockedList, head: SkatList, place: Place) -> dict[str, Any]:
    return {"list": locked.id, "head": head_json(head), "place": plain(place)}
