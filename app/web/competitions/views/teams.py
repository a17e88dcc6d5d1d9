"""The standings of a competition's teams and tandems, as every page and file shows them."""

from collections.abc import Callable
from dataclasses import dataclass

from app.rules.teams import TEAM_KINDS, TeamKind, TeamPlacing, TeamSeries
from app.web.competitions.views.ranking import Ranking, number

SINGULAR: dict[TeamKind, str] = {"team": "Mannschaft", "tandem": "Tandem"}
PLURAL: dict[TeamKind, str] = {"team": "Mannschaften", "tandem": "Tandems"}

_OF_ONE = {"team": "einer Mannschaft", "tandem": "eines Tandems"}
_MOST_SERIES_SIDE_BY_SIDE = 4


@dataclass(frozen=True)
class TeamColumn:
    kind: str
    """As in `Column`."""
    head: str
    text: Callable[[TeamPlacing], str]


@dataclass(frozen=True)
class TeamTable:
    """The standings of the teams, or of the tandems, beside the players' `ranking`."""

    ranking: Ranking
    kind: TeamKind
    placings: tuple[TeamPlacing, ...]

    @property
    def heading(self) -> str:
        return PLURAL[self.kind]

    @property
    def singular(self) -> str:
        return SINGULAR[self.kind]

    @property
    def league(self) -> bool:
        """Whether match points decide."""
        return self.ranking.stored.terms.team_ranking == "places"

    @property
    def rule(self) -> str:
        if self.league:
            return (
                "Jede Serie bringt Wertungspunkte nach dem Platz; "
                "bei gleichen Wertungspunkten entscheidet die Summe der Punkte."
            )
        return f"Es zählt die Summe aller Spieler {_OF_ONE[self.kind]}."

    @property
    def result_head(self) -> str:
        return "Wertung" if self.league else "Punkte"

    def result(self, team: TeamPlacing) -> str:
        """The figure that decides, such as "7:2" or "2345"."""
        return match_points(team) if self.league else number(team.total)

    def members(self, team: TeamPlacing) -> str:
        """The names of those whom this link may see, best first."""
        return ", ".join(player.name for player in team.players)


def team_tables(ranking: Ranking) -> list[TeamTable]:
    """The teams' table and the tandems', each only if anyone stands in it."""
    found = [(kind, ranking.stored.teams(kind, ranking.date)) for kind in TEAM_KINDS]
    return [TeamTable(ranking, kind, placings) for kind, placings in found if placings]


def match_points(result: TeamPlacing | TeamSeries) -> str:
    return f"{result.match_points}:{result.against}"
