"""What stands under each title, summed up for those who guess a column's role."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from openpyxl.utils import get_column_letter

from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import FileLine, as_number
from app.spreadsheets.draft import repeats
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.titles import Headed
from app.spreadsheets.reading import Role

FEWEST_PLAYERS = 3
_LOWEST_GAME = min(GAME_VALUES)


@dataclass
class Column:
    index: int
    title: str
    numbers: dict[int, int] = field(default_factory=dict)
    """Those other than 0, by the number of their row."""
    texts: dict[int, str] = field(default_factory=dict)
    """All that is filled in, by the number of its row."""
    kinds: Counter[words.Kind] = field(default_factory=Counter)
    is_summed: bool = False
    """Whether a row such as "Summe" has a 0 for it, as for a player without a game."""

    @cached_property
    def word(self) -> str:
        return words.title_word(self.title)

    @property
    def is_worded(self) -> bool:
        return self.kinds["word"] > self.kinds["number"] + self.kinds["date"]

    @property
    def is_dated(self) -> bool:
        return self.kinds["date"] > self.kinds["number"] + self.kinds["word"]

    @cached_property
    def steps(self) -> tuple[tuple[int, int], ...]:
        """Each row in which its number changes, and by how much."""
        numbers = ((row, as_number(text)) for row, text in self.texts.items())
        pairs = pairwise([(0, 0), *((row, n) for row, n in numbers if n is not None)])
        return tuple((row, now - before) for (_, before), (row, now) in pairs if now != before)

    @cached_property
    def is_small(self) -> bool:
        """Whether all its numbers are below the lowest game."""
        return max(map(abs, self.numbers.values()), default=0) < _LOWEST_GAME

    @property
    def is_a_tally(self) -> bool:
        """Whether it counts up from 1, as each player's won games do on paper."""
        counts = list(self.numbers.values())
        steps = all(now - before in (0, 1) for before, now in pairwise([0, *counts]))
        # A 1 for each game is only a mark.
        return steps and (len(counts) < 2 or counts[-1] > 1)

    @cached_property
    def has_entries(self) -> bool:
        """Whether most of its numbers are as large as a game's, unlike places or counts."""
        large = sum(abs(number) >= _LOWEST_GAME for number in self.numbers.values())
        return 2 * large > len(self.numbers)

    @property
    def may_hold_points(self) -> bool:
        """It has mostly whole numbers, or nothing."""
        fractions = sum(not text.startswith("#") for text in self._broken)
        return self.kinds["number"] >= self.kinds["word"] + self.kinds["date"] and (
            fractions <= max(1, self.kinds["number"])
        )

    @property
    def _broken(self) -> list[str]:
        texts = self.texts.values() if self.kinds["broken"] else ()
        return [text for text in texts if words.kind(text) == "broken"]


def columns_of(headed: Headed) -> list[Column]:
    """Sums, footers, headings between the rows and repeated headers are left out."""
    columns = [Column(index, title) for index, title in enumerate(headed.header.cells)]
    for line in headed.body:
        if not _is_a_row_of_the_table(line, headed.header):
            summing = words.begins_with_sum(line.filled[0])
            for column, cell in zip(columns, line.cells if summing else (), strict=False):
                column.is_summed |= as_number(cell) == 0
            continue
        for column, cell in zip(columns, line.cells, strict=False):
            if cell:
                number = as_number(cell)
                column.texts[line.number] = cell
                column.kinds[words.kind(cell) if number is None else "number"] += 1
                if number:
                    column.numbers[line.number] = number
    return columns


def _is_a_row_of_the_table(line: FileLine, header: FileLine) -> bool:
    label, *rest = line.filled
    kinds = (words.kind(cell) for cell in line.filled)
    if not any(kind in ("number", "broken", "mark", "date") for kind in kinds):
        return False
    if as_number(label) is not None:
        return True
    summing = words.begins_with_sum(label) or words.says_seeger(label)
    # A row that begins with "gewonnen" may as well be a deal, which has fewer numbers.
    footer = words.says_footer(label) and len(rest) > 2
    only_numbers = all(words.kind(cell) != "word" for cell in rest)
    return not (((summing or footer) and only_numbers) or repeats(line, header))


def titled(columns: Sequence[Column], spellings: Sequence[str]) -> list[Column]:
    """Those with one of these titles, in the order of the spellings."""
    found = [column for column in columns if column.word in spellings]
    return sorted(found, key=lambda column: spellings.index(column.word))


def name_columns(header: FileLine, roles: Mapping[int, Role]) -> list[int]:
    """From left to right, but the first name first."""
    found = sorted(column for column, role in roles.items() if role == "name")
    return sorted(
        found, key=lambda column: words.title_word(header.at(column)) not in words.FIRST_NAME
    )


def letter(column: int) -> str:
    return get_column_letter(column + 1)
