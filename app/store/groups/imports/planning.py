"""What importing would do to a group. Nothing here writes."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from app.documents.group_imports import Import
from app.language import phrase
from app.rules import RuleError
from app.rules.competition import MAX_ROSTER, Player
from app.rules.groups.imports.incoming import IncomingEvening, checked_evening, checked_name
from app.rules.groups.imports.matches import Held, Matches, Offered
from app.rules.groups.imports.matching import Matcher
from app.rules.groups.imports.naming import GUEST, MEMBER, Name, Naming
from app.rules.groups.terms import MAX_IMPORTS, MAX_LISTS
from app.store.groups.imports.records import Holdings
from app.store.groups.members import check_one_person
from app.store.groups.stored import StoredGroup


@dataclass(frozen=True, kw_only=True)
class Upload:
    """The evenings of one or more files, and what the user has said about them."""

    files: Sequence[str] = ()
    evenings: Sequence[IncomingEvening]
    guests: Collection[str] = ()
    """The names that the files mark as guests."""
    idle: Sequence[str] = ()
    """The members that the files list without a result."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the `field` of a `Name` or a `Difference`."""
    replacing: bool = False
    """See `Matcher.replacing`."""


class Plan:
    """Raises RuleError for evenings that no group can take. See also `fault`.

    `repeated` is the id that this import gets. If a first request has stored it already, what that
    added is left out of the comparison, so that the repeat reports the same evenings.
    """

    def __init__(
        self, group: StoredGroup, earlier: Sequence[Import], upload: Upload, repeated: str = ""
    ) -> None:
        if len(upload.evenings) > MAX_LISTS:
            raise RuleError(
                "file",
                phrase("Abende: Eine Runde fasst höchstens %(most)s Listen.", most=MAX_LISTS),
            )
        evenings = [checked_evening(one, group.terms.scoring) for one in upload.evenings]
        idle = [checked_name(name) for name in upload.idle]
        written = [*idle, *(name for one in evenings for name in one.totals)]
        if len({name.lower() for name in written}) > MAX_ROSTER:
            raise RuleError(
                "file", phrase("Namen: Eine Runde fasst höchstens %(most)s.", most=MAX_ROSTER)
            )
        self.group, self.upload, self._earlier = group, upload, earlier
        self.holdings = Holdings(group)
        self.held = list(self._held(repeated))
        self.naming = Naming(
            group.people(), evenings, self._remembered(), upload.guests, upload.answers, idle
        )
        self.naming.suggest(self._known_by_numbers(evenings))
        self.offered = [Offered(source=one, totals=self.naming.totals(one)) for one in evenings]
        names = self.naming.names.values()
        matcher = Matcher(
            guests=self.naming.guests,
            doubtful={name.person for name in names if name.similar and not name.is_further},
            answers=upload.answers,
            replacing=upload.replacing,
        )
        self.matches: Matches = matcher.match(self.offered, list(map(self._as_answered, self.held)))

    @cached_property
    def changed_names(self) -> list[Name]:
        """Those that the import puts on the roster, or changes there.

        A new name becomes a member only with a result that is stored, or if it is listed as idle.
        """
        names = self.naming.names.values()
        needed = {who for one in self.matches.additions for who in one.evening.totals}
        needed |= {name.person for name in names if name.is_further or not name.evenings}
        return [
            name
            for name in names
            if name.is_further
            or (name.answer == MEMBER and (name.person in needed or not name.new))
            or (name.answer == GUEST and name.new)
        ]

    @property
    def changes_anything(self) -> bool:
        return bool(self.matches.additions or self.changed_names)

    @cached_property
    def replaced(self) -> list[Held]:
        return [part for one in self.matches.additions for part in one.replaces]

    @cached_property
    def fault(self) -> RuleError | None:
        """Why it cannot be stored as it is. Other answers may help."""
        if self.naming.fault:
            return self.naming.fault
        group, further = self.group, defaultdict(list)
        for name in self.changed_names:
            if name.is_further and not name.new:
                further[name.person].append(name.entry)
                try:
                    check_one_person(group, self.naming.persons[name.person], *further[name.person])
                except RuleError as error:
                    return RuleError(name.field, error.message)
        members = sum(not one.guest for one in group.roster) + len(group.merged)
        if members + sum(name.new for name in self.changed_names) > MAX_ROSTER:
            return RuleError(
                "file", phrase("Mitglieder: Möglich sind höchstens %(most)s.", most=MAX_ROSTER)
            )
        more = len(self.matches.additions) - len(self.replaced)
        if more > 0 and len(group.lists) + len(group.results) + more > MAX_LISTS:
            return RuleError(
                "file", phrase("Listen: Eine Runde fasst höchstens %(most)s.", most=MAX_LISTS)
            )
        if self.changes_anything and len(self._earlier) >= MAX_IMPORTS:
            return RuleError(
                "file", phrase("Datei: Einlesen geht höchstens %(most)s-mal.", most=MAX_IMPORTS)
            )
        return None

    @cached_property
    def digest(self) -> str:
        """The same for two plans that store the same, and have the same to say about the rest."""
        added = [
            (one.evening.source.date, one.evening.totals, [(x.id, x.totals) for x in one.replaces])
            for one in self.matches.additions
        ]
        lists = [
            (result.list.scoring, result.played, result.players)
            for one in self.matches.additions
            if (result := one.evening.source.result)
        ]
        asked = [(one.field, one.answer, one.ours) for one in self.matches.differences]
        names = [(name.written, name.person, name.answer) for name in self.naming.names.values()]
        return hashlib.sha256(repr((added, lists, asked, names)).encode()).hexdigest()[:32]

    @cached_property
    def on_another_date(self) -> list[tuple[Offered, Held]]:
        """New evenings whose very numbers the group has on a date that the files lack."""
        dates = {one.source.date for one in self.offered}
        others = {frozenset(x.totals.items()): x for x in self.held if x.date not in dates}
        return [
            (one, other)
            for one in self.matches.new
            if sum(map(bool, one.totals.values())) > 1
            and (other := others.get(frozenset(one.totals.items())))
        ]

    def person(self, known: str) -> str:
        """The id under which one of the group's people counts after the import."""
        return self._further.get(known, known)

    @cached_property
    def _further(self) -> dict[str, str]:
        return {
            name.entry.id: name.person for name in self.naming.names.values() if name.is_further
        }

    def _as_answered(self, part: Held) -> Held:
        return replace(part, totals={self.person(who): n for who, n in part.totals.items()})

    def _held(self, repeated: str) -> Iterator[Held]:
        """What the group has. An imported evening whose date was corrected since is compared
        under its old date if the files still have that, so that it is not added again.
        """
        imported = {one.id: one for record in self._earlier for one in record.added}
        left_out = {x.id for record in self._earlier if record.id == repeated for x in record.added}
        dates = {one.date for one in self.upload.evenings}
        for part in self.holdings.every:
            added, totals = imported.get(part.id), Counter[str]()
            for line in part.lines:
                totals[line.player] += line.total
            if totals and part.id not in left_out:
                moved = added and added.date in dates and part.date not in dates
                yield Held(
                    id=part.id,
                    date=added.date if added and moved else part.date,
                    totals=dict(totals),
                    whole_year=bool(added and added.whole_year),
                    replaceable=part.id in self.holdings.results
                    or bool(added and not self.holdings.has_changed(added)),
                )

    def _remembered(self) -> dict[str, Player]:
        """By a name in earlier files: the roster entry that it was taken for."""
        entries = self.holdings.entries
        return {
            name: entries[entry]
            for record in self._earlier
            for name, entry in record.names.items()
            if entry in entries
        }

    def _known_by_numbers(self, evenings: Sequence[IncomingEvening]) -> dict[str, Player]:
        """By a new name's id: who has its result on most of the dates that the group knows."""
        scorers = {(x.date, n): who for x in self.held for who, n in x.totals.items() if n}
        dates = {part.date for part in self.held}
        votes = defaultdict[str, Counter[str | None]](Counter)
        for evening in evenings:
            for written, total in evening.totals.items():
                if evening.date in dates and (name := self.naming.of(written)).new:
                    votes[name.entry.id][scorers.get((evening.date, total))] += 1
        likeliest = {entry: count.most_common(1)[0][0] for entry, count in votes.items()}
        return {entry: self.naming.persons[who] for entry, who in likeliest.items() if who}
