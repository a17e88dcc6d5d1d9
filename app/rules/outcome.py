"""What one deal is worth, and why."""

from dataclasses import dataclass

from app.language.phrases import joined, phrase
from app.rules.errors import check_range
from app.rules.words import signed

DOUBLING_NAMES = ("Kontra", "Re", "Supra", "Hirsch")
_DOUBLINGS = phrase("Kontra und Re")


@dataclass(frozen=True, kw_only=True)
class Outcome:
    value: int
    """The game value as counted: raised if overbid, before any doubling."""
    entry: int
    """Signed, with every doubling; the same in all three scorings."""
    won: bool | None
    """The verdict after the overbid check. Null for a passed deal and a Ramsch."""
    overbid: bool = False
    base: int | None = None
    """The base value that was counted, or a Null's fixed value."""
    levels: tuple[str, ...] = ()
    """Each level counted beyond Spitzen and game, named as the deal's flag is."""
    label: str
    """The game in a few words: Grand Hand ohne 1, Schneider."""
    spoken: str
    """The sum as it is spoken at the table: mit 2, Spiel 3, Hand 4 × 11 = 44."""
    reason: str = ""
    """Why the game is lost, where the bid or the Augen say so."""
    text: str
    """All of it in one line."""


def doubling_names(doublings: int, *, bock: bool | None) -> list[str]:
    check_range("doublings", _DOUBLINGS, doublings, 0, len(DOUBLING_NAMES))
    return [*DOUBLING_NAMES[:doublings], *(["Bock"] if bock else [])]


def doubled(value: int, spoken: str, names: list[str]) -> tuple[int, str]:
    """Doubles the value once for each name, and extends `spoken`: 30, Kontra 60, Bock 120."""
    for name in names:
        value *= 2
        spoken = joined("", [spoken, ", ", name, f" {value}"])
    return value, spoken


def declarer_entry(value: int, *, won: bool) -> int:
    return value if won else -2 * value


def explained(sum_text: str, entry: int, reason: str = "") -> str:
    """An outcome's `text`: the sum, then the entry if it is a loss, then the reason."""
    if entry <= 0:
        sum_text = phrase("%(sum)s, verloren %(entry)s", sum=sum_text, entry=signed(entry))
    return joined(". ", [sum_text, reason]) if reason else sum_text
