"""Seats and dealers that fit a list of which only the declarers are known."""

from collections.abc import Sequence
from itertools import permutations

from app.rules.table import MOST_SEATS, Table, playing

Declarers = Sequence[int | None]
RowSeats = tuple[Table, int]


def in_turn(declarers: Declarers, players: int) -> list[RowSeats] | None:
    """Each row's table and dealer, if some seating lets the dealer rotate regularly.

    The players' own order is tried first.
    """
    if players > MOST_SEATS:
        return None
    for others in permutations(range(1, players)):
        table = (0, *others)
        for first in range(players):
            places = [(table, table[(first + row) % players]) for row in range(len(declarers))]
            if all(map(_fits, declarers, places)):
                return places
    return None


def patched(declarers: Declarers, players: int) -> list[RowSeats]:
    """Each row's table and dealer, where no regular rotation fits.

    A dealer is skipped if the declarer would sit out. A declarer who is not at the table replaces
    the player whose next game is furthest away.
    """
    table, seat, places = tuple(range(min(players, MOST_SEATS))), 0, []
    for row, declarer in enumerate(declarers):
        if declarer is not None and declarer not in table:
            ahead = [*declarers[row:], *table]
            leaving = max(table, key=ahead.index)
            table = tuple(declarer if player == leaving else player for player in table)
        while not _fits(declarer, (table, table[seat % len(table)])):
            seat += 1
        places.append((table, table[seat % len(table)]))
        seat += 1
    return places


def _fits(declarer: int | None, place: RowSeats) -> bool:
    return declarer is None or declarer in playing(*place)
