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
"""The key under which our server gives a request's `time.monotonic()` of arrival."""

_LARGE_FROM_LISTS = 100
_HELD_SECONDS = 0.5
_CACHED_LISTS = 5000


@dataclass(kw_only=True)
class Snapshot:
    taken: float = -inf
    """It holds every save from before this time."""
    checked: float
    """When its link was last known to be valid."""
    stored: StoredCompetition
    _rankings: dict[datetime.date | None, Ranking] = field(default_factory=dict)

    @cached_property
    def lists(self) -> int:
        return sum(len(series.tables) for series in self.stored.series)

    def ranking(self, date: datetime.date | None) -> Ranking:
        """Of one date, or for None of all."""
        ranking = self._rankings.get(date) or ranking_of(self.stored, date)
        if ranking.series:
            self._rankings[date] = ranking
        return ranking


_snapshots: Cache[str, Snapshot] = Cache(_CACHED_LISTS, lambda held: held.lists + 10)
_taking = [threading.Lock() for _ in range(32)]


def shown_stamp(token: str, read: Callable[[str], CompetitionStamp]) -> CompetitionStamp:
    """Of all polls of a large competition, two a second read the stamp, which visits every list.

    The others may miss the changes in between, the replacing of their link included. So a held
    request among them is asked again when the next stamp is due.
    """
    if not request.if_none_match:
        return hold_for(_as_of_arrival(read(token)))
    held = _snapshots.get(token)
    if not (held and held.lists >= _LARGE_FROM_LISTS):
        return hold_for(read(token))
    now = time.monotonic()
    if now - held.checked < _HELD_SECONDS:
        return hold_for(held.stored.stamp, held.checked + _HELD_SECONDS - now)
    stamp = read(token)
    held.checked = now
    being_renewed = _held(stamp) and _lock_of(stamp).locked()
    return hold_for(held.stored.stamp, _HELD_SECONDS) if being_renewed else hold_for(stamp)


def snapshot(stamp: CompetitionStamp) -> Snapshot:
    """At least as new as a reading link's `stamp`."""

    def enough() -> Snapshot | None:
        held = _held(stamp)
        return held if held and held.stored.stamp.list_revisions >= stamp.list_revisions else None

    if held := enough():
        return held
    with _lock_of(stamp):
        now = time.monotonic()
        held = enough() or Snapshot(
            taken=now, checked=now, stored=store().competitions.open(stamp.view_token)
        )
        return _snapshots.put(stamp.view_token, held)


def _as_of_arrival(stamp: CompetitionStamp) -> CompetitionStamp:
    """Requests that queued for their turn share a snapshot that was taken while they waited."""
    held = _held(stamp)
    return held.stored.stamp if held and held.taken > request.environ.get(ARRIVED, inf) else stamp


def _held(stamp: CompetitionStamp) -> Snapshot | None:
    """One that differs from `stamp` in nothing but the tables' own saves."""
    held = _snapshots.get(stamp.view_token)
    if held and replace(held.stored.stamp, list_revisions=stamp.list_revisions) == stamp:
        return held
    return None


def _lock_of(stamp: CompetitionStamp) -> threading.Lock:
    return _taking[hash(stamp.view_token) % len(_taking)]
