"""What a group's writer sends, as JSON. Only shapes and types are checked here."""

from dataclasses import dataclass, fields
from typing import Any

from pydantic import TypeAdapter

from app.documents.from_json import Document, IsoDate, Json, read
from app.documents.to_json import plain
from app.rules.groups.cash import Kind
from app.rules.groups.terms import GroupTerms


@dataclass(frozen=True, kw_only=True)
class GroupTermsDocument(GroupTerms, Document):
    """What holds for the whole group."""


@dataclass(frozen=True, kw_only=True)
class NewGroup(GroupTermsDocument):
    members: tuple[str, ...]
    """At most 1000 different names."""


@dataclass(frozen=True, kw_only=True)
class NewMembers(Document):
    members: tuple[str, ...]
    guest: bool = False


@dataclass(frozen=True, kw_only=True)
class MemberChange(Document):
    """What is left out stays as it is."""

    name: str | None = None
    guest: bool | None = None
    left: bool | None = None


@dataclass(frozen=True, kw_only=True)
class MemberMerge(Document):
    into: str
    """The member, by id or name, as whom this one is to count."""


@dataclass(frozen=True, kw_only=True)
class Adoption(Document):
    link: str
    """A list's or a competition's writing link."""
    paid: bool = False
    """Whether its money has been settled. If so, that is booked."""


@dataclass(frozen=True, kw_only=True)
class EveningTotals(Document):
    """An evening that is known only by its totals."""

    date: IsoDate
    totals: dict[str, int]
    """By member's name or id. An unknown name becomes a guest."""


@dataclass(frozen=True, kw_only=True)
class NewBooking(Document):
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
class Settling(Document):
    """Names a member or an evening. With neither, every balance is settled."""

    member: str | None = None
    evening: IsoDate | None = None
    cents: int | None = None
    """The sum of the open amounts as the client knows them, each without its sign: else 409."""


@dataclass(frozen=True, kw_only=True)
class SeasonChoice(Document):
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
