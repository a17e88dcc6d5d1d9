"""JSON to `rules` values. Only shapes and types are checked here; Skat is checked by `score`."""

import datetime
import re
from codecs import BOM_UTF8
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    ValidationError,
)
from pydantic_core import PydanticKnownError, from_json, to_json

from app.documents.refusals import refusal, too_long, unreadable
from app.rules import (
    Deal,
    GameDeal,
    PassedDeal,
    PointsDeal,
    RamschDeal,
    SkatList,
    Totals,
    ValueDeal,
)
from app.rules.lists import MAX_DEALS

T = TypeVar("T")

# Array items and object keys in a whole document. A deal with every field has about 30.
_MOST_ITEMS = 50 * MAX_DEALS

# A dataclass without a configuration of its own takes that of the type around it.
STRICT = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


@dataclass(frozen=True, kw_only=True)
class Document:
    __pydantic_config__ = STRICT


def _date(text: object) -> datetime.date:
    """Pydantic alone would read "0" as a time in seconds."""
    if isinstance(text, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    raise PydanticKnownError("date_type")


IsoDate = Annotated[datetime.date, BeforeValidator(_date)]


def _kind(deal: object) -> str:
    return str(
        deal.get("kind", "game") if isinstance(deal, dict) else getattr(deal, "kind", "game")
    )


AnyDeal = Annotated[
    Annotated[GameDeal, Tag("game")]
    | Annotated[PassedDeal, Tag("passed")]
    | Annotated[RamschDeal, Tag("ramsch")]
    | Annotated[ValueDeal, Tag("value")]
    | Annotated[PointsDeal, Tag("points")],
    Discriminator(_kind),
]


@dataclass(frozen=True, kw_only=True)
class ListDocument(SkatList):
    """A list, as the API, export and import, and browser storage all have it."""

    __pydantic_config__ = STRICT

    date: IsoDate | None = None
    deals: Annotated[tuple[AnyDeal, ...], Field(max_length=MAX_DEALS, fail_fast=True)] = ()
    totals: Annotated[tuple[Totals, ...], Field(fail_fast=True)] | None = None
    """In place of `deals`, for a list kept on paper: one for each player."""


LIST: TypeAdapter[ListDocument] = TypeAdapter(ListDocument)
DEAL: TypeAdapter[Deal] = TypeAdapter(AnyDeal, config=STRICT)

Json = bytes | str | dict[str, Any]


def read(adapter: TypeAdapter[T], source: Json) -> T:
    """Parses and validates JSON text, or a dict. Raises RuleError, such as UnreadableJsonError."""
    try:
        encoded = source.encode() if isinstance(source, str) else source
        text = to_json(encoded) if isinstance(encoded, dict) else encoded.removeprefix(BOM_UTF8)
        parsed = from_json(text)
    except ValueError:
        raise unreadable() from None
    _checked_size(parsed, (), _MOST_ITEMS)
    try:
        # Serialised again, since the original text may repeat a key any number of times.
        return adapter.validate_json(to_json(parsed))
    except ValidationError as error:
        raise refusal(error) from None


def _checked_size(value: object, path: tuple[int | str, ...], room: int) -> int:
    """Refuses a value with more than `room` items, and returns how many more are allowed.

    This comes before pydantic, which would take seconds to report a million invalid items.
    """
    if not isinstance(value, list | dict):
        return room
    if len(value) > MAX_DEALS:
        raise too_long(path, MAX_DEALS)
    if (room := room - len(value)) < 0:
        raise too_long((), _MOST_ITEMS)
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, list | dict):
            room = _checked_size(item, (*path, step), room)
    return room


def read_list(source: Json) -> SkatList:
    document = read(LIST, source)
    return SkatList(**{field.name: getattr(document, field.name) for field in fields(SkatList)})


def read_deal(source: Json) -> Deal:
    return read(DEAL, source)
