"""Lists and competitions in the database: what was played, with one transaction for each write."""

from app import old_names
from app.store.access import CompetitionStamp, Stamp
from app.store.changes import Change
from app.store.competitions import Competitions
from app.store.competitions.stored import (
    Day,
    PlayedList,
    Seat,
    StoredCompetition,
    StoredSeries,
    StoredTable,
)
from app.store.errors import (
    Closed,
    Conflict,
    NoChange,
    NoCompetition,
    NoDeal,
    NoList,
    NotInCompetition,
    ReadOnly,
    StoreError,
    Unavailable,
)
from app.store.lists.stored import StoredList
from app.store.place import Place
from app.store.store import Store

__all__ = [
    "Change",
    "Closed",
    "CompetitionStamp",
    "Competitions",
    "Conflict",
    "Day",
    "NoChange",
    "NoCompetition",
    "NoDeal",
    "NoList",
    "NotInCompetition",
    "Place",
    "PlayedList",
    "ReadOnly",
    "Seat",
    "Stamp",
    "Store",
    "StoreError",
    "StoredCompetition",
    "StoredList",
    "StoredSeries",
    "StoredTable",
    "Unavailable",
]

old_names.serve_in(__name__)
