"""A player's change of place and the small line of his last places, with words for both."""

from dataclasses import dataclass
from functools import lru_cache

from app.language import nphrase, phrase
from app.rules.trend import HIDDEN, Trend

# The `viewBox` in templates/competitions/standings/places.html.
_WIDTH, _HEIGHT = 64, 20
# The height stands for at least this many places, so that a single one is no cliff.
_LEAST_SPAN = 4


@dataclass(frozen=True)
class Movement:
    kind: str
    """up, down, new, or empty for the same place."""
    sign: str
    words: str
    path: str
    """The line for an SVG, on which better places lie higher."""
    path_words: str


@lru_cache(maxsize=4096)
def movement(trend: Trend) -> Movement | None:
    """None for a player without a rank."""
    ranked = [(at, rank) for at, rank in enumerate(trend.ranks) if rank]
    if not ranked:
        return None
    ranks = [rank for _, rank in ranked]
    middle, span = (min(ranks) + max(ranks)) / 2, max(max(ranks) - min(ranks), _LEAST_SPAN)
    corners = [
        f"{at * _WIDTH / (len(trend.ranks) - 1):.0f} {(0.5 + (rank - middle) / span) * _HEIGHT:.0f}"
        for at, rank in ranked
    ]
    # "h0" draws a dot where there is only one corner.
    path = f"M{' '.join(corners)}h0"
    words = phrase("Verlauf: Platz %(ranks)s", ranks=", ".join(map(str, ranks)))
    return Movement(*_change(trend), path, words)


def _change(trend: Trend) -> tuple[str, str, str]:
    if trend.new:
        return "new", phrase("neu"), phrase("neu in der Wertung")
    if trend.ranks[-2] == HIDDEN and trend.ranks[-1]:
        return "up", "▲", phrase("unter die Ersten gestiegen")
    count = abs(trend.gain)
    if trend.gain > 0:
        words = nphrase("%(num)s Platz gestiegen", "%(num)s Plätze gestiegen", count)
        return "up", f"▲\u00a0{count}", words
    if trend.gain < 0:
        words = nphrase("%(num)s Platz gefallen", "%(num)s Plätze gefallen", count)
        return "down", f"▼\u00a0{count}", words
    return "", "", ""
