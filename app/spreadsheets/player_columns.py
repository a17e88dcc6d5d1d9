"""Finds the row of names in a home-made spreadsheet, and the players' columns."""

import re
from collections.abc import Sequence
from functools import cache

from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import FileLine, as_number, key
from app.spreadsheets.draft import HEADER_WITHIN
from app.spreadsheets.kept import FEWEST_PLAYERS, is_nothing, says_passed, says_sum, sits_out

_NO_NAME = re.compile(
    r"(lfd|spiel)?[ .-]*(nr|nummer)|no|#|id|runde|spiel(e|art|er|wert)?|alleinspieler|(grund)?wert"
    r"|datum|tag|(uhr)?zeit|ort|tisch|geber|farbe|spitzen|augen|gereizt|reizwert|bock|kontra|ramsch"
    r"|gewonnen|verloren|(be|an)merkung(en)?|notiz(en)?|kommentare?|hinweise?|info|unnamed: \d+"
)
_LOWEST = min(GAME_VALUES)
_YEARS = range(1900, 2200)


def find_header(lines: Sequence[FileLine]) -> tuple[int, list[int]] | None:
    """The header's index among the lines, and the players' columns."""
    # Cached, since a row is examined again for every candidate header above it.
    entries = cache(lambda at: {c for c, cell in enumerate(lines[at].cells) if _may_be_entry(cell)})
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        named = _named(line)
        if len(named) < FEWEST_PLAYERS:
            continue
        body = lines[index + 1 : index + 1 + HEADER_WITHIN]
        deals = [row for at, row in enumerate(body, index + 1) if entries(at).intersection(named)]
        columns = [c for c in named if _may_hold_entries([row.at(c) for row in deals])]
        if len(columns) >= FEWEST_PLAYERS and deals and not _is_title(body[: body.index(deals[0])]):
            return index, columns
    return None


def _named(line: FileLine) -> list[int]:
    return [
        column
        for column, title in enumerate(line.cells)
        if any(map(str.isalpha, title))
        and not (_NO_NAME.fullmatch(key(title)) or says_sum(title) or says_passed(title))
    ]


def _is_title(before_first_deal: Sequence[FileLine]) -> bool:
    """Whether a candidate header is only a title, because another row of names follows it."""
    return any(
        len({line.at(column) for column in _named(line)}) >= FEWEST_PLAYERS
        for line in before_first_deal
    )


def _may_be_entry(cell: str) -> bool:
    found = as_number(cell) or 0
    return abs(found) >= _LOWEST and found not in _YEARS


def _may_hold_entries(cells: Sequence[str]) -> bool:
    """Not a column of words, of dates, or one that counts the rows."""
    filled = [cell for cell in cells if not (is_nothing(cell) or says_passed(cell))]
    numbers = [found for cell in filled if (found := as_number(cell)) is not None]
    return not 0 < numbers[0] < _LOWEST if numbers else all(map(sits_out, filled))
