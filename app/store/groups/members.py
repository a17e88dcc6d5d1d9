"""Changes to a group's roster: operations for `Groups.change`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import bindparam, select, update

from app.documents import head_json, read_list
from app.language import phrase, phrases
from app.rules import RuleError
from app.rules.competition import Player, Roster, joined, with_player
from app.rules.dates import day
from app.rules.words import clean_names
from app.store import changes, news, summary_cache
from app.store.changes import Step
from app.store.competitions.organising import new_players
from app.store.errors import Conflict, NotInGroup
from app.store.groups.competitions import rename_in_competitions
from app.store.groups.locked import LockedGroup
from app.store.groups.stored import NO_MEMBER, StoredGroup
from app.store.lists import heads
from app.store.schema import lists

_REWRITE = update(lists).where(lists.c.id == bindparam("list"))


def with_members(roster: Roster, names: Sequence[str], *, guest: bool = False) -> Roster:
    """The roster with new people. An error's field is `members`, with the name's index."""
    try:
        return joined(roster, new_players(names, guest=guest))
    except RuleError as error:
        raise RuleError((error.field or "").replace("players", "members"), error.message) from None


def add_members(it: LockedGroup, names: Sequence[str], *, guest: bool = False) -> None:
    """A guest or a retired member of one of these names becomes a member, with his results."""
    if not names:
        raise RuleError("members", phrase("Mitglieder: Bitte einen Namen eingeben."))
    known = {player.name.lower(): player for player in it.seen.roster}
    returning = {name: one for name, one in known.items() if not guest and not one.active}
    others = tuple(one for one in it.body.roster if one.name.lower() not in returning)
    new = with_members(others, names, guest=guest)[len(others) :]
    people = [
        known.get(name.lower(), one) for name, one in zip(clean_names(names), new, strict=True)
    ]
    it.enrol(*people)
    added = {one.id for one in people}
    it.body.roster = tuple(
        replace(one, guest=guest, left=False) if one.id in added else one for one in it.body.roster
    )


def change_member(
    it: LockedGroup,
    member_id: str,
    *,
    name: str | None = None,
    guest: bool | None = None,
    left: bool | None = None,
) -> None:
    """A new name also goes onto the group's lists and into its competitions."""
    old = it.seen.member(member_id)
    new = replace(
        old,
        name=old.name if name is None else name,
        guest=old.guest if guest is None else guest,
        left=old.left if left is None else left,
    )
    # Checked against the guests who are not on the roster too.
    everyone = with_player((*it.seen.roster, *it.seen.merged), new)
    new = next(player for player in everyone if player.id == old.id)
    it.enrol(old)
    it.body.roster = with_player(it.body.roster, new)
    if new.name != old.name:
        rename_in_competitions(it, old.name, new.name)
        _rename_on_lists(it, old.name, new.name)


def merge_member(it: LockedGroup, member_id: str, into: str) -> None:
    """Lets one name count as another person. No list changes, so `split_member` can undo it."""
    second = it.seen.member(member_id)
    first = it.seen.people().one("into", phrase("Zusammenführen mit"), into)
    check_one_person(it.seen, first, second)
    _merge(it, first, second)


def check_one_person(group: StoredGroup, *names: Player) -> None:
    """Refuses to merge these if two of them have played together."""
    ids = {player.id for player in names}
    if len(ids) < len(names):
        raise RuleError("into", phrase("Zusammenführen mit: Bitte einen anderen Namen wählen."))
    for evening in group.evenings:
        for lines in (*(one.lines for one in evening.lists), *(x.lines for x in evening.results)):
            if len(met := ids.intersection(line.player for line in lines)) > 1:
                one, other, *_ = (player.name for player in names if player.id in met)
                fault = phrase(
                    "%(one)s und %(other)s haben am %(date)s miteinander gespielt, sind also zwei "
                    "Personen.",
                    one=one,
                    other=other,
                    date=day(evening.date),
                )
                raise RuleError(
                    "into",
                    phrases.joined(": ", [phrase("Zusammenführen mit"), fault]),
                )


def assign_guests(it: LockedGroup, joining: Sequence[str], same: Mapping[str, str]) -> None:
    """Makes the names in `joining` members, and lets each in `same` count as the member's id.

    A name that is a member's by now stays as it is, so a repeat changes nothing.
    """
    people = it.seen.people()
    members = {player.id for player in it.seen.roster if not player.guest}
    if new := [name for name in joining if people.named(name) not in members]:
        add_members(it, [it.seen.names.get(people.named(name), name) for name in new])
    for member_id in dict.fromkeys(same.values()):
        guests = {people.named(name) for name in same if same[name] == member_id} - members
        first, others = it.seen.member(member_id), [x for x in people.everyone if x.id in guests]
        check_one_person(it.seen, first, *others)
        for second in others:
            _merge(it, first, second)


def _merge(it: LockedGroup, first: Player, second: Player) -> None:
    """The one person is a member, and still plays, if either name was or did."""
    it.enrol(first, second)
    further = {other: first.id for other, person in it.body.merges.items() if person == second.id}
    it.body.merges |= further | {second.id: first.id}
    if not second.guest:
        both = replace(first, guest=False, left=first.left and second.left)
        it.body.roster = with_player(it.body.roster, both)


def split_member(it: LockedGroup, member_id: str) -> None:
    """Makes a merged name a person of its own again."""
    if not any(player.id == member_id for player in it.body.roster):
        raise NotInGroup(NO_MEMBER)
    it.body.merges.pop(member_id, None)


def remove_member(it: LockedGroup, member_id: str) -> None:
    member = it.seen.member(member_id)
    if has_history(it.seen, member):
        raise Conflict(
            phrase(
                "%(name)s steht schon auf einer Liste oder in der Kasse und lässt sich nur noch "
                "abmelden.",
                name=member.name,
            )
        )
    it.body.roster = tuple(player for player in it.body.roster if player.id != member.id)


def has_history(group: StoredGroup, member: Player) -> bool:
    """Whether anything refers to him. The group must be opened by its writing link."""
    book = group.cash_book
    return (
        member.id in group.merged.values()
        or any(member.id in one.members for one in group.lists)
        or any(member.id in one.totals for one in group.results)
        or any(member.id == due.member for due in book.dues)
        or any(member.id in (one.member, one.to) for one in book.bookings)
    )


def _rename_on_lists(it: LockedGroup, old: str, new: str) -> None:
    """Logs the change on each list, so that its phones follow."""
    query = select(lists.c.id, lists.c.revision, lists.c.head).where(lists.c.group_id == it.id)
    rewritten, logged, revisions = [], [], {}
    for list_id, revision, stored in it.connection.execute(query.with_for_update()).all():
        players = tuple(new if name.lower() == old.lower() else name for name in stored["players"])
        if list(players) == stored["players"]:
            continue
        if len({name.lower() for name in players}) < len(players):
            raise RuleError(
                "name",
                phrase(
                    "Name: „%(new)s“ steht schon mit %(old)s auf einer Liste.", new=new, old=old
                ),
            )
        head = read_list(stored)
        renamed = replace(head, players=players)
        before, after = heads.difference(head, renamed)
        rewritten.append({"list": list_id, "head": head_json(renamed), "revision": revision + 1})
        logged.append((list_id, revision + 1, Step(kind="settings", before=before, after=after)))
        revisions[list_id] = revision
    if rewritten:
        it.connection.execute(_REWRITE, rewritten)
    changes.record_all(it.connection, logged, by_group=True)
    summary_cache.carry_over(it.connection, revisions)
    news.announce(it.connection, revisions)
