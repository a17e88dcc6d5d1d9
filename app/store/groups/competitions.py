"""What a group's changes do to the competitions that it holds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, select, update

from app.language import phrase
from app.rules import RuleError
from app.rules.competition import Player
from app.store import changes, news
from app.store.competitions.body import load_body
from app.store.competitions.organising import Organising
from app.store.competitions.table_lists import TableLists
from app.store.errors import Conflict, NoCompetition
from app.store.groups.body import GroupBody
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


def refresh_competitions(connection: Connection, group_id: str) -> None:
    """Raises their revisions, so that their pages show the locked group as it is now."""
    held = competitions.c.group_id == group_id
    raised = {"revision": competitions.c.revision + 1, "idle_since": competitions.c.idle_since}
    connection.execute(update(competitions).where(held).values(raised))
    news.announce(connection, connection.scalars(select(competitions.c.id).where(held)))


def rename_in_competitions(it: LockedGroup, old: str, new: str) -> None:
    for held in it.seen.competitions:
        for player in held.stored.roster:
            if player.name.lower() == old.lower():
                try:
                    with organising(it, held.stored.stamp.id) as competition:
                        competition.change_player(player.id, {"name": new})
                except RuleError:
                    title = held.stored.terms.title
                    raise RuleError(
                        "name",
                        phrase(
                            "Name: „%(new)s“ gibt es in „%(title)s“ schon.", new=new, title=title
                        ),
                    ) from None


def pass_on_to_the_season(it: LockedGroup, before: GroupBody) -> None:
    """Tells the current season who has joined, retired or gone since `before`."""
    if not it.seen.season:
        return
    old = {one.id: one for one in before.people().everyone}
    now = {one.id: one for one in it.body.people().everyone}
    changed = [one for one in now.values() if _standing(one) != _standing(old.get(one.id))]
    gone = [one for one in old.values() if one.id not in now]
    if changed or gone:
        # Its organiser may have deleted it a moment ago.
        with suppress(NoCompetition), organising(it, it.seen.season.stored.stamp.id) as season:
            for one in gone:
                _strike_off(it, season, one)
            enter(it, season, changed)


def enter(it: LockedGroup, season: Organising, people: Sequence[Player]) -> None:
    """Gives these people their marks in the season, and adds the members whom it lacks."""
    known = it.body.people()
    playing = {known.named(player.name): player for player in season.body.roster}
    for one in people:
        if player := playing.get(one.id):
            marks: dict[str, Any] = {"guest": False, "left": False}
            if not one.active:
                marks = {"guest": True} if one.guest else {"left": True}
            if replace(player, **marks) != player:
                season.change_player(player.id, marks)
    missing = [one.name for one in people if one.id not in playing and one.active]
    try:
        season.add_players(missing, guest=False)
    except RuleError as error:
        raise RuleError(
            None,
            phrase(
                "„%(title)s“ ist voll. %(cause)s",
                title=season.body.terms.title,
                cause=error.message,
            ),
        ) from None


def _standing(one: Player | None) -> tuple[bool, bool]:
    """Whether he is a guest, and whether he has retired. Who is on no roster is a guest."""
    return (one.guest, one.left and not one.guest) if one else (True, False)


def _strike_off(it: LockedGroup, season: Organising, gone: Player) -> None:
    """Takes a removed member off the season's roster, or marks him as gone if he has played.

    A name that was merged into another is taken off only if the season has that other name too.
    """
    by_name = {player.name.lower(): player for player in season.body.roster}
    into = next((one for one in it.body.roster if one.id == it.body.merges.get(gone.id)), None)
    player = by_name.get(gone.name.lower())
    if not player or gone.guest or (into and into.name.lower() not in by_name):
        return
    try:
        season.remove_player(player.id)
    except Conflict:
        if not into:
            season.change_player(player.id, {"left": True})
