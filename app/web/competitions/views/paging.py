"""A long list in parts, so that a phone that polls it gets only one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    items: Sequence[T]
    number: int
    count: int


def parts(items: Sequence[T], size: int) -> list[Part[T]]:
    """At least one."""
    starts = range(0, len(items) or 1, size)
    return [Part(items[at : at + size], at // size + 1, len(starts)) for at in starts]


def part(items: Sequence[T], size: int, number: int) -> Part[T]:
    """The last one for a number past the end, since a list can shrink while it is watched."""
    return parts(items, size)[:number][-1]
