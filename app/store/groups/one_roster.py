"""What an organiser's changes to his roster do to the group that holds his competition."""

from sqlalchemy import Connection, select

from app.language import phrase
from app.rules import RuleError
from app.rules.competition import Player
from app.store.competitions.organising import new_players
from app.store.competitions.store import RosterWrite
from app.store.groups.locked import LockedGroup
from app.store.groups.members import change_member
from app.store.groups.seasons import admit
from app.store.schema import competitions, groups


def holder_token(connection: Connection, token: str) -> str | None:
    """The writing token of the group that holds a competition. It must not leave the store."""
    query = select(groups.c.edit_token).join(competitions, competitions.c.group_id == groups.c.id)
    found: str | None = connection.scalar(query.where(competitions.c.edit_token == token))
    return found


def follow_organiser(it: LockedGroup, write: RosterWrite) -> None:
    """Runs the organiser's write within the group's.

    A new name is the person's new name in the whole group, so his fees stay his. Who joins the
    current season, and not as a guest, is a member.
    """
    competition_id, before, after = write(it.connection)
    held = next(
        (one for one in it.seen.competitions if one.stored.stamp.id == competition_id), None
    )
    if held is None:
        return
    old = {player.id: player for player in before}
    joining = []
    for player in after:
        was = old.get(player.id)
        if was and was.name != player.name:
            _rename(it, was.name, player.name)
        if player.active and not (was and was.active):
            joining.append(player.name)
    if held.current:
        admit(it, joining)


def _rename(it: LockedGroup, old: str, new: str) -> None:
    people = it.seen.people()
    person, other = (
        people.find("name", phrase("Name"), old),
        people.find("name", phrase("Name"), new),
    )
    if person is None:
        return
    if other and other != person:
        # A name that the roster lacks was only mistyped, and its fees now go to `other`.
        if _is_enrolled(it, person):
            raise RuleError(
                "name",
                phrase(
                    "Name: „%(new)s“ ist in der Runde „%(title)s“ schon jemand anderes. "
                    "Ist es dieselbe Person, bitte dort unter „Mitglieder“ zusammenführen.",
                    new=new,
                    title=it.seen.terms.title,
                ),
            )
    elif person.name.lower() == old.lower() and not (other and new.lower() != old.lower()):
        change_member(it, person.id, name=new)
    elif other is None:
        # He played here under a further name, so the new one is a further name too.
        (further,) = new_players([new], guest=person.guest)
        it.enrol(further)
        it.body.merges[further.id] = person.id


def _is_enrolled(it: LockedGroup, person: Player) -> bool:
    return any(one.id == person.id for one in it.body.roster)
