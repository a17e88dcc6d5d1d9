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
    rows = contents.rows
    filled = [row for row in rows if row.numbers]
    if len(filled) > 2 and _is_bare(filled[0], filled[1:]) and _heads(filled[0], filled[1:]):
        _take_out(contents, filled.pop(0))
    numbered = sum(bool(row.label) for row in filled) > len(filled) / 2
    summed_at = {sums.at for sums in contents.stated}
    since: list[Row] = []
    totals, whole = Counter[str](), Counter[str]()
    closed = False
    for row in filled:
        last = row is filled[-1] and not any(at > row.line.number for at in summed_at)
        several = len(row.entries) > 1
        fits = _agrees(row, totals) or _agrees(row, whole)
        if closed and numbered and not row.label:
            contents.asides.append(row)
        elif (
            several and _is_bare(row, since[-1:], last=last) and len(since) > (1 if last else 2)
        ) and (fits or (last and _ends(row, since, totals, numbered=numbered))):
            _take_out(contents, row)
            since, totals, closed = [], Counter(), True
        elif last and closed and several and not row.label and fits:
            _take_out(contents, row)
        else:
            if since and since[-1].sitting != row.sitting:
                since, totals = [], Counter()
            since.append(row)
            totals.update(row.numbers)
            whole.update(row.numbers)
            closed = False
    gone = {sums.at for sums in contents.stated} | {row.line.number for row in contents.asides}
    contents.rows = [row for row in rows if row.line.number not in gone]


def _take_out(contents: Contents, row: Row) -> None:
    contents.stated.append(Stated(totals=row.numbers, at=row.line.number))
    contents.bare_sums.append(row.line.number)


def _is_bare(row: Row, others: Sequence[Row], *, last: bool = False) -> bool:
    """Whether it lacks what a deal or an evening has: a number or a date of its own."""
    return not row.label or (last and not any(other.label for other in others))


def _agrees(row: Row, totals: Mapping[str, int]) -> bool:
    return all(totals.get(name, 0) == number for name, number in row.numbers.items())


def _heads(row: Row, rest: Sequence[Row]) -> bool:
    totals = Counter[str]()
    for other in rest:
        totals.update(other.numbers)
    latest = {name: number for other in rest for name, number in other.numbers.items()}
    running = len(rest) > 3 and _agrees(row, latest) and row.numbers != rest[0].numbers
    return len(row.entries) > 1 and (_agrees(row, totals) or (running and len(row.entries) > 2))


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
    if len(headed.body) * len(headed.header.cells) and len(roles) < len(headed.header.cells):
        aside = [_without(line, roles) for line in (headed.header, *headed.body)]
    else:
        aside = []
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
