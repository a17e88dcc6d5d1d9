"""Finds a table's own sums where no word such as "Summe" leads to them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from app.spreadsheets.cells import FileLine, as_number
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.contents import Contents, Row, Stated
from app.spreadsheets.homemade.header import Headed
from app.spreadsheets.homemade.players import FEWEST_PLAYERS
from app.spreadsheets.reading import Role


def take_out_bare_sums(contents: Contents) -> None:
    """Moves the rows that only add up the others from `rows` to `stated`."""
    filled = [row for row in contents.rows if row.numbers]
    first = filled[:1] if len(filled) > 2 and _heads(filled[0], filled[1:]) else []
    summed = any(sums.at > filled[-1].line.number for sums in contents.stated) if filled else False
    found, footer = _among(filled[len(first) :], summed=summed)
    contents.asides += footer
    for row in (*first, *found):
        contents.stated.append(Stated(totals=row.numbers, at=row.line.number))
        contents.bare_sums.append(row.line)
    gone = {row.line.number for row in (*first, *found, *footer)}
    contents.rows = [row for row in contents.rows if row.line.number not in gone]


def _among(rows: Sequence[Row], *, summed: bool) -> tuple[list[Row], list[Row]]:
    """The sums, and the rows without a number that follow one in a numbered table.

    `summed` says that a word marks a sum below the rows, so the last of them is none.
    """
    numbered = 2 * sum(bool(row.label) for row in rows) > len(rows)
    found: list[Row] = []
    footer: list[Row] = []
    since: list[Row] = []
    totals, whole = Counter[str](), Counter[str]()
    for row in rows:
        last = row is rows[-1] and not summed
        # A last row may be called anything, if no other has a label.
        bare = not row.label or (last and not any(other.label for other in since))
        closed = bool(found) and not since
        if bare and len(row.entries) > 1 and len(since) >= (2 if last else 3):
            is_sum = _agrees(row, totals) or _agrees(row, whole)
            is_sum = is_sum or (last and _ends(row, since, totals, numbered=numbered))
        else:
            is_sum = bare and last and closed and _agrees(row, whole)
        if is_sum:
            found.append(row)
            since, totals = [], Counter()
        elif closed and numbered and not row.label:
            footer.append(row)
        else:
            if since and since[-1].sitting != row.sitting:
                since, totals = [], Counter()
            since.append(row)
            totals.update(row.numbers)
            whole.update(row.numbers)
    return found, footer


def _agrees(row: Row, totals: Mapping[str, int]) -> bool:
    return all(totals.get(name, 0) == number for name, number in row.numbers.items())


def _heads(row: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row holds the totals of the rest, or their last running totals."""
    if row.label or len(row.entries) < 2:
        return False
    totals = Counter[str]()
    for other in rest:
        totals.update(other.numbers)
    latest = {name: number for other in rest for name, number in other.numbers.items()}
    running = len(rest) > 3 and _agrees(row, latest) and row.numbers != rest[0].numbers
    return _agrees(row, totals) or (running and len(row.entries) > 2)


def _ends(row: Row, before: Sequence[Row], totals: Mapping[str, int], *, numbered: bool) -> bool:
    """Whether a last row repeats the running totals, or is a sum with a mistake in it."""
    latest = {name: number for other in before for name, number in other.numbers.items()}
    if _agrees(row, latest) and all(len(other.numbers) < len(row.numbers) for other in before):
        return True
    added = Counter(name for other in before for name in other.entries)
    right = sum(added[name] > 1 and totals[name] == entry for name, entry in row.entries.items())
    return right >= (1 if numbered else 2)


def sums_around(headed: Headed, roles: Mapping[int, Role], contents: Contents) -> list[Stated]:
    """Those above or beside the header, and in a small table of their own."""
    players = [column for column in sorted(roles) if roles[column] == "player"]
    names = dict(zip(players, contents.names, strict=False))
    found = [_under(line, names) for line in headed.above]
    beside = [as_number(cell) for cell in headed.header.cells]
    if len(numbers := [n for n in beside if n is not None]) == len(names):
        found.append(Stated(totals=dict(zip(names.values(), numbers, strict=True)), certain=False))
    aside = [_without(line, roles) for line in (headed.header, *headed.body)]
    for lines in (headed.above, aside):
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
    for line, below in pairwise([*lines, FileLine(0, ())]):
        cells = enumerate(line.cells)
        names = {c: spellings[cell.casefold()] for c, cell in cells if cell.casefold() in spellings}
        if len(names) >= FEWEST_PLAYERS:
            yield _under(below, names)
            yield _beside([(name, as_number(line.at(c + 1))) for c, name in names.items()])
        for column, name in names.items():
            down.setdefault(column, []).append((name, as_number(line.at(column + 1))))
    # A column in which a name recurs is that of the dealers or declarers.
    yield from (_beside(pairs) for pairs in down.values() if len(dict(pairs)) == len(pairs))


def _beside(pairs: Sequence[tuple[str, int | None]]) -> Stated:
    return Stated(totals={name: n for name, n in pairs if n is not None}, certain=False)
