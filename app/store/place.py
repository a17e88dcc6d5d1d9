"""Where a list stands in a competition."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True, slots=True)
class Place:
    """Kept in the list's own row, so that a table's save need not lock the competition."""

    title: str
    """The competition's."""
    series: int
    table: int
    closed: bool
    length: int
    """How many deals the table is to play."""
    players: tuple[str, ...]
    """The roster's id for each of the list's players."""


def read_place(stored: dict[str, Any]) -> Place:
    return Place(**{**stored, "players": tuple(stored["players"])})
