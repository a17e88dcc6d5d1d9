"""What an organiser sends, as JSON. Only shapes and types are checked here."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from app.documents.from_json import AnyDeal, Document, IsoDate, Json, read
from app.documents.to_json import plain
from app.rules import Totals
from app.rules.competition import PRIZE_TERMS, SCALE_TERMS, Terms
from app.rules.lots import LotKind


@dataclass(frozen=True, kw_only=True)
class TermsDocument(Terms, Document):
    """What holds for the whole competition."""


@dataclass(frozen=True, kw_only=True)
class NewCompetition(TermsDocument):
    players: tuple[str, ...]
    """At most 1000 different names."""


@dataclass(frozen=True, kw_only=True)
class Newcomers(Document):
    players: tuple[str, ...]
    guest: bool = False


@dataclass(frozen=True, kw_only=True)
class PlayerChange(Document):
    """What is left out stays as it is. Null clears `number` and all that follows it."""

    name: str | None = None
    guest: bool | None = None
    left: bool | None = None
    number: int | None = None
    club: str | None = None
    team: str | None = None
    tandem: str | None = None
    categories: Annotated[tuple[str, ...], Field(fail_fast=True)] | None = None
    paid: bool | None = None
    present_on: IsoDate | None = None


@dataclass(frozen=True, kw_only=True)
class AdjustmentDocument(Document):
    """A penalty, or what a player carries in."""

    points: int = 0
    series: int = 0
    """They count for the minimums and in the divisor only."""
    dates: int | None = None
    """On how many dates those series were played. Default: one for each."""
    reason: str


@dataclass(frozen=True, kw_only=True)
class LotDraw(Document):
    """A tie to decide by lot."""

    kind: LotKind = "place"
    series: int | None = None
    """For the kind `series`, as in a prize."""
    among: Annotated[tuple[str, ...], Field(fail_fast=True)]
    """The ids of all who share the rank."""
    drawn: bool = False
    """Whether the lot was drawn in the hall, and `among` has its order."""


@dataclass(frozen=True, kw_only=True)
class SeriesPlan(Document):
    """How to seat a series. Players are given by name or id."""

    seating: Literal["draw", "standing", "season", "hand"] = "draw"
    date: IsoDate | None = None
    """Default: today, or the date that the series has."""
    players: tuple[str, ...] | None = None
    """Those present. Default: all who have not left, or those whom the series has."""
    tables: Annotated[tuple[tuple[str, ...], ...], Field(fail_fast=True)] | None = None
    """For seating by hand: each table's players, clockwise from the first dealer."""


@dataclass(frozen=True, kw_only=True)
class ClockChange(Document):
    """Starts a series' clock, or changes it. What is left out stays as it is."""

    minutes: int | None = None
    """The whole playing time, 1 to 600. A new clock needs it."""
    running: bool | None = None
    """False pauses it. A new clock runs."""


@dataclass(frozen=True, kw_only=True)
class SeriesChange(Document):
    """What is left out stays as it is."""

    closed: bool | None = None
    date: IsoDate | None = None
    clock: ClockChange | None = None
    """Null removes the clock."""


@dataclass(frozen=True, kw_only=True)
class MoveDocument(Document):
    """A departure, an arrival or a substitution, after so many deals."""

    after: int
    leaves: str | None = None
    joins: str | None = None


@dataclass(frozen=True, kw_only=True)
class TableMoves(Document):
    moves: tuple[MoveDocument, ...]
    """In the order of the evening, with the players' ids."""


@dataclass(frozen=True, kw_only=True)
class SeatChange(Document):
    """Who leaves the table, who joins it, or both; by name or id."""

    leaves: str | None = None
    joins: str | None = None
    played: bool | None = None
    """Whether the table has begun to play. Without `after`, `leaves` needs it while the list has
    no row."""
    after: int | None = None
    """After how many deals. Default: from now on, and no row changes."""
    instead_of: MoveDocument | None = None
    """The move that this one replaces. Given alone, that move is removed."""


@dataclass(frozen=True, kw_only=True)
class PaperTotals(Document):
    totals: Annotated[tuple[Totals, ...], Field(fail_fast=True)]
    """In the order of the list's players."""
    length: int | None = None
    """How many deals were played. Default: as the list has it."""


@dataclass(frozen=True, kw_only=True)
class PaperRows(Document):
    deals: Annotated[tuple[AnyDeal, ...], Field(fail_fast=True)]
    length: int | None = None
    """After how many deals the list ends. Default: as the list has it."""


_TERMS = TypeAdapter(TermsDocument)
DESK_TERMS = ("minimum_divisor", "drop_worst_from", "minimum_dates", "team_ranking", *PRIZE_TERMS)
# Left out while they have their default, so that programs for earlier releases get what they know.
_OPTIONAL_TERMS = ("club", "public", *DESK_TERMS)


def terms_of(document: Terms) -> Terms:
    """Only the fields of `Terms`, from a document that may have more."""
    return Terms(**{field.name: getattr(document, field.name) for field in fields(Terms)})


def terms_json(terms: Terms) -> dict[str, Any]:
    always = {key: value for key, value in plain(terms).items() if key not in _OPTIONAL_TERMS}
    return always | {
        k: v for k, v in plain(terms, sparse=True).items() if k in _OPTIONAL_TERMS and v
    }


def read_terms(source: Json) -> Terms:
    return terms_of(read(_TERMS, source))


def patched_terms(terms: Terms, patch: dict[str, Any]) -> Terms:
    """The terms with the patch's keys, and single keys of its `rules` and `public`, replaced.

    A scale of either kind replaces one of the other.
    """
    old = plain(terms)
    if any(map(patch.get, SCALE_TERMS)):
        old |= {name: [] for name in SCALE_TERMS}
    merged = old | patch
    for key in ("rules", "public"):
        if isinstance(merged[key], dict):
            merged[key] = old[key] | merged[key]
    return read_terms(merged)
