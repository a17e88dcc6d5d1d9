"""A cache for values that are computed from one state of a list."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from app.cache import Cache
from app.store.access import Stamp

T = TypeVar("T")


class StampCache(Generic[T]):
    """Caches each list's latest value, shared by all its links, up to a total size.

    A value is found only by the stamp just read from the database, so a write by another process
    never makes it stale.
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
        group_token=None,
    )
