"""The row that the entry form fills: who sits there, who deals, and whether it counts double."""

from dataclasses import dataclass, replace

from app.rules import Deal, Result, score


@dataclass(frozen=True, kw_only=True)
class RowPlace:
    table: tuple[int, ...]
    dealer: int
    bock: bool = False
    ramsch: bool = False
    queued: int = 0
    seating: tuple[int, ...] = ()
    """Where the form may change who sat at the row: all names, clockwise."""
    saved: Deal | None = None
    """The deal that is being corrected."""

    @property
    def slot(self) -> str:
        return "ramsch" if self.ramsch else "bock" if self.bock else "normal"


def place_after(result: Result, count: int) -> RowPlace:
    """For a new deal after the first `count` rows. An inserted one has the previous row's table."""
    seating: tuple[int, ...] = ()
    if count < len(result.rows):
        head, previous = result.list, max(count - 1, 0)
        seating = _seating(result, previous)
        result = score(replace(head, deals=head.deals[:count], table=result.rows[previous].table))
    ahead = result.next
    return RowPlace(
        table=result.list.seated,
        dealer=ahead.dealer,
        bock=ahead.bock,
        ramsch=ahead.ramsch,
        queued=ahead.queued,
        seating=seating,
    )


def place_of(result: Result, index: int) -> RowPlace:
    """For correcting a row."""
    row = result.rows[index]
    return RowPlace(
        table=row.table,
        dealer=row.dealer,
        bock=bool(row.deal.bock),
        ramsch=bool(row.deal.ramsch_slot),
        seating=_seating(result, index),
        saved=row.deal,
    )


def _seating(result: Result, index: int) -> tuple[int, ...]:
    """The row's table, with each other name behind his neighbour at a later table, or an earlier.

    Empty for three names, who all sit at every row.
    """
    everyone = range(len(result.players))
    if len(everyone) == 3:
        return ()
    tables = [row.table for row in result.rows]
    order: list[int] = []
    for table in (*tables[index:], result.list.seated, *reversed(tables[:index]), everyone):
        for seat, player in enumerate(table):
            if player not in order:
                order.insert(order.index(table[seat - 1]) + 1 if seat else 0, player)
    return tuple(order)
