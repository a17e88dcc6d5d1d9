"""The state of a competition that all its readers share.

In a full hall some table saves a deal many times a second, and a thousand phones poll. Working
out the standings for each of them would leave no time for the saves.
"""

import datetime
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from flask import request

from app.cache import Cache
from app.store import CompetitionStamp, StoredCompetition
from app.web.common.context import store
from app.web.common.polls import hold_for
from app.web.competitions.views.ranking import Ranking, ranking_of

ARRIVED = "skatliste.arrived"
"""The key in the WSGI environ for the `time.monotonic()` at which the request arrived."""

_LARGE_FROM_LISTS = 100
_RECHECK_SECONDS = 0.5
_CACHED_LISTS = 5000


@dataclass(kw_only=True)
class Snapshot:
    taken: float = -inf
    """The `time.monotonic()` of reading it. It includes every save from before then."""
    checked: float
    """When its link was last known to be valid."""
    stored: StoredCompetition
    _rankings: dict[datetime.date | None, Ranking] = field(default_factory=dict)

    @cached_property
    def lists(self) -> int:
        return sum(len(series.tables) for series in self.stored.series)

    def ranking(self, date: datetime.date | None) -> Ranking:
        """The standings of one date, or of all dates for None."""
        ranking = self._rankings.get(date) or ranking_of(self.stored, date)
        if ranking.series:
            self._rankings[date] = ranking
        return ranking


# By token, so the public's and the full link's never mix.
_snapshots: Cache[str, Snapshot] = Cache(_CACHED_LISTS, lambda cached: cached.lists + 10)
_locks = [threading.Lock() for _ in range(32)]


def shown_stamp(token: str, read: Callable[[str], CompetitionStamp]) -> CompetitionStamp:
    """The stamp to answer with. For a large competition it may be the cached snapshot's.

    Reading a stamp visits every list, so only two polls a second of a large competition do it. The
    others may miss the changes in between, even that their link was replaced. A held request among
    them is therefore run again when the next read is due.
    """
    if not request.if_none_match:
        return hold_for(_as_of_arrival(read(token)))
    cached = _snapshots.get(token)
    if not (cached and cached.lists >= _LARGE_FROM_LISTS):
        return hold_for(read(token))
    now = time.monotonic()
    if now - cached.checked < _RECHECK_SECONDS:
        return hold_for(cached.stored.stamp, cached.checked + _RECHECK_SECONDS - now)
    stamp = read(token)
    cached.checked = now
    being_renewed = _cached_snapshot(stamp) and _lock_of(stamp).locked()
    return hold_for(cached.stored.stamp, _RECHECK_SECONDS) if being_renewed else hold_for(stamp)


def snapshot(stamp: CompetitionStamp) -> Snapshot:
    """A snapshot at least as new as a reading link's `stamp`, from the cache if possible."""

    def new_enough() -> Snapshot | None:
        cached = _cached_snapshot(stamp)
        return (
            cached
            if cached and cached.stored.stamp.list_revisions >= stamp.list_revisions
            else None
        )

    if cached := new_enough():
        return cached
    with _lock_of(stamp):
        now = time.monotonic()
        cached = new_enough() or Snapshot(
            taken=now, checked=now, stored=store().competitions.open(stamp.reading_token)
        )
        return _snapshots.put(stamp.reading_token, cached)


def _as_of_arrival(stamp: CompetitionStamp) -> CompetitionStamp:
    """The cached snapshot's stamp if it was taken after the request arrived, and else `stamp`.

    So requests that waited in the queue together share one snapshot.
    """
    cached = _cached_snapshot(stamp)
    return (
        cached.stored.stamp
        if cached and cached.taken > request.environ.get(ARRIVED, inf)
        else stamp
    )


def _cached_snapshot(stamp: CompetitionStamp) -> Snapshot | None:
    """The cached snapshot, if nothing but saves at the tables separates it from `stamp`."""
    cached = _snapshots.get(stamp.reading_token)
    if cached and replace(cached.stored.stamp, list_revisions=stamp.list_revisions) == stamp:
        return cached
    return None


def _lock_of(stamp: CompetitionStamp) -> threading.Lock:
    return _locks[hash(stamp.reading_token) % len(_locks)]
