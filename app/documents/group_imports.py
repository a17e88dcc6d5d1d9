"""What a group keeps of an import of evenings: enough to take it back. Stored as JSON."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pydantic import NaiveDatetime, TypeAdapter

from app.rules.competition import Player


@dataclass(frozen=True, kw_only=True)
class Replaced:
    """A list or a typed evening that had to make way."""

    id: str
    date: datetime.date
    people: tuple[Player, ...]
    """The roster entries of its players, as they were then."""
    totals: dict[str, int] | None = None
    """A typed evening's, by the ids of `people`."""
    list: dict[str, Any] | None = None
    """A list's document."""
    placeholders: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Added:
    """A list or a typed evening as it was stored, so that a later change shows."""

    id: str
    date: datetime.date
    totals: dict[str, int]
    """By roster entry. A list's are by the plain scoring."""
    played: int | None = None
    """A list's deals."""
    whole_year: bool = False
    replaced: tuple[Replaced, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Import:
    id: str
    at: NaiveDatetime
    """In UTC."""
    files: tuple[str, ...]
    added: tuple[Added, ...]
    names: dict[str, str]
    """For each name of the files, in lower case: the id of its roster entry."""
    enrolled: tuple[str, ...] = ()
    """The ids of the roster entries that it made."""
    former_guests: tuple[str, ...] = ()
    """The ids of the guests whom it made members, or further names of someone."""

    @property
    def dates(self) -> list[datetime.date]:
        return sorted({one.date for one in self.added})


IMPORT = TypeAdapter(Import)


def with_other_ids(record: Import, other: Callable[[str], str]) -> Import:
    """For another server: `other` gives the new id of each list and typed evening."""
    added = (
        replace(
            one,
            id=other(one.id),
            replaced=tuple(replace(old, id=other(old.id)) for old in one.replaced),
        )
        for one in record.added
    )
    return replace(record, added=tuple(added))
