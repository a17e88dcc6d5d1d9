"""Ties, and the lots that decide them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

LotKind = Literal["place", "team", "tandem", "series"]

MAX_LOTS = 500


@dataclass(frozen=True, kw_only=True)
class Lot:
    """A stored draw. It decides a tie for as long as it names everyone in that tie."""

    id: str
    kind: LotKind = "place"
    series: int | None = None
    """For the kind `series`, as in a prize."""
    order: tuple[str, ...]
    """The ids of the players, teams or tandems, the winner first."""


def lots_of(lots: Iterable[Lot], kind: LotKind, series: int | None = None) -> list[Lot]:
    return [lot for lot in lots if (lot.kind, lot.series) == (kind, series)]


def ties(ranks: Mapping[str, int | None]) -> dict[int, list[str]]:
    """The ids that share each rank, where they are several."""
    sharing = defaultdict(list)
    for one, rank in ranks.items():
        if rank:
            sharing[rank].append(one)
    return {rank: tied for rank, tied in sorted(sharing.items()) if len(tied) > 1}


def deciding_lot(lots: Sequence[Lot], tied: set[str]) -> Lot | None:
    """The latest that names everyone in the tie."""
    return next((lot for lot in reversed(lots) if tied.issubset(lot.order)), None)


def by_lot(ranks: Mapping[str, int | None], lots: Sequence[Lot]) -> dict[str, int | None]:
    """The ranks, with each tie decided that has a `deciding_lot`."""
    decided = dict(ranks)
    for rank, tied in ties(ranks).items() if lots else ():
        among = set(tied)
        if lot := deciding_lot(lots, among):
            drawn = [one for one in lot.order if one in among]
            decided |= {one: place for place, one in enumerate(drawn, rank)}
    return decided
