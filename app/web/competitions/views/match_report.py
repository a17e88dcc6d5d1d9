"""A league day's match report: each team's players and their results, series by series."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from app.language import pgettext, t, translated
from app.rules.competition import Player, by_name
from app.rules.moves import Move, move_words
from app.rules.standings import Line
from app.rules.teams import TeamPlacing, TeamSeries, teams_of
from app.rules.words import listed
from app.store import StoredSeries
from app.web.competitions.views.missing import missing_words, unfinished_tables
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.teams import ABSENT, TeamTable, match_points

Figures = tuple[str, str, str]
"""Points, games won and games lost."""
Moves = Mapping[int, Sequence[Move]]
"""By the number of their series."""

_BLANK: Figures = ("", "", "")
_ABSENT: Figures = ("–", "", "")
_USUAL_SERIES = 3
_MOST_NAMED = 12
_SERIES_A_PAGE, _TEAMS_A_PAGE = 4, 4


class ReportRow(NamedTuple):
    name: str
    substitute: bool
    figures: list[Figures]
    """For each series, and then for the day."""


class ReportedTeam(NamedTuple):
    name: str
    rows: list[ReportRow]
    sums: list[Figures]
    match_points: list[str]
    changes: list[str]
    """Who came for whom and when, and which series the team missed."""


class ReportPage(NamedTuple):
    columns: range
    """Indexes into `MatchReport.heads`, and into each row's figures."""
    teams: Sequence[ReportedTeam]


