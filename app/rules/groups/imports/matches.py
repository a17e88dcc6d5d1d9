"""The results that an import compares, and what the comparison comes to."""

import datetime
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from app.language.phrases import phrase
from app.rules.dates import day
from app.rules.groups.imports.incoming import IncomingEvening

Answer = Literal["keep", "replace", "complete", "add"]
"""Leave the file's out, take it instead, take only its further players, or count both."""
Points = Mapping[str, int]
"""By person."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Held:
    """A list or a typed evening that the group has."""

    id: str
    date: datetime.date
    """Its own, or the file's if it was imported and its date has been corrected since."""
    totals: Points
    whole_year: bool
    replaceable: bool
    """False for deals that were entered or changed here."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Offered:
    """A file's evening, with its names settled."""

    source: IncomingEvening
    totals: Points


@dataclass(frozen=True, kw_only=True)
class Difference:
    """Evenings of a file that share players with others of their date, but not all numbers."""

    field: str
    offered: Sequence[Offered]
    held: Sequence[Held] = ()
    twin: Offered | None = None
    """In place of `held`, if the files themselves have the date twice: the first of the two."""
    possible: Sequence[Answer]
    answer: Answer

    @property
    def date(self) -> datetime.date:
        return self.offered[0].source.date

    @property
    def when(self) -> str:
        return (
            phrase("Jahr %(year)s", year=self.date.year)
            if of_a_year(self.offered, self.held)
            else day(self.date)
        )

    @property
    def ours(self) -> Points:
        return self.twin.totals if self.twin else summed(self.held)

    @property
    def theirs(self) -> Points:
        return summed(self.offered)


@dataclass(frozen=True)
class Addition:
    evening: Offered
    replaces: Sequence[Held] = ()


@dataclass
class Matches:
    new: list[Offered] = field(default_factory=list)
    skipped: list[Offered] = field(default_factory=list)
    """The group has these numbers, or another sheet has."""
    differences: list[Difference] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    """What is to be stored: the new ones, and what the answers take."""


def summed(parts: Iterable[Held | Offered]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for part in parts:
        totals.update(part.totals)
    return dict(totals)


def resemble(one: Points, other: Points) -> bool:
    """Whether they seem to be one result with a correction: half of the shared numbers agree."""
    shared = one.keys() & other.keys()
    agreeing = [one[who] for who in shared if one[who] == other[who]]
    return any(agreeing) and 2 * len(agreeing) >= len(shared)


def of_a_year(offered: Sequence[Offered], held: Sequence[Held]) -> bool:
    return any(one.source.whole_year for one in offered) or any(part.whole_year for part in held)


def answer_field(kind: str, offered: Sequence[Offered]) -> str:
    """The name of a difference's form field.

    It is made from the file's numbers, so that an answer holds only as long as they do.
    """
    source = [(x.source.sheet, x.source.place, x.source.date, x.source.totals) for x in offered]
    return f"{kind}-{hashlib.sha256(repr(source).encode()).hexdigest()[:12]}"


def given_answer(posted: str | None, possible: Sequence[Answer], usual: Answer) -> Answer:
    return next((one for one in possible if one == posted), usual)
