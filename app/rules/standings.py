"""A competition's standings, from what each list gave each player."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from math import lcm

from app.rules.competition import Player, Terms
from app.rules.result import Result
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
    took_part = {player for row in result.rows for player in row.table}
    if result.list.totals is not None:
        took_part.update(result.list.seated)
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
        if index in took_part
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
    return _standings(Terms(title=terms.title, scoring=terms.scoring), present, results)


def counting(terms: Terms, own: Sequence[Line]) -> list[bool]:
    """For each of one player's lines, whether it counts in the season's standings."""
    best = {id(line) for line in _best_first(terms, own)[: terms.best_series]}
    return [id(line) in best for line in own]


def _best_first(terms: Terms, own: Iterable[Line]) -> list[Line]:
    # An unfinished list is left out of an average, which its few deals would distort.
    usable = (line for line in own if line.final or terms.ranking != "average")
    return sorted(usable, key=lambda line: (-line.total, -line.won, line.lost))


def _by_player(played: Iterable[Line]) -> dict[str, list[Line]]:
    results = defaultdict(list)
    for line in played:
        results[line.player].append(line)
    return results


def _standings(
    terms: Terms, players: Sequence[Player], results: dict[str, list[Line]]
) -> tuple[Placing, ...]:
    averaged = terms.ranking == "average"
    counted, too_few = [], []
    for player in players:
        usable = _best_first(terms, results.get(player.id, ()))
        too_few.append(len(usable) < (terms.minimum_series or 1))
        counted.append(usable[: terms.best_series])
    sums = [
        (sum(x.total for x in own), sum(x.won for x in own), sum(x.lost for x in own))
        for own in counted
    ]
    # Over a common denominator, averages compare as whole numbers.
    common = lcm(*{len(own) for own in counted if own})
    keys = []
    for own, few, (total, won, lost) in zip(counted, too_few, sums, strict=True):
        scale = common // len(own) if averaged and own else 1
        merit = rank_key(terms.scoring, total * scale, won * scale, lost * scale)
        keys.append((few, not own, *merit))
    rank = ranks(keys)
    order = sorted(range(len(players)), key=lambda i: (rank[i], players[i].name.casefold()))
    return tuple(
        Placing(
            id=players[i].id,
            name=players[i].name,
            guest=players[i].guest,
            rank=None if too_few[i] else rank[i],
            total=sums[i][0],
            average=_average(sums[i][0], len(counted[i])),
            won=sums[i][1],
            lost=sums[i][2],
            series=len(results.get(players[i].id, ())),
            counted=len(counted[i]),
            fee_cents=sum(line.fee_cents for line in results.get(players[i].id, ())),
        )
        for i in order
    )


def _average(total: int, series: int) -> Decimal | None:
    return (Decimal(total) / series).quantize(Decimal("0.01"), ROUND_HALF_UP) if series else None
