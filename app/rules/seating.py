"""Who sits at which table in a series. A player is his id."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from math import ceil
from random import Random

from app.rules.competition import Lookup, Roster
from app.rules.errors import RuleError
from app.rules.table import MOST_SEATS

Tables = list[tuple[str, ...]]

# A club's season soon makes repeats unavoidable, so the search for a better draw must end.
_SWAPS = 5000
_SWAPS_PER_PLAYER = 10


def table_sizes(players: int) -> list[int]:
    """As many tables of four as possible, and the rest of three. Five players share one table."""
    if players < 3:
        raise RuleError("players", "Spieler: Für eine Serie müssen mindestens 3 anwesend sein.")
    if players == MOST_SEATS:
        return [MOST_SEATS]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def by_standing(present: Sequence[str], places: Mapping[str, int], rng: Random) -> Tables:
    """Seats the best first, by their rank in `places`. Ties are drawn; the unranked come last."""
    last = max(places.values(), default=0) + 1
    lots = rng.sample(present, len(present))
    return _in_order(sorted(lots, key=lambda player: places.get(player, last)))


def by_draw(present: Sequence[str], earlier: Iterable[Sequence[str]], rng: Random) -> Tables:
    """Seats at random, then swaps players to separate those who met at `earlier` tables."""
    met: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for former in earlier:
        for player in former:
            met[player].update(other for other in former if other != player)
    tables = [list(table) for table in _in_order(rng.sample(present, len(present)))]
    seats = [(table, seat) for table in tables for seat in range(len(table))]

    def repeats(player: str, table: list[str], instead_of: str) -> int:
        # Squared, so that a third meeting weighs more than two second ones.
        return sum(met[player].get(other, 0) ** 2 for other in table if other != instead_of)

    swaps = _SWAPS + _SWAPS_PER_PLAYER * len(present)
    while swaps > 0 and (again := [(t, s) for t, s in seats if repeats(t[s], t, t[s])]):
        swaps -= len(seats) // 4
        for here, seat in again:
            swaps -= 1
            there, other_seat = rng.choice(seats)
            one, other = here[seat], there[other_seat]
            now = repeats(one, here, one) + repeats(other, there, other)
            if repeats(one, there, other) + repeats(other, here, one) <= now:
                here[seat], there[other_seat] = other, one
    return [tuple(table) for table in tables]


def by_hand(roster: Roster, tables: Sequence[Sequence[str]]) -> Tables:
    """`tables` holds ids or names, clockwise from the first dealer."""
    if not tables:
        raise RuleError("tables", "Tische: Mindestens ein Tisch muss besetzt sein.")
    for index, table in enumerate(tables):
        if not 3 <= len(table) <= MOST_SEATS:
            message = f"Tisch {index + 1}: Am Tisch sitzen 3 bis 5 Spieler, nicht {len(table)}."
            raise RuleError(f"tables.{index}", message)
    lookup = Lookup(roster)
    return [lookup.ids(f"tables.{index}", table) for index, table in enumerate(tables)]


def length_with(seats: int, *, former_seats: int, length: int, played: int) -> int:
    """A list's length once its table has grown or shrunk: as many rounds remain as before."""
    if played >= length:
        return length
    return played + ceil((length - played) * seats / former_seats)


def _in_order(players: Sequence[str]) -> Tables:
    waiting = iter(players)
    return [tuple(islice(waiting, size)) for size in table_sizes(len(players))]
