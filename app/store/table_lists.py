"""The lists of a competition, as the organiser's transaction makes, locks and rewrites them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from app.documents import head_json, plain, read_list
from app.rules import Result, SkatList, score
from app.rules.competition import list_title
from app.rules.lists import checked_head
from app.rules.seating import Tables
from app.store import changes, contents, heads
from app.store.access import new_token
from app.store.changes import Step
from app.store.competition_body import Body
from app.store.errors import NotInCompetition
from app.store.place import Place, read_place
from app.store.stored_competition import NO_TABLE, Series
from app.store.tables import deals, lists, receipts


@dataclass(frozen=True, kw_only=True)
class Locked:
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
        terms, names, now, rows = body.terms, body.names(), changes.now(), []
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
            )
            tokens = ("id", "edit_token", "view_token", "organiser_token")
            rows.append(
                {name: new_token() for name in tokens}
                | {"revision": 1, "created_at": now, "changed_at": now}
                | {"competition_id": self._competition_id, "series": series.number}
                | {"head": head_json(checked_head(head)), "place": plain(place)}
            )
        self._connection.execute(insert(lists), rows)

    def places(self, series: int | None = None) -> dict[str, Place]:
        """By list id. They change only under the competition's lock."""
        query = select(lists.c.id, lists.c.place).where(*self._in(series))
        return {row.id: read_place(row.place) for row in self._connection.execute(query)}

    def lock(self, series: int | None = None, only: Sequence[str] | None = None) -> list[Locked]:
        """Waits for each table's save under way, and makes its phones fetch the list anew."""
        chosen = [*self._in(series), *([] if only is None else [lists.c.id.in_(only)])]
        raised = {"revision": lists.c.revision + 1, "changed_at": changes.now()}
        self._connection.execute(update(lists).where(*chosen).values(raised))
        has_rows = exists().where(deals.c.list_id == lists.c.id, deals.c.position.is_not(None))
        query = select(lists.c.id, lists.c.revision, lists.c.place, lists.c.head, has_rows)
        return [
            Locked(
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

    def lock_table(self, series: int, table: int) -> Locked:
        found = [list_id for list_id, place in self.places(series).items() if place.table == table]
        if not found:
            raise NotInCompetition(NO_TABLE)
        return self.lock(series, found)[0]

    def result(self, locked: Locked) -> Result:
        return score(read_list(contents.document(self._connection, locked.id)))

    def save(self, locked: Locked, head: SkatList, place: Place, rows: Sequence[Step] = ()) -> None:
        """Every step gets a revision and an entry in the log, as if a table had made it."""
        head = checked_head(replace(head, deals=()))
        before, after = heads.difference(locked.head, head)
        steps = [*rows, *([Step(kind="settings", before=before, after=after)] if after else [])]
        for revision, step in enumerate(steps, locked.revision + 1):
            if step.deal:
                contents.save_deal(self._connection, locked.id, step)
            changes.record(self._connection, locked.id, revision, step, None)
        values = {
            "head": head_json(head),
            "place": plain(place),
            "revision": locked.revision + max(1, len(steps)),
        }
        self._connection.execute(update(lists).where(lists.c.id == locked.id), values)

    def renew_organiser_tokens(self) -> None:
        for list_id in self.places():
            this_list = update(lists).where(lists.c.id == list_id)
            renewed = {"organiser_token": new_token(), "revision": lists.c.revision + 1}
            self._connection.execute(this_list.values(renewed))

    def delete(self, series: int | None = None) -> None:
        doomed = select(lists.c.id).where(*self._in(series))
        self._connection.execute(delete(receipts).where(receipts.c.list_id.in_(doomed)))
        self._connection.execute(delete(lists).where(*self._in(series)))

    def _in(self, series: int | None) -> list[ColumnElement[bool]]:
        in_series = [] if series is None else [lists.c.series == series]
        return [lists.c.competition_id == self._competition_id, *in_series]
