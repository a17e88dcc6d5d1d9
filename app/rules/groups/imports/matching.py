"""Which of a file's evenings a group has already, and where the numbers differ.

Only results of one date are compared. A date may hold several: tables, series, or one sum of all.
The sum of a whole year is compared with all of that year.
"""

import datetime
from collections import defaultdict
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from app.rules.groups.imports.matches import (
    Addition,
    Answer,
    Difference,
    Held,
    Matches,
    Offered,
    Points,
    answer_field,
    given_answer,
    of_a_year,
    resemble,
    summed,
)
from app.rules.groups.imports.twins import once_each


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
            rest += once_each(others, same, self.answers, found)
            unmatched += left
        doubled = {one for difference in found.differences for one in difference.offered}
        years = {one.source.date.year for one in rest if one.source.whole_year}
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
        # The held that are still unpaired, under each of their keys. The dicts are ordered sets.
        waiting = defaultdict[Hashable, dict[Held, None]](dict)
        for part in held:
            for key in self._keys(part.totals):
                waiting[key][part] = None
        same, rest, paired = list[Offered](), list[Offered](), set[Held]()
        for one in offered:
            alike = min((waiting[key] for key in self._keys(one.totals)), key=len)
            if equal := next((x for x in alike if self._covers(x.totals, one.totals)), None):
                paired.add(equal)
                for key in self._keys(equal.totals):
                    del waiting[key][equal]
            (same if equal else rest).append(one)
        return same, rest, [part for part in held if part not in paired]

    def _compare(self, offered: Sequence[Offered], held: Sequence[Held], found: Matches) -> None:
        ours, theirs = summed(held), summed(offered)
        if self._covers(ours, theirs):
            found.skipped += offered
            return
        possible, usual = self._ways(offered, held)
        name = answer_field("differs", offered)
        answer = given_answer(self.answers.get(name), possible, usual)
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
                    found.additions.append(Addition(Offered(source=one.source, totals=further)))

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
        coarser = any(x.source.whole_year for x in offered) and not all(x.whole_year for x in held)
        if all(part.replaceable for part in held) and not coarser:
            possible.append("replace")
        if further and agreeing == len(shared):
            possible.append("complete")
        if not resemble(ours, theirs):
            possible.append("add")
        sure = not any(who in self.doubtful for who in further)
        members_missing = any(who not in self.guests for who in missing)
        if sure and further and members_missing and not (agreeing or of_a_year(offered, held)):
            # Other players and other numbers: a second table, to which someone has moved.
            return possible, "add"
        if self.replacing and "replace" in possible:
            return possible, "replace"
        has_deals = any(one.source.result for one in offered)
        forgotten = "complete" in possible and sure and not (missing or has_deals)
        return possible, "complete" if forgotten else "keep"

    def _keys(self, totals: Points) -> list[Hashable]:
        """What any result that covers these totals has too: the members', and each guest's."""
        of_guests = [item for item in totals.items() if item[0] in self.guests]
        return [frozenset(totals.items() - of_guests), *of_guests]

    def _covers(self, ours: Points, theirs: Points) -> bool:
        """Whether the numbers are the same, but for guests whom the file leaves out."""
        return theirs.items() <= ours.items() and all(
            who in theirs or who in self.guests for who in ours
        )


def _by_time(
    offered: Sequence[Offered], held: Sequence[Held], years: Container[int]
) -> Iterator[tuple[list[Offered], list[Held]]]:
    """The results of each date, the oldest first. Each of these `years` is taken as one date."""

    def time(date: datetime.date) -> datetime.date:
        return date.replace(month=1, day=1) if date.year in years else date

    theirs, ours = defaultdict(list), defaultdict(list)
    for one in offered:
        theirs[time(one.source.date)].append(one)
    for part in held:
        ours[time(part.date)].append(part)
    return ((theirs[date], ours[date]) for date in sorted({*theirs, *ours}))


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
