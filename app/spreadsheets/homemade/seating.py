"""Seats and dealers that fit a list of which only the declarers are known."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from app.rules.table import MOST_SEATS, Table, playing

Declarers = Sequence[int | Collection[int] | None]
"""For each row, who cannot have sat out: its declarer, up to three players, or nobody."""
RowSeats = tuple[Table, int]


def in_turn(declarers: Declarers, players: int) -> list[RowSeats] | None:
    """Each row's table and dealer, if some seating lets the dealer rotate regularly.

    The players' own order is tried first.
    """
    if players > MOST_SEATS:
        return None
    needs = _as_sets(declarers)
    for others in permutations(range(1, players)):
        for first in range(players):
            if all(map(_fits, needs, _rotation((0, *others), first, len(needs)))):
                return list(_rotation((0, *others), first, len(needs)))
    return None


def patched(declarers: Declarers, players: int) -> list[RowSeats]:
    """Each row's table and dealer, where no regular rotation fits.

    A dealer is skipped if the declarer would sit out. A declarer who is not at the table replaces
    the player whose next game is furthest away.
    """
    needs = _as_sets(declarers)
    table, seat, places = tuple(range(min(players, MOST_SEATS))), 0, []
    for row, needed in enumerate(needs):
        for coming in sorted(needed.difference(table)):
            ahead = [*(player for later in needs[row:] for player in later), *table]
            leaving = max(table, key=ahead.index)
            table = tuple(coming if player == leaving else player for player in table)
        in_order = range(seat, seat + len(table))
        seat = next((s for s in in_order if _fits(needed, (table, table[s % len(table)]))), seat)
        places.append((table, table[seat % len(table)]))
        seat += 1
    return places


def _as_sets(declarers: Declarers) -> list[set[int]]:
    return [{one} if isinstance(one, int) else set(one or ()) for one in declarers]


def _rotation(table: Table, first: int, rows: int) -> Iterator[RowSeats]:
    return ((table, table[(first + row) % len(table)]) for row in range(rows))


def _fits(needed: set[int], place: RowSeats) -> bool:
    return needed.issubset(playing(*place))
