"""Reading a whole competition, and scoring only the lists that have changed."""

import threading
from collections import defaultdict
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cachetools import LRUCache
from sqlalchemy import Connection, select

from app.documents import read_list
from app.rules import Result, score
from app.rules.standings import lines
from app.store import contents
from app.store.access import CompetitionStamp, authorize_competition
from app.store.competition_body import load_body
from app.store.database import Database
from app.store.place import Place, read_place
from app.store.stored_competition import StoredCompetition, StoredSeries, StoredTable, Summary
from app.store.tables import lists

_CACHED_LISTS = 10_000

# A list's id, its revision, and the epoch.
_State = tuple[str, int, str]


@dataclass(frozen=True, kw_only=True)
class PlayedList:
    """One list that a player sat at."""

    series: StoredSeries
    table: StoredTable
    result: Result
    player: int
    """His index in that list."""


class Overview:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._summaries: LRUCache[str, tuple[_State, Summary]] = LRUCache(_CACHED_LISTS)
        self._turns: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def open(self, token: str) -> StoredCompetition:
        known = self._summarise_ahead(token)
        with self._database.reading() as connection:
            stamp = authorize_competition(connection, token)
            return self._assemble(connection, token, stamp, known)

    def lists_of(self, token: str, player_id: str) -> tuple[PlayedList, ...]:
        known = self._summarise_ahead(token)
        with self._database.reading() as connection:
            stamp = authorize_competition(connection, token)
            stored = self._assemble(connection, token, stamp, known)
            player = stored.player(player_id)
            found = []
            for series in stored.series:
                for table in series.tables:
                    if any(line.player == player_id for line in table.summary.lines):
                        query = select(lists.c.id).where(lists.c.view_token == table.view_token)
                        list_id = connection.execute(query).scalar_one()
                        found.append((series, table, contents.document(connection, list_id)))
        return tuple(
            PlayedList(
                series=s, table=t, result=score(read_list(d)), player=t.players.index(player)
            )
            for s, t, d in found
        )

    def _summarise_ahead(self, token: str) -> dict[_State, Summary]:
        """Scores outside of any transaction: in SQLite, a long read would hold up every save."""
        with self._database.connected() as connection:
            stamp = authorize_competition(connection, token)
        with self._lock:
            turn = self._turns.setdefault(stamp.id, threading.Lock())
        # After a start, every phone asks at once. One request scores, and the others find it done.
        with turn:
            return self._summaries_of(stamp)

    def _summaries_of(self, stamp: CompetitionStamp) -> dict[_State, Summary]:
        with self._database.connected() as connection:
            query = select(lists.c.id, lists.c.revision).where(lists.c.competition_id == stamp.id)
            states = [(row.id, row.revision, stamp.epoch) for row in connection.execute(query)]
        with self._lock:
            known = dict(filter(None, (self._summaries.get(state[0]) for state in states)))
        for list_id, _, _ in (state for state in states if state not in known):
            with self._database.reading() as connection:
                query = select(lists.c.revision, lists.c.place).where(lists.c.id == list_id)
                row = connection.execute(query).first()
                if row is None:
                    continue
                document = contents.document(connection, list_id)
            state = (list_id, row.revision, stamp.epoch)
            known[state] = _summary(score(read_list(document)), read_place(row.place))
            with self._lock:
                self._summaries[list_id] = (state, known[state])
        return known

    def _assemble(
        self,
        connection: Connection,
        token: str,
        stamp: CompetitionStamp,
        known: dict[_State, Summary],
    ) -> StoredCompetition:
        body = load_body(connection, stamp.id)
        players = {player.id: player for player in body.roster}
        tokens = (lists.c.view_token, lists.c.edit_token, lists.c.organiser_token)
        query = select(lists.c.id, lists.c.revision, lists.c.place, *tokens)
        rows = connection.execute(query.where(lists.c.competition_id == stamp.id)).all()
        tables = defaultdict(list)
        for list_id, revision, stored_place, view_token, edit_token, organiser_token in rows:
            place = read_place(stored_place)
            summary = known.get((list_id, revision, stamp.epoch)) or _summary(
                score(read_list(contents.document(connection, list_id))), place
            )
            tables[place.series].append(
                StoredTable(
                    number=place.table,
                    players=tuple(players[player] for player in place.players),
                    revision=revision,
                    view_token=view_token,
                    edit_token=edit_token if stamp.may_write else None,
                    organiser_token=organiser_token if stamp.may_write else None,
                    summary=summary,
                )
            )
        return StoredCompetition(
            stamp=stamp,
            edit_token=token if stamp.may_write else None,
            terms=body.terms,
            roster=body.roster,
            series=tuple(
                StoredSeries(**vars(one), tables=tuple(sorted(tables[n], key=lambda t: t.number)))
                for n, one in body.series.items()
            ),
        )


def _summary(result: Result, place: Place) -> Summary:
    paper = result.list.totals is not None
    return Summary(
        seated=tuple(place.players[index] for index in result.list.seated),
        played=result.played,
        length=result.list.length,
        finished=result.finished,
        paper=paper,
        started=paper or bool(result.rows),
        lines=lines(result, place.players, closed=place.closed),
    )
