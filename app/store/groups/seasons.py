"""A club's seasons, and which one is the current one: operations for `Groups.change`."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, insert, select

from app.documents.competition import patched_terms
from app.language import phrase
from app.rules.competition import PRIZE_TERMS, SEASON_TERMS, Player, Terms, checked_terms, without
from app.rules.publicity import Publicity
from app.rules.registration import ENROLMENT
from app.store import logos
from app.store.access import new_row, new_token
from app.store.competitions.body import Body
from app.store.competitions.organising import with_newcomers
from app.store.errors import NotInGroup
from app.store.groups.adopting import check_room_for_a_competition
from app.store.groups.competitions import enter, organising, refresh_competitions
from app.store.groups.currency import check_same_currency
from app.store.groups.locked import LockedGroup
from app.store.groups.stored import StoredGroup
from app.store.schema import competitions, groups

NOT_HELD = phrase("Dieses Turnier gehört nicht oder nicht mehr zu dieser Runde.")


def inherited_terms(group: StoredGroup, *, current: bool) -> Terms:
    """The last season's terms, or else the group's, without a title.

    A competition that is not to be the `current` season takes no ranking that needs a whole year,
    and none of the season's prizes.
    """
    if last := group.last_season:
        terms = replace(last.stored.terms, title="")
    else:
        own = group.terms
        public = Publicity(hidden=() if own.public_money else ("fees", "kitty"))
        terms = Terms(
            title="", scoring=own.scoring, rules=own.rules, ranking=own.ranking, public=public
        )
    return terms if current else without(terms, (*SEASON_TERMS, *PRIZE_TERMS, "team_ranking"))


def add_competition(
    it: LockedGroup, competition_id: str, patch: dict[str, Any], *, current: bool
) -> None:
    """It gets the active members, the last season's logo, and `inherited_terms` with `patch`.

    In a new season, players keep their start numbers, clubs, teams and categories.
    """
    check_room_for_a_competition(it)
    terms = checked_terms(patched_terms(inherited_terms(it.seen, current=current), patch))
    check_same_currency(terms.rules, it.seen.currency)
    last = it.seen.last_season
    logo = logos.read(it.connection, last.stored.stamp.id) if last else None
    names = [one.name for one in it.seen.roster if one.active]
    before = {one.name: one for one in last.stored.roster} if last and current else {}
    details = [{key: getattr(before[x], key) for key in ENROLMENT if x in before} for x in names]
    body = Body(
        terms=terms,
        roster=with_newcomers((), names, details),
        series={},
        logo_name=logo.name if logo else "",
    )
    own = {"id": competition_id, "group_id": it.id, "full_token": new_token(), "body": body.json()}
    it.connection.execute(insert(competitions), new_row() | own)
    logos.put(it.connection, competition_id, logo)
    if current:
        _make_current(it, competition_id)


def choose_season(it: LockedGroup, competition_id: str | None) -> None:
    """With None, no competition is the current season. No roster changes."""
    if competition_id not in (None, *(one.stored.stamp.id for one in it.seen.competitions)):
        raise NotInGroup(NOT_HELD)
    _make_current(it, competition_id)


def roster_gaps(group: StoredGroup) -> tuple[list[Player], list[Player]]:
    """The members whom the current season lacks, and its players who are no members.

    Who has retired on either side is no gap.
    """
    if not group.season:
        return [], []
    people, members = group.people(), {one.id for one in group.roster if not one.guest}
    playing = {people.named(player.name): player for player in group.season.stored.roster}
    return (
        [one for one in group.roster if one.active and one.id not in playing],
        [one for person, one in playing.items() if one.active and person not in members],
    )


def enter_all_members(it: LockedGroup) -> None:
    """Adds the members whom the current season lacks."""
    if it.seen.season:
        with organising(it, it.seen.season.stored.stamp.id) as season:
            enter(it, season, roster_gaps(it.seen)[0])


def admit_all_players(it: LockedGroup) -> None:
    """Makes members of the current season's players."""
    admit(it, [one.name for one in roster_gaps(it.seen)[1]])


def admit(it: LockedGroup, names: list[str]) -> None:
    """Makes members of those who are none, or no longer."""
    people = it.body.people()
    meant = {people.named(name) for name in names}
    # A guest who is not on the roster gets the id that he has on the lists.
    admitted = [one for one in people.everyone if one.id in meant]
    it.enrol(*admitted)
    it.body.roster = tuple(
        replace(one, guest=False, left=False) if one.id in meant else one for one in it.body.roster
    )


def current_season(connection: Connection, group_id: str) -> str | None:
    """Its reading token, without reading the whole group."""
    seasons = connection.scalar(select(groups.c.body["seasons"]).where(groups.c.id == group_id))
    query = select(competitions.c.id, competitions.c.view_token)
    rows = connection.execute(query.where(competitions.c.group_id == group_id))
    held = {row.id: row.view_token for row in rows}
    return next((held[one] for one in reversed(seasons or ()) if one in held), None)


def _make_current(it: LockedGroup, competition_id: str | None) -> None:
    held = {one.stored.stamp.id for one in it.seen.competitions} - {competition_id}
    earlier = [one for one in it.body.seasons if one in held]
    it.body.seasons = [*earlier, competition_id] if competition_id else []
    # The club's embed waits for news of the season that it shows.
    refresh_competitions(it.connection, it.id)
