"""Which of a file's evenings a group has already, and where the numbers differ.

Only results of one date are compared. A date may hold several: tables, series, or one sum of all.
The sum of a whole year is compared with all of that year.
"""

import datetime
import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from app.rules.dates import day
from app.rules.groups.filed import FiledEvening

Answer = Literal["keep", "replace", "complete", "add"]
"""Leave the file's out, take it instead, take only its further players, or count both."""
Points = Mapping[str, int]
"""By person."""

# An evening is compared with so many from other sheets, which bounds the work for one date.
_MOST_COMPARED = 30


@dataclass(frozen=True, kw_only=True, eq=False)
class Held:
    """A list or a typed evening that the group has."""

    id: str
    date: datetime.date
    """The one under which a file would have it."""
    totals: Points
    whole_year: bool
    replaceable: bool
    """False for deals that were entered or changed here."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Offered:
    """A file's evening, with its names settled."""

    filed: FiledEvening
    totals: Points


@dataclass(frozen=True, kw_only=True)
class Difference:
    """Evenings of a file that share players with others of their date, but not all numbers."""

    field: str
    offered: Sequence[Offered]
    held: Sequence[Held] = ()
    twin: Offered | None = None
    """In place of `held`: the other one, which stands in the files too."""
    possible: Sequence[Answer]
    answer: Answer

    @property
    def date(self) -> datetime.date:
        return self.offered[0].filed.date

    @property
    def when(self) -> str:
        return f"Jahr {self.date.year}" if _of_a_year(self.offered, self.held) else day(self.date)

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


@dataclass(frozen=True, kw_only=True)
class Matcher:
    guests: Container[str]
    """A file may leave them out, as our own table does."""
    doubtful: Container[str]
    """New people who may be someone else under another spelling."""
    answers: Mapping[str, str]
    """By `Difference.field`."""
    replacing: bool = False
    """Whether the file's numbers are taken wherever that is possible and no answer is given."""

    def match(self, offered: Sequence[Offered], held: Sequence[Held]) -> Matches:
        found, rest, unmatched = Matches(), list[Offered](), list[Held]()
        for theirs, ours in _by_time(offered, held, years=()):
            same, others, left = self._paired(theirs, ours)
            found.skipped += same
            rest += self._once_each(others, same, found)
            unmatched += left
        doubled = {one for difference in found.differences for one in difference.offered}
        years = {one.filed.date.year for one in rest if one.filed.whole_year}
        years |= {part.date.year for part in unmatched if part.whole_year}
        for theirs, ours in _by_time(rest, unmatched, years):
            for some, parts in _sharing_players(theirs, ours):
                if parts:
                    self._compare(some, parts, found)
                else:
                    found.new += (one for one in some if one not in doubled)
                    found.additions += map(Addition, some)
        found.differences.sort(key=lambda difference: difference.date)
        return found

    def _paired(
        self, offered: Sequence[Offered], held: Sequence[Held]
    ) -> tuple[list[Offered], list[Offered], list[Held]]:
        """The offered that equal one held result each, the other offered, and the other held."""
        waiting = defaultdict(list)
        for part in held:
            waiting[self._of_members(part.totals)].append(part)
        same, rest = list[Offered](), list[Offered]()
        for one in offered:
            alike = waiting[self._of_members(one.totals)]
            if equal := next((x for x in alike if self._covers(x.totals, one.totals)), None):
                alike.remove(equal)
            (same if equal else rest).append(one)
        return same, rest, [part for alike in waiting.values() for part in alike]

    def _once_each(
        self, offered: Sequence[Offered], settled: Sequence[Offered], found: Matches
    ) -> list[Offered]:
        """Leaves out what the files hold twice. Rows of one sheet count unless they are equal."""
        summary = _summary_sheet([*settled, *offered])
        counted = [one for one in settled if one.filed.sheet != summary]
        by_numbers = {frozenset(one.totals.items()): one for one in counted}
        taken = []
        # Of two that are equal, the one with the deals is stored.
        for one in sorted(offered, key=lambda one: one.filed.result is None):
            twin = by_numbers.get(frozenset(one.totals.items()))
            if one.filed.sheet == summary or (twin and twin.filed.sheet != one.filed.sheet):
                found.skipped.append(one)
                continue
            if twin := twin or _likeliest_twin(one, counted[-_MOST_COMPARED:]):
                again = twin.totals == one.totals or _resemble(twin.totals, one.totals)
                name, possible = _field("twice", [one]), list[Answer](("keep", "add"))
                answer = self._answer(name, possible, "keep" if again else "add")
                found.differences.append(
                    Difference(
                        field=name, offered=[one], twin=twin, possible=possible, answer=answer
                    )
                )
                if answer == "keep":
                    continue
            by_numbers.setdefault(frozenset(one.totals.items()), one)
            counted.append(one)
            taken.append(one)
        return taken

    def _compare(self, offered: Sequence[Offered], held: Sequence[Held], found: Matches) -> None:
        ours, theirs = summed(held), summed(offered)
        if self._covers(ours, theirs):
            found.skipped += offered
            return
        possible, usual = self._ways(offered, held)
        name = _field("differs", offered)
        answer = self._answer(name, possible, usual)
        found.differences.append(
            Difference(field=name, offered=offered, held=held, possible=possible, answer=answer)
        )
        if answer == "replace":
            found.additions += (Addition(offered[0], held), *map(Addition, offered[1:]))
        elif answer == "add":
            found.additions += map(Addition, offered)
        elif answer == "complete":
            for one in offered:
                if further := {who: n for who, n in one.totals.items() if who not in ours}:
                    found.additions.append(Addition(Offered(filed=one.filed, totals=further)))

    def _ways(
        self, offered: Sequence[Offered], held: Sequence[Held]
    ) -> tuple[list[Answer], Answer]:
        """The answers that make sense, and the one that holds unless another is given."""
        ours, theirs = summed(held), summed(offered)
        further, missing = theirs.keys() - ours.keys(), ours.keys() - theirs.keys()
        shared = ours.keys() & theirs.keys()
        agreeing = sum(ours[who] == theirs[who] for who in shared)
        possible: list[Answer] = ["keep"]
        # A year's sum does not replace that year's evenings.
        coarser = any(x.filed.whole_year for x in offered) and not all(x.whole_year for x in held)
        if all(part.replaceable for part in held) and not coarser:
            possible.append("replace")
        if further and agreeing == len(shared):
            possible.append("complete")
        if not _resemble(ours, theirs):
            possible.append("add")
        sure = not any(who in self.doubtful for who in further)
        members_missing = any(who not in self.guests for who in missing)
        if sure and further and members_missing and not (agreeing or _of_a_year(offered, held)):
            # Other players and other numbers: a second table, to which someone has moved.
            return possible, "add"
        if self.replacing and "replace" in possible:
            return possible, "replace"
        has_deals = any(one.filed.result for one in offered)
        forgotten = "complete" in possible and sure and not (missing or has_deals)
        return possible, "complete" if forgotten else "keep"

    def _answer(self, name: str, possible: Sequence[Answer], usual: Answer) -> Answer:
        return next((one for one in possible if one == self.answers.get(name)), usual)

    def _of_members(self, totals: Points) -> frozenset[tuple[str, int]]:
        return frozenset(item for item in totals.items() if item[0] not in self.guests)

    def _covers(self, ours: Points, theirs: Points) -> bool:
        """Whether the numbers are the same, but for guests whom the file leaves out."""
        return theirs.items() <= ours.items() and all(
            who in theirs or who in self.guests for who in ours
        )


