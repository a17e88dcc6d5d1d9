"""The standings of a competition's teams and tandems, as every page and file shows them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from app.language import pgettext, phrase, t, translated
from app.rules.competition import Player
from app.rules.standings import Placing
from app.rules.teams import SINGULAR, TEAM_KINDS, TeamKind, TeamPlacing, TeamSeries, team_name
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.forms.standings import TEAM_TABLES
from app.web.competitions.views import hall
from app.web.competitions.views.ranked import Ranked, number
from app.web.competitions.views.ranking import Ranking

PLURAL: dict[TeamKind, str] = {"team": phrase("Mannschaften"), "tandem": phrase("Tandems")}
ABSENT = phrase("nicht angetreten")

_SUM_RULES = {
    "team": phrase("Es zählt die Summe aller Spieler einer Mannschaft."),
    "tandem": phrase("Es zählt die Summe aller Spieler eines Tandems."),
}
_COUNTED_SUM_RULES = {
    "team": phrase("Es zählt die Summe der gewerteten Serien aller Spieler einer Mannschaft."),
    "tandem": phrase("Es zählt die Summe der gewerteten Serien aller Spieler eines Tandems."),
}
_LEAGUE_RULE = phrase(
    "Jede Serie bringt Wertungspunkte nach dem Platz, bei gleicher Summe gleich viele. "
    "Bei gleichen Wertungspunkten entscheidet die Summe aller Punkte."
)
_PROVISIONAL = phrase("Die Wertungspunkte einer laufenden Serie sind vorläufig.")
_MOST_SERIES_SIDE_BY_SIDE = 8
# By the most columns of plain figures that leave the members' names their room.
_BREADTHS = {3: "", 5: "full", 7.5: "broad spread", 9: "broad"}
_MORE_FOR_MATCH_POINTS = 0.5


@dataclass(frozen=True)
class TeamColumn:
    """A column between a team's name and its result."""

    kind: str
    """series or detail."""
    head: str
    text: Callable[[TeamPlacing], str]
    absence: Callable[[TeamPlacing], str] = lambda _team: ""
    """Words in place of the text, for where there is room. Empty if the team took part."""


