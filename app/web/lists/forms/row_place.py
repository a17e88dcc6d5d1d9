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
    """All players, clockwise, if the form lets the user change who sat at the row. Else empty."""
    saved: Deal | None = None
    """The deal that is being corrected."""

    @property
    def slot(self) -> str:
        return "ramsch" if self.ramsch else "bock" if self.bock else "normal"


def place_after(result: Result, count: int) -> RowPlace:
    """The place of a new deal after `count` rows. An inserted one has the previous row's table."""
    seating: tuple[int, ...] = ()
    if count < len(result.rows):
        skat_list, previous = result.list, max(count - 1, 0)
        seating = _seating(result, previous)
        result = score(
            replace(skat_list, deals=skat_list.deals[:count], table=result.rows[previous].table)
        )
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
    """The place of the existing row `index`, for correcting it."""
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
    """All players in clockwise order, built around the row's table.

    Any other player goes after their neighbour at a later row's table, or else an earlier row's.
    Empty for three players, who all sit at every row.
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
