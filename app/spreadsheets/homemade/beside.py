"""Finds further tables to the right of the first: a list's second half, or the next evening."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from app.rules import RuleError
from app.spreadsheets.cells import FileLine, key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS
from app.spreadsheets.homemade.contents import Contents, Row, Stated
from app.spreadsheets.homemade.dates import Dated
from app.spreadsheets.homemade.games import plain_game
from app.spreadsheets.homemade.table import Table, found_table
from app.spreadsheets.reading import Choices


class _Part(NamedTuple):
    start: int
    """The sheet's column that is the table's first."""
    table: Table
    contents: Contents


def side_by_side(whole: Table, choices: Choices) -> tuple[Table, Contents]:
    """The table and its contents, with those of the tables beside it. Raises RuleError."""
    starts = list(_starts(whole))
    parts = list(_parts(whole, starts, choices)) if len(starts) > 1 else []
    if not parts or parts[0].start or not any(_is_more(parts[0], one) for one in parts[1:]):
        return whole, whole.contents()
    first, *others = parts
    roles = dict(first.table.roles)
    for start, table, more in [part for part in others if _is_more(first, part)]:
        roles |= {start + column: role for column, role in table.roles.items()}
        _append(first.contents, more, Dated(table.date) if table.date else None)
    return replace(first.table, columns=whole.columns, roles=roles), first.contents


def _starts(table: Table) -> Iterator[int]:
    """Column 0, and each in which titles like the first table's begin."""
    titles = [key(column.title) for column in table.columns]
    first = next(filter(None, titles), "")
    cuts = [0]
    for before, column in pairwise(table.columns):
        again = titles[column.index] == first and column.index > titles.index(first)
        after_a_gap = not (before.title or before.texts) and bool(column.title or column.texts)
        if (again and before.title) or (after_a_gap and column.index > titles.index(first)):
            cuts.append(column.index)
    runs = [titles[start:end] for start, end in pairwise([*cuts, len(titles)])]
    known = set(filter(None, runs[0]))
    for start, run in zip(cuts, runs, strict=True):
        named = sum(map(words.could_name_a_player, run)) >= FEWEST_PLAYERS
        if not start or len(known.intersection(run)) > 1 or (named and run[0] == first):
            yield start


def _parts(whole: Table, starts: Sequence[int], choices: Choices) -> Iterator[_Part]:
    """Those that can be read by themselves. An unreadable cell in any of them is refused."""
    lines: Sequence[FileLine] = whole.sheet.lines
    for start, end in pairwise([*starts, len(whole.columns)]):
        lines = [line for line in lines if len(line.cells) > start]
        cut = (FileLine(line.number, line.cells[start:end]) for line in lines)
        sheet = replace(whole.sheet, lines=tuple(line for line in cut if any(line.cells)))
        roles = {c - start: role for c, role in choices.roles.items() if start <= c < end}
        table = None
        try:
            table = found_table(sheet, Choices(header=whole.headed.header.number, roles=roles))
            yield _Part(start, table, table.contents())
        except RuleError:
            if table and any(table.columns[column].kinds["broken"] for column in table.roles):
                raise


def _is_more(first: _Part, other: _Part) -> bool:
    """Whether it has deals or evenings of its own, and is not worked out from the first."""
    if (dates := _dates(other)) and dates.isdisjoint(_dates(first)):
        return True
    ours, theirs = (
        {row.line.number: row for row in part.contents.rows if row.entries}
        for part in (first, other)
    )
    if not all(row.sitting.names for row in theirs.values()):
        return False
    pairs = [(ours[number], row) for number, row in theirs.items() if number in ours]
    numbered = len({row.label for row in theirs.values()}) == len(theirs)
    if pairs and numbered and all(_is_counted_on(*pair) for pair in pairs):
        return True
    games = [pair for pair in pairs if all(map(_is_a_game, pair))]
    others_played = any(one.entries.keys() != row.entries.keys() for one, row in games)
    return others_played and 2 * len(games) > len(theirs)


def _dates(part: _Part) -> set[object]:
    _, table, contents = part
    dates = {row.sitting.dated.date if row.sitting.dated else table.date for row in contents.rows}
    return set(filter(None, dates))


def _is_counted_on(left: Row, right: Row) -> bool:
    numbers = [label.rstrip(".") for label in (left.label, right.label)]
    return all(map(str.isdecimal, numbers)) and numbers[0] != numbers[1]


def _is_a_game(row: Row) -> bool:
    return len(row.entries) == 1 and all(map(plain_game, row.entries.values()))


def _append(contents: Contents, more: Contents, dated: Dated | None) -> None:
    """`dated` is for the rows that have no date of their own."""
    last: tuple[Row | Stated, ...] = (
        *contents.rows[-1:],
        *contents.asides[-1:],
        *contents.stated[-1:],
    )
    pages = 1 + max(one.page for one in last)
    names = {name: contents.name(name) for name in more.names}

    def moved(row: Row) -> Row:
        heading = frozenset(map(names.__getitem__, row.sitting.names))
        own = row.sitting.dated or row.sitting.unclear_date
        return replace(
            row,
            page=row.page + pages,
            sitting=replace(row.sitting, dated=row.sitting.dated if own else dated, names=heading),
            numbers={names[name]: number for name, number in row.numbers.items()},
            sitting_out=frozenset(map(names.__getitem__, row.sitting_out)),
            game=row.game and replace(row.game, declarer=names.get(row.game.declarer or "")),
        )

    contents.rows += map(moved, more.rows)
    contents.asides += map(moved, more.asides)
    contents.stated += [
        replace(one, page=one.page + pages, totals={names[n]: t for n, t in one.totals.items()})
        for one in more.stated
    ]
    contents.guests.update(map(names.__getitem__, more.guests))
    contents.skipped += more.skipped
    contents.worded += more.worded
    contents.bare_sums += more.bare_sums
    contents.players_rows += more.players_rows
