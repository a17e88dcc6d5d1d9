"""JSON to `rules` values. Only shapes and types are checked here; Skat is checked by `score`."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Discriminator, Field, Tag, TypeAdapter, ValidationError
from pydantic_core import to_json

from app.documents.refusals import refusal
from app.rules import Deal, GameDeal, PassedDeal, RamschDeal, SkatList, ValueDeal
from app.rules.lists import MAX_DEALS

T = TypeVar("T")

# A dataclass without a configuration of its own takes that of the type around it.
STRICT = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


def _kind(deal: object) -> str:
    return str(deal.get("kind", "game") if isinstance(deal, dict) else getattr(deal, "kind", "game"))


AnyDeal = Annotated[
    Annotated[GameDeal, Tag("game")]
    | Annotated[PassedDeal, Tag("passed")]
    | Annotated[RamschDeal, Tag("ramsch")]
    | Annotated[ValueDeal, Tag("value")],
    Discriminator(_kind),
]


@dataclass(frozen=True, kw_only=True)
class ListDocument(SkatList):
    """A list, as the API, export and import, and browser storage all have it."""

    __pydantic_config__ = STRICT

    deals: Annotated[tuple[AnyDeal, ...], Field(max_length=MAX_DEALS, fail_fast=True)] = ()


LIST: TypeAdapter[ListDocument] = TypeAdapter(ListDocument)
DEAL: TypeAdapter[Deal] = TypeAdapter(AnyDeal, config=STRICT)

Json = bytes | str | dict[str, Any]


def read(adapter: TypeAdapter[T], source: Json) -> T:
    """Read JSON text, or what it was parsed to. Raises RuleError or its kind UnreadableJsonError."""
    try:
        return adapter.validate_json(to_json(source) if isinstance(source, dict) else source)
    except ValidationError as error:
        raise refusal(error) from None


def read_list(source: Json) -> SkatList:
    document = read(LIST, source)
    return SkatList(**{field.name: getattr(document, field.name) for field in fields(SkatList)})


def read_deal(source: Json) -> Deal:
    return read(DEAL, source)
