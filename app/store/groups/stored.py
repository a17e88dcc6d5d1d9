"""A group as the store hands it out. What a link may not see is missing from it."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.language import phrase
from app.rules.competition import Player, Roster
from app.rules.currencies import money
from app.rules.groups.cash import CashBook
from app.rules.groups.evenings import TypedEvening, summed, table
from app.rules.groups.members import People
from app.rules.groups.shares import Share
from app.rules.groups.terms import GroupTerms
from app.rules.standings import Line, Placing, date_standings
from app.rules.trend import Trend, trends
from app.rules.words import clean_names
from app.store.competitions.stored import StoredCompetition
from app.store.errors import NotInGroup, ReadOnly
from app.store.groups.access import GroupStamp

NO_MEMBER = phrase("Dieses Mitglied gibt es in der Runde nicht oder nicht mehr.")
NO_EVENING = phrase("An diesem Tag hat die Runde keinen Abend.")


@dataclass(frozen=True, kw_only=True, slots=True)
class GroupList:
    """One list of a group."""

    id: str
    """Empty for the reading link."""
    public_id: str
    """Tells it from the other lists for any link, and never changes."""
    revision: int
    view_token: str
    """Empty if the list would show money that is hidden from this link."""
    edit_token: str | None
    adopted: bool
    title: str
    date: datetime.date
    """The list's own, or else the day on which it was stored."""
    changed_at: datetime.datetime
    """In UTC."""
    played: int
    finished: bool
    members: tuple[str, ...]
    """The member's id for each of its columns, but for placeholders."""
    shares: tuple[Share, ...]
    """Their money is 0 where it is hidden from this link."""
    lines: tuple[Line, ...]
    """By the group's scoring, and without fees. A paper footer has none in Bierlachs."""


@dataclass(frozen=True, kw_only=True)
class Evening:
    date: datetime.date
    lists: tuple[GroupList, ...]
    """In the order in which they were stored."""
    results: tuple[TypedEvening, ...]

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """One for each who played. Empty until a deal is entered."""
        parts: tuple[GroupList | TypedEvening, ...] = (*self.lists, *self.results)
        return summed(line for part in parts for line in part.lines)


@dataclass(frozen=True, kw_only=True, slots=True)
class GroupCompetition:
    stored: StoredCompetition
    """Opened by its writing link for the group's writer, and else by its reading link."""
    adopted: bool
    created_at: datetime.datetime
    current: bool
    """Whether it is the current season."""


@dataclass(frozen=True, kw_only=True)
class StoredGroup:
    """Wherever a method takes a `year`, None stands for all time."""

    stamp: GroupStamp
    edit_token: str | None
    terms: GroupTerms
    roster: Roster
    """Each person once, with the guests and the retired."""
    merged: Mapping[Player, str]
    """Further names, each with the id of the person whom it counts as."""
    lists: tuple[GroupList, ...]
    """Oldest first, as are `results`, `competitions` and `evenings`."""
    results: tuple[TypedEvening, ...]
    competitions: tuple[GroupCompetition, ...]
    cash: CashBook | None
    """None if money is hidden from this link."""
    logo_name: str

    @property
    def currency(self) -> str:
        return self.terms.rules.currency

    def money(self, cents: int) -> str:
        return money(cents, self.currency)

    @property
    def view_token(self) -> str:
        return self.stamp.view_token

    @property
    def may_write(self) -> bool:
        return self.stamp.may_write

    @property
    def cash_book(self) -> CashBook:
        """`cash`, for a link that must see it. Raises ReadOnly for another."""
        if self.cash is None:
            raise ReadOnly(phrase("Die Kasse ist mit diesem Link nicht zu sehen."))
        return self.cash

    @property
    def season(self) -> GroupCompetition | None:
        """The current one."""
        return next((one for one in self.competitions if one.current), None)

    @property
    def last_season(self) -> GroupCompetition | None:
        """What a new competition takes after: the current season, or else the newest."""
        return self.season or next(reversed(self.competitions), None)

    @cached_property
    def names(self) -> dict[str, str]:
        return {player.id: player.name for player in self.roster}

    @cached_property
    def further_names(self) -> dict[str, list[Player]]:
        """By member's id: the names that were merged into him."""
        found: dict[str, list[Player]] = {}
        for player, person in self.merged.items():
            found.setdefault(person, []).append(player)
        return found

    def people(self) -> People:
        """For looking up the names and ids in a request."""
        merges = {player.id: person for player, person in self.merged.items()}
        return People((*self.roster, *self.merged), merges)

    def present_names(self, players: Sequence[str], ids: Sequence[str] = ()) -> tuple[str, ...]:
        """A new list's players, each member under his present name.

        `ids` has the members who were meant by the first names.
        """
        people, names = self.people(), list(clean_names(players))
        for index, name in enumerate(names):
            meant = ids[index] if index < len(ids) and ids[index] in self.names else name
            member = people.find(
                f"players.{index}", phrase("Spieler %(number)s", number=index + 1), meant
            )
            # Two names of one person stay two, since the list may hold deals for both.
            if member and member.name.lower() not in {n.lower() for n in names if n != name}:
                names[index] = member.name
        return tuple(names)

    def member(self, member_id: str) -> Player:
        for player in self.roster:
            if player.id == member_id:
                return player
        raise NotInGroup(NO_MEMBER)

    @cached_property
    def evenings(self) -> tuple[Evening, ...]:
        lists, results = defaultdict(list), defaultdict(list)
        for one in self.lists:
            lists[one.date].append(one)
        for result in self.results:
            results[result.date].append(result)
        return tuple(
            Evening(date=date, lists=tuple(lists[date]), results=tuple(results[date]))
            for date in sorted({*lists, *results})
        )

    def evening(self, date: datetime.date) -> Evening:
        for evening in self.evenings:
            if evening.date == date:
                return evening
        raise NotInGroup(NO_EVENING)

    def played(self, year: int | None) -> list[Evening]:
        """The evenings that count in the table."""
        return [one for one in self.evenings if year in (None, one.date.year) and one.lines]

    @cached_property
    def years(self) -> list[int]:
        """Those with a table, the latest first."""
        return sorted({evening.date.year for evening in self.played(None)}, reverse=True)

    def standings(self, year: int | None) -> tuple[Placing, ...]:
        return table(self.terms, self.roster, [evening.lines for evening in self.played(year)])

    def trends(self, year: int | None) -> dict[str, Trend]:
        """By member's id: his places after the last evenings. Empty before the second."""
        members = [player for player in self.roster if not player.guest]
        stages = [evening.lines for evening in self.played(year)]
        return trends(self.terms.for_standings, members, stages)

    def evening_standings(self, evening: Evening) -> tuple[Placing, ...]:
        """With the guests."""
        return date_standings(self.terms.for_standings, self.roster, evening.lines)
