"""Reading a whole competition from its lists' summaries, and scoring only those that lack one.

Nothing is parsed or scored inside a transaction: in SQLite, a long read holds up every save.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select

from app.cache import Cache, Locks
from app.documents import read_list
from app.rules import score
from app.rules.competition import Player
from app.rules.lists import Scoring
from app.store import summary_cache
from app.store.access import CompetitionStamp, authorize_competition
from app.store.competitions import summaries
from app.store.competitions.body import Body, load_body
from app.store.competitions.holder import Holder, holder_of
from app.store.competitions.public import as_public
from app.store.competitions.stored import (
    PlayedList,
    StoredCompetition,
    StoredSeries,
    StoredTable,
    Summary,
)
from app.store.database import Database, batches
from app.store.errors import Unavailable
from app.store.lists import contents
from app.store.place import read_place
from app.store.schema import lists
from app.store.schema import summaries as summary_table

_Row = Row[*tuple[Any, ...]]

_CACHED_LISTS = 15_000
# How many lists one short transaction reads: their summaries, or all their deals.
_SUMMARIES_AT_ONCE = 500
_SCORED_AT_ONCE = 50


class _CachedList(NamedTuple):
    """What the overview needs of one list, at one revision."""

    revision: int
    series: int
    table: int
    players: tuple[str, ...]
    view_token: str
    edit_token: str
    organiser_token: str
    summary: Summary


class _Fetched(NamedTuple):
    """A list's database row, and its whole document if it has no valid summary."""

    row: _Row
    document: dict[str, Any] | None


class Overview:
    """Reads competitions, and caches their lists' parsed summaries."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # By competition and epoch, and then by list. The largest competition fits too.
        self._cache: Cache[tuple[str, str], dict[str, _CachedList]] = Cache(
            _CACHED_LISTS, lambda known: 1 + len(known)
        )
        self._locks = Locks()

    def open(self, token: str) -> StoredCompetition:
        with self._database.connected() as connection:
            competition_id = authorize_competition(connection, token).id
        # After a restart, all phones ask at once. One request fills the cache for the others.
        with self._locks.of(competition_id):
            stamp, body, holder, known = self._read_consistently(token)
        whole = _assembled(token, stamp, body, holder, known)
        return as_public(whole) if token == stamp.view_token else whole

    def lists_of(self, token: str, player_id: str) -> tuple[PlayedList, ...]:
        """The player's lists, each scored. `StoredCompetition.seats_of` has summaries for free."""
        while True:
            stored = self.open(token)
            seats = [seat for seat in stored.seats_of(player_id) if seat.table.view_token]
            player = stored.player(player_id)
            documents = [found for seat in seats if (found := self._document(seat.table))]
            if len(documents) == len(seats):
                return tuple(
                    PlayedList(
                        series=series,
                        table=table,
                        result=score(read_list(document)),
                        player=table.players.index(player),
                    )
                    for (series, table, _), document in zip(seats, documents, strict=True)
                )

    def _document(self, table: StoredTable) -> dict[str, Any] | None:
        """None if the list has changed since `table` was read."""
        unchanged = (lists.c.view_token == table.view_token, lists.c.revision == table.revision)
        with self._database.reading() as connection:
            list_id = connection.scalar(select(lists.c.id).where(*unchanged))
            return contents.document(connection, list_id) if list_id else None

    def _read_consistently(
        self, token: str
    ) -> tuple[CompetitionStamp, Body, Holder | None, dict[str, _CachedList]]:
        """The competition and all its lists as one transaction saw them."""
        while True:
            with self._database.reading() as connection:
                stamp = authorize_competition(connection, token)
                body, holder = load_body(connection, stamp.id), holder_of(connection, stamp.id)
                query = select(lists.c.id, lists.c.revision)
                now = connection.execute(query.where(lists.c.competition_id == stamp.id)).all()
                cached = self._cache.get((stamp.id, stamp.epoch)) or {}
                known = {
                    list_id: one
                    for list_id, revision in now
                    if (one := cached.get(list_id)) and one.revision == revision
                }
                changed = [list_id for list_id, _ in now if list_id not in known]
                few = len(changed) <= _SUMMARIES_AT_ONCE
                rows = _rows(connection, changed, body.terms.scoring) if few else []
                at_once = few and sum(row.body is None for row in rows) <= _SCORED_AT_ONCE
                fetched = _with_documents(connection, rows) if at_once else []
            if at_once:
                known |= self._summarise(fetched, stamp.epoch)
            else:
                known |= self._read_ahead(changed, body.terms.scoring, stamp.epoch)
            self._cache.put((stamp.id, stamp.epoch), known)
            if at_once:
                return stamp, body, holder, known

    def _read_ahead(
        self, ids: Sequence[str], scoring: Scoring, epoch: str
    ) -> dict[str, _CachedList]:
        """Reads lists for the cache in several short transactions, when one would take too long."""
        known: dict[str, _CachedList] = {}
        for some in batches(ids, _SUMMARIES_AT_ONCE):
            with self._database.connected() as connection:
                rows = _rows(connection, some, scoring)
            known |= {row.id: _cached_list(row, row.body) for row in rows if row.body is not None}
        for some in batches([one for one in ids if one not in known], _SCORED_AT_ONCE):
            with self._database.reading() as connection:
                fetched = _with_documents(connection, _rows(connection, some, scoring))
            known |= self._summarise(fetched, epoch)
        return known

    def _summarise(self, fetched: Sequence[_Fetched], epoch: str) -> dict[str, _CachedList]:
        """Parses the fetched lists' summaries, first computing and storing any that are missing."""
        scored = {
            row.id: summaries.row(
                row.id, row.revision, score(read_list(document)), read_place(row.place)
            )
            for row, document in fetched
            if document is not None
        }
        if scored:
            # Storing is optional: reading must still work when the disk is full.
            with suppress(Unavailable), self._database.writing() as connection:
                summary_cache.put_unless_changed(connection, scored, epoch)
        return {row.id: _cached_list(row, row.body or scored[row.id]["body"]) for row, _ in fetched}


