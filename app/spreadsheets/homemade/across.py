"""Reads a table with a row for each player, and the evenings or series across."""

from collections.abc import Mapping, Sequence

from app.spreadsheets.cells import FileLine, as_number
from app.spreadsheets.draft import repeats
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import letter
from app.spreadsheets.homemade.contents import (
    Contents,
    Dating,
    Row,
    Sitting,
    Stated,
    checked_name,
)
from app.spreadsheets.homemade.dates import is_a_month, looks_like_a_date, whole_year
from app.spreadsheets.homemade.header import Headed
from app.spreadsheets.reading import Role


def read_across(headed: Headed, roles: Mapping[int, Role], year: int | None) -> Contents:
    contents = Contents()
    names, evenings, totals = (
        sorted(column for column in roles if roles[column] == role)
        for role in ("name", "evening", "total")
    )
    tables = _tables(headed, evenings)
    dating = Dating((header.at(column) for header, _ in tables for column in evenings), year)
    stated: dict[str, int] = {}
    for header, body in tables:
        players = _players(contents, body, names, evenings)
        for column in evenings:
            title = header.at(column)
            found = {name: contents.points(line, column, title) for name, line in players.items()}
            numbers = {name: number for name, number in found.items() if number is not None}
            dated = looks_like_a_date(title) or is_a_month(title) or whole_year(title)
            sitting = dating.sitting(title) if dated else Sitting()
            place = f"Spalte {letter(column)}"
            contents.rows.append(
                Row(line=header, place=place, sitting=sitting, numbers=numbers, label=title)
            )
        for name, line in players.items():
            if totals and (total := as_number(line.at(totals[0]))) is not None:
                stated[name] = stated.get(name, 0) + total
    contents.stated += [Stated(totals=stated)] * bool(stated)
    return contents


def _tables(headed: Headed, evenings: Sequence[int]) -> list[tuple[FileLine, list[FileLine]]]:
    """A further row of dates begins another table, such as the next year's."""
    tables: list[tuple[FileLine, list[FileLine]]] = [(headed.header, [])]
    for line in headed.body:
        if repeats(line, tables[-1][0]):
            continue
        if looks_like_a_date(line.at(evenings[0])):
            tables.append((line, []))
        else:
            tables[-1][1].append(line)
    return tables


def _players(
    contents: Contents, body: Sequence[FileLine], names: Sequence[int], evenings: Sequence[int]
) -> dict[str, FileLine]:
    """Each player's row."""
    players: dict[str, FileLine] = {}
    for line in body:
        text = " ".join(filter(None, map(line.at, names)))
        if not any(words.kind(line.at(column)) in ("number", "broken") for column in evenings):
            continue
        # One who is called Platz has a place of his own before his name.
        label = line.filled[0]
        if not any(map(str.isalpha, text)) or words.says_footer(label):
            contents.skipped.append(line)
        elif not words.begins_with_sum(label):
            name = checked_name(contents, line, text)
            if name in players:
                raise line.refusal(f"„{text}“ steht schon in Zeile {players[name].number}.")
            players[name] = line
            contents.players_rows.append(line.number)
    return players
