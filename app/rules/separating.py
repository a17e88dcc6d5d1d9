"""The search that keeps mates at different tables.

Its one step takes the players of two tables and tries every way to divide them between the two.

That step is enough to spread all teams and tandems evenly. Think of each player as an edge between
his team and his tandem, and of his table as its colour. The graph is bipartite, so the edges of any
two colours can be recoloured such that every team, every tandem and the two tables' sizes are all
even to within one (de Werra's balanced edge colourings). So while a team has two more players at
one table than at another, the step lowers the number of meetings, and it ends at the least.

The same holds with clubs, if two of the three kinds never cross: each team lies within a club, say,
or there are no teams. Three kinds that all cross are NP-hard. For their clubs, and for repeated
meetings and the order of the standings, a local search does a bounded amount of work.
"""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from app.rules.mates import Mates

Table = tuple[str, ...]

# A seating's cost is one number, in which each aim outweighs all that the next can add up to.
_CLUBMATES = 10**18
_TEAMMATES = 10**24
_WEIGHTS = {"team": _TEAMMATES, "tandem": _TEAMMATES, "club": _CLUBMATES}

_STEPS_PER_TABLE = 120
_MOST_STEPS = 3000
_PARTNERS = 6


class _Split(NamedTuple):
    """One way to divide the players of two tables, who are given by index."""

    here: tuple[int, ...]
    there: tuple[int, ...]
    costs: Callable[[Sequence[int]], tuple[int, ...]]
    """Picks this split's terms from the costs of all pairs, followed by each player's own."""


@cache
def _splits(here: int, there: int) -> list[_Split]:
    """The first one leaves everyone where he is."""
    players = range(here + there)
    pairs = {pair: index for index, pair in enumerate(combinations(players, 2))}
    found = []
    for one in combinations(players, here):
        other = tuple(player for player in players if player not in one)
        met = (pairs[pair] for table in (one, other) for pair in combinations(table, 2))
        found.append(_Split(one, other, itemgetter(*met, *(len(pairs) + own for own in one))))
    return found


class Spread:
    """Tells whether a table has its even share of every team, tandem and club."""

    def __init__(self, mates: Sequence[Mates], tables: int) -> None:
        self.of: defaultdict[str, set[Mates]] = defaultdict(set)
        self._order = {one: index for index, one in enumerate(mates)}
        self._tables = tables
        self._at_every_table = [one for one in mates if len(one.ids) >= tables]
        for one in mates:
            for player in one.ids:
                self.of[player].add(one)

    def count(self, mates: Mates, table: Table) -> int:
        return sum(mates in self.of[player] for player in table)

    def uneven(self, table: Table) -> list[Mates]:
        """Those of whom the table has too many or too few."""
        counts = Counter(chain.from_iterable(self.of[player] for player in table))
        found = (
            one
            for one in {*counts, *self._at_every_table}
            if abs(counts[one] * self._tables - len(one.ids)) >= self._tables
        )
        # A set's order differs between runs, and the same seed must give the same seating.
        return sorted(found, key=self._order.__getitem__)