def summed(parts: Iterable[Held | Offered]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for part in parts:
        totals.update(part.totals)
    return dict(totals)


def _by_time(
    offered: Sequence[Offered], held: Sequence[Held], years: Container[int]
) -> Iterator[tuple[list[Offered], list[Held]]]:
    """The results of each date, the oldest first. Each of these `years` is taken as one date."""

    def time(date: datetime.date) -> datetime.date:
        return date.replace(month=1, day=1) if date.year in years else date

    theirs, ours = defaultdict(list), defaultdict(list)
    for one in offered:
        theirs[time(one.filed.date)].append(one)
    for part in held:
        ours[time(part.date)].append(part)
    return ((theirs[date], ours[date]) for date in sorted({*theirs, *ours}))


def _resemble(one: Points, other: Points) -> bool:
    """Whether they seem to be one result with a correction: half of the shared numbers agree."""
    shared = one.keys() & other.keys()
    agreeing = [one[who] for who in shared if one[who] == other[who]]
    return any(agreeing) and 2 * len(agreeing) >= len(shared)


def _of_a_year(offered: Sequence[Offered], held: Sequence[Held]) -> bool:
    return any(one.filed.whole_year for one in offered) or any(part.whole_year for part in held)


def _likeliest_twin(one: Offered, others: Sequence[Offered]) -> Offered | None:
    """Another sheet's evening with some of its players."""
    sharing = [
        other
        for other in others
        if other.filed.sheet != one.filed.sheet and not other.totals.keys().isdisjoint(one.totals)
    ]
    return max(sharing, key=lambda other: _resemble(other.totals, one.totals), default=None)


def _summary_sheet(offered: Sequence[Offered]) -> int | None:
    """The sheet, if any, that has for this date just the sums of the others."""
    sheets = defaultdict(list)
    for one in offered:
        sheets[one.filed.sheet].append(one)
    if len(sheets) < 2:
        return None
    whole, players = summed(offered), Counter(who for x in sheets.values() for who in summed(x))
    for sheet, own in sheets.items():
        doubled = {who: 2 * total for who, total in summed(own).items() if players[who] > 1}
        if 2 * len(own) < len(offered) and doubled == whole:
            return sheet
    return None


def _sharing_players(
    offered: Sequence[Offered], held: Sequence[Held]
) -> Iterator[tuple[list[Offered], list[Held]]]:
    """Splits one date's results into sets that have no player in common."""
    with_player = defaultdict[str, list[Offered | Held]](list)
    parts: list[Offered | Held] = [*offered, *held]
    for part in parts:
        for who in part.totals:
            with_player[who].append(part)
    order = {part: index for index, part in enumerate(parts)}
    met: set[Offered | Held] = set()
    for first in offered:
        if first in met:
            continue
        met.add(first)
        linked: list[Offered | Held] = [first]
        for part in linked:
            for who in part.totals:
                further = [one for one in with_player.pop(who, ()) if one not in met]
                met.update(further)
                linked.extend(further)
        linked.sort(key=order.__getitem__)
        yield (
            [one for one in linked if isinstance(one, Offered)],
            [one for one in linked if isinstance(one, Held)],
        )


def _field(kind: str, offered: Sequence[Offered]) -> str:
    """Made from the file's numbers, so that an answer holds only as long as they do."""
    filed = [(x.filed.sheet, x.filed.place, x.filed.date, x.filed.totals) for x in offered]
    return f"{kind}-{hashlib.sha256(repr(filed).encode()).hexdigest()[:12]}"
