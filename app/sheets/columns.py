"""The sheet's columns, measured in digits.

Every column is a whole number of digits wide, so that a row is one line of text, padded with figure
spaces. WeasyPrint's time grows with the number of boxes, and this way a row needs one, not 26.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, cycle

from app.language import phrase, pphrase
from app.rules import SkatList
from app.rules.outcome import DOUBLING_NAMES
from app.rules.table import MOST_SEATS
from app.sheets.lettering import DIGIT_EM, FIGURE_SPACE
from app.sheets.lines import Cells
from app.sheets.page import LEFT, MM_PER_POINT, WIDTH

LEVELS = {
    "hand": "Hand",
    "schneider": "Schneider",
    "schneider_announced": phrase("angesagt"),
    "schwarz": "Schwarz",
    "schwarz_announced": phrase("angesagt"),
    "ouvert": pphrase("level", "offen"),
}
PUB_MARKS = (*DOUBLING_NAMES, "Bock", "Ramsch")
# With this many digits across the page, the font size is about 8 pt.
_DIGITS_ACROSS = 100


@dataclass(frozen=True)
class Column:
    left: float
    right: float
    size: int
    """The width in digits, including a margin of half a digit at each side."""
    longest: int

    @property
    def padding(self) -> int:
        """The spaces after each number, so that numbers align right and the longest is centred."""
        return (self.size - self.longest + 1) // 2

    def padded(self, text: str) -> str:
        return (text + FIGURE_SPACE * self.padding).rjust(self.size, FIGURE_SPACE)


class Columns(dict[str, Column]):
    """The sheet's columns by key, from left to right."""

    def __init__(self, skat_list: SkatList, rows: Iterable[Cells]) -> None:
        written: dict[str, int] = {}
        for cells in rows:
            for key, text in cells.items():
                written[key] = max(written.get(key, 0), len(text))
        self.players = range(len(skat_list.players))
        longest = {
            key: max(least, written.get(key, 0))
            for key, least in _least_digits(skat_list, set(written)).items()
        }
        for alike in (self._of_all("points"), ["plus", "minus"], ["mit", "ohne"]):
            longest |= dict.fromkeys(alike, max(longest[key] for key in alike))
        sizes = self._widened({key: digits + 1 for key, digits in longest.items()})
        self.digit = WIDTH / sum(sizes.values())
        self.font_size = self.digit / DIGIT_EM / MM_PER_POINT
        for (key, size), end in zip(sizes.items(), accumulate(sizes.values()), strict=True):
            right = LEFT + end * self.digit
            self[key] = Column(right - size * self.digit, right, size, longest[key])

    def of_player(self, player: int) -> tuple[float, float]:
        """The left and right edge of the player's group of columns."""
        first = self[f"points{player}"]
        return first.left, self.get(f"lost{player}", first).right

    def units_edge(self, player: int) -> float:
        """The x position at which the last digit of the player's points ends."""
        column = self[f"points{player}"]
        return column.right - (column.padding - 0.5) * self.digit

    def row_text(self, cells: Cells) -> str:
        """The row as one padded line of text, which starts half a digit inside the left edge."""
        text = "".join(column.padded(cells.get(key, "")) for key, column in self.items())
        return text.rstrip(FIGURE_SPACE)

    def _of_all(self, *kinds: str) -> list[str]:
        return [f"{kind}{player}" for kind in kinds for player in self.players]

    def _widened(self, sizes: dict[str, int]) -> dict[str, int]:
        """Gives the spare width to the columns that handwriting needs, equally for all players."""
        totals, counts = self._of_all("points"), self._of_all("won", "lost")
        spare = _DIGITS_ACROSS - sum(sizes.values())
        for wanted in cycle([totals, totals, ["plus", "minus"], ["base"], totals, counts]):
            keys = [key for key in wanted if key in sizes]
            if spare <= 0:
                break
            if len(keys) <= spare:
                sizes |= {key: sizes[key] + 1 for key in keys}
                spare -= len(keys)
        return sizes


def _least_digits(skat_list: SkatList, written: set[str]) -> dict[str, int]:
    # Past five names there is room only for the points; the footer then counts the games.
    each = {"points": 5, "won": 2, "lost": 2}
    if len(skat_list.players) > MOST_SEATS:
        each = {"points": 5}
    marks = written | _agreed_marks(skat_list)
    return {
        **dict.fromkeys(["number", "base"], 2),
        **dict.fromkeys(["mit", "ohne", *LEVELS], 1),
        **{mark: 1 for mark in PUB_MARKS if mark in marks},
        **dict.fromkeys(["plus", "minus"], 3),
        **{
            f"{kind}{player}": digits
            for player in range(len(skat_list.players))
            for kind, digits in each.items()
        },
        "passed": 2,
    }


def _agreed_marks(skat_list: SkatList) -> set[str]:
    rules = skat_list.rules
    bock = rules.has_bock
    agreed = {
        "Kontra": rules.kontra,
        "Re": rules.kontra,
        "Bock": bock,
        "Ramsch": rules.ramsch or (bock and rules.bock_pattern != "bock"),
    }
    return {mark for mark, applies in agreed.items() if applies}
