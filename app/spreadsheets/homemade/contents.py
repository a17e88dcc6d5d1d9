"""What a table holds once its columns are known, in whichever way it is laid out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.language import phrase
from app.rules.words import MAX_NAME, clean_text
from app.spreadsheets.cells import FileLine, Unclear, as_number, number, spellings
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.dates import Calendar, Dated
from app.spreadsheets.homemade.games import Game

_GUEST = phrase("Gast")


@dataclass(frozen=True)
class Sitting:
    """The rows that belong together: those of one date, under the same names."""

    dated: Dated | None = None
    unclear_date: str = ""
    """What stands in place of a date that we can read."""
    names: frozenset[str] = frozenset()
    """Empty unless the names head the columns."""


@dataclass(frozen=True, kw_only=True)
class Row:
    """A deal or a result. In a table with the evenings across, it is a column."""

    line: FileLine
    place: str
    sitting: Sitting
    numbers: Mapping[str, int]
    """By name, where one is written. That may be 0."""
    game: Game | None = None
    """If the row states it by value and verdict."""
    passed: bool = False
    """Whether it says that all passed."""
    marked: bool = False
    """Whether it shows that it was dealt, if only by a dash."""
    sitting_out: frozenset[str] = frozenset()
    ramsch: bool = False
    label: str = ""
    """Its number, date or words, before the points."""
    lead: tuple[str, ...] = ()
    """The cells before the points, if the names head the columns."""
    extra: bool = False
    page: int = 0
    """Goes up where the table begins anew: with a header, with deal 1, or further to the right."""

    @property
    def position(self) -> tuple[int, int]:
        return self.page, self.line.number

    @property
    def entries(self) -> dict[str, int]:
        return {name: entry for name, entry in self.numbers.items() if entry}


def in_order(rows: Sequence[Row]) -> list[Row]:
    """An extra row joins the sitting of the deal before it, or else of the first deal."""
    ordered = sorted(rows, key=lambda row: row.position)
    sitting = next(row.sitting for row in ordered if not row.extra)
    for at, row in enumerate(ordered):
        if row.extra:
            ordered[at] = replace(row, sitting=sitting)
        else:
            sitting = row.sitting
    return ordered


@dataclass(frozen=True, kw_only=True, eq=False)
class Stated:
    """Sums that the file has worked out itself."""

    totals: Mapping[str, int]
    at: int = 0
    """The number of their row, if that lies among the table's rows."""
    certain: bool = True
    """Whether anything says that these numbers are sums."""
    page: int = 0

    @property
    def position(self) -> tuple[int, int]:
        return self.page, self.at

    @classmethod
    def of(cls, row: Row) -> "Stated":
        return cls(totals=row.numbers, at=row.line.number, page=row.page)


@dataclass
class Contents:
    rows: list[Row] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)
    """Rows before or after the deals, which count only if the file's last sum includes them."""
    skipped: list[FileLine] = field(default_factory=list)
    worded: list[FileLine] = field(default_factory=list)
    """The rows with a word in place of someone's points."""
    bare_sums: list[FileLine] = field(default_factory=list)
    """The rows that were taken for sums, though no word says so."""
    players_rows: list[int] = field(default_factory=list)
    """The numbers of the rows that count, if the evenings run across."""
    guests: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)
    """Each name as it first stands in the table, by its letters in any case."""

    @property
    def names(self) -> list[str]:
        return list(self.spellings.values())

    def name(self, text: str) -> str:
        name, bracket, mark = text.rpartition(" (")
        guest = bracket and mark.endswith(")") and mark[:-1].casefold() in spellings(_GUEST)
        text = name if guest else text
        if text.casefold() not in self.spellings:
            self.spellings[text.casefold()] = clean_text("", phrase("Name"), text, MAX_NAME)
        if guest:
            self.guests.add(self.spellings[text.casefold()])
        return self.spellings[text.casefold()]

    def points(self, line: FileLine, column: int, title: str) -> int | None:
        """The number in a cell for points. A cell that may be a spoilt number is refused."""
        cell = line.at(column)
        if not cell or (found := as_number(cell)) is not None:
            return found if cell else None
        kind = words.kind(cell)
        if kind == "word" and not any(map(str.isdigit, cell)):
            if not words.says_ramsch(cell) and line not in self.worded[-1:]:
                self.worded.append(line)
        elif kind not in ("nothing", "mark"):
            with line.reading(title):
                return number(cell)
        return None


class Dating:
    """The sitting that a date begins."""

    def __init__(self, texts: Iterable[str], year: int | None) -> None:
        self._calendar = Calendar(texts, year)
        self._last = ("", Sitting())

    def sitting(self, text: str) -> Sitting:
        """Without a text, the last one goes on."""
        if text and text != self._last[0]:
            dated = self._calendar.read(text)
            self._last = (text, Sitting(dated, "" if dated else text))
        return self._last[1]


def checked_name(contents: Contents, line: FileLine, text: str, title: str = "") -> str:
    with line.reading(title):
        if not text:
            raise Unclear(phrase("Der Name fehlt."))
        return contents.name(text)
