"""Finds the table in a sheet, and reads it by the roles of its columns."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.language import phrase
from app.rules import RuleError
from app.rules.words import MAX_TITLE
from app.spreadsheets.cells import FileLine
from app.spreadsheets.draft import HEADER_WITHIN
from app.spreadsheets.homemade import details, stated, words
from app.spreadsheets.homemade.across import read_across
from app.spreadsheets.homemade.bare_sums import take_out_bare_sums, take_out_closing_totals
from app.spreadsheets.homemade.by_name import read_by_name
from app.spreadsheets.homemade.by_player import read_by_player
from app.spreadsheets.homemade.columns import Column, columns_of
from app.spreadsheets.homemade.contents import Contents
from app.spreadsheets.homemade.dates import date_among, year_among
from app.spreadsheets.homemade.header import best_header, lacking_titles
from app.spreadsheets.homemade.roles import guessed_roles
from app.spreadsheets.homemade.titles import Headed, parted_at, untitled
from app.spreadsheets.limits import FOR_A_GROUP
from app.spreadsheets.reading import Choices, Role, Sheet

_TOO_LARGE = phrase(
    "Die Tabelle hat zu viele Zeilen und Spalten. Bitte jedes Jahr einzeln einlesen."
)
NO_GAME = phrase("Unter dieser Überschrift steht kein Spiel.")
NO_TABLE = phrase(
    "In der Datei ist keine Liste zu erkennen. Es braucht Zahlen unter den Namen von mindestens "
    "drei Spielern, oder eine Spalte „Name“ mit Punkten oder Spielwerten daneben."
)


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    headed: Headed
    columns: Sequence[Column]
    roles: Mapping[int, Role]
    """Of the columns that count."""

    @property
    def title_line(self) -> FileLine | None:
        worded = (line for line in self.headed.above[:1] if words.kind(line.filled[0]) != "nothing")
        return next((line for line in worded if not self._holds_sums(line)), None)

    def _holds_sums(self, line: FileLine) -> bool:
        return sum(words.kind(line.at(column)) == "number" for column in self.roles) > 2

    @property
    def title(self) -> str:
        text = " ".join(self.title_line.filled) if self.title_line else ""
        return "".join(filter(str.isprintable, text)).lstrip("# ")[:MAX_TITLE]

    @property
    def _headings(self) -> list[str]:
        """All that may name the table's date or year, the nearest first."""
        titles = [column.title for column in self.columns if column.index not in self.roles]
        above = [", ".join(line.filled) for line in reversed(self.headed.above)]
        return [*titles, *above, self.sheet.name, self.sheet.file]

    @property
    def year(self) -> int | None:
        return year_among([self.sheet.name, *self._headings])

    @property
    def date(self) -> datetime.date | None:
        return date_among(self._headings, self.year)

    @property
    def tallied(self) -> bool:
        """Whether the players have their won and lost games beside their points, as on paper."""
        players = [column for column, role in self.roles.items() if role == "player"]
        beside = [self.columns[c + 1] for c in players if c + 1 < len(self.columns)]
        tallies = [one for one in beside if one.is_a_tally and one.index not in self.roles]
        return len(tallies) == len(players) and any(one.numbers for one in tallies)

    @property
    def details(self) -> dict[str, int]:
        """The columns that describe a game, by their titles."""
        others = (column for column in reversed(self.columns) if column.index not in self.roles)
        return {column.word: column.index for column in others if column.word in details.TITLES}

    def contents(self) -> Contents:
        """Raises RuleError for a cell that cannot be read, and if the roles make no table."""
        # A file may leave out the empty cells at the end of a row, but we visit them all.
        if len(self.roles) * len(self.headed.body) > FOR_A_GROUP.cells:
            raise RuleError("file", _TOO_LARGE)
        contents = self._by_roles()
        if not any(row.numbers or row.marked for row in contents.rows):
            raise self.headed.header.refusal(NO_GAME)
        return contents

    def _by_roles(self) -> Contents:
        headed, roles, given = self.headed, self.roles, set(self.roles.values())
        if "player" in given:
            contents = read_by_player(headed, self.columns, roles, self.year)
            take_out_bare_sums(contents)
        elif {"name", "evening"} <= given:
            return read_across(headed, roles, self.year)
        elif "name" in given and given & {"points", "minus", "value"}:
            contents = read_by_name(headed, roles, self.year)
            take_out_closing_totals(contents)
        else:
            raise no_table(self.sheet.lines)
        contents.stated += stated.sums_around(headed, roles, contents)
        return contents


def found_table(sheet: Sheet, choices: Choices) -> Table:
    """Raises RuleError if no row looks like a header."""
    index = next((at for at, line in enumerate(sheet.lines) if line.number == choices.header), None)
    headed = _guessed_header(sheet.lines) if index is None else parted_at(sheet.lines, index)
    columns = columns_of(headed)
    roles = guessed_roles(columns) | dict(choices.roles)
    given = set(choices.roles.values())
    # Who names the columns of one kind of table means that kind.
    if "player" not in given and "name" in given and given & {"points", "value", "evening"}:
        roles = {column: role for column, role in roles.items() if role != "player"}
    elif "player" in given and "name" in roles.values() and "points" not in given:
        roles = {column: role for column, role in roles.items() if role != "points"}
    counting = {c: role for c, role in roles.items() if role != "other" and 0 <= c < len(columns)}
    return Table(sheet, headed, columns, counting)


def _guessed_header(lines: Sequence[FileLine]) -> Headed:
    if headed := untitled(lines):
        return headed
    index, numbers = best_header(lines)
    if not numbers:
        raise no_table(lines)
    return parted_at(lines, index)


def no_table(lines: Sequence[FileLine]) -> RuleError:
    return lacking_column(lines) or RuleError("file", NO_TABLE)


def lacking_column(lines: Sequence[FileLine]) -> RuleError | None:
    """For a header that has all but one of Spieler, Spielwert and Gewonnen."""
    for line in lines[:HEADER_WITHIN]:
        if len(lacking := lacking_titles(line)) == 1:
            return line.refusal(phrase("Die Spalte „%(title)s“ fehlt.", title=lacking[0]))
    return None
