"""Finds a table's own sums above and beside it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from app.spreadsheets.cells import FileLine, as_number
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS
from app.spreadsheets.homemade.contents import Contents, Stated
from app.spreadsheets.homemade.titles import Headed
from app.spreadsheets.reading import Role


def sums_around(headed: Headed, roles: Mapping[int, Role], contents: Contents) -> list[Stated]:
    """Those above or beside the header, and in a small table of their own."""
    players = [column for column in sorted(roles) if roles[column] == "player"]
    names = dict(zip(players, contents.names, strict=False))
    found = [_under(line, names) for line in headed.above]
    beside = [as_number(cell) for cell in headed.header.cells]
    if len(numbers := [n for n in beside if n is not None]) == len(names):
        found.append(Stated(totals=dict(zip(names.values(), numbers, strict=True)), certain=False))
    aside = [_without(line, roles) for line in (headed.header, *headed.body)]
    for lines in (headed.above, aside, headed.below):
        found += _by_their_names(lines, contents.spellings)
    return [sums for sums in found if len(sums.totals) >= FEWEST_PLAYERS]


def _without(line: FileLine, roles: Mapping[int, Role]) -> FileLine:
    cells = ("" if column in roles else cell for column, cell in enumerate(line.cells))
    return replace(line, cells=tuple(cells))


def _under(line: FileLine, names: Mapping[int, str]) -> Stated:
    found = {name: as_number(line.at(column)) for column, name in names.items()}
    totals = {name: number for name, number in found.items() if number is not None}
    return Stated(totals=totals, certain=any(map(words.begins_with_sum, line.filled[:1])))


def _by_their_names(lines: Sequence[FileLine], spellings: Mapping[str, str]) -> Iterator[Stated]:
    """Names in a row with numbers below them, and names with a number on their right."""
    down: dict[int, list[tuple[str, int | None]]] = {}
    padded = [*lines, FileLine(0, ()), FileLine(0, ())]
    for line, below, further in zip(padded, padded[1:], padded[2:], strict=False):
        cells = enumerate(line.cells)
        names = {c: spellings[cell.casefold()] for c, cell in cells if cell.casefold() in spellings}
        if len(names) >= FEWEST_PLAYERS:
            # Where more numbers follow, the first row is no sum unless it says so.
            if (sums := _under(below, names)).certain or len(_under(further, names).totals) < 2:
                yield sums
            yield _beside([(name, as_number(line.at(c + 1))) for c, name in names.items()])
        for column, name in names.items():
            down.setdefault(column, []).append((name, as_number(line.at(column + 1))))
    # A column in which a name recurs is that of the dealers or declarers.
    yield from (_beside(pairs) for pairs in down.values() if len(dict(pairs)) == len(pairs))


def _beside(pairs: Sequence[tuple[str, int | None]]) -> Stated:
    return Stated(totals={name: n for name, n in pairs if n is not None}, certain=False)
