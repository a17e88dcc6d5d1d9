"""What a group's writer sends, as JSON. Only shapes and types are checked here."""

from dataclasses import dataclass, fields
from typing import Any

from pydantic import TypeAdapter

from app.documents.from_json import STRICT, IsoDate, Json, read
from app.documents.to_json import plain
from app.rules.groups.cash import Kind
from app.rules.groups.terms import GroupTerms


@dataclass(frozen=True, kw_only=True)
class _Document:
    __pydantic_config__ = STRICT


@dataclass(frozen=True, kw_only=True)
class GroupTermsDocument(GroupTerms, _Document):
    """What holds for the whole group."""


@dataclass(frozen=True, kw_only=True)
class NewGroup(GroupTermsDocument):
    members: tuple[str, ...]
    """At most 1000 different names."""


@dataclass(frozen=True, kw_only=True)
class NewMembers(_Document):
    members: tuple[str, ...]
    guest: bool = False


@dataclass(frozen=True, kw_only=True)
class MemberMerge(_Document):
    into: str
    """The member, by id or name, as whom this one is to count."""


@dataclass(frozen=True, kw_only=True)
class Adoption(_Document):
    link: str
    """A list's or a competition's writing link."""
    paid: bool = False
    """Whether its money has been settled. If so, that is booked."""


@dataclass(frozen=True, kw_only=True)
class EveningTotals(_Document):
    """An evening that is known only by its totals."""

    date: IsoDate
    totals: dict[str, int]
    """By member's name or id. An unknown name becomes a guest."""


@dataclass(frozen=True, kw_only=True)
class NewBooking(_Document):
    kind: Kind
    cents: int
    member: str | None = None
    """By id or name. Not for `income` and `expense`."""
    to: str | None = None
    """Who receives a `paid`."""
    date: IsoDate | None = None
    """Default: today."""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Settling(_Document):
    """Names a member or an evening. With neither, every balance is settled."""

    member: str | None = None
    evening: IsoDate | None = None
    cents: int | None = None
    """The sum of the open amounts as the client knows them, each without its sign: else 409."""


@dataclass(frozen=True, kw_only=True)
class SeasonChoice(_Document):
    competition: str | None
    """The id of one of the group's competitions, or null for none."""


_TERMS = TypeAdapter(GroupTermsDocument)


def group_terms_of(document: GroupTerms) -> GroupTerms:
    """Only the fields of `GroupTerms`, from a document that may have more."""
    return GroupTerms(**{field.name: getattr(document, field.name) for field in fields(GroupTerms)})


def read_group_terms(source: Json) -> GroupTerms:
    return group_terms_of(read(_TERMS, source))


def patched_group_terms(terms: GroupTerms, patch: dict[str, Any]) -> GroupTerms:
    """The terms with the patch's keys, and single keys of its `rules`, replaced."""
    old = plain(terms)
    merged = old | patch
    if isinstance(merged["rules"], dict):
        merged["rules"] = old["rules"] | merged["rules"]
    return read_group_terms(merged)