class Search(ABC):
    """Separates teammates, then clubmates, and then lowers the costs that a subclass adds.

    Tables are given by index. Their sizes must differ by one at most, and are kept.
    """

    def __init__(self, tables: Iterable[Table], mates: Sequence[Mates], rng: Random) -> None:
        self._tables = list(tables)
        count = len(self._tables)
        self._rng = rng
        self._spread = Spread(mates, count)
        self._steps = min(_STEPS_PER_TABLE * count, _MOST_STEPS) if count > 1 else 0
        least = sum(_WEIGHTS[one.kind] * one.fewest_pairs(count) for one in mates)
        self._excess = sum(map(self._cost, range(count))) - least
        """The cost beyond that of evenly spread mates. At 0, no seating is better."""

    def run(self) -> list[Table]:
        self._separate()
        self._descend(range(len(self._tables)))
        while self._excess and self._steps > 0:
            before = list(self._tables), self._excess
            self._descend(self._shake())
            if self._excess > before[1]:
                self._tables, self._excess = before
        return self._tables

    def _together(self, one: str, other: str) -> int:
        """What it costs that these two meet, mates or not."""
        return 0

    def _seated(self, player: str, table: int) -> int:
        """What it costs that he sits at this table."""
        return 0

    @abstractmethod
    def _others(self, table: int) -> Iterable[int]:
        """All other tables, in the order in which to ask them for an exchange."""

    def _partners(self, table: int) -> list[int]:
        """The few tables with which an exchange is most promising."""
        return list(islice(self._others(table), _PARTNERS))

    def _separate(self) -> None:
        """The exact part. It needs no budget, since each round but the last ends a meeting."""
        before = None
        while before != (now := self._excess // _CLUBMATES):
            before = now
            for table in range(len(self._tables)):
                for mates in self._spread.uneven(self._tables[table]):
                    self._even_out(table, mates)

    def _even_out(self, table: int, mates: Mates) -> None:
        if mates not in self._spread.uneven(self._tables[table]):
            return
        own = self._spread.count(mates, self._tables[table])
        unlike = (
            other
            for other in self._others(table)
            if abs(self._spread.count(mates, self._tables[other]) - own) > 1
        )
        for other in islice(unlike, _PARTNERS):
            if self._divide(table, other):
                return

    def _descend(self, tables: Iterable[int]) -> None:
        """Improves these tables, and those that change with them, for as long as a step helps."""
        waiting = dict.fromkeys(tables)
        while waiting and self._excess and self._steps > 0:
            table = next(iter(waiting))
            del waiting[table]
            for other in self._partners(table) if self._flawed(table) else ():
                self._steps -= 1
                if self._divide(table, other):
                    waiting |= dict.fromkeys((table, other))
                    break

    def _shake(self) -> list[int]:
        """Mixes a flawed table with two others, to get out of a dead end. Returns the three."""
        self._steps -= 1
        shuffled = self._rng.sample(range(len(self._tables)), len(self._tables))
        flawed = next(filter(self._flawed, shuffled))
        partners = self._partners(flawed)
        chosen = [flawed, *self._rng.sample(partners, min(len(partners), 2))]
        players = [player for table in chosen for player in self._tables[table]]
        self._rng.shuffle(players)
        waiting = iter(players)
        for table in chosen:
            self._excess -= self._cost(table)
            self._tables[table] = tuple(islice(waiting, len(self._tables[table])))
            self._excess += self._cost(table)
        return chosen

    def _divide(self, here: int, there: int) -> bool:
        """Divides two tables' players at the least cost, by lot among equals. True if it fell."""
        players = self._tables[here] + self._tables[there]
        terms = [self._pair(one, other) for one, other in combinations(players, 2)]
        terms += [self._seated(one, here) - self._seated(one, there) for one in players]
        splits = _splits(len(self._tables[here]), len(self._tables[there]))
        costs = [sum(split.costs(terms)) for split in splits]
        least = min(costs)
        best = self._rng.choice([s for s, cost in zip(splits, costs, strict=True) if cost == least])
        self._tables[here] = tuple(players[index] for index in best.here)
        self._tables[there] = tuple(players[index] for index in best.there)
        self._excess -= costs[0] - least
        return least < costs[0]

    def _pair(self, one: str, other: str) -> int:
        cost = self._together(one, other)
        for mates in self._spread.of[one] & self._spread.of[other]:
            cost += _WEIGHTS[mates.kind]
        return cost

    def _cost(self, table: int) -> int:
        players = self._tables[table]
        pairs = sum(self._pair(one, other) for one, other in combinations(players, 2))
        return pairs + sum(self._seated(player, table) for player in players)

    def _flawed(self, table: int) -> bool:
        return bool(self._cost(table) % _CLUBMATES or self._spread.uneven(self._tables[table]))


class Draw(Search):
    """Also separates those who have `met`, which counts each player's meetings with the others."""

    def __init__(
        self,
        tables: Iterable[Table],
        mates: Sequence[Mates],
        met: Mapping[str, Mapping[str, int]],
        rng: Random,
    ) -> None:
        self._met = met
        super().__init__(tables, mates, rng)

    def _together(self, one: str, other: str) -> int:
        return self._met[one].get(other, 0) ** 2

    def _others(self, table: int) -> Iterable[int]:
        # Shuffles only as far as the caller reads.
        left = [*range(table), *range(table + 1, len(self._tables))]
        while left:
            yield left.pop(self._rng.randrange(len(left)))


class Standing(Search):
    """Also keeps everyone near the table that he has in `tables`, which lists the best first."""

    def __init__(self, tables: Sequence[Table], mates: Sequence[Mates]) -> None:
        self._home = {player: index for index, table in enumerate(tables) for player in table}
        self._merit = {player: merit for merit, player in enumerate(reversed(self._home))}
        self._one_table = len(self._home) ** 3
        # A fixed seed: the same standings give the same tables.
        super().__init__(tables, mates, Random(0))

    def _seated(self, player: str, table: int) -> int:
        # Squared, so that nobody is sent far. Among equal moves, the better player sits higher.
        down = table - self._home[player]
        return down * down * self._one_table + down * self._merit[player]

    def _others(self, table: int) -> Iterable[int]:
        count = len(self._tables)
        outwards = (table + side * step for step in range(1, count) for side in (1, -1))
        return (other for other in outwards if 0 <= other < count)

    def _partners(self, table: int) -> list[int]:
        homes = {self._home[player] for player in self._tables[table]} - {table}
        found = sorted(homes.union(super()._partners(table)))
        self._rng.shuffle(found)
        return found
