"""The row that the entry form fills: who sits there, who deals, and whether it counts double."""

from dataclasses import dataclass, replace

from app.rules import Result, score


@dataclass(frozen=True, kw_only=True)
class Place:
    table: tuple[int, ...]
    dealer: int
    bock: bool = False
    ramsch: bool = False
    queued: int = 0

    @property
    def slot(self) -> str:
        return "ramsch" if self.ramsch else "bock" if self.bock else "normal"


def place_after(result: Result, count: int) -> Place:
    """For a new deal after the first `count` rows."""
    if count < len(result.rows):
        head = result.list
        result = score(replace(head, deals=head.deals[:count], table=result.rows[count].table))
    ahead = result.next
    return Place(
        table=result.list.seated,
        dealer=ahead.dealer,
        bock=ahead.bock,
        ramsch=ahead.ramsch,
        queued=ahead.queued,
    )


def place_of(result: Result, index: int) -> Place:
    """For correcting a row."""
    row = result.rows[index]
    return Place(
        table=row.table,
        dealer=row.dealer,
        bock=bool(row.deal.bock),
        ramsch=bool(row.deal.ramsch_slot),
    )
