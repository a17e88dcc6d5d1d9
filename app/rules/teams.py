"""The standings of teams and of tandems, by their sums or by a league day's match points."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from app.language.phrases import joined, phrase
from app.rules.competition import Player, Terms
from app.rules.lots import Lot, by_lot
from app.rules.scorings import rank_key, ranks
from app.rules.standings import Placing
from app.rules.tally import Line

TeamKind = Literal["team", "tandem"]

TEAM_KINDS: tuple[TeamKind, ...] = get_args(TeamKind)
SINGULAR: dict[TeamKind, str] = {"team": phrase("Mannschaft"), "tandem": phrase("Tandem")}


class TeamSeries(NamedTuple):
    """A team's result in one series that anyone has a result in."""

    series: int
    total: int | None
    """None if the team was absent."""
    match_points: int
    against: int
    """The match points that it missed: the 1 of 2:1."""


@dataclass(frozen=True, kw_only=True)
class TeamPlacing:
    """One row of the standings of the teams, or of the tandems."""

    id: str
    """That of its first player on the roster, so it survives renaming."""
    name: str
    rank: int | None
    """Null while none of its players has a result."""
    total: int
    won: int
    lost: int
    match_points: int | None
    """Null unless `team_ranking` is `places`."""
    against: int | None
    players: tuple[Placing, ...]
    """Best first."""
    series: tuple[TeamSeries, ...]


def team_name(kind: TeamKind, name: str) -> str:
    """A bare "7" would read as a rank, so it becomes "Tandem 7"."""
    is_word = any(map(str.isalpha, name)) and len(name) > 1
    return name if is_word else joined(" ", [SINGULAR[kind], name])


def teams_of(roster: Iterable[Player], kind: TeamKind | Literal["club"]) -> list[list[Player]]:
    """The players of each team, tandem or club, in the roster's order, in any letter case."""
    found = defaultdict(list)
    for player in roster:
        if name := getattr(player, kind):
            found[name.casefold()].append(player)
    return list(found.values())


def team_standings(
    terms: Terms,
    kind: TeamKind,
    roster: Sequence[Player],
    placings: Iterable[Placing],
    series: Mapping[int, Sequence[Line]],
    lots: Sequence[Lot] = (),
) -> tuple[TeamPlacing, ...]:
    """`placings` has the players' totals, best first, and `series` the lines of each number."""
    teams = teams_of(roster, kind)
    team_of = {player.id: index for index, team in enumerate(teams) for player in team}
    players: list[list[Placing]] = [[] for _ in teams]
    for placing in placings:
        if placing.id in team_of:
            players[team_of[placing.id]].append(placing)
    played = [
        _one_series(number, own, team_of, len(teams)) for number, own in series.items() if own
    ]
    league = terms.team_ranking == "places"
    rows = []
    for index, (team, own) in enumerate(zip(teams, players, strict=True)):
        results = tuple(one[index] for one in played)
        rows.append(
            TeamPlacing(
                id=team[0].id,
                name=getattr(team[0], kind),
                rank=None,
                total=sum(one.total for one in own),
                won=sum(one.won for one in own),
                lost=sum(one.lost for one in own),
                match_points=sum(one.match_points for one in results) if league else None,
                against=sum(one.against for one in results) if league else None,
                players=tuple(own),
                series=results,
            )
        )
    return _ranked(terms, rows, lots)


def _one_series(
    number: int, lines: Iterable[Line], team_of: Mapping[str, int], teams: int
) -> list[TeamSeries]:
    """Each team's result. Equal sums get the higher match points, and an absent team none."""
    sums: defaultdict[int, int] = defaultdict(int)
    for line in lines:
        if line.player in team_of:
            sums[team_of[line.player]] += line.total
    places = dict(zip(sums, ranks([(-total,) for total in sums.values()]), strict=True))
    return [
        TeamSeries(number, sums.get(team), teams - place, place - 1)
        for team in range(teams)
        for place in [places.get(team, teams)]
    ]


def _ranked(
    terms: Terms, rows: Sequence[TeamPlacing], lots: Sequence[Lot]
) -> tuple[TeamPlacing, ...]:
    playing = [row for row in rows if any(one.series or one.rank for one in row.players)]
    keys = [
        (-(row.match_points or 0), *rank_key(terms.scoring, row.total, row.won, row.lost))
        for row in playing
    ]
    rank = by_lot({row.id: one for row, one in zip(playing, ranks(keys), strict=True)}, lots)
    ranked = [replace(row, rank=rank.get(row.id)) for row in rows]
    return tuple(sorted(ranked, key=lambda row: (row.rank or len(rows) + 1, row.name.casefold())))
