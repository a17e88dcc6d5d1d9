"""Who has which place in each contest of one date or of all, for certificates and the report."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from app.language import ngettext, pgettext, t, translated
from app.rules.categories import category_key
from app.rules.dates import spoken_day, weekday_name
from app.rules.prizes import Contest
from app.rules.registration import categories_of
from app.rules.scorings import ranks
from app.rules.standings import Placing
from app.rules.teams import TEAM_KINDS, TeamKind, TeamPlacing, team_name
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.teams import match_points

_ONLY_A_NUMBER = re.compile(r"(tandem|mannschaft|team)?\W*(n[ro]\W*)?\d+\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Score:
    """What a place was reached with."""

    points: int | Decimal
    averaged: bool = False
    match_points: str = ""

    @property
    def words(self) -> str:
        """As it follows "mit": "2345 Punkten", "einem Punkt", "72 Minuspunkten"."""
        figure, count = number(max(self.points, -self.points)), 1 if self._is_one else 2
        if self.points < 0:
            words = ngettext("einem Minuspunkt", "%(points)s Minuspunkten", count, points=figure)
        else:
            words = ngettext("einem Punkt", "%(points)s Punkten", count, points=figure)
        if self.match_points:
            return t(
                "%(match_points)s Wertungspunkten und %(points)s",
                match_points=self.match_points,
                points=words,
            )
        return t("einem Schnitt von %(points)s", points=words) if self.averaged else words

    @property
    def begins_with_a_figure(self) -> bool:
        return bool(self.match_points) or not (self.averaged or self._is_one)

    @property
    def _is_one(self) -> bool:
        """An average of 1.00 is not: it keeps its decimals, and so its plural."""
        return str(abs(self.points)) == "1"


@dataclass(frozen=True, kw_only=True)
class Winner:
    """A player, a team or a tandem that has a place."""

    id: str
    name: str
    rank: int
    shared: bool = False
    score: Score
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
            among[category_key(category)].append(one)
    found = {Contest(): placed}
    for category in categories_of(stored.roster):
        found[Contest("category", category)] = among[category_key(category)]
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


def date_number(stored: StoredCompetition, date: datetime.date) -> int:
    return stored.dates.index(date) + 1


def nth_date(stored: StoredCompetition, date: datetime.date) -> str:
    return t("%(nth)s. Spieltag", nth=date_number(stored, date))


def long_date(date: datetime.date, year: int | None = None) -> str:
    """As in "26. Dezember 2026", without the year if that is `year`."""
    return translated(spoken_day(date, year)).replace("\u00a0", " ")


def with_weekday(date: datetime.date) -> str:
    return f"{translated(weekday_name(date))}, {long_date(date)}"


def span(dates: Sequence[datetime.date]) -> str:
    """As in "9. Januar bis 17. Dezember 2026"."""
    first, last = dates[0], dates[-1]
    if first == last:
        return long_date(last)
    return pgettext(
        "range", "%(first)s bis %(last)s", first=long_date(first, last.year), last=long_date(last)
    )


def _player(ranking: Ranking, placing: Placing, club: str) -> Winner:
    points = (placing.average or 0) if ranking.averaged else placing.total
    return Winner(
        id=placing.id,
        name=placing.name,
        rank=placing.rank or 0,
        score=Score(points, averaged=ranking.averaged),
        won=placing.won,
        lost=placing.lost,
        club=club,
    )


def _team(kind: TeamKind, team: TeamPlacing) -> Winner:
    in_league = "" if team.match_points is None else match_points(team)
    # Where the series are hidden, only his rank or points tell that someone has played.
    members = tuple(one.name for one in team.players if one.series or one.rank or one.total)
    return Winner(
        id=team.id,
        name=translated(team_name(kind, team.name)),
        rank=team.rank or 0,
        score=Score(team.total, match_points=in_league),
        members=members,
    )


def _among_themselves(placed: Sequence[Winner]) -> list[Winner]:
    own = ranks([(one.rank,) for one in placed])
    sharing = Counter(own)
    return [
        replace(one, rank=rank, shared=sharing[rank] > 1)
        for one, rank in zip(placed, own, strict=True)
    ]