def _rows(connection: Connection, ids: Sequence[str], scoring: Scoring) -> Sequence[_Row]:
    tokens = (lists.c.view_token, lists.c.edit_token, lists.c.organiser_token)
    query = (
        select(lists.c.id, lists.c.revision, lists.c.place, *tokens, summary_table.c.body)
        .outerjoin(summary_table, summary_cache.current(scoring))
        .where(lists.c.id.in_(ids))
    )
    return connection.execute(query).all() if ids else []


def _with_documents(connection: Connection, rows: Sequence[_Row]) -> list[_Fetched]:
    return [
        _Fetched(row, None if row.body else contents.document(connection, row.id)) for row in rows
    ]


def _cached_list(row: _Row, summary: str) -> _CachedList:
    _, revision, stored_place, view_token, edit_token, organiser_token, _ = row
    place = read_place(stored_place)
    return _CachedList(
        revision=revision,
        series=place.series,
        table=place.table,
        players=tuple(map(sys.intern, place.players)),
        view_token=view_token,
        edit_token=edit_token,
        organiser_token=organiser_token,
        summary=summaries.read(summary, place),
    )


def _for_readers(player: Player) -> Player:
    """Without what was ticked at the door."""
    at_the_door = player.paid or player.present_on
    return replace(player, paid=False, present_on=None) if at_the_door else player


def _assembled(
    token: str,
    stamp: CompetitionStamp,
    body: Body,
    holder: Holder | None,
    known: dict[str, _CachedList],
) -> StoredCompetition:
    roster = body.roster if stamp.may_write else tuple(map(_for_readers, body.roster))
    player = {player.id: player for player in roster}.__getitem__
    tables = defaultdict(list)
    for one in known.values():
        tables[one.series].append(
            StoredTable(
                number=one.table,
                players=tuple(map(player, one.players)),
                revision=one.revision,
                view_token=one.view_token,
                edit_token=one.edit_token if stamp.may_write else None,
                organiser_token=one.organiser_token if stamp.may_write else None,
                summary=one.summary,
            )
        )
    return StoredCompetition(
        stamp=stamp,
        edit_token=token if stamp.may_write else None,
        terms=body.terms,
        roster=roster,
        lots=body.lots,
        paid=sum(one.paid for one in body.roster),
        logo_name=body.logo_name,
        holder=holder,
        series=tuple(
            StoredSeries(**vars(one), tables=tuple(sorted(tables[n], key=lambda t: t.number)))
            for n, one in body.series.items()
        ),
    )
