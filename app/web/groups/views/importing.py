"""What an import would do, for its preview and in words, and the imports that a group has had."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.clock import today
from app.documents.group_imports import Import
from app.rules.competition import Player, by_name
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.groups.matching import Answer, Difference
from app.rules.groups.naming import GUEST, MEMBER, Name
from app.rules.words import listed, points
from app.spreadsheets.reading import Reading
from app.store.groups.imports.planning import Plan
from app.web.groups.forms.adopting import MOST_OFFERED
from app.web.groups.forms.importing import Files

# What a page shows at most. The rest is counted, and gets the usual answer.
_MOST_NAMES, _MOST_DIFFERENCES, _MOST_PLACES, _MOST_LINES = 150, 50, 100, 12
_MOST_LISTED = 8

_ANSWERS: dict[Answer, str] = {
    "keep": "Behalten, wie es in der Runde steht",
    "replace": "Die Zahlen der Datei nehmen",
    "complete": "Nur die fehlenden Spieler ergänzen",
    "add": "Als weiteres Ergebnis dazuzählen",
}
_ANSWERS_FOR_TWINS: dict[Answer, str] = {"keep": "Nur das erste zählen", "add": "Beide zählen"}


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
        return sorted({one.filed.date for one in self.plan.offered})

    @property
    def span(self) -> str:
        return span_words(self.dates)

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many dates are "new", "skipped" and "differing". Each counts once."""
        matches = self.plan.matches
        differing = {x.filed.date for one in matches.differences for x in one.offered}
        new = {one.filed.date for one in matches.new} - differing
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
                dates[who].add(addition.evening.filed.date)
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
    def notes(self) -> list[str]:
        """What may count twice or lie wrong, and has no question of its own."""
        plan, matches = self.plan, self.plan.matches
        notes = [
            f"Dieselben Zahlen wie für den {day(one.filed.date)} stehen schon beim "
            f"{day(other.date)}. Beide zählen."
            for one, other in plan.on_another_date[:_MOST_LISTED]
        ]
        if further := len(plan.on_another_date[_MOST_LISTED:]):
            notes.append(f"Das gilt für weitere {evenings_words(further)}.")
        results = Counter((one.filed.date, who) for one in matches.new for who in one.totals)
        results.update((one.filed.date, who) for one in matches.skipped for who in one.totals)
        new = {one.filed.date for one in matches.new}
        if again := {date for (date, _), count in results.items() if count > 1} & new:
            notes.append(f"Mehrere Ergebnisse derselben Spieler zählen zusammen: {days(again)}.")
        if beside := new & {part.date for part in plan.held} - again:
            notes.append(f"Zu dem, was die Runde dort schon hat, kommt etwas dazu: {days(beside)}.")
        kinds = {(part.date.year, part.whole_year) for part in plan.held}
        kinds |= {(one.filed.date.year, one.filed.whole_year) for one in matches.new}
        notes += (
            f"Für {year} zählen eine Jahressumme und dazu einzelne Abende."
            for year in sorted({date.year for date in new})
            if {(year, True), (year, False)} <= kinds
        )
        if coming := {date for date in new if date > today()}:
            notes.append(f"Das liegt in der Zukunft: {days(coming)}.")
        for key, name in plan.naming.names.items():
            if not name.answer and key != name.entry.name.lower():
                notes.append(f"{name.written} heißt inzwischen {name.entry.name}.")
        return notes[: 3 * _MOST_LISTED]

    @property
    def assumptions(self) -> list[str]:
        """For the API, which asks nothing: the `notes`, and the answers that were taken."""
        told = [
            f"Neu als {words}: {some(names)}."
            for answer, words in ((MEMBER, "Mitglied"), (GUEST, "Gast"))
            if (names := self.joining(answer))
        ]
        if guests := [x.written for x in self.open_names if x.answer == GUEST and not x.new]:
            told.append(f"Gast der Runde, und darum nicht in der Tabelle: {some(guests)}.")
        told += (
            f"{name.written} und {name.similar[0].name} zählen als zwei Personen."
            for name in self.open_names
            if name.similar
        )
        told += (
            f"{one.when}: {'Steht zweimal da' if one.twin else 'Die Zahlen weichen ab'}. "
            f"{self.answer_words(one, one.answer)}."
            for one in self.plan.matches.differences
        )
        return [*told, *self.notes]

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


def some(words: Sequence[str]) -> str:
    """A long row of names or dates is cut off."""
    if len(words) <= _MOST_LISTED + 1:
        return listed(words)
    return listed([*words[:_MOST_LISTED], f"{len(words) - _MOST_LISTED} weitere"])


def days(dates: Iterable[datetime.date]) -> str:
    return some([day(date) for date in sorted(set(dates))])


def span_words(dates: Sequence[datetime.date]) -> str:
    """As in "3 Abende vom 04.12.2025 bis 15.01.2026". `dates` are sorted."""
    if not dates:
        return "Kein Abend"
    until = f" bis {day(dates[-1])}" if len(dates) > 1 else ""
    return f"{evenings_words(len(dates))} vom {day(dates[0])}{until}"


def all_notes(files: Files, view: PlanView | None) -> list[str]:
    """What was assumed. What several sheets say alike is said once.

    Of several sheets, one's seats and date are told only beside it.
    """
    saying = defaultdict(list)
    for reading in files.readings:
        for note in reading.notes:
            saying[note].append(reading)
    notes = [
        files.about(sheets[0], note) if len(sheets) == 1 else f"{len(sheets)} Blätter: {note}"
        for note, sheets in saying.items()
        if len(files.taken) == 1 or len(sheets) > 1 or note not in sheets[0].head_notes
    ]
    if len(files.readings) > 1:
        notes = notes[:_MOST_LINES]
    if further := len(saying) - len(notes):
        notes.append(f"Weitere Hinweise ({further}) stehen unten bei den Blättern.")
    return [*(view.notes if view else ()), *notes]


def sheet_words(reading: Reading) -> str:
    if not reading.taken:
        return "Wird ausgelassen"
    if reading.error or reading.questions:
        return "Lässt sich so nicht lesen" if reading.error else "Oben ist eine Frage offen"
    deals = any(one.result for one in reading.evenings)
    dates = sorted({one.date for one in reading.evenings if one.date})
    return f"{span_words(dates)} · {'mit allen Spielen' if deals else 'nur Summen'}"


def sheet_totals(reading: Reading) -> str:
    """For beside the grid, where a choice shows at once what it does."""
    totals = Counter[str]()
    for evening in reading.evenings:
        totals.update(evening.totals)
    return some([f"{name}\u00a0{points(total)}" for name, total in totals.most_common()])


def import_title(record: Import) -> str:
    return some(record.files) or "Datei ohne Namen"


def import_words(record: Import) -> str:
    stored = record.at.replace(tzinfo=datetime.UTC).astimezone().date()
    what = span_words(record.dates) if record.added else "Nur Namen"
    return f"{what} · eingelesen am {day(stored)}"
