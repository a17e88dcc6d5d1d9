"""Lists in the database: what was played, never a sum, and one transaction for each change."""

from app.store.access import Stamp
from app.store.changes import Change
from app.store.errors import (
    Conflict,
    NoChange,
    NoDeal,
    NoList,
    ReadOnly,
    StoreError,
    Unavailable,
)
from app.store.store import Store
from app.store.stored import StoredList

__all__ = [
    "Change",
    "Conflict",
    "NoChange",
    "NoDeal",
    "NoList",
    "ReadOnly",
    "Stamp",
    "Store",
    "StoreError",
    "StoredList",
    "Unavailable",
]
