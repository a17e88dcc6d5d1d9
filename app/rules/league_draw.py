"""The draw for a league day of four teams of four, which looks one series ahead.

In four series, everyone can meet each opponent exactly once. But three in four of the second series
that have no repeat make repeats in the third unavoidable.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from random import Random

from app.rules.mates import Mates
from app.rules.separating import Spread, Table

_TEAMS = _PLAYERS = 4
# As many as there are second series without a repeat.
_MOST_TRIED = 576


def league_draw(
    present: Sequence[str],
    mates: Sequence[Mates],
    met: Mapping[str, Mapping[str, int]],
    rng: Random,
) -> list[Table] | None:
    """None unless this is such a day, and it can be seated without a repeat."""
    teams = [one.ids for one in mates if one.kind == "team" and len(one.ids) == _PLAYERS]
    if len(teams) != _TEAMS or len(present) != _TEAMS * _PLAYERS:
        return None
    spread = Spread(mates, _PLAYERS)
    possible = [
        table
        for table in product(*teams)
        if not spread.uneven(table) and all(b not in met[a] for a, b in combinations(table, 2))
    ]
    rng.shuffle(possible)
    for tables in islice(_seatings(teams[0], possible), _MOST_TRIED):
        later = [one for one in possible if all(len({*one} & {*now}) < 2 for now in tables)]
        if next(_seatings(teams[0], later), None):
            return tables
    return next(_seatings(teams[0], possible), None)


def _seatings(hosts: Sequence[str], possible: Sequence[Table]) -> Iterator[list[Table]]:
    """Every choice of one table for each of the first team's players that seats nobody twice."""
    if not hosts:
        yield []
        return
    for table in possible:
        if table[0] == hosts[0]:
            others = list(filter(set(table).isdisjoint, possible))
            yield from ([table, *rest] for rest in _seatings(hosts[1:], others))
