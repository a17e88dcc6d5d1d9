"""Measures text in the sheet's font, so that a long name is made to fit and is never cut off."""

import re
from functools import cache

from fontTools.ttLib import TTFont

from app.resources import STATIC

FIGURE_SPACE = "\u2007"
DIGIT_EM = 1824 / 2816
"""The width of a tabular digit in Inter Regular. Its −, + and × are within 2% of that."""
LINE_HEIGHT = 1.15

# What our font lacks comes from the system's; this is as wide as an emoji.
_UNKNOWN_EM = 1.3
_SHRINK = 0.95
# A word is split only where keeping it whole would take type smaller than this share.
_SMALLEST_WHOLE = 0.62


@cache
def _advances(*, bold: bool) -> dict[str, float]:
    with TTFont(STATIC / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.woff2") as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        widths = {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    return widths | dict.fromkeys("0123456789", widths[FIGURE_SPACE])


def width_em(text: str, *, bold: bool = False) -> float:
    advances = _advances(bold=bold)
    return sum(advances.get(character, _UNKNOWN_EM) for character in text)


def wrapped(text: str, ems: float, *, bold: bool = False) -> list[str]:
    """Lines of at most `ems`, broken at spaces and hyphens, or else inside a word."""
    lines = [""]
    for word in _words(text):
        too_long = width_em(word.rstrip(" "), bold=bold) > ems
        for piece in word if too_long else [word]:
            if lines[-1] and width_em(lines[-1] + piece.rstrip(" "), bold=bold) > ems:
                lines.append("")
            lines[-1] += piece
    return [line.strip(" ") for line in lines if line.strip(" ")]


def fitted(
    text: str, size: float, width: float, height: float, *, bold: bool = False
) -> tuple[list[str], float]:
    """The lines, and the largest type up to `size` in which they fit; all in one unit."""
    longest = max((width_em(word.rstrip(" "), bold=bold) for word in _words(text)), default=0)
    if longest * size > width:
        size = max(width / longest * 0.999, size * _SMALLEST_WHOLE)
    while True:
        lines = wrapped(text, width / size, bold=bold)
        if len(lines) * size * LINE_HEIGHT <= height:
            return lines, size
        size *= _SHRINK


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"(?<=[ -])(?! )", text) if word]
