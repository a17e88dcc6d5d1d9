"""A group within the transaction that has locked it."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select, update

from app.language import phrase
from app.rules import RuleError
from app.rules.competition import Player, joined
from app.rules.groups.terms import MAX_LISTS
from app.store import changes, news
from app.store.access import is_token
from app.store.groups.body import GroupBody
from app.store.groups.stored import StoredGroup
from app.store.schema import groups, lists, results


@dataclass(frozen=True)
class LockedGroup:
    """What each operation of `Groups.change` works on."""

    connection: Connection
    seen: StoredGroup
    """The group just before this write. Only deals may have been saved since."""
    body: GroupBody

    @property
    def id(self) -> str:
        return self.seen.stamp.id

    @property
    def revision(self) -> int:
        """The one that this write makes."""
        return self.seen.stamp.revision + 1

    def enrol(self, *people: Player) -> None:
        """Puts guests who stand only on lists on the roster, so that their ids can be stored."""
        known = {player.id for player in self.body.roster}
        if new := list({one.id: one for one in people if one.id not in known}.values()):
            try:
                self.body.roster = joined(self.body.roster, new)
            except RuleError as error:
                raise RuleError(None, error.message) from None


def lock(connection: Connection, which: ColumnElement[bool]) -> None:
    """Locks a group by raising its revision. Call it before locking a competition or a list."""
    raised = {"revision": groups.c.revision + 1, "changed_at": changes.now()}
    connection.execute(update(groups).where(which).values(raised))
    news.announce(connection, connection.scalars(select(groups.c.id).where(which)))


def lock_by_link(connection: Connection, token: str) -> None:
    """Does nothing unless `token` is a group's writing token."""
    if is_token(token):
        lock(connection, groups.c.edit_token == token)


def check_room_for_a_list(connection: Connection, group_id: str) -> None:
    counts = (select(func.count()).where(one.c.group_id == group_id) for one in (lists, results))
    if sum(connection.execute(count).scalar_one() for count in counts) >= MAX_LISTS:
        raise RuleError(
            None, phrase("Listen: Eine Runde fasst höchstens %(most)s.", most=MAX_LISTS)
        )
