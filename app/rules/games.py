"""The six games, their base values, and the numbers that can be bid."""

from functools import cache
from typing import Literal

from app.language.phrases import joined, phrase
from app.rules.errors import RuleError

TrumpGame = Literal["karo", "herz", "pik", "kreuz", "grand"]
Game = Literal[TrumpGame, "null"]

BASE_VALUES: dict[TrumpGame, int] = {"karo": 9, "herz": 10, "pik": 11, "kreuz": 12, "grand": 24}
OLD_GRAND_BASE = 20
_LEVELS_BEYOND_SPITZEN = 7
_NAMES: dict[Game, str] = {
    "karo": phrase("Karo"),
    "herz": phrase("Herz"),
    "pik": phrase("Pik"),
    "kreuz": phrase("Kreuz"),
    "grand": phrase("Grand"),
    "null": phrase("Null"),
}


def game_name(game: Game) -> str:
    return _NAMES[game]


@cache
def declared_name(game: Game, *, hand: bool, ouvert: bool) -> str:
    """As in "Null ouvert Hand". Any other ouvert game is a Hand game without saying so."""
    says_hand = hand and (game == "null" or not ouvert)
    return joined(" ", [_NAMES[game], *[phrase("ouvert")] * ouvert, *[phrase("Hand")] * says_hand])


def base_value(game: TrumpGame, grand_base: int) -> int:
    return grand_base if game == "grand" else BASE_VALUES[game]


def null_value(*, hand: bool, ouvert: bool) -> int:
    if ouvert:
        return 59 if hand else 46
    return 35 if hand else 23


def most_spitzen(game: TrumpGame) -> int:
    return 4 if game == "grand" else 11


def level_to_reach(bid: int, base: int) -> int:
    """The lowest multiplier at which a game with this base value is worth the bid."""
    return -(-bid // base)


NULL_VALUES = tuple(null_value(hand=h, ouvert=o) for o in (False, True) for h in (False, True))

BIDS = tuple(
    sorted(
        {
            base * level
            for game, base in BASE_VALUES.items()
            for level in range(2, most_spitzen(game) + _LEVELS_BEYOND_SPITZEN + 1)
        }.union(NULL_VALUES)
    )
)

# A superset of the bids: an overbid game can count as any multiple of its base value.
GAME_VALUES = frozenset(
    base * level
    for base in (*BASE_VALUES.values(), OLD_GRAND_BASE)
    for level in range(2, level_to_reach(BIDS[-1], base) + 1)
).union(NULL_VALUES)


def check_bid(bid: int | None) -> None:
    if bid is not None and bid not in BIDS:
        raise RuleError(
            "bid",
            phrase("Reizwert: %(bid)s kann nicht gereizt werden (18, 20, 22, 23, 24 …).", bid=bid),
        )
