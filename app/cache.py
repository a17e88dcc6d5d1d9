"""The one kind of cache in memory. docs/architecture.md has a table of them."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Holds values up to a total size, and drops the one that was used longest ago.

    Any thread may use it. Each value counts 1 unless `size` measures it, and one that is larger
    than `capacity` is kept alone. With `seconds`, a value is dropped that long after it was put.
    """

    def __init__(
        self, capacity: int, size: Callable[[V], int] = lambda _: 1, *, seconds: float | None = None
    ) -> None:
        def fitting(value: V) -> int:
            return min(size(value), capacity)

        self._lock = threading.Lock()
        self._values: LRUCache[K, V] | TTLCache[K, V] = (
            LRUCache(capacity, fitting)
            if seconds is None
            else TTLCache(capacity, seconds, getsizeof=fitting)
        )

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: K, value: V) -> V:
        """Returns `value`, so that a caller can write `cache.get(key) or cache.put(key, …)`."""
        with self._lock:
            self._values[key] = value
        return value


class Locks:
    """A lock for each key, so that one request fills a cache while the others wait for it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._in_use: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def of(self, key: str) -> threading.Lock:
        with self._lock:
            return self._in_use.setdefault(key, threading.Lock())
