"""What was played in one deal: the facts, and nothing computed from them."""

from dataclasses import dataclass
from typing import Literal

from app.rules.games import Game, TrumpGame


@dataclass(frozen=True, kw_only=True)
class Row:
    """What every kind of deal has."""

    id: str | None = None
    """1 to 64 of A-Za-z0-9_-, chosen by the client or else by the server."""
    table: tuple[int, ...] | None = None
    """Who sat at the table, clockwise. Default: the list's table."""
    dealer: int | None = None
    """Default: the next in the rotation."""
    bock: bool | None = None
    """Whether the deal counts double. Default: as the Bock queue has it."""
    ramsch_slot: bool | None = None
    """Whether the deal is part of a Ramsch round. Default: as the Bock queue has it."""
    starts_bock: bool = False
    """Adds a Bock round to the queue, whatever the agreed triggers."""
    note: str = ""
    """At most 200 characters."""


@dataclass(frozen=True, kw_only=True)
class LostAs:
    """The game as which an overbid Null is lost."""

    game: TrumpGame
    spitzen: int


@dataclass(frozen=True, kw_only=True)
class GameDeal(Row):
    """A suit game, Grand or Null."""

    kind: Literal["game"] = "game"
    declarer: int
    game: Game
    spitzen: int | None = None
    """1 to 11, in Grand 1 to 4. Null has none."""
    ohne: bool = False
    hand: bool = False
    schneider_announced: bool = False
    schwarz_announced: bool = False
    ouvert: bool = False
    won: bool | None = None
    """Whether the declarer did in play what the game demanded, before the overbid check."""
    augen: int | None = None
    """The declarer's Augen, 0 to 120. They decide Schneider and can stand in place of `won`."""
    schneider: bool = False
    schwarz: bool = False
    bid: int | None = None
    lost_as: LostAs | None = None
    doublings: int = 0
    """1 for Kontra, 2 for Re, at most 4."""


@dataclass(frozen=True, kw_only=True)
class PassedDeal(Row):
    """All passed."""

    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, kw_only=True)
class RamschDeal(Row):
    """Everyone for himself: who takes the most Augen loses them."""

    kind: Literal["ramsch"] = "ramsch"
    players: tuple[int, ...]
    """Who lost, or who made the Durchmarsch."""
    augen: int | None = None
    skat_augen: int = 0
    """The Skat's Augen, 0 to 22, where they are entered apart."""
    jungfrau: bool = False
    pushes: int = 0
    """How often the Skat was pushed on, 0 to 3."""
    durchmarsch: bool = False
    doublings: int = 0


@dataclass(frozen=True, kw_only=True)
class ValueDeal(Row):
    """A game known only by its value, as on a paper list."""

    kind: Literal["value"] = "value"
    declarer: int
    value: int
    won: bool
    doublings: int = 0


@dataclass(frozen=True, kw_only=True)
class PointsDeal(Row):
    """Points that are written down as they stand: a penalty, or a house rule unknown here."""

    kind: Literal["points"] = "points"
    points: tuple[int, ...]
    """One number for each of the list's players. Missing ones at the end are 0."""
    extra: bool = False
    """Whether the row stands between the deals: it uses no slot of the Bock queue, moves no dealer
    and does not count toward the length."""


Deal = GameDeal | PassedDeal | RamschDeal | ValueDeal | PointsDeal


def is_extra(deal: Deal) -> bool:
    """Whether the row is no deal at all, so that nobody sat through it."""
    return isinstance(deal, PointsDeal) and deal.extra


def free_points(deal: Deal) -> dict[int, int]:
    """A points row's numbers other than 0, by player. Empty for any other kind."""
    numbers = deal.points if isinstance(deal, PointsDeal) else ()
    return {player: number for player, number in enumerate(numbers) if number}
