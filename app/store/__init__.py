"""Lists, competitions and groups in the database, with one transaction for each write."""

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
    NoGroup,
    NoList,
    NotInCompetition,
    NotInGroup,
    ReadOnly,
    StoreError,
    Unavailable,
)
from app.store.groups import Groups
from app.store.groups.access import GroupStamp
from app.store.groups.stored import StoredGroup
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
    "GroupStamp",
    "Groups",
    "NoChange",
    "NoCompetition",
    "NoDeal",
    "NoGroup",
    "NoList",
    "NotInCompetition",
    "NotInGroup",
    "Place",
    "PlayedList",
    "ReadOnly",
    "Seat",
    "Stamp",
    "Store",
    "StoreError",
    "StoredCompetition",
    "StoredGroup",
    "StoredList",
    "StoredSeries",
    "StoredTable",
    "Unavailable",
]

old_names.serve_in(__name__)
