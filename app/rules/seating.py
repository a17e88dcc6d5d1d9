"""Who sits at which table in a series. A player is his id."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from math import ceil
from random import Random

from app.language.phrases import phrase
from app.rules.competition import Lookup, Roster
from app.rules.errors import RuleError
from app.rules.league_draw import league_draw
from app.rules.mates import Mates, mates_among
from app.rules.separating import Draw, Spread, Standing
from app.rules.table import MOST_SEATS

Tables = list[tuple[str, ...]]
_Met = defaultdict[str, Counter[str]]
"""How often each player has met each other one."""

# A club's season soon makes repeats unavoidable, so the search for a better draw must end.
_SWAPS = 5000
_SWAPS_PER_PLAYER = 10


def table_sizes(players: int) -> list[int]:
    """As many tables of four as possible, and the rest of three. Five players share one table."""
    if players < 3:
        raise RuleError(
            "players", phrase("Spieler: Für eine Serie müssen mindestens 3 anwesend sein.")
        )
    if players == MOST_SEATS:
        return [MOST_SEATS]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def by_standing(
    present: Sequence[str], places: Mapping[str, int], rng: Random, roster: Roster = ()
) -> Tables:
    """Seats the best first, by their rank in `places`. Ties are drawn; the unranked come last.

    Mates in `roster` are separated, by moving players as little as it can.
    """
    last = max(places.values(), default=0) + 1
    lots = rng.sample(present, len(present))
    order = sorted(lots, key=lambda player: places.get(player, last))
    tables = _in_order(order)
    if not (mates := _separable(roster, present)):
        return tables
    # With its even share of all mates, the first table leaves the others an even share too.
    kept = [] if Spread(mates, len(tables)).uneven(tables[0]) else tables[:1]
    rest = tables[len(kept) :]
    moved = Standing(rest, _separable(roster, list(chain(*rest)))).run()
    position = {player: index for index, player in enumerate(order)}
    return kept + [tuple(sorted(table, key=position.__getitem__)) for table in moved]


def by_draw(
    present: Sequence[str], earlier: Iterable[Sequence[str]], rng: Random, roster: Roster = ()
) -> Tables:
    """Seats at random, but separates mates in `roster`, and then those of `earlier` tables."""
    met: _Met = defaultdict(Counter)
    for former in earlier:
        for player in former:
            met[player].update(other for other in former if other != player)
    if not (mates := _separable(roster, present)):
        return _without_repeats(present, met, rng)
    # The search draws many numbers, and the system's generator is slow.
    rng = Random(rng.getrandbits(256))
    tables = league_draw(present, mates, met, rng)
    tables = tables or Draw(_in_order(rng.sample(present, len(present))), mates, met, rng).run()
    # The search leaves traces in the order of tables and seats, so both are drawn afresh.
    tables = sorted(rng.sample(tables, len(tables)), key=len, reverse=True)
    return [tuple(rng.sample(table, len(table))) for table in tables]


def _separable(roster: Roster, present: Sequence[str]) -> list[Mates]:
    """The mates for whom the seating makes a difference."""
    if len(present) <= MOST_SEATS:
        return []
    return [mates for mates in mates_among(roster, present) if len(mates.ids) < len(present)]


def _without_repeats(present: Sequence[str], met: _Met, rng: Random) -> Tables:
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
        raise RuleError("tables", phrase("Tische: Mindestens ein Tisch muss besetzt sein."))
    for index, table in enumerate(tables):
        if not 3 <= len(table) <= MOST_SEATS:
            message = phrase(
                "Tisch %(number)s: Am Tisch sitzen 3 bis 5 Spieler, nicht %(count)s.",
                number=index + 1,
                count=len(table),
            )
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
