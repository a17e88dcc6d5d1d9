"""A competition as its reading link sees it, once the organiser hides something.

This is the only place that filters. Pages, files and the API get a `PublicCompetition`, whose
fields lack what is hidden, so they cannot show it. Hidden figures read 0: ask `shows` before
giving them a column.
"""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from app.rules import Result
from app.rules.competition import PRIZE_TERMS, Player, without
from app.rules.payout import Award
from app.rules.publicity import Publicity, without_money
from app.rules.standings import Line, Placing
from app.rules.teams import TeamKind, TeamPlacing
from app.rules.trend import HIDDEN, Trend
from app.store.competitions.public_players import public_players
from app.store.competitions.records import records_of
from app.store.competitions.stored import (
    Day,
    PlayedList,
    Seat,
    StoredCompetition,
    StoredSeries,
    StoredTable,
)
from app.store.lists.stored import StoredList


@dataclass(frozen=True, kw_only=True)
class PublicCompetition(StoredCompetition):
    """Ranks need everyone's results, so they are worked out on the whole and filtered after."""

    _filter: "_Filter" = field(repr=False, compare=False)

    @property
    def publicity(self) -> Publicity:
        return self.terms.public

    @cached_property
    def standings(self) -> tuple[Placing, ...]:
        whole = self._filter.whole
        return self._filter.placings(whole.standings, averaged=whole.terms.ranking == "average")

    @property
    def adjusted(self) -> bool:
        return self._filter.whole.adjusted

    def drawn_ranks(self, date: datetime.date | None) -> list[int]:
        return list(filter(self.publicity.shows_rank, self._filter.whole.drawn_ranks(date)))

    def teams(self, kind: TeamKind, date: datetime.date | None = None) -> tuple[TeamPlacing, ...]:
        """Each with only those of its players whom the players' standings show."""
        whole = self._filter.whole.teams(kind, date)
        shown = [one for one in whole if self.publicity.shows_rank(one.rank)]
        averaged = date is None and self.terms.ranking == "average"
        return tuple(self._filter.team(kind, one, averaged=averaged) for one in shown)

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        """The prizes of the players who are shown, unless what each one pays is hidden."""
        if not self.shows("fees"):
            return ()
        names = {one.id: one.name for one in self.standings}
        return tuple(
            replace(award, winner=award.winner._replace(name=names[award.winner.id]))
            for award in self._filter.whole.awards
            if award.personal and award.winner.id in names
        )

    @property
    def kitty_cents(self) -> int:
        return self._filter.whole.kitty_cents * self.shows("kitty")

    def day(self, date: datetime.date) -> Day:
        whole = self._filter.day(date)
        return Day(
            date=date,
            series=tuple(series for series in self.series if series.date == date),
            standings=self._filter.placings(whole.standings, averaged=False),
            kitty_cents=whole.kitty_cents * self.shows("kitty"),
        )

    def stages(self, date: datetime.date | None) -> list[list[StoredSeries]]:
        own = {series.number: series for series in self.series}
        return [[own[one.number] for one in stage] for stage in self._filter.whole.stages(date)]

    def trends(self, date: datetime.date | None) -> dict[str, Trend]:
        """Without the ranks below the last that is shown."""
        if not self.shows("trend"):
            return {}
        whole, shows_rank = self._filter.whole.trends(date), self.publicity.shows_rank
        return {
            player: Trend(
                tuple(rank if shows_rank(rank) else rank and HIDDEN for rank in whole[player].ranks)
            )
            for player in self._placed(date)
            if player in whole
        }

    def best_series(self, date: datetime.date | None) -> list[tuple[StoredSeries, Line]]:
        """Empty if it is a hidden player's. The next best must not pass for it."""
        placed = self._placed(date)
        own = {series.number: series for series in self.series}
        return [
            (own[series.number], self._filter.line(line))
            for series, line in self._filter.whole.best_series(date)
            if line.player in placed and self.shows("series")
        ]

    def _placed(self, date: datetime.date | None) -> set[str]:
        return {placing.id for placing in (self.day(date) if date else self).standings}

    def scored(self, seat: Seat, open_list: Callable[[str], StoredList]) -> PlayedList | None:
        if not self.shows("games"):
            return None
        whole = self._filter.whole
        table = whole.series_numbered(seat.series.number).table(seat.table.number)
        found = whole.scored(seat._replace(table=table), open_list)
        return found and replace(found, table=seat.table, result=_anonymous(found.result))


def as_public(whole: StoredCompetition) -> StoredCompetition:
    """What the public may see of a competition that was opened by its reading link."""
    terms = whole.terms
    if not terms.public.hides:
        return whole
    chosen = _Filter(whole)
    if "fees" in terms.public.hidden:
        # The amounts, with the games lost, would tell what each one owes.
        terms = replace(without(terms, PRIZE_TERMS), rules=without_money(terms.rules))
    holder = whole.holder
    if holder and holder.reveals(terms.public):
        holder = replace(holder, view_token="")
    return PublicCompetition(
        stamp=whole.stamp,
        edit_token=None,
        terms=terms,
        logo_name=whole.logo_name,
        holder=holder,
        roster=chosen.roster(),
        series=tuple(map(chosen.series, whole.series)),
        _filter=chosen,
    )


