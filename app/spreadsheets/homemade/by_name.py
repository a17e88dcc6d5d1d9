"""Reads a table with a name in each row, and his game or his points beside it."""

from collections.abc import Mapping

from app.language import phrase
from app.spreadsheets.cells import (
    VERDICTS,
    YES_NO,
    FileLine,
    Unclear,
    as_number,
    key,
    number,
    verdict,
)
from app.spreadsheets.draft import repeats
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import name_columns
from app.spreadsheets.homemade.contents import Contents, Dating, Row, Stated, checked_name
from app.spreadsheets.homemade.dates import looks_like_a_date
from app.spreadsheets.homemade.games import Game, game_worth
from app.spreadsheets.homemade.titles import Headed
from app.spreadsheets.messages import row_place
from app.spreadsheets.reading import ROLE_NAMES, Role


def read_by_name(headed: Headed, roles: Mapping[int, Role], year: int | None) -> Contents:
    reader = _Reader(headed, roles, year)
    for line in headed.body:
        if not repeats(line, headed.header):
            reader.read(line, last=line is headed.body[-1])
    return reader.contents


class _Reader:
    def __init__(self, headed: Headed, roles: Mapping[int, Role], year: int | None) -> None:
        self.contents = Contents()
        self._header = header = headed.header
        self._of = {role: sorted(c for c in roles if roles[c] == role) for role in ROLE_NAMES}
        self._of["name"] = name_columns(header, roles)
        self._date = next(iter(self._of["date"]), None)
        self._dating = Dating((line.at(self._date) or line.filled[0] for line in headed.body), year)
        self._numeric = self._of["value"] or self._of["points"] + self._of["minus"]
        self._sum = 0
        """Of all points of the present sitting."""
        if self._of["value"] and not self._of["verdict"]:
            raise header.refusal(phrase("Die Spalte „Gewonnen“ fehlt."))
        if len(self._of["value"]) > 1:
            raise header.refusal(
                phrase("Diese Spalte gibt es zweimal."), header.at(self._of["value"][1])
            )

    def read(self, line: FileLine, *, last: bool) -> None:
        name = " ".join(filter(None, map(line.at, self._of["name"])))
        written = [cell for cell in map(line.at, self._numeric) if cell]
        said = [cell for cell in map(line.at, self._of["verdict"]) if cell]
        label = line.filled[0]
        # Who is called Stand or Summe has a verdict or a date in his row.
        named = label == name and (any(map(str.isalpha, said)) or bool(line.at(self._date)))
        if words.begins_with_sum(label) and not named:
            self._read_sum(line, name.removeprefix(label) or label.partition(" ")[2], written)
        elif written and not said and self._is_a_total(line, name, written, last=last):
            self.contents.skipped.append(line)
        elif not written and not said and self._is_a_heading(line):
            self._dating.sitting(next(filter(looks_like_a_date, line.filled), ""))
        else:
            self._read_row(line, name, written)

    def _read_sum(self, line: FileLine, name: str, written: list[str]) -> None:
        known = self.contents.spellings.get(name.strip().casefold())
        if known and written and (total := as_number(written[0])) is not None:
            self.contents.stated.append(Stated(totals={known: total}, at=line.number))

    def _is_a_total(self, line: FileLine, name: str, written: list[str], *, last: bool) -> bool:
        """Whether its number is nobody's, but that of an evening or of the whole table."""
        if name:
            return words.says_sum(name) and not words.may_be_a_name(name)
        if words.says_sum(line.filled[0]) or words.says_footer(line.filled[0]):
            return True
        adds_up = bool(self._sum) and as_number(written[0]) == self._sum
        return adds_up or (last and line.filled == written)

    def _is_a_heading(self, line: FileLine) -> bool:
        """Whether a row without points is only a date or a remark, and no passed deal."""
        if any(map(words.says_passed, line.cells)) or any(map(as_number, line.cells)):
            return False
        if any(map(line.at, self._of["name"])) and len(line.filled) > 1:
            return False
        before = self._dating.sitting("")
        return not line.at(self._date) or self._dating.sitting(line.at(self._date)) != before

    def _read_row(self, line: FileLine, name: str, written: list[str]) -> None:
        passed = any(map(words.says_passed, line.cells))
        nobody = words.is_nothing(name) or words.says_passed(name)
        blank = all(words.is_nothing(cell) or words.says_passed(cell) for cell in written)
        ramsch = any(map(words.says_ramsch, line.filled))
        numbers: dict[str, int] = {}
        game = None
        if blank and (passed or nobody):
            pass
        elif self._of["value"]:
            numbers, game = self._game(line, "" if nobody else name, ramsch=ramsch)
        else:
            numbers = self._points(line, "" if nobody else name)
        sitting = self._dating.sitting(line.at(self._date))
        goes_on = bool(self.contents.rows) and self.contents.rows[-1].sitting == sitting
        self._sum = self._sum * goes_on + sum(numbers.values())
        self.contents.rows.append(
            Row(
                line=line,
                place=row_place(line.number),
                sitting=sitting,
                numbers=numbers,
                game=game,
                passed=passed,
                marked=passed or (nobody and bool(name or written)),
                ramsch=ramsch,
            )
        )

    def _game(
        self, line: FileLine, text: str, *, ramsch: bool
    ) -> tuple[dict[str, int], Game | None]:
        name = checked_name(self.contents, line, text, self._header.at(self._of["name"][0]))
        won, (column,) = self._won(line), self._of["value"]
        with line.reading(self._header.at(column)):
            worth = abs(number(line.at(column)))
        if ramsch:
            return {name: worth if won else -worth}, None
        return {name: worth if won else -2 * worth}, game_worth(worth, name, won=won)

    def _won(self, line: FileLine) -> bool:
        """A column may as well mark the lost games, or there may be one for each."""
        columns = self._of["verdict"]
        column = next((one for one in columns if not words.is_nothing(line.at(one))), columns[0])
        title, cell = self._header.at(column), line.at(column)
        marks_losses = words.title_word(title) in words.LOST and (
            not cell or key(cell) in YES_NO or as_number(cell) is not None
        )
        with line.reading(title):
            if len(columns) > 1 and all(VERDICTS.get(key(line.at(one))) for one in columns):
                raise Unclear(phrase("Das Spiel ist als gewonnen und als verloren eingetragen."))
            return not (cell and verdict(cell)) if marks_losses else verdict(cell)

    def _points(self, line: FileLine, text: str) -> dict[str, int]:
        names, columns = self._of["name"], self._of["points"]
        # Spieler 1, Punkte 1, Spieler 2, Punkte 2: or else all the names' columns make one name.
        in_parts = words.title_word(self._header.at(names[0])) in words.FIRST_NAME
        paired = len(names) == len(columns) > 1 and not in_parts
        owners = dict(zip(columns, map(line.at, names), strict=True)) if paired else {}
        numbers: dict[str, int] = {}
        for column in self._numeric:
            found = self.contents.points(line, column, self._header.at(column))
            if found is not None:
                owner = owners.get(column, text)
                name = checked_name(self.contents, line, owner, self._header.at(names[0]))
                found = -abs(found) if column in self._of["minus"] else found
                numbers[name] = numbers.get(name, 0) + found
        return numbers
