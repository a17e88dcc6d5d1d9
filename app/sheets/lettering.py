"""Measures text in the sheet's font, so that a long name is made to fit and is never cut off.

A phrase is measured and wrapped in the current language.
"""

import re
from functools import cache

from fontTools.ttLib import TTFont

from app.language import translated
from app.resources import STATIC

FIGURE_SPACE = "\u2007"
DIGIT_EM = 1824 / 2816
"""The width of a tabular digit in Inter Regular. Its −, + and × are within 2% of that."""
LINE_HEIGHT = 1.15

# The width assumed for a character that our font lacks, so that a system font's emoji fits.
_UNKNOWN_EM = 1.3
_SHRINK = 0.95
# A word is split only if keeping it whole would shrink the font below this fraction of its size.
_SMALLEST_WHOLE = 0.5


@cache
def _advances(*, bold: bool) -> dict[str, float]:
    with TTFont(STATIC / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.woff2") as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        widths = {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    return widths | dict.fromkeys("0123456789", widths[FIGURE_SPACE])


def has_glyph(character: str) -> bool:
    return character in _advances(bold=True)


def width_em(text: str, *, bold: bool = False) -> float:
    advances = _advances(bold=bold)
    return sum(advances.get(character, _UNKNOWN_EM) for character in translated(text))


def wrapped(text: str, ems: float, *, bold: bool = False) -> list[str]:
    """Lines of at most `ems`: broken between phrases, or else words, or else letters."""

    def fits(line: str) -> bool:
        return width_em(line.rstrip(" "), bold=bold) <= ems

    pieces = [translated(text)]
    for split in (_phrases, _words, list):
        pieces = [part for piece in pieces for part in ([piece] if fits(piece) else split(piece))]
    lines = [""]
    for piece in pieces:
        if not fits(lines[-1] + piece):
            lines.append("")
        lines[-1] += piece
    return [line.strip(" ") for line in lines if line.strip(" ")]


def fitted(
    text: str, size: float, width: float, height: float, *, bold: bool = False
) -> tuple[list[str], float]:
    """The wrapped lines, and the largest font size up to `size` at which they fit.

    `size`, `width` and `height` have the same unit.
    """
    text = translated(text)
    longest = max((width_em(word.rstrip(" "), bold=bold) for word in _words(text)), default=0)
    if longest * size > width:
        size = max(width / longest * 0.999, size * _SMALLEST_WHOLE)
    while True:
        lines = wrapped(text, width / size, bold=bold)
        if len(lines) * size * LINE_HEIGHT <= height:
            return lines, size
        size *= _SHRINK


def _phrases(text: str) -> list[str]:
    return re.split("(?<= · )", text)


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"(?<=[ -])(?! )", text) if word]
