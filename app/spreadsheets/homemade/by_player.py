"""Reads a table with a column for each player. A row is a deal or an evening."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.spreadsheets.cells import VERDICTS, FileLine, as_number, key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column, letter
from app.spreadsheets.homemade.contents import Contents, Dating, Row, Stated, checked_name
from app.spreadsheets.homemade.dates import looks_like_a_date
from app.spreadsheets.homemade.header import Headed
from app.spreadsheets.homemade.players import FEWEST_PLAYERS, player_name
from app.spreadsheets.reading import Role


def read_by_player(
    headed: Headed, columns: Sequence[Column], roles: Mapping[int, Role], year: int | None
) -> Contents:
    reader = _Reader(headed, columns, roles, year)
    for line in headed.body:
        reader.read(line)
    return reader.contents


class _Reader:
    def __init__(
        self, headed: Headed, columns: Sequence[Column], roles: Mapping[int, Role], year: int | None
    ) -> None:
        self.contents = Contents()
        self._header = headed.header
        self._date = next((column for column, role in roles.items() if role == "date"), None)
        self._columns = sorted(column for column, role in roles.items() if role == "player")
        # Minus points belong to the nearest player on their left.
        self._minus = {
            max(before): column
            for column, role in roles.items()
            if role == "minus" and (before := [one for one in self._columns if one < column])
        }
        self._dating = Dating((line.at(self._date) or line.filled[0] for line in headed.body), year)
        rows = len({row for column in self._columns for row in columns[column].texts})
        others = [column for column in columns if roles.get(column.index) in (None, "date")]
        self._full = {column.index for column in others if 2 * len(column.texts) > rows}
        self._usual = {
            column.index: max(column.kinds, key=column.kinds.__getitem__, default="word")
            for column in others
            if column.index in self._full or (column.title and column.index != self._date)
        }
        """What the other columns mostly hold, by which a deal without points is known."""
        self._passing = [
            c.index for c in columns if c.index not in roles and words.says_passed(c.title)
        ]
        self._names: dict[int, str] = {}
        self._closed = False
        """Whether a sum or a footer has followed the last deal."""
        self._take_names(headed.header, all_columns=True)

    def _take_names(self, line: FileLine, *, all_columns: bool = False) -> None:
        self._names = {}
        for column in self._columns:
            if title := player_name(line.at(column)) or all_columns * f"Spalte {letter(column)}":
                name = checked_name(self.contents, line, title)
                if name in self._names.values():
                    raise line.refusal(
                        f"Spieler {len(self._names) + 1}: „{title}“ gibt es schon. "
                        "Bitte etwas ergänzen, etwa den Nachnamen."
                    )
                self._names[column] = name
        self._closed = False

    def read(self, line: FileLine) -> None:
        cells = [line.at(column) for column in self._columns]
        lead = [cell for cell in line.cells[: self._columns[0]] if cell]
        label = next(filter(None, line.cells[: self._columns[-1] + 1]), "")
        if any(map(words.says_sum, (*lead, line.at(self._columns[-1] + 1)))) or (
            words.begins_with_sum(label) and not words.says_seeger(label)
        ):
            self._read_sum(line, label)
        elif not any(words.kind(cell) in ("number", "broken", "mark") for cell in cells):
            self._read_without_points(line, cells, lead)
        elif self._is_footer(line, label, cells):
            self._closed = bool(self.contents.rows)
            self.contents.asides.append(self._row(line, self._legible(line), label))
        else:
            self._read_points(line, lead)

    def _read_sum(self, line: FileLine, label: str) -> None:
        totals = self._legible(line)
        written = [found for cell in line.cells if (found := as_number(cell)) is not None]
        if line.at(self._columns[0]) == label and len(written) == len(self._names):
            # The word has pushed the numbers one column to the right.
            totals = dict(zip(self._names.values(), written, strict=True))
        if words.says_carried(label) and not self.contents.rows:
            self.contents.asides.append(self._row(line, totals, label))
        elif totals:
            self.contents.stated.append(Stated(totals=totals, at=line.number))
            self._closed = bool(self.contents.rows)

    def _read_without_points(self, line: FileLine, cells: list[str], lead: list[str]) -> None:
        """A heading between the rows, or a deal that has only its number."""
        names = [cell for cell in cells if words.is_a_name(cell) or words.may_be_a_name(cell)]
        self._dating.sitting(
            next(filter(looks_like_a_date, (line.at(self._date), *line.filled)), "")
        )
        dashed = any(cells) and all(map(words.is_nothing, cells))
        usual = any(
            line.at(c) and words.kind(line.at(c)) == kind for c, kind in self._usual.items()
        )
        if len(set(names)) >= FEWEST_PLAYERS:
            self._take_names(line)
        elif usual or dashed or self._says_passed(line):
            self._read_points(line, lead)
        elif any(cells) and not any(map(looks_like_a_date, line.filled)):
            self.contents.skipped.append(line)

    def _is_footer(self, line: FileLine, label: str, cells: list[str]) -> bool:
        if words.kind(label) != "word" or label.casefold() in self.contents.spellings:
            return False
        if words.says_seeger(label) or words.says_carried(label):
            return True
        column = line.cells.index(label)
        usual = column in self._full and self._usual[column] == "word"
        if words.says_ramsch(label) or column >= self._columns[0]:
            return False
        if usual and key(label) in VERDICTS:
            return False
        if self._closed:
            return words.says_footer(label) or not usual
        # "verloren" may begin a deal as well as the count of lost games.
        numbers = [as_number(cell) for cell in cells if not words.is_nothing(cell)]
        deal = len(numbers) < 2 or (key(label) in VERDICTS and any((n or 0) < 0 for n in numbers))
        return words.says_footer(label) and not deal

    def _read_points(self, line: FileLine, lead: list[str]) -> None:
        numbers = {}
        for column, name in self._names.items():
            found = self.contents.points(line, column, name)
            if column in self._minus:
                minus = self.contents.points(line, self._minus[column], name)
                found = found if minus is None else (found or 0) - abs(minus)
            if found is not None:
                numbers[name] = found
        for column in set(self._columns).difference(self._names):
            if as_number(line.at(column)):
                raise line.refusal(f"Über der Zahl {line.at(column)} steht kein Name.")
        self._dating.sitting(line.at(self._date))
        self._closed = False
        self.contents.rows.append(self._row(line, numbers, " ".join(lead)))

    def _says_passed(self, line: FileLine) -> bool:
        marked = any(not words.is_nothing(line.at(column)) for column in self._passing)
        return marked or any(map(words.says_passed, line.filled))

    def _legible(self, line: FileLine) -> dict[str, int]:
        found = {name: as_number(line.at(column)) for column, name in self._names.items()}
        return {name: number for name, number in found.items() if number is not None}

    def _row(self, line: FileLine, numbers: Mapping[str, int], label: str) -> Row:
        own = {name: line.at(column) for column, name in self._names.items()}
        return Row(
            line=line,
            place=f"Zeile {line.number}",
            sitting=replace(self._dating.sitting(""), names=frozenset(own)),
            numbers=numbers,
            passed=self._says_passed(line),
            marked=any(own.values()) or self._says_passed(line),
            sitting_out=frozenset(name for name, cell in own.items() if words.sits_out(cell)),
            ramsch=any(map(words.says_ramsch, line.filled)),
            label=label,
        )
