"""A whole group as one JSON file. Only shapes and types are checked here.

It holds no token and no id of the server that wrote it. docs/groups.md describes the format.
"""

import datetime
from codecs import BOM_UTF8
from dataclasses import dataclass
from typing import Any

from pydantic import Base64Bytes, NaiveDatetime, TypeAdapter, ValidationError
from pydantic_core import from_json

from app.documents.group_imports import Import
from app.documents.refusals import refusal, unreadable
from app.language import phrase
from app.rules import RuleError
from app.rules.groups.cash import Kind

KIND, FORMAT = "skatliste-runde", 1


@dataclass(frozen=True, kw_only=True)
class FiledList:
    key: str
    """Names it within the file."""
    adopted: bool
    created_at: NaiveDatetime
    changed_at: NaiveDatetime
    list: dict[str, Any]
    """The list document."""
    placeholders: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class FiledTable:
    place: dict[str, Any]
    list: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class FiledCompetition:
    key: str
    adopted: bool
    created_at: NaiveDatetime
    competition: dict[str, Any]
    """Its terms, roster and series."""
    logo: Base64Bytes | None
    tables: list[FiledTable]


@dataclass(frozen=True, kw_only=True)
class FiledResult:
    date: datetime.date
    totals: dict[str, int]
    key: str | None = None
    """Only for one that an import has added."""


@dataclass(frozen=True, kw_only=True)
class FiledBooking:
    """Its number is its position in the file, from 1."""

    kind: Kind
    cents: int
    date: datetime.date
    member: str | None
    to: str | None
    note: str
    evening: datetime.date | None
    batch: int
    cancelled: datetime.date | None
    adoption: str | None
    """The key of the list or competition whose adoption booked it."""


@dataclass(frozen=True, kw_only=True)
class GroupFile:
    group: dict[str, Any]
    """Its terms and roster."""
    logo: Base64Bytes | None
    results: list[FiledResult]
    bookings: list[FiledBooking]
    competitions: list[FiledCompetition]
    lists: list[FiledList]
    imports: tuple[Import, ...] = ()
    """With keys in place of the ids of lists and results."""


def read_group_file(text: bytes) -> GroupFile:
    """Takes a file of any size, so it is for the operator and not for a request."""
    try:
        parsed = from_json(text.removeprefix(BOM_UTF8))
    except ValueError:
        raise unreadable() from None
    if not isinstance(parsed, dict) or parsed.get("kind") != KIND:
        raise RuleError(None, phrase("Das ist keine Datei einer Runde."))
    if parsed.get("format") != FORMAT:
        raise RuleError(
            "format", phrase("Die Datei stammt aus einer neueren Version von Skatliste.")
        )
    try:
        return TypeAdapter(GroupFile).validate_python(parsed)
    except ValidationError as error:
        raise refusal(error) from None