class MatchReport:
    def __init__(self, table: TeamTable, series_count: int | None = None) -> None:
        """`table` is that of one date. Series up to `series_count` get columns to fill by hand."""
        self.table, self.ranking = table, table.ranking
        self.series = self.ranking.series
        self.started = any(team.rank for team in table.placings)
        usual = 1 if self.started else _USUAL_SERIES
        self.series_count = max(len(self.series), series_count or usual)
        self._blank = self.series_count - len(self.series)
        self.complete = self.ranking.finished and not self._blank
        """Whether nothing is left to write in."""
        self._lines = [{line.player: line for line in one.lines} for one in self.series]
        self._present = [_present(one) for one in self.series]
        self._names = {player.id: player.name for player in self.ranking.stored.roster}

    @property
    def heads(self) -> list[str]:
        if self.ranking.names.dated or not self.series:
            names = [t("%(nth)s. Serie", nth=nth) for nth in range(1, self.series_count + 1)]
        else:
            last = self.series[-1].number
            numbers = [
                *(one.number for one in self.series),
                *range(last + 1, last + 1 + self._blank),
            ]
            names = [t("Serie %(number)s", number=one) for one in numbers]
        return [*names, t("Gesamt")]

    @property
    def without_team(self) -> list[Player]:
        """Those who have a seat or a result on this date, and whose points count for nobody."""
        present = set[str]().union(*self._present)
        return by_name(x for x in self.ranking.stored.roster if x.id in present and not x.team)

    @property
    def with_totals(self) -> bool:
        """The day's totals stay blank on a form that is still to be filled in by hand."""
        return self.started and not self._blank and all(self._lines)

    @property
    def warning(self) -> str:
        """For the paper: what keeps the result from being the whole truth."""
        warnings = []
        if self.with_totals and (tables := unfinished_tables(self.series)):
            warnings.append(missing_words(tables, self.ranking.names, brief=True))
        if names := [player.name for player in self.without_team]:
            named = names[:_MOST_NAMED] + [pgettext("people", "weitere")] * bool(
                names[_MOST_NAMED:]
            )
            warnings.append(
                t("Ohne Mannschaft, daher nicht gezählt: %(names)s.", names=listed(named))
            )
        return " ".join(warnings)

    def result(self, team: TeamPlacing) -> tuple[str, str, str]:
        """A team's rank, points and deciding figure for the day."""
        if not self.with_totals:
            return _BLANK
        return f"{team.rank}." if team.rank else "–", number(team.total), self.table.result(team)

    def pages(self, moves: Moves) -> list[ReportPage]:
        """Four teams and four series at most on each. The last of a team's has its totals."""
        rosters = {team[0].id: team for team in teams_of(self.ranking.stored.roster, "team")}
        own_moves = self._moves_by_team(moves, rosters)
        teams = [self._team(x, rosters[x.id], own_moves[x.id]) for x in self.table.placings]
        count = self.series_count
        width = ceil(count / ceil(count / _SERIES_A_PAGE))
        spans = [
            range(at, at + width if at + width < count else count + 1)
            for at in range(0, count, width)
        ]
        return [
            ReportPage(span, teams[at : at + _TEAMS_A_PAGE])
            for at in range(0, len(teams), _TEAMS_A_PAGE)
            for span in spans
        ]

    def _moves_by_team(
        self, moves: Moves, rosters: Mapping[str, Sequence[Player]]
    ) -> defaultdict[str, list[tuple[int, Move]]]:
        """Each move with the index of its series, under the team of each of its players."""
        team_of = {player.id: team for team, own in rosters.items() for player in own}
        found = defaultdict(list)
        for index, series in enumerate(self.series):
            for move in moves.get(series.number, ()):
                for team in {team_of[x] for x in (move.leaves, move.joins) if x in team_of}:
                    found[team].append((index, move))
        return found

    def _team(
        self, team: TeamPlacing, roster: Sequence[Player], moves: Sequence[tuple[int, Move]]
    ) -> ReportedTeam:
        first = {
            player.id: min(indexes)
            for player in roster
            if (indexes := [at for at, there in enumerate(self._present) if player.id in there])
        }
        # Before a team is seated, all who might play stand on the form.
        players = [x for x in roster if x.id in first] or [x for x in roster if not x.left]
        changes = [(index, move_words(move, self._names)) for index, move in moves]
        # Who starts a series and comes back after a break is no substitute.
        came = {
            move.joins
            for at, (index, move) in enumerate(moves)
            if move.leaves
            and first.get(move.joins or "") == index
            and all(earlier.leaves != move.joins for _, earlier in moves[:at])
        }
        for player in players:
            if first and first[player.id] > min(first.values()) and player.id not in came:
                came.add(player.id)
                words = t("%(name)s kommt neu in die Mannschaft", name=player.name)
                changes.append((first[player.id], words))
        rows = [ReportRow(x.name, x.id in came, self._figures([x])) for x in players]
        changes += [(at, ABSENT) for at, x in enumerate(self.series) if self.table.absent(team, x)]
        provisional = self.table.provisional
        by_series = {
            one.series: _match_points(one, provisional=one.series in provisional)
            for one in team.series
        }
        heads = self.heads
        return ReportedTeam(
            name=self.table.name(team),
            rows=sorted(rows, key=lambda row: row.substitute),
            sums=self._figures(players),
            match_points=[
                *(by_series.get(one.number, "") for one in self.series),
                *[""] * self._blank,
                _match_points(team, provisional=bool(provisional)) * self.with_totals,
            ],
            changes=[
                f"{heads[index]}: {translated(words)}"
                for index, words in sorted(changes, key=itemgetter(0))
            ],
        )

    def _figures(self, players: Sequence[Player]) -> list[Figures]:
        """What these players have together. A dash says that none of them took part."""
        figures, day = [], []
        for lines, present in zip(self._lines, self._present, strict=True):
            own = [lines[player.id] for player in players if player.id in lines]
            seated = any(player.id in present for player in players)
            figures.append(_summed(own) if own else _BLANK if seated else _ABSENT)
            day += own
        total = (_summed(day) if day else _ABSENT) if self.with_totals else _BLANK
        return [*figures, *[_BLANK] * self._blank, total]


def report_date(dates: Sequence[datetime.date], today: datetime.date) -> datetime.date:
    """Today if it has a series or no date has one, and else the latest that has."""
    return today if today in dates else max(dates, default=today)


def all_teams(ranking: Ranking) -> TeamTable | None:
    """With the absent ones too, since a report is also printed before anyone is seated."""
    placings = ranking.stored.teams("team", ranking.date)
    return TeamTable(ranking, "team", placings) if placings else None


def _match_points(result: TeamPlacing | TeamSeries, *, provisional: bool) -> str:
    points = match_points(result)
    return t("%(points)s vorläufig", points=points) if provisional else points


def _present(series: StoredSeries) -> set[str]:
    return {player.id for table in series.tables for player in table.taking_part}


def _summed(lines: Iterable[Line]) -> Figures:
    total, won, lost = map(sum, zip(*((x.total, x.won, x.lost) for x in lines), strict=True))
    return number(total), str(won), str(lost)
