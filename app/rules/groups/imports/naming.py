"""Who the names in a file are: members, guests, newcomers, or other spellings of one of these."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from app.language.phrases import joined, phrase
from app.rules.competition import Player
from app.rules.dates import day
from app.rules.errors import RuleError
from app.rules.groups.imports.incoming import IncomingEvening
from app.rules.groups.members import People
from app.rules.groups.spelling import Spellings

MEMBER, GUEST = "mitglied", "gast"
WHO = "who-"
"""Begins each `Name.field`."""


@dataclass(kw_only=True, eq=False)
class Name:
    """One name of the files, in whichever letter case."""

    written: str
    entry: Player
    """The roster entry under which his results are stored. For a new name it is yet to be made."""
    new: bool
    evenings: set[int]
    """The indexes of the evenings that have it."""
    answer: str = ""
    """`MEMBER`, `GUEST` or the id of who is meant. Empty for a member's name or a merged one."""
    person: str = ""
    """The id under which he counts."""
    similar: Sequence[Player] = ()
    """Who may be meant by a new name."""
    answered: bool = False
    """Whether `answer` is the user's, and not just the usual one."""

    @property
    def field(self) -> str:
        return f"{WHO}{self.entry.id}"

    @property
    def is_further(self) -> bool:
        """Whether the answer merges it into someone else, as his further name."""
        return self.answer not in ("", MEMBER, GUEST)


class Naming:
    """Settles the names of `evenings`. `fault` tells of answers that cannot hold.

    `remembered` has, by name in lower case, the roster entry that an earlier import took it for,
    which may have been renamed since. `guests` are the names that the files mark as guests.
    `answers` are by `Name.field`. `idle` are the members that the files list without a result.
    """

    def __init__(
        self,
        people: People,
        evenings: Sequence[IncomingEvening],
        remembered: Mapping[str, Player],
        guests: Collection[str],
        answers: Mapping[str, str],
        idle: Sequence[str] = (),
    ) -> None:
        self._people, self._evenings, self._known = people, evenings, people.everyone
        self.fault: RuleError | None = None
        self.names = self._found(remembered, idle)
        """By name in lower case."""
        self.persons = {player.id: player for player in people.everyone}
        marked = {name.lower() for name in guests}
        for key, name in self.names.items():
            if name.entry.guest and name.entry.id in self.persons:
                usual = MEMBER if name.new and key not in marked else GUEST
                name.answer = answers.get(name.field) or usual
                name.answered = bool(answers.get(name.field))
        self._settle()

    def of(self, written: str) -> Name:
        return self.names[written.lower()]

    def totals(self, evening: IncomingEvening) -> dict[str, int]:
        """By person."""
        return {self.of(name).person: total for name, total in evening.totals.items()}

    @property
    def guests(self) -> set[str]:
        """The ids of those who are guests after the import."""
        joining = {name.person for name in self.names.values() if name.answer == MEMBER}
        return {player.id for player in self.persons.values() if player.guest} - joining

    def suggest(self, by_numbers: Mapping[str, Player]) -> None:
        """Finds the near misses. Of two spellings in the files, it asks about the rarer one.

        `by_numbers` has, by a new name's id, someone who has its very results in the group.
        """
        spellings, played = Spellings(self._known), defaultdict[str, set[int]](set)
        for name in self.names.values():
            played[self._people.person(name.entry.id)] |= name.evenings
        new = [name for name in self.names.values() if name.new]
        for name in sorted(new, key=lambda name: -len(name.evenings)):
            alike = filter(None, [by_numbers.get(name.entry.id), *spellings.like(name.written)])
            name.similar = [
                x for x in dict.fromkeys(alike) if played[x.id].isdisjoint(name.evenings)
            ]
            spellings.add(name.entry)

    def _found(self, remembered: Mapping[str, Player], idle: Sequence[str]) -> dict[str, Name]:
        spelt: dict[str, str] = {}
        on = defaultdict[str, set[int]](set)
        for index, evening in enumerate(self._evenings):
            for written in evening.totals:
                spelt.setdefault(written.lower(), written)
                on[written.lower()].add(index)
        for written in idle:
            spelt.setdefault(written.lower(), written)
        entries = {key: entry for key in spelt if (entry := self._people.entry(key))}
        played = defaultdict[str, set[int]](set)
        for key, entry in entries.items():
            played[self._people.person(entry.id)] |= on[key]
        for key in spelt:
            if key not in entries and (earlier := remembered.get(key)):
                his = played[self._people.person(earlier.id)]
                # If he stands beside it under his present name, the old one is another's now.
                if his.isdisjoint(on[key]):
                    entries[key] = earlier
                    his |= on[key]
        return {
            key: Name(
                written=written,
                entry=entries.get(key) or self._people.met(written),
                new=key not in entries,
                evenings=on[key],
            )
            for key, written in spelt.items()
        }

    def _settle(self) -> None:
        """Follows each answer to a person. One that cannot hold leaves the name on its own."""
        further = {name.entry.id: name.answer for name in self.names.values() if name.is_further}
        taken: dict[tuple[str, int], Name] = {}
        for name in sorted(self.names.values(), key=lambda name: name.is_further):
            name.person, passed = self._people.person(name.entry.id), set()
            meant = name.person
            while meant in further and meant not in passed:
                passed.add(meant)
                meant = further[meant]
            if meant in passed:
                self._refuse(
                    name, phrase("Bitte bei einer der Schreibweisen „wird Mitglied“ wählen.")
                )
            elif meant not in self.persons:
                self._refuse(name, phrase("Dieses Mitglied gibt es nicht mehr."))
            elif clash := [at for at in sorted(name.evenings) if (meant, at) in taken]:
                self._refuse(name, self._apart(taken[meant, clash[0]], name, clash[0]))
            else:
                name.person = meant
                taken |= {(meant, at): name for at in name.evenings}

    def _apart(self, one: Name, other: Name, at: int) -> str:
        fault = phrase(
            "%(one)s und %(other)s haben am %(date)s miteinander gespielt, sind also zwei "
            "Personen.",
            one=one.written,
            other=other.written,
            date=day(self._evenings[at].date),
        )
        if other.is_further:
            return fault
        return joined(" ", [fault, phrase("Bitte die Namen unter „Mitglieder“ wieder trennen.")])

    def _refuse(self, name: Name, words: str) -> None:
        field = name.field if name.answer else "file"
        self.fault = self.fault or RuleError(field, joined(": ", [name.written, words]))
