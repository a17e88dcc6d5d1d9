"""The API's models for a stored list. The list document and the result are in `app.documents`."""

import datetime

from pydantic import Field

from app.documents.from_json import ListDocument
from app.documents.to_json import ResultDocument
from app.rules import HouseRules, Scoring
from app.rules.clock import Clock
from app.rules.recount import COUNTED, Counted
from app.store import Change
from app.web.common.api.models import Absent, Shape


class ListLinks(Shape):
    """Absolute URLs. Only a writing link is told `edit` and `api`."""

    edit: str | Absent = None
    api: str | Absent = None
    view: str
    view_api: str
    embed: str
    pdf: str
    csv: str
    xlsx: str
    standings: str | Absent = None
    """For a writer at a competition's table: the competition's `view`."""
    group: str | Absent = None
    """For a writer of a group's list: the group's `view`."""
    table_edit: str | Absent = None
    """For the organiser, whose `edit` is his alone: the one to give to the table."""
    next: str | Absent = None
    """While a successor is offered: its `edit` for a writer, and else its `view`."""
    next_api: str | Absent = None
    """The same for its `api` or `view_api`."""


class ListPlace(Shape):
    """Where a list stands in a competition."""

    title: str
    series: int
    table: int
    closed: bool
    length: int
    """How many deals the table is to play."""
    organiser: bool
    """Whether this link is the organiser's, which writes in a closed series too."""
    clock: Clock | Absent = None
    """The series'."""


class State(Shape):
    """A stored list. Only a writing link is told `id`, `epoch` and `changes`."""

    links: ListLinks
    revision: int
    """Rises with each change to the list."""
    versions: dict[str, int]
    """For each deal's id, a number that rises with each correction."""
    list: ListDocument
    result: ResultDocument
    competition: ListPlace | Absent = None
    id: str | Absent = None
    """Stays the same when a link is replaced."""
    epoch: str | Absent = None
    """Changes when the server is restored from a backup."""
    changes: tuple[Change, ...] | Absent = None
    """The last 50 entries of the log, oldest first."""


class Log(Shape):
    changes: tuple[Change, ...]
    """Oldest first."""
    earlier: bool | Absent = None
    """Only for a part: whether the log goes further back."""
    undone: tuple[str, ...] | Absent = None
    """Only for a part: the ids of its changes that have been taken back."""


class HeadPatch(Shape):
    """The keys to change. Null clears `date`, `table`, `length` and `agreed_length`."""

    title: str | Absent = None
    date: datetime.date | None = None
    players: tuple[str, ...] | Absent = None
    """All names in their order: renamed or added to, but never fewer."""
    table: tuple[int, ...] | None = None
    scoring: Scoring | Absent = None
    length: int | None = None
    agreed_length: int | None = None
    rules: HouseRules | Absent = None
    """A rule that is left out stays as it is."""


class Recount(Shape):
    start: str = Field(alias="from")
    """The id of the first deal to recount."""
    what: tuple[Counted, ...] = COUNTED
