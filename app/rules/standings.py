"""A competition's standings, from what each list gave each player."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from math import lcm

from app.rules.competition import Player, Terms
from app.rules.lots import Lot, by_lot
from app.rules.result import Result, took_part
from app.rules.scorings import rank_key, ranks
from app.rules.tally import Line as Line
from app.rules.tally import Tally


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
    adjusted: int = 0
    """The points of his adjustments, which `total` includes."""
    carried: int = 0
    """The series of his adjustments."""
    dates: int | None = None
    """On how many he has played. Null unless there is a minimum of them."""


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
    terms: Terms, roster: Sequence[Player], played: Iterable[Line], lots: Sequence[Lot] = ()
) -> tuple[Placing, ...]:
    """The standings over all series, without guests."""
    members = [player for player in roster if not player.guest]
    return _standings(terms, members, _by_player(played), lots)


def date_standings(
    terms: Terms,
    roster: Sequence[Player],
    played: Iterable[Line],
    seated: Container[str] = (),
    lots: Sequence[Lot] = (),
) -> tuple[Placing, ...]:
    """One date's standings: the sum of all lines, with guests and unfinished lists.

    Those who are `seated` but have no result yet come last, without a rank.
    """
    results = _by_player(played)
    present = [player for player in roster if player.id in results or player.id in seated]
    return _standings(date_terms(terms), unadjusted(present), results, lots)


def unadjusted(players: Iterable[Player]) -> list[Player]:
    """The players as one date's standings know them."""
    return [replace(one, adjustments=()) if one.adjustments else one for one in players]


def date_terms(terms: Terms) -> Terms:
    """The terms of one date's standings, which know no average, minimum or best series."""
    return Terms(title=terms.title, scoring=terms.scoring)


def counting(terms: Terms, own: Sequence[Line]) -> list[bool]:
    """For each of one player's lines, whether it counts in the season's standings."""
    best = {id(line) for line in Tally(terms).add(own).counted}
    return [id(line) in best for line in own]


def ranks_by_stage(
    terms: Terms, players: Sequence[Player], stages: Iterable[Iterable[Line]]
) -> list[list[int | None]]:
    """Everyone's rank after each stage, in the order of `players`.

    A stage is the lines of a date or of a series. Each line is added once, however many follow.
    """
    tallies = {player.id: Tally(terms, player) for player in players}
    found = []
    for stage in stages:
        for player, own in _by_player(stage).items():
            if player in tallies:
                tallies[player].add(own)
        now = list(tallies.values())
        order = zip(now, _order(terms, now), strict=True)
        found.append([rank if tally.ranked else None for tally, rank in order])
    return found


def _by_player(played: Iterable[Line]) -> dict[str, list[Line]]:
    results = defaultdict(list)
    for line in played:
        results[line.player].append(line)
    return results


def _order(terms: Terms, tallies: Sequence[Tally]) -> list[int]:
    """Each tally's rank. Those with too few series come after all others."""
    divisors = [one.divisor for one in tallies]
    # Over a common denominator, averages compare as whole numbers.
    common = lcm(*set(divisors) - {0})
    keys = []
    for one, divisor in zip(tallies, divisors, strict=True):
        scale = common // divisor if terms.ranking == "average" and divisor else 1
        merit = rank_key(terms.scoring, one.total * scale, one.won * scale, one.lost * scale)
        ranked = one.ranked
        keys.append((not ranked, not (ranked or divisor), *merit))
    return ranks(keys)


def _standings(
    terms: Terms, players: Sequence[Player], results: dict[str, list[Line]], lots: Sequence[Lot]
) -> tuple[Placing, ...]:
    tallies = [Tally(terms, player).add(results.get(player.id, ())) for player in players]
    rows = list(zip(_order(terms, tallies), players, tallies, strict=True))
    rank_of = by_lot({player.id: rank if one.ranked else None for rank, player, one in rows}, lots)
    rows.sort(key=lambda row: (rank_of[row[1].id] or row[0], row[1].name.casefold()))
    return tuple(
        Placing(
            id=player.id,
            name=player.name,
            guest=player.guest,
            rank=rank_of[player.id],
            total=tally.total,
            average=tally.average,
            won=tally.won,
            lost=tally.lost,
            series=len(results.get(player.id, ())),
            counted=len(tally.counted),
            fee_cents=sum(line.fee_cents for line in results.get(player.id, ())),
            adjusted=tally.adjusted,
            carried=tally.carried,
            dates=tally.dates,
        )
        for _, player, tally in rows
    )
