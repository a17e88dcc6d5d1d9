"""Who has which place in each contest of one date or of all, for certificates and the report."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from app.rules.dates import WEEKDAYS, spoken_day
from app.rules.prizes import Contest
from app.rules.registration import categories_of
from app.rules.scorings import ranks
from app.rules.standings import Placing
from app.rules.teams import TEAM_KINDS, TeamKind, TeamPlacing, team_name
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.ranking import Ranking, number
from app.web.competitions.views.teams import match_points

AN_AVERAGE_OF = "einem Schnitt von "
_ONLY_A_NUMBER = re.compile(r"(tandem|mannschaft|team)?\W*(nr\W*)?\d+\.?", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Winner:
    """A player, a team or a tandem that has a place."""

    id: str
    name: str
    rank: int
    shared: bool = False
    points: str
    """As it follows "mit": "2345 Punkten"."""
    won: int = 0
    lost: int = 0
    club: str = ""
    members: tuple[str, ...] = ()
    """Those who have played for a team or tandem, best first."""

    @property
    def only_numbered(self) -> bool:
        """Whether a team's name is only a number, as "Tandem 12" is, which tells nobody a thing."""
        return bool(self.members and _ONLY_A_NUMBER.fullmatch(self.name))


def winners(ranking: Ranking) -> dict[Contest, list[Winner]]:
    """Each contest in which anyone has a place, best first. The players' own standings lead."""
    stored = ranking.stored
    players = {player.id: player for player in stored.roster}
    placed = [_player(ranking, one, players[one.id].club) for one in ranking.placings if one.rank]
    among = defaultdict(list)
    for one in placed:
        for category in players[one.id].categories:
            among[category.casefold()].append(one)
    found = {Contest(): placed}
    for category in categories_of(stored.roster):
        found[Contest("category", category)] = among[category.casefold()]
    for kind in TEAM_KINDS:
        teams = stored.teams(kind, ranking.date)
        found[Contest(kind)] = [_team(kind, team) for team in teams if team.rank]
    return {contest: _among_themselves(own) for contest, own in found.items() if own}


def played_dates(stored: StoredCompetition) -> list[datetime.date]:
    """The dates that have a result, oldest first."""
    return sorted({stage[0].date for stage in stored.stages(None)})


def head_count(series: Iterable[StoredSeries]) -> int:
    """How many have a result in any of them, guests included."""
    return len({line.player for one in series for line in one.lines})


def nth_date(stored: StoredCompetition, date: datetime.date) -> str:
    return f"{stored.dates.index(date) + 1}. Spieltag"


def long_date(date: datetime.date, year: int | None = None) -> str:
    """As in "26. Dezember 2026", without the year if that is `year`."""
    return spoken_day(date, year).replace("\u00a0", " ")


def with_weekday(date: datetime.date) -> str:
    return f"{WEEKDAYS[date.weekday()]}, {long_date(date)}"


def span(dates: Sequence[datetime.date]) -> str:
    """As in "9. Januar bis 17. Dezember 2026"."""
    first, last = dates[0], dates[-1]
    return (
        long_date(last) if first == last else f"{long_date(first, last.year)} bis {long_date(last)}"
    )


def points_words(points: int | Decimal) -> str:
    """As it follows "mit" or "von": "2345 Punkten", "einem Punkt", "72 Minuspunkten"."""
    unit = "Minuspunkt" if points < 0 else "Punkt"
    figure = number(points).removeprefix("−")
    return f"einem {unit}" if figure == "1" else f"{figure} {unit}en"


def _player(ranking: Ranking, placing: Placing, club: str) -> Winner:
    points = points_words(placing.total)
    if ranking.averaged:
        points = f"{AN_AVERAGE_OF}{points_words(placing.average or 0)}"
    return Winner(
        id=placing.id,
        name=placing.name,
        rank=placing.rank or 0,
        points=points,
        won=placing.won,
        lost=placing.lost,
        club=club,
    )


def _team(kind: TeamKind, team: TeamPlacing) -> Winner:
    points = points_words(team.total)
    if team.match_points is not None:
        points = f"{match_points(team)} Wertungspunkten und {points}"
    # Where the series are hidden, only his rank or points tell that someone has played.
    members = tuple(one.name for one in team.players if one.series or one.rank or one.total)
    return Winner(
        id=team.id,
        name=team_name(kind, team.name),
        rank=team.rank or 0,
        points=points,
        members=members,
    )


def _among_themselves(placed: Sequence[Winner]) -> list[Winner]:
    own = ranks([(one.rank,) for one in placed])
    sharing = Counter(own)
    return [
        replace(one, rank=rank, shared=sharing[rank] > 1)
        for one, rank in zip(placed, own, strict=True)
    ]
