"""Reads a table with a column for each player. A row is a deal or an evening."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.language import phrase, translated
from app.rules.games import GAME_VALUES
from app.rules.table import MOST_SEATS
from app.spreadsheets.cells import VERDICTS, FileLine, as_number, key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column, letter
from app.spreadsheets.homemade.contents import Contents, Dating, Row, Stated, checked_name
from app.spreadsheets.homemade.dates import looks_like_a_date
from app.spreadsheets.homemade.players import player_name
from app.spreadsheets.homemade.titles import Headed, names_anew
from app.spreadsheets.messages import column_place, row_place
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
        self._titles = {key(column.title) for column in columns if column.index not in roles}
        """Of the columns that do not count."""
        self._points = min((c for c, role in roles.items() if role == "points"), default=None)
        """The column of entries, if the players' columns only mark whose they are."""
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
        self._unnamed: set[int] = set()
        """The players' columns that hold something else under the present header."""
        self._heading: frozenset[str] = frozenset()
        self._page = 0
        self._closed = False
        """Whether a sum or a footer has followed the last deal."""
        first = [column for column in self._columns if column not in headed.later]
        self._take_names(
            headed.header,
            {c: headed.header.at(c) or translated(column_place(letter(c))) for c in first},
        )

    def _take_names(self, line: FileLine, titles: Mapping[int, str]) -> None:
        self._names = {}
        self._unnamed = {c for c in self._columns if c not in titles and line.at(c)}
        for column, written in titles.items():
            if title := player_name(written):
                name = checked_name(self.contents, line, title)
                if name in self._names.values():
                    raise line.refusal(
                        phrase(
                            "Spieler %(number)s: „%(title)s“ gibt es schon. Bitte etwas ergänzen, "
                            "etwa den Nachnamen.",
                            number=len(self._names) + 1,
                            title=title,
                        )
                    )
                self._names[column] = name
        self._heading = frozenset(self._names.values())
        self._closed = False

    def read(self, line: FileLine) -> None:
        cells = [line.at(column) for column in (*self._columns, *self._minus.values())]
        lead = [cell for cell in line.cells[: self._columns[0]] if cell]
        label = next(filter(None, line.cells[: self._columns[-1] + 1]), "")
        right = line.at(self._columns[-1] + 1)
        if any(map(words.says_sum, (*lead, right))) or (
            words.begins_with_sum(label) and not words.says_seeger(label)
        ):
            self._read_sum(line, label)
        elif names_anew(line, self._columns):
            self._read_header(line)
        elif not any(words.kind(cell) in ("number", "broken", "mark") for cell in cells):
            self._read_without_points(line, cells, lead)
        elif any(self._is_known(cell) for cell in cells if words.kind(cell) == "word"):
            # A ranking below the list has names where the list has points.
            self.contents.skipped.append(line)
        elif self._closed and not lead and (words.says_footer(right) or words.says_seeger(right)):
            self.contents.asides.append(self._row(line, self._legible(line), right))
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
            self.contents.stated.append(Stated(totals=totals, at=line.number, page=self._page))
            self._closed = bool(self.contents.rows)

    def _read_header(self, line: FileLine) -> None:
        self._take_date(line)
        self._page += 1
        titles = {column: line.at(column) for column in self._columns}
        self._take_names(line, {c: title for c, title in titles.items() if self._is_a_name(title)})

    def _take_date(self, line: FileLine) -> None:
        cells = (line.at(self._date), *line.filled)
        self._dating.sitting(next(filter(looks_like_a_date, cells), ""))

    def _read_without_points(self, line: FileLine, cells: list[str], lead: list[str]) -> None:
        """A heading between the rows, or a deal that has only its number."""
        self._take_date(line)
        dashed = any(cells) and all(map(words.is_nothing, cells))
        usual = any(
            line.at(c) and words.kind(line.at(c)) == kind for c, kind in self._usual.items()
        )
        if usual or dashed or self._says_passed(line):
            self._read_points(line, lead)
        elif any(cells) and not any(map(looks_like_a_date, line.filled)):
            self.contents.skipped.append(line)

    def _is_a_name(self, title: str) -> bool:
        new = words.could_name_a_player(player_name(title)) and key(title) not in self._titles
        return new or self._is_known(title)

    def _is_known(self, text: str) -> bool:
        return text.casefold() in self.contents.spellings

    def _is_footer(self, line: FileLine, label: str, cells: list[str]) -> bool:
        if words.kind(label) != "word" or self._is_known(label):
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
        numbers = [as_number(cell) or 0 for cell in cells if not words.is_nothing(cell)]
        lost = key(label) in VERDICTS and min(numbers, default=0) < 0
        deal = lost or (len(numbers) == 1 and abs(numbers[0]) >= min(GAME_VALUES))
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
        numbers = numbers or self._marked(line)
        for column in set(self._columns).difference(self._names):
            if as_number(line.at(column)) and column not in self._unnamed:
                raise line.refusal(
                    phrase("Über der Zahl %(number)s steht kein Name.", number=line.at(column))
                )
        self._dating.sitting(line.at(self._date))
        self._page += self._closed or self._counts_anew(lead)
        self._closed = False
        self.contents.rows.append(self._row(line, numbers, " ".join(lead)))

    def _counts_anew(self, lead: Sequence[str]) -> bool:
        """Whether deal 1 follows a number that is too high to be a dealer's."""
        if not (self.contents.rows and lead and key(lead[0]) == "1"):
            return False
        before = key(self.contents.rows[-1].label.partition(" ")[0])
        return (as_number(before) or 0) > MOST_SEATS

    def _marked(self, line: FileLine) -> dict[str, int]:
        """The row's entry, for each player who has a cross."""
        entry = None if self._points is None else self.contents.points(line, self._points, "")
        crossed = [name for column, name in self._names.items() if key(line.at(column)) == "x"]
        if entry and not crossed:
            raise line.refusal(phrase("Bei keinem Spieler steht ein Kreuz."))
        return dict.fromkeys(crossed, entry) if entry else {}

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
            place=row_place(line.number),
            sitting=replace(self._dating.sitting(""), names=self._heading),
            numbers=numbers,
            passed=self._says_passed(line),
            marked=any(own.values()) or self._says_passed(line),
            sitting_out=frozenset(n for n, cell in own.items() if words.sits_out(cell)).difference(
                numbers
            ),
            ramsch=any(map(words.says_ramsch, line.filled)),
            label=label,
            lead=line.cells[: self._columns[0]],
            page=self._page,
        )
