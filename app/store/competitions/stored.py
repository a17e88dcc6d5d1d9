"""A competition as the store hands it out."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from app.language import phrase
from app.rules import Result
from app.rules.clock import Clock
from app.rules.competition import Player, Roster, Terms
from app.rules.currencies import money
from app.rules.lots import Lot, LotKind, by_lot, lots_of, ties
from app.rules.moves import Move
from app.rules.payout import Award, Contender, Payout, pay_out
from app.rules.prizes import Contest
from app.rules.publicity import Detail, Publicity
from app.rules.standings import (
    Line,
    Placing,
    date_standings,
    date_terms,
    season_standings,
    unadjusted,
)
from app.rules.statistics import Record
from app.rules.tally import Tally
from app.rules.teams import TeamKind, TeamPlacing, team_standings
from app.rules.trend import Trend, best_lines, trends
from app.store.access import CompetitionStamp
from app.store.competitions.contests import contenders
from app.store.competitions.holder import Holder
from app.store.competitions.records import read_record
from app.store.errors import NotInCompetition
from app.store.lists.stored import StoredList

# "season" is seating by standing where the date had no results yet.
Seated = Literal["draw", "standing", "season", "hand"]

NO_SERIES = phrase("Diese Serie gibt es nicht oder nicht mehr.")
NO_TABLE = phrase("Diesen Tisch gibt es nicht oder nicht mehr.")
NO_PLAYER = phrase("Dieser Spieler steht nicht oder nicht mehr auf der Teilnehmerliste.")


@dataclass(frozen=True, kw_only=True, slots=True)
class Summary:
    """All that the standings and the players' pages need of one list."""

    seated: tuple[str, ...]
    """The ids of those at the table after its last move, clockwise."""
    played: int
    length: int | None
    finished: bool
    paper: bool
    """Whether the list has only the totals of a paper footer."""
    started: bool
    """Whether it has a row or totals."""
    lines: tuple[Line, ...]
    struck: tuple[str, ...] = ()
    """The ids of those who never sat here after all, but may have an empty column."""
    overruled: tuple[Move, ...] = ()
    """Moves that the organiser should check: see `Place.overruled`."""
    for_money: bool = False
    """Whether its rules have a stake or a fee. A closed series keeps the rules that it had."""
    records: str = "{}"
    """From `packed_records`. Only a player's page needs them, so they stay text until then."""

    def record(self, player_id: str) -> Record:
        return read_record(self.records, player_id)


@dataclass(frozen=True, kw_only=True, slots=True)
class StoredTable:
    """One table of a series. For a reading link, `edit_token` and `organiser_token` are None."""

    number: int
    players: tuple[Player, ...]
    """In the list's order, including those who have left the table."""
    revision: int
    view_token: str
    """Empty if the list would show what is hidden from this link."""
    edit_token: str | None
    organiser_token: str | None
    summary: Summary
    unnamed: int = 0
    """How many more sit here, who are hidden from this link."""

    @property
    def taking_part(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.id not in self.summary.struck)


@dataclass(frozen=True, kw_only=True)
class Series:
    id: str
    number: int
    """Stays when another series is deleted."""
    date: datetime.date
    seating: Seated
    """The method that was really used, which may differ from the planned one."""
    closed: bool = False
    clock: Clock | None = None


@dataclass(frozen=True, kw_only=True)
class StoredSeries(Series):
    tables: tuple[StoredTable, ...]

    @property
    def started(self) -> bool:
        return any(table.summary.started for table in self.tables)

    @property
    def finished(self) -> bool:
        return all(table.summary.finished for table in self.tables)

    @property
    def lines(self) -> list[Line]:
        return [line for table in self.tables for line in table.summary.lines]

    @property
    def seated(self) -> set[str]:
        """The ids of those who sit at its tables now."""
        return {player for table in self.tables for player in table.summary.seated}

    def table(self, number: int) -> StoredTable:
        if not 1 <= number <= len(self.tables):
            raise NotInCompetition(NO_TABLE)
        return self.tables[number - 1]


class Seat(NamedTuple):
    """One player's result, and where he played it."""

    series: StoredSeries
    table: StoredTable
    line: Line


@dataclass(frozen=True, kw_only=True)
class PlayedList:
    """One list that a player sat at."""

    series: StoredSeries
    table: StoredTable
    result: Result
    player: int
    """His index in that list."""


