"""A competition's standings, from what each list gave each player."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from math import lcm

from app.rules.competition import Player, Terms
from app.rules.result import Result, took_part
from app.rules.scorings import rank_key, ranks


@dataclass(frozen=True, kw_only=True, slots=True)
class Line:
    """One player's result in one series."""

    player: str
    total: int
    won: int
    lost: int
    fee_cents: int
    final: bool
    """Whether the list is finished or its series closed."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Placing:
    """One row of the standings. `total`, `won` and `lost` cover the series that count."""

    id: str
    name: str
    guest: bool
    rank: int | None
    """Null for a player with too few series."""
    total: int
    average: Decimal | None
    """Per counted series, to two decimals. The ranking uses the exact value."""
    won: int
    lost: int
    series: int
    """In how many he has sat through a deal. Being seated is not enough."""
    counted: int
    fee_cents: int
    """What he owes the kitty, from all his series."""


def lines(result: Result, players: Sequence[str], *, closed: bool) -> tuple[Line, ...]:
    """A line for each player who sat through a deal. `players` has the roster id of each column."""
    present = took_part(result)
    return tuple(
        Line(
            player=players[index],
            total=standing.total,
            won=standing.won,
            lost=standing.lost,
            fee_cents=standing.fee_cents,
            final=closed or result.finished,
        )
        for index, standing in enumerate(result.players)
        if index in present
    )


def season_standings(
    terms: Terms, roster: Sequence[Player], played: Iterable[Line]
) -> tuple[Placing, ...]:
    """The standings over all series, without guests."""
    members = [player for player in roster if not player.guest]
    return _standings(terms, members, _by_player(played))


def date_standings(
    terms: Terms, roster: Sequence[Player], played: Iterable[Line], seated: Container[str] = ()
) -> tuple[Placing, ...]:
    """One date's standings: the sum of all lines, with guests and unfinished lists.

    Those who are `seated` but have no result yet come last, without a rank.
    """
    results = _by_player(played)
    present = [player for player in roster if player.id in results or player.id in seated]
    return _standings(date_terms(terms), present, results)


def date_terms(terms: Terms) -> Terms:
    """The terms of one date's standings, which know no average, minimum or best series."""
    return Terms(title=terms.title, scoring=terms.scoring)


def counting(terms: Terms, own: Sequence[Line]) -> list[bool]:
    """For each of one player's lines, whether it counts in the season's standings."""
    best = {id(line) for line in _Tally().add(terms, own).counted}
    return [id(line) in best for line in own]


def ranks_by_stage(
    terms: Terms, players: Sequence[Player], stages: Iterable[Iterable[Line]]
) -> list[list[int | None]]:
    """Everyone's rank after each stage, in the order of `players`.

    A stage is the lines of a date or of a series. Each line is added once, however many follow.
    """
    tallies = {player.id: _Tally() for player in players}
    found = []
    for stage in stages:
        for player, own in _by_player(stage).items():
            if player in tallies:
                tallies[player].add(terms, own)
        now = list(tallies.values())
        order = zip(now, _order(terms, now), strict=True)
        found.append([rank if tally.ranked(terms) else None for tally, rank in order])
    return found


@dataclass(slots=True)
class _Tally:
    """The lines that count for one player, and their sums."""

    counted: list[Line] = field(default_factory=list)
    usable: int = 0
    """How many lines could count, including those that better ones have pushed out."""
    total: int = 0
    won: int = 0
    lost: int = 0

    def add(self, terms: Terms, own: Iterable[Line]) -> "_Tally":
        # An unfinished list is left out of an average, which its few deals would distort.
        averaged = terms.ranking == "average"
        for line in own:
            if line.final or not averaged:
                self.counted.append(line)
                self.usable += 1
                self._sum(line, 1)
        if terms.best_series and len(self.counted) > terms.best_series:
            self.counted.sort(key=lambda line: (-line.total, -line.won, line.lost))
            while len(self.counted) > terms.best_series:
                self._sum(self.counted.pop(), -1)
        return self

    def ranked(self, terms: Terms) -> bool:
        return self.usable >= (terms.minimum_series or 1)

    def _sum(self, line: Line, sign: int) -> None:
        self.total += sign * line.total
        self.won += sign * line.won
        self.lost += sign * line.lost


def _by_player(played: Iterable[Line]) -> dict[str, list[Line]]:
    results = defaultdict(list)
    for line in played:
        results[line.player].append(line)
    return results


def _order(terms: Terms, tallies: Sequence[_Tally]) -> list[int]:
    """Each tally's rank. Those with too few series come after all others."""
    # Over a common denominator, averages compare as whole numbers.
    common = lcm(*{len(one.counted) for one in tallies if one.counted})
    keys = []
    for one in tallies:
        scale = common // len(one.counted) if terms.ranking == "average" and one.counted else 1
        merit = rank_key(terms.scoring, one.total * scale, one.won * scale, one.lost * scale)
        keys.append((not one.ranked(terms), not one.counted, *merit))
    return ranks(keys)


def _standings(
    terms: Terms, players: Sequence[Player], results: dict[str, list[Line]]
) -> tuple[Placing, ...]:
    tallies = [_Tally().add(terms, results.get(player.id, ())) for player in players]
    rows = zip(_order(terms, tallies), players, tallies, strict=True)
    return tuple(
        Placing(
            id=player.id,
            name=player.name,
            guest=player.guest,
            rank=rank if tally.ranked(terms) else None,
            total=tally.total,
            average=_average(tally.total, len(tally.counted)),
            won=tally.won,
            lost=tally.lost,
            series=len(results.get(player.id, ())),
            counted=len(tally.counted),
            fee_cents=sum(line.fee_cents for line in results.get(player.id, ())),
        )
        for rank, player, tally in sorted(rows, key=lambda row: (row[0], row[1].name.casefold()))
    )


def _average(total: int, series: int) -> Decimal | None:
    return (Decimal(total) / series).quantize(Decimal("0.01"), ROUND_HALF_UP) if series else None