class _Filter:
    """Makes the public's copy of each part of one competition."""

    def __init__(self, whole: StoredCompetition) -> None:
        self.whole = whole
        self._public = whole.terms.public
        self._hidden = frozenset(self._public.hidden)
        self._players = public_players(whole.roster, self._public)
        self._days: dict[datetime.date, Day] = {}
        self._shown_on = {date: self._shown(date) for date in whole.dates}

    def day(self, date: datetime.date) -> Day:
        """The whole day. Only dates with a series are kept, since an address can ask for any."""
        day = self._days.get(date) or self.whole.day(date)
        if day.series:
            self._days[date] = day
        return day

    def roster(self) -> tuple[Player, ...]:
        players = list(self._players.values())
        if self._public.top:
            shown = set[str]().union(*self._shown_on.values())
            players = [player for player in players if player.id in shown]
        if self._public.short_names:
            # A roster is often pasted in the order of its surnames.
            players.sort(key=lambda player: player.name.casefold())
        return tuple(players)

    def placings(self, whole: Sequence[Placing], *, averaged: bool) -> tuple[Placing, ...]:
        shown = [self._placing(one, averaged) for one in whole if self._public.shows_rank(one.rank)]
        if not self._public.short_names:
            return tuple(shown)
        # Those who tie stand in the order of their whole names, which would hint at the surnames.
        ties = groupby(shown, lambda one: one.rank or (one.total, one.average))
        return tuple(x for _, tied in ties for x in sorted(tied, key=lambda x: x.name.casefold()))

    def team(self, kind: TeamKind, whole: TeamPlacing, *, averaged: bool) -> TeamPlacing:
        games, series = "games" not in self._hidden, "series" not in self._hidden
        name = getattr(self._players[whole.id], kind)
        return replace(
            whole,
            # Its own id is that of a player, who may be hidden.
            id=name,
            name=name,
            won=whole.won * games,
            lost=whole.lost * games,
            players=self.placings(whole.players, averaged=averaged),
            series=whole.series * series,
        )

    def series(self, whole: StoredSeries) -> StoredSeries:
        shown = self._shown_on[whole.date]
        # The seating of past series would tell how many each one has played.
        if "series" in self._hidden and (whole.closed or whole.finished):
            shown = set()
        return replace(whole, tables=tuple(self._table(table, shown) for table in whole.tables))

    def _shown(self, date: datetime.date) -> set[str]:
        """Whose seats and results of a date are shown: those in its table or in the overall one."""
        if not self._public.top:
            return set(self._players)
        placings = (*self.whole.standings, *self.day(date).standings)
        return {one.id for one in placings if self._public.shows_rank(one.rank)}

    def _placing(self, whole: Placing, averaged: bool) -> Placing:
        games, series = "games" not in self._hidden, "series" not in self._hidden
        return Placing(
            id=whole.id,
            name=self._players[whole.id].name,
            guest=whole.guest,
            rank=whole.rank,
            # Sum and average together would give the number of series.
            total=whole.total * (series or not averaged),
            average=whole.average if series or averaged else None,
            won=whole.won * games,
            lost=whole.lost * games,
            series=whole.series * series,
            counted=whole.counted * series,
            fee_cents=whole.fee_cents * ("fees" not in self._hidden),
            adjusted=whole.adjusted * series,
            carried=whole.carried * series,
            dates=whole.dates if series else None,
        )

    def _table(self, whole: StoredTable, shown: set[str]) -> StoredTable:
        summary = whole.summary
        lines = () if "series" in self._hidden else summary.lines
        named = tuple(self._players[player.id] for player in whole.players if player.id in shown)
        with_lines = [line.player for line in lines if line.player in shown]
        return StoredTable(
            number=whole.number,
            players=named,
            unnamed=sum(player not in shown for player in summary.seated),
            revision=whole.revision,
            view_token=whole.view_token * self._public.shows_list(for_money=summary.for_money),
            edit_token=None,
            organiser_token=None,
            summary=replace(
                summary,
                seated=tuple(player for player in summary.seated if player in shown),
                lines=tuple(self.line(line) for line in lines if line.player in shown),
                struck=tuple(player for player in summary.struck if player in shown),
                overruled=(),
                records=self._records(summary.records, with_lines, len(summary.lines)),
            ),
        )

    def line(self, whole: Line) -> Line:
        games, fees = "games" not in self._hidden, "fees" not in self._hidden
        if games and (fees or not whole.fee_cents):
            return whole
        return Line(
            player=whole.player,
            total=whole.total,
            won=whole.won * games,
            lost=whole.lost * games,
            fee_cents=whole.fee_cents * fees,
            final=whole.final,
        )

    def _records(self, packed: str, shown: Sequence[str], count: int) -> str:
        if "games" in self._hidden or not shown:
            return "{}"
        return packed if len(shown) == count else records_of(packed, shown)


def _anonymous(result: Result) -> Result:
    """The games and their points, without names, notes and money."""
    rows = tuple(replace(row, deal=replace(row.deal, note="")) for row in result.rows)
    return replace(
        result,
        list=replace(
            result.list,
            players=("",) * len(result.players),
            rules=without_money(result.list.rules),
            deals=tuple(row.deal for row in rows),
        ),
        rows=rows,
        players=tuple(replace(x, name="", fee_cents=0, money_cents=0) for x in result.players),
        payments=(),
        kitty_cents=0,
    )