@dataclass(frozen=True)
class TeamTable:
    """The standings of the teams, or of the tandems, beside the players' `ranking`."""

    ranking: Ranking
    kind: TeamKind
    placings: tuple[TeamPlacing, ...]

    @property
    def key(self) -> str:
        """Its name in an address."""
        return TEAM_TABLES[self.kind]

    @property
    def heading(self) -> str:
        return translated(PLURAL[self.kind])

    @property
    def singular(self) -> str:
        return translated(SINGULAR[self.kind])

    @property
    def league(self) -> bool:
        """Whether match points decide."""
        return self.ranking.stored.terms.team_ranking == "places"

    @cached_property
    def provisional(self) -> set[int]:
        """The numbers of the series that give match points while they are still being played."""
        under_way = (one for one in self.ranking.series if hall.running(one) and one.started)
        return {one.number for one in under_way if self.league}

    @property
    def rule(self) -> str:
        """How the places are decided."""
        sentences: list[str]
        if self.league:
            sentences = [_LEAGUE_RULE, *[_PROVISIONAL] * bool(self.provisional)]
        else:
            players = (one for team in self.placings for one in team.players)
            partly = any(one.counted != one.series for one in players)
            sentences = [(_COUNTED_SUM_RULES if partly else _SUM_RULES)[self.kind]]
        if self.ranking.stored.adjusted:
            sentences.append(self._about_adjustments)
        return " ".join(map(translated, sentences))

    @property
    def _about_adjustments(self) -> str:
        if self.ranking.date:
            return t("Korrekturen zählen nur in der Gesamtwertung.")
        if self.league:
            return t("Korrekturen stecken in den Punkten, ändern aber keine Wertungspunkte.")
        return t("Korrekturen stecken in den Punkten.")

    @property
    def explanation(self) -> str:
        """The rule, and what the organiser's choice of the first places leaves out."""
        if top := self.ranking.stored.publicity.top:
            left_out = t(
                "Diese Tabelle endet nach Platz %(top)s und nennt nur Spieler bis Platz %(top)s.",
                top=top,
            )
            return f"{self.rule} {left_out}"
        return self.rule

    @property
    def result_head(self) -> str:
        return pgettext("match points", "Wertung") if self.league else t("Punkte")

    def result(self, team: TeamPlacing) -> str:
        """The figure that decides, such as "7:2" or "2345"."""
        return match_points(team) if self.league else number(team.total)

    def name(self, team: TeamPlacing) -> str:
        return translated(team_name(self.kind, team.name))

    def members(self, team: TeamPlacing) -> str:
        """The names of those whom this link may see, best first."""
        return ", ".join(player.name for player in team.players)

    def points(self, player: Placing) -> str:
        """What a member adds to his team's sum. Empty if he has no result, or it is hidden."""
        if self.ranking.averaged and not self.ranking.stored.shows("series"):
            return ""
        return number(player.total) if player.rank or player.series or player.total else ""

    def members_with_points(self, team: TeamPlacing) -> list[str]:
        """As in "Lena (1204)"."""
        both = ((player.name, self.points(player)) for player in team.players)
        return [f"{name} ({points})" if points else name for name, points in both]

    @cached_property
    def series(self) -> list[StoredSeries]:
        """The series that each placing's `series` stand for: all with a result, unless hidden."""
        numbers = {one.series for one in self.placings[0].series}
        return [one for one in self.ranking.series if one.number in numbers]

    @cached_property
    def columns(self) -> list[TeamColumn]:
        """With one for each of a date's series, if they fit."""
        ranking, columns = self.ranking, []
        one_date = ranking.date or not ranking.names.dated
        if one_date and len(ranking.series) > 1 and len(self.series) <= _MOST_SERIES_SIDE_BY_SIDE:
            columns += [self._series_column(index) for index in range(len(self.series))]
        if ranking.stored.shows("games"):
            columns.append(TeamColumn("detail", t("Gewonnen"), lambda team: str(team.won)))
            columns.append(TeamColumn("detail", t("Verloren"), lambda team: str(team.lost)))
        if self.league:
            columns.append(TeamColumn("detail", t("Punkte"), lambda team: number(team.total)))
        return columns

    @property
    def breadth(self) -> str:
        """The classes by which static/css/ranking.css knows from what width the columns fit."""
        wide = self.league * sum(one.kind == "series" for one in self.columns)
        needed = len(self.columns) + wide * _MORE_FOR_MATCH_POINTS
        return next((name for most, name in _BREADTHS.items() if needed <= most), "broad crowded")

    def series_words(self, team: TeamPlacing) -> list[str]:
        """As in "Serie 1: 4020 (3:0)", for where the series' columns have no room."""
        columns = (one for one in self.columns if one.kind == "series")
        return [f"{one.head}: {one.absence(team) or one.text(team)}" for one in columns]

    def absent(self, team: TeamPlacing, series: StoredSeries) -> bool:
        """Whether the team missed the series. One that is seated may only lack its result."""
        if not any(one.series == series.number and one.total is None for one in team.series):
            return False
        # This link may not know all who are seated.
        if any(table.unnamed for table in series.tables):
            return series.finished
        return team.name.casefold() not in self._seated[series.number]

    @cached_property
    def _seated(self) -> dict[int, set[str]]:
        """By series, the teams that have a player at a table."""
        teams = {x.id: getattr(x, self.kind).casefold() for x in self.ranking.stored.roster}
        return {
            one.number: {teams.get(x.id, "") for table in one.tables for x in table.taking_part}
            for one in self.ranking.series
        }

    def _series_column(self, index: int) -> TeamColumn:
        def text(team: TeamPlacing) -> str:
            own = team.series[index]
            total = "–" if own.total is None else number(own.total)
            return f"{total} ({match_points(own)})" if self.league else total

        def absence(team: TeamPlacing) -> str:
            points = f" ({match_points(team.series[index])})" * self.league
            return (translated(ABSENT) + points) * self.absent(team, self.series[index])

        head = translated(self.ranking.names.on_its_date(self.series[index]))
        return TeamColumn("series", head, text, absence)


def team_tables(ranking: Ranked) -> list[TeamTable]:
    """The teams' table and the tandems', each only if anyone stands in it. A group has none."""
    if not isinstance(ranking, Ranking):
        return []
    return [table for kind in TEAM_KINDS if (table := team_table(ranking, kind))]


def team_table(ranking: Ranking, kind: TeamKind) -> TeamTable | None:
    placings = ranking.stored.teams(kind, ranking.date)
    if ranking.date and ranking.stored.terms.team_ranking == "sum":
        # As with the players, a date has only those who were there. In a league, all count.
        placings = tuple(team for team in placings if team.rank or team.players)
    return TeamTable(ranking, kind, placings) if placings else None


def affiliations(ranking: Ranked) -> dict[str, str]:
    """By player's id, what stands beside his name: his team, or else his club or his tandem."""
    if not isinstance(ranking, Ranking):
        return {}
    affiliated = (one for one in ranking.stored.roster if one.team or one.club or one.tandem)
    return {
        one.id: translated(
            team_name("team", one.team) if one.team else one.club or team_name("tandem", one.tandem)
        )
        for one in spelled_alike(ranking.stored, affiliated)
    }


def spelled_alike(stored: StoredCompetition, players: Iterable[Player]) -> list[Player]:
    """The players, with each team and tandem spelled as its own standings spell it."""
    teams, tandems = (
        {team.name.casefold(): team.name for team in stored.teams(kind)} for kind in TEAM_KINDS
    )
    return [
        replace(
            one,
            team=teams.get(one.team.casefold(), one.team),
            tandem=tandems.get(one.tandem.casefold(), one.tandem),
        )
        for one in players
    ]


def match_points(result: TeamPlacing | TeamSeries) -> str:
    return f"{result.match_points}:{result.against}"
