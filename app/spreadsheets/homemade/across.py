"""Reads a table with a row for each player, and the evenings or series across."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from app.language import phrase
from app.rules.games import GAME_VALUES
from app.spreadsheets.cells import FileLine, as_number, key
from app.spreadsheets.draft import repeats
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import letter, name_columns
from app.spreadsheets.homemade.contents import (
    Contents,
    Dating,
    Row,
    Sitting,
    Stated,
    checked_name,
)
from app.spreadsheets.homemade.dates import is_a_month, looks_like_a_date, whole_year
from app.spreadsheets.homemade.titles import Headed
from app.spreadsheets.messages import AboutRows, column_place
from app.spreadsheets.reading import Role


@dataclass(frozen=True)
class _Table:
    header: FileLine
    evenings: Sequence[int]
    total: int | None
    body: list[FileLine] = field(default_factory=list)


def read_across(headed: Headed, roles: Mapping[int, Role], year: int | None) -> Contents:
    contents = Contents()
    names, tables = name_columns(headed.header, roles), _tables(headed, roles)
    dating = Dating((one.header.at(column) for one in tables for column in one.evenings), year)
    stated: dict[str, int] = {}
    sitting = Sitting()
    for table in tables:
        players = _players(contents, table, names)
        for column in table.evenings:
            title = table.header.at(column)
            found = {name: contents.points(line, column, title) for name, line in players.items()}
            dated = looks_like_a_date(title) or is_a_month(title) or whole_year(title)
            # A title in merged cells stands only over the first of its columns.
            if title:
                sitting = dating.sitting(title) if dated else Sitting()
            contents.rows.append(
                Row(
                    line=table.header,
                    place=column_place(letter(column)),
                    sitting=sitting,
                    numbers={name: number for name, number in found.items() if number is not None},
                    label=title,
                )
            )
        for name, line in players.items():
            if (total := as_number(line.at(table.total))) is not None:
                stated[name] = stated.get(name, 0) + total
    contents.stated += [Stated(totals=stated)] * bool(stated)
    return contents


def _tables(headed: Headed, roles: Mapping[int, Role]) -> list[_Table]:
    """A further row of dates begins another table, such as the next year's, which may be wider."""
    header = headed.header
    evenings = sorted(column for column, role in roles.items() if role == "evening")
    total = min((column for column, role in roles.items() if role == "total"), default=None)
    left_out = {c for c, t in enumerate(header.cells) if c not in roles and looks_like_a_date(t)}
    tables = [_Table(header, evenings, total)]
    for line in headed.body:
        if repeats(line, tables[-1].header):
            continue
        if looks_like_a_date(line.at(evenings[0])):
            cells = list(enumerate(line.cells))
            days = [c for c, cell in cells if looks_like_a_date(cell) and c not in left_out]
            sums = (c for c, cell in cells if cell and key(cell) == key(header.at(total)))
            tables.append(_Table(line, days, next(sums, None)))
        else:
            tables[-1].body.append(line)
    return tables


def _players(contents: Contents, table: _Table, names: Sequence[int]) -> dict[str, FileLine]:
    """Each player's row."""
    written = [(line, own) for line in table.body if (own := _written(line, table.evenings))]
    played = set[int]().union(*(own for _, own in written))
    texts = [" ".join(filter(None, map(line.at, names))) for line, _ in written]
    titled = [
        _is_a_title(line.filled[0], text) for (line, _), text in zip(written, texts, strict=True)
    ]
    sure = [at for at, is_a_title in enumerate(titled) if not is_a_title] or [0]
    counts = Counter(texts)
    players: dict[str, FileLine] = {}
    totals = Counter[int]()
    for at, (line, own) in enumerate(written):
        text, label = texts[at], line.filled[0]
        numbers = {column: as_number(line.cells[column]) or 0 for column in own}
        # A row such as "Platz" has no gaps. Among the players, it is small or recurs.
        gapped = words.may_be_a_name(label) and own != played
        among = sure[0] < at < sure[-1] and counts[text] == 1
        among = among and max(map(abs, numbers.values())) >= min(GAME_VALUES)
        enough = len(players) > 1 and len(own) > 1 and len(players) + len(own) > 4
        adds_up = (
            enough and any(totals.values()) and all(totals[c] == n for c, n in numbers.items())
        )
        if (words.begins_with_sum(label) and not gapped) or adds_up:
            contents.bare_sums.append(line)
        elif not any(map(str.isalpha, text)) or (titled[at] and not (gapped or among)):
            contents.skipped.append(line)
        else:
            totals.update(numbers)
            name = checked_name(contents, line, text)
            if name in players:
                row = players[name].number
                raise line.refusal(
                    AboutRows(
                        [row],
                        phrase("„%(text)s“ steht schon in Zeile %(row)s.", text=text, row=row),
                    )
                )
            players[name] = line
            contents.players_rows.append(line.number)
    return players


def _is_a_title(label: str, name: str) -> bool:
    """`label` is the row's first cell, which is a number if the players have places."""
    ours = words.title_word(name) in words.NAME or not words.could_name_a_player(name)
    return words.says_footer(label) or (ours and len(name) > 2)


def _written(line: FileLine, columns: Sequence[int]) -> set[int]:
    within = takewhile(lambda column: column < len(line.cells), columns)
    return {column for column in within if words.kind(line.cells[column]) in ("number", "broken")}