@dataclass(frozen=True, kw_only=True)
class Day:
    """The series of one date, and their standings."""

    date: datetime.date
    series: tuple[StoredSeries, ...]
    standings: tuple[Placing, ...]
    kitty_cents: int


@dataclass(frozen=True, kw_only=True)
class StoredCompetition:
    """A competition as one link sees it. For a reading link, it has no writing token.

    If the organiser hides something, the reading link gets a `PublicCompetition`.
    """

    stamp: CompetitionStamp
    edit_token: str | None
    terms: Terms
    roster: Roster
    series: tuple[StoredSeries, ...]
    """By number."""
    logo_name: str = ""
    """Empty without a logo of its own."""
    holder: Holder | None = None
    """The group that holds it."""
    lots: tuple[Lot, ...] = ()
    paid: int = 0
    """How many have paid the entry fee. Only a writer's roster says who."""

    @property
    def shown_logo_name(self) -> str:
        """Of its own logo, or else of its group's."""
        return self.logo_name or (self.holder.logo_name if self.holder else "")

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
    def publicity(self) -> Publicity:
        """What is hidden from this link. `terms.public` is what is hidden from the public."""
        return Publicity()

    @property
    def sees_hidden(self) -> bool:
        """Whether this link sees more than the public."""
        return self.publicity != self.terms.public

    def shows(self, detail: Detail) -> bool:
        return detail not in self.publicity.hidden

    @cached_property
    def standings(self) -> tuple[Placing, ...]:
        played = self._lines(self.series)
        return season_standings(self.terms, self.roster, played, self._lots("place", None))

    @property
    def adjusted(self) -> bool:
        """Whether anyone has an adjustment, be it hidden from this link or not."""
        return any(player.adjustments for player in self.roster)

    def drawn_ranks(self, date: datetime.date | None) -> list[int]:
        """The players' ranks that a lot has decided."""
        if not (lots := self._lots("place", date)):
            return []
        undrawn = replace(self, lots=())
        shared = {x.id: x.rank for x in (undrawn.day(date) if date else undrawn).standings}
        still = ties(by_lot(shared, lots))
        decided = [(rank, tied) for rank, tied in ties(shared).items() if rank not in still]
        return [rank + step for rank, tied in decided for step in range(len(tied))]

    def tally(self, player_id: str) -> Tally:
        """How his row of `standings` comes about. It is wrong unless the link sees the series."""
        own = (line for line in self._lines(self.series) if line.player == player_id)
        return Tally(self.terms, self.player(player_id)).add(own)

    def teams(self, kind: TeamKind, date: datetime.date | None = None) -> tuple[TeamPlacing, ...]:
        """The standings of the teams or tandems, in which guests count too."""
        if not any(getattr(player, kind) for player in self.roster):
            return ()
        found = self._known_teams.get((kind, date)) or self._teams(kind, date)
        # Only dates with a series are kept, since an address can ask for any.
        if date is None or date in self.dates:
            self._known_teams[kind, date] = found
        return found

    @cached_property
    def _known_teams(self) -> dict[tuple[TeamKind, datetime.date | None], tuple[TeamPlacing, ...]]:
        """Every search in a hall asks for them."""
        return {}

    def _teams(self, kind: TeamKind, date: datetime.date | None) -> tuple[TeamPlacing, ...]:
        shown = self.day(date) if date else self
        placings = shown.standings
        if not date and (guests := [replace(x, guest=False) for x in self.roster if x.guest]):
            apart = season_standings(self.terms, guests, self._lines(self.series))
            placings += tuple(replace(one, guest=True, rank=None) for one in apart)
        lines = {series.number: series.lines for series in shown.series}
        lots = self._lots(kind, date)
        return team_standings(self.terms, kind, self.roster, placings, lines, lots)

    def contenders(self, contest: Contest) -> list[Contender]:
        return contenders(self, contest)

    @cached_property
    def payout(self) -> Payout:
        """For the organiser. Pages that the public gets use `awards`."""
        return pay_out(self.terms, self.paid, self.kitty_cents, self.contenders)

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.payout.awards

    @cached_property
    def prize_cents(self) -> Counter[str]:
        """What each player wins, by id. A team's prize is not among it."""
        won: Counter[str] = Counter()
        for award in self.awards:
            won[award.winner.id] += award.cents * award.personal
        return won

    def _lines(self, series: Iterable[StoredSeries]) -> list[Line]:
        if self.terms.minimum_dates:
            return [replace(line, date=one.date) for one in series for line in one.lines]
        return [line for one in series for line in one.lines]

    def _lots(self, kind: LotKind, date: datetime.date | None) -> list[Lot]:
        """Lots decide the standings of all dates, and so those of a competition's only date."""
        applies = self.lots and (date is None or self.dates == [date])
        return lots_of(self.lots, kind) if applies else []

    @property
    def dates(self) -> list[datetime.date]:
        """The dates that have a series, oldest first."""
        return sorted({series.date for series in self.series})

    @cached_property
    def days(self) -> tuple[Day, ...]:
        """Oldest first."""
        return tuple(self.day(date) for date in self.dates)

    @property
    def kitty_cents(self) -> int:
        return sum(line.fee_cents for series in self.series for line in series.lines)

    def day(self, date: datetime.date) -> Day:
        """Empty for a date without a series."""
        series = tuple(series for series in self.series if series.date == date)
        played = [line for one in series for line in one.lines]
        playing = (table for one in series for table in one.tables if not table.summary.finished)
        seated = {player for table in playing for player in table.summary.seated}
        return Day(
            date=date,
            series=series,
            standings=date_standings(
                self.terms, self.roster, played, seated, self._lots("place", date)
            ),
            kitty_cents=sum(line.fee_cents for line in played),
        )

    def stages(self, date: datetime.date | None) -> list[list[StoredSeries]]:
        """What places are compared over: the dates with a result, or the series of a single one.

        Here and below, a `date` of None stands for the whole competition.
        """
        chosen = (one for one in self.series if date in (None, one.date))
        played = [one for one in chosen if any(table.summary.lines for table in one.tables)]
        played.sort(key=lambda one: (one.date, one.number))
        dates = [list(series) for _, series in groupby(played, lambda one: one.date)]
        return dates if len(dates) > 1 else [[one] for one in played]

    def trends(self, date: datetime.date | None) -> dict[str, Trend]:
        """By player's id. Empty while there is nothing to compare with."""
        players = [player for player in self.roster if date or not player.guest]
        stages, lots = [self._lines(one) for one in self.stages(date)], self._lots("place", date)
        if date:
            return trends(date_terms(self.terms), unadjusted(players), stages, lots)
        return trends(self.terms, players, stages, lots)

    def best_series(self, date: datetime.date | None) -> list[tuple[StoredSeries, Line]]:
        """The best result in one series of anyone in those standings, and all that tie with it."""
        placed = {player.id for player in self.roster if date or not player.guest}
        scoring = self.terms.scoring
        candidates = [
            (series, line)
            for stage in self.stages(date)
            for series in stage
            for line in best_lines(scoring, (x for x in series.lines if x.player in placed))
        ]
        best = {id(line) for line in best_lines(scoring, (line for _, line in candidates))}
        return [(series, line) for series, line in candidates if id(line) in best]

    def expected(self, date: datetime.date) -> Roster:
        """Who is present by default: those ticked off at the door for that date.

        If nobody is, all but those who have left and the guests of other dates.
        """
        if ticked := tuple(p for p in self.roster if p.is_present(date)):
            return ticked
        dates = [(s.date, p.id) for s in self.series for t in s.tables for p in t.players]
        gone = {player for _, player in dates} - {player for on, player in dates if on == date}
        return tuple(p for p in self.roster if not (p.left or (p.guest and p.id in gone)))

    def seats_of(self, player_id: str) -> list[Seat]:
        """The lists in which a player has a result, by series."""
        self.player(player_id)
        return [
            Seat(series, table, line)
            for series in self.series
            for table in series.tables
            for line in table.summary.lines
            if line.player == player_id
        ]

    def scored(self, seat: Seat, open_list: Callable[[str], StoredList]) -> PlayedList | None:
        """The seat's list with its deals. None if it has lost the player since, or is hidden."""
        series, table, line = seat
        stored = open_list(table.view_token)
        players = stored.stamp.place.players if stored.stamp.place else ()
        if line.player not in players:
            return None
        index = players.index(line.player)
        return PlayedList(series=series, table=table, result=stored.result, player=index)

    def series_numbered(self, number: int) -> StoredSeries:
        for series in self.series:
            if series.number == number:
                return series
        raise NotInCompetition(NO_SERIES)

    def player(self, player_id: str) -> Player:
        return find_player(self.roster, player_id)


def find_player(roster: Roster, player_id: str) -> Player:
    for player in roster:
        if player.id == player_id:
            return player
    raise NotInCompetition(NO_PLAYER)
