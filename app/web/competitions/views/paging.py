"""Pagination, so that a phone that polls long standings fetches only one part of them."""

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
    """Splits `items` into parts of `size`. Even no items make one part."""
    starts = range(0, len(items) or 1, size)
    return [Part(items[at : at + size], at // size + 1, len(starts)) for at in starts]


def whole(items: Sequence[T]) -> Part[T]:
    """All items on one page."""
    return Part(items, 1, 1)


def part(items: Sequence[T], size: int, number: int) -> Part[T]:
    """The part `number`, from 1. Past the end it is the last, since `items` can shrink."""
    return parts(items, size)[:number][-1]
