"""What was worked out for a state of a list, kept for the next request."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from app.cache import Cache
from app.store.access import Stamp

T = TypeVar("T")


class StampCache(Generic[T]):
    """Holds each list's latest value, for readers and writers alike, up to a total size.

    A value is found only by the stamp that the database has just given, so other processes that
    write to the same database never make it stale.
    """

    def __init__(self, capacity: int, size: Callable[[T], int]) -> None:
        self._latest: Cache[str, tuple[Stamp, T]] = Cache(capacity, lambda it: size(it[1]))

    def get(self, stamp: Stamp) -> T | None:
        latest = self._latest.get(stamp.list_id)
        return latest[1] if latest and latest[0] == _for_any_link(stamp) else None

    def put(self, stamp: Stamp, value: T) -> T:
        self._latest.put(stamp.list_id, (_for_any_link(stamp), value))
        return value


def _for_any_link(stamp: Stamp) -> Stamp:
    return replace(
        stamp,
        may_write=False,
        organiser=False,
        standings_token=None,
        table_token=None,
        successor=None,
    )
