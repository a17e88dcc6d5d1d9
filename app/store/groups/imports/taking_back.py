"""Taking an import back whole, in any order: what a later one has done stays."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import delete, select, update

from app.documents import read_list
from app.documents.group_imports import Added, Import, Replaced
from app.language import phrase
from app.rules import RuleError, score
from app.rules.competition import Player
from app.rules.groups.terms import MAX_LISTS
from app.store.errors import NotInGroup
from app.store.groups.currency import in_currency
from app.store.groups.imports import records
from app.store.groups.imports.records import NO_IMPORT, Holdings, Overtaken
from app.store.groups.imports.rows import NewRows, drop
from app.store.groups.locked import LockedGroup
from app.store.groups.stored import StoredGroup
from app.store.schema import bookings, imports, lists, results


class Reversal:
    """What taking an import back would do."""

    def __init__(self, group: StoredGroup, every: Sequence[Import], import_id: str) -> None:
        record = next((one for one in every if one.id == import_id), None)
        if record is None:
            raise NotInGroup(NO_IMPORT)
        self.group, self.record, self.holdings = group, record, Holdings(group)
        self.others = [one for one in every if one is not record]
        self.index = every.index(record)
        """How many of the `others` came before it."""
        since = {old.id for other in self.others for one in other.added for old in one.replaced}
        self.superseded = {one.id: one for one in record.added if one.id in since}
        """By id: what a later import has replaced."""
        self._own = [one for one in record.added if one.id not in since]

    @cached_property
    def removed(self) -> list[Added]:
        return [one for one in self._own if self.holdings.get(one.id)]

    @cached_property
    def changed(self) -> list[Added]:
        """Those of the `removed` whose corrections would be lost."""
        return [one for one in self.removed if self.holdings.has_changed(one)]

    @cached_property
    def restored(self) -> list[Replaced]:
        return [old for one in self._own for old in one.replaced]

    @property
    def digest(self) -> str:
        """Stands for the `changed`, and is empty if there are none."""
        ids = [one.id for one in self.changed]
        return hashlib.sha256(repr(ids).encode()).hexdigest()[:32] if ids else ""


@dataclass(frozen=True)
class Prepared:
    reversal: Reversal
    rows: NewRows
    people: Sequence[Player]
    """The roster entries that the rows name."""


def prepare(reversal: Reversal) -> Prepared:
    """What comes back does so under its players' present names, and in the present currency."""
    group = reversal.group
    more = len(reversal.restored) - len(reversal.removed)
    if more > 0 and len(group.lists) + len(group.results) + more > MAX_LISTS:
        raise RuleError(
            None, phrase("Listen: Eine Runde fasst höchstens %(most)s.", most=MAX_LISTS)
        )
    entries = reversal.holdings.entries
    people, rows, named = group.people(), NewRows(group.stamp.id), list[Player]()
    for old in reversal.restored:
        now = {one: entries.get(one.id) or people.entry(one.name) or one for one in old.people}
        named += now.values()
        if old.list:
            skat_list, names = read_list(old.list), {x.name.lower(): now[x].name for x in now}
            players = tuple(names.get(name.lower(), name) for name in skat_list.players)
            restored = in_currency(replace(skat_list, players=players), group.currency)
            rows.add_list(old.id, score(restored), old.placeholders)
        else:
            totals: Counter[str] = Counter()
            for one, entry in now.items():
                totals[entry.id] += (old.totals or {})[one.id]
            rows.add_result(old.id, old.date, dict(totals))
    return Prepared(reversal, rows, named)


def take_back(it: LockedGroup, prepared: Prepared) -> None:
    """An operation for `Groups.change`."""
    reversal = prepared.reversal
    if it.seen.stamp.revision != reversal.group.stamp.revision:
        raise Overtaken
    drop(it, reversal.holdings, [one.id for one in reversal.removed])
    it.enrol(*prepared.people)
    prepared.rows.insert(it.connection)
    own = imports.c.group_id == it.id
    it.connection.execute(delete(imports).where(own, imports.c.id == reversal.record.id))
    heirs = _heirs(reversal)
    _restore_roster(it, reversal.record, heirs)
    for other in reversal.others:
        if (now := _handed_on(other, reversal, heirs)) != other:
            this = update(imports).where(own, imports.c.id == other.id)
            it.connection.execute(this.values(body=records.body(now)))


def _heirs(reversal: Reversal) -> dict[str, str]:
    """By the id of someone whom the import enrolled or made a member: another with his results.

    He stays for now, and goes when that one is taken back. A guest who was made a member is handed
    on only to a later import, since an earlier one knew him as a guest.
    """
    record, people = reversal.record, reversal.group.people()
    enrolled, former_guests = set(record.enrolled), set(record.former_guests)
    return {
        who: other.id
        for index, other in enumerate(reversal.others)
        for entry in {entry for one in other.added for entry in one.totals}
        for who in (entry, people.person(entry))
        if who in enrolled or (who in former_guests and index >= reversal.index)
    }


def _handed_on(other: Import, reversal: Reversal, heirs: dict[str, str]) -> Import:
    """Another import's record, as if the one that is taken back had never been."""

    def before(old: Replaced) -> Sequence[Replaced]:
        return reversal.superseded[old.id].replaced if old.id in reversal.superseded else [old]

    def inherited(ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(who for who in ids if heirs.get(who) == other.id)

    return replace(
        other,
        added=tuple(
            replace(one, replaced=tuple(x for old in one.replaced for x in before(old)))
            if one.replaced
            else one
            for one in other.added
        ),
        enrolled=other.enrolled + inherited(reversal.record.enrolled),
        former_guests=other.former_guests + inherited(reversal.record.former_guests),
    )


def _restore_roster(it: LockedGroup, record: Import, heirs: dict[str, str]) -> None:
    """Guests are guests again, and whom the import brought goes, unless something refers to him."""
    guests = set(record.former_guests) - heirs.keys()
    gone = set(record.enrolled) - heirs.keys()
    gone -= _referred_to(it) if gone else set()
    merges = {one: to for one, to in it.body.merges.items() if one not in gone | guests}
    gone -= set(merges.values())
    it.body.merges = merges
    it.body.roster = tuple(
        replace(one, guest=True) if one.id in guests else one
        for one in it.body.roster
        if one.id not in gone
    )


def _referred_to(it: LockedGroup) -> set[str]:
    """The ids of the roster entries on a list, in a typed evening, a booking or a series."""
    connection, ids, names = it.connection, set[str](), set[str]()
    for totals in connection.scalars(select(results.c.totals).where(results.c.group_id == it.id)):
        ids.update(totals)
    booked = select(bookings.c.member, bookings.c.to).where(bookings.c.group_id == it.id)
    for pair in connection.execute(booked.distinct()):
        ids.update(pair)
    for players in connection.scalars(
        select(lists.c.head["players"]).where(lists.c.group_id == it.id)
    ):
        names.update(name.lower() for name in players)
    for held in it.seen.competitions:
        played = {line.player for series in held.stored.series for line in series.lines}
        names.update(one.name.lower() for one in held.stored.roster if one.id in played)
    return ids | {one.id for one in it.body.roster if one.name.lower() in names}
