"""What an import would do to a group: its table afterwards, the names, and the differences."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.language import phrase
from app.rules.competition import Player, by_name
from app.rules.groups.imports.matches import Answer, Difference
from app.rules.groups.imports.naming import Name
from app.store.groups.imports.planning import Plan
from app.web.groups.forms.adopting import MOST_OFFERED
from app.web.groups.views.importing.words import span_words

# What a page shows at most. The rest is counted, and gets the usual answer.
_MOST_NAMES, _MOST_DIFFERENCES, _MOST_PLACES, _MOST_LINES = 150, 50, 100, 12

_ANSWERS: dict[Answer, str] = {
    "keep": phrase("Behalten, wie es in der Runde steht"),
    "replace": phrase("Die Zahlen der Datei nehmen"),
    "complete": phrase("Nur die fehlenden Spieler ergänzen"),
    "add": phrase("Als weiteres Ergebnis dazuzählen"),
}
_ANSWERS_FOR_TWINS: dict[Answer, str] = {
    "keep": phrase("Nur das erste zählen"),
    "add": phrase("Beide zählen"),
}


class Place(NamedTuple):
    """One person in the table of all time, as it will be."""

    name: str
    guest: bool
    total: int
    evenings: int
    more: int
    """The points that the import adds."""


class Compared(NamedTuple):
    name: str
    ours: int | None
    theirs: int | None


@dataclass(frozen=True)
class PlanView:
    plan: Plan

    @cached_property
    def names(self) -> dict[str, str]:
        return {who: player.name for who, player in self.plan.naming.persons.items()}

    @cached_property
    def dates(self) -> list[datetime.date]:
        return sorted({one.source.date for one in self.plan.offered})

    @property
    def span(self) -> str:
        return span_words(self.dates)

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many dates are "new", "skipped" and "differing". Each counts once."""
        matches = self.plan.matches
        differing = {x.source.date for one in matches.differences for x in one.offered}
        new = {one.source.date for one in matches.new} - differing
        skipped = len(self.dates) - len(new) - len(differing)
        return {"new": len(new), "skipped": skipped, "differing": len(differing)}

    @cached_property
    def places(self) -> list[Place]:
        """Of those whom the files name, the best first and the guests last."""
        plan, before, more = self.plan, Counter[str](), Counter[str]()
        dates = defaultdict[str, set[datetime.date]](set)
        replaced = {part.id for part in plan.replaced}
        for part in plan.holdings.every:
            for line in part.lines:
                who = plan.person(line.player)
                before[who] += line.total
                if part.id in replaced:
                    more[who] -= line.total
                else:
                    dates[who].add(part.date)
        for addition in plan.matches.additions:
            more.update(addition.evening.totals)
            for who in addition.evening.totals:
                dates[who].add(addition.evening.source.date)
        guests = plan.naming.guests
        found = (
            Place(
                self.names[who], who in guests, before[who] + more[who], len(dates[who]), more[who]
            )
            for who in dict.fromkeys(name.person for name in plan.naming.names.values())
        )
        return sorted(found, key=lambda place: (place.guest, -place.total))

    @property
    def shown_places(self) -> list[Place]:
        return self.places[:_MOST_PLACES]

    @cached_property
    def open_names(self) -> list[Name]:
        """Those who may be members, guests or someone else. Near misses come first."""
        found = (name for name in self.plan.naming.names.values() if name.answer)
        return sorted(found, key=lambda name: (not name.similar, not name.new))

    @property
    def shown_names(self) -> list[Name]:
        return self.open_names[:_MOST_NAMES]

    @property
    def unanswered(self) -> list[Name]:
        """The near misses that the page asks about, as far as the user has not answered."""
        return [name for name in self.shown_names if name.similar and not name.answered]

    def offered(self, name: Name) -> list[Player]:
        """Whom it may be another spelling of: nobody who has played beside it."""
        naming = self.plan.naming
        chosen = [naming.persons[name.answer]] if name.answer in naming.persons else []
        others = [one for one in self._candidates if self._played[one.id].isdisjoint(name.evenings)]
        found = dict.fromkeys([*name.similar, *chosen, *by_name(others)])
        return [one for one in found if one.id != name.entry.id]

    @property
    def shown_differences(self) -> list[Difference]:
        return self.plan.matches.differences[:_MOST_DIFFERENCES]

    @property
    def replaceable(self) -> int:
        return sum("replace" in one.possible for one in self.plan.matches.differences)

    def compared(self, difference: Difference) -> tuple[list[Compared], int]:
        """The lines that differ come first. Also returns how many are left out."""
        ours, theirs = difference.ours, difference.theirs
        lines = [Compared(self.names[x], ours.get(x), theirs.get(x)) for x in {**theirs, **ours}]
        lines.sort(key=lambda line: line.ours == line.theirs)
        return lines[:_MOST_LINES], len(lines[_MOST_LINES:])

    @staticmethod
    def answer_words(difference: Difference, answer: Answer) -> str:
        return (_ANSWERS_FOR_TWINS if difference.twin else _ANSWERS)[answer]

    def joining(self, answer: str) -> list[str]:
        """The names that the import makes a `MEMBER`, or a `GUEST`."""
        return [name.written for name in self.plan.changed_names if name.answer == answer]

    @cached_property
    def _candidates(self) -> list[Player]:
        naming = self.plan.naming
        new = {name.entry.id for name in naming.names.values() if name.new}
        found = [one for one in naming.persons.values() if one.id in new or not one.guest]
        return found if len(found) <= MOST_OFFERED else []

    @cached_property
    def _played(self) -> defaultdict[str, set[int]]:
        played = defaultdict[str, set[int]](set)
        for name in self.plan.naming.names.values():
            played[name.entry.id if name.answer else name.person] |= name.evenings
        return played
