"""What a group's changes do to the competitions that it holds."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import update

from app.rules import RuleError
from app.store import changes, news
from app.store.competitions.body import load_body
from app.store.competitions.organising import Organising
from app.store.competitions.table_lists import TableLists
from app.store.errors import NoCompetition
from app.store.groups.locked import LockedGroup
from app.store.schema import competitions


@contextmanager
def organising(it: LockedGroup, competition_id: str) -> Iterator[Organising]:
    """Locks one of the group's competitions for the organiser's operations, and saves it after."""
    this = update(competitions).where(competitions.c.id == competition_id)
    raised = {"revision": competitions.c.revision + 1, "changed_at": changes.now()}
    if not it.connection.execute(this.values(raised)).rowcount:
        raise NoCompetition
    news.announce(it.connection, [competition_id])
    body = load_body(it.connection, competition_id)
    yield Organising(body, TableLists(it.connection, competition_id))
    it.connection.execute(this.values(body=body.json()))


def rename_in_competitions(it: LockedGroup, old: str, new: str) -> None:
    for held in it.seen.competitions:
        for player in held.stored.roster:
            if player.name.lower() == old.lower():
                try:
                    with organising(it, held.stored.stamp.id) as competition:
                        competition.change_player(player.id, {"name": new})
                except RuleError:
                    title = held.stored.terms.title
                    raise RuleError("name", f"Name: „{new}“ gibt es in „{title}“ schon.") from None
