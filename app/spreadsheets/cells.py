"""What people and spreadsheets write into a cell, read as a word, a number or a date."""

import csv
import datetime
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from app.rules import RuleError
from app.rules.words import single_spaced

T = TypeVar("T")

_DASHES = str.maketrans("−–—‐‑", "-----")
_WHOLE = re.compile(r"([+-]?)(\d{1,9}|\d{1,3}(?:[.,'’]\d{3}){1,2})(?:[.,]0+)?(-?)")
_NO_WORD = re.compile(r"[^\w\x00-\x7f]{32}")
_YES = ("ja", "j", "x", "1", "+", "wahr", "true", "yes", "y", "✓", "✔")
_NO = ("nein", "n", "0", "-", "falsch", "false", "no", "✗", "✘")
YES_NO = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_WON = ("gewonnen", "gew", "g", "sieg", "won", "ja, aber überreizt")
_LOST = ("verloren", "verl", "v", "lost")
VERDICTS = YES_NO | dict.fromkeys(_WON, True) | dict.fromkeys(_LOST, False)

_DATE_FORMATS = ("%d.%m.%Y", "%d.%m.%y", "%Y-%m-%d", "%Y/%m/%d")
_LONGEST_QUOTE = 40
_LONGEST_CELL = 2000


class Unclear(Exception):
    """Why a cell cannot be read. `FileLine.reading` adds where it is."""


@dataclass(frozen=True)
class FileLine:
    """A row that is not empty, with the number that a spreadsheet shows for it."""

    number: int
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def refusal(self, cause: str, column: str = "") -> RuleError:
        where = f", Spalte {quoted(column)}" if column else ""
        return RuleError("file", f"Zeile {self.number}{where}: {cause}")

    @contextmanager
    def reading(self, column: str = "") -> Iterator[None]:
        """Turns an error in the block into one that names this row and `column`."""
        try:
            yield
        except (Unclear, RuleError) as error:
            raise self.refusal(str(error), column) from None


def tidy(text: str) -> str:
    """One line with single spaces, truncated far beyond the longest text that a list can hold."""
    text = text[:_LONGEST_CELL]
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = single_spaced(text)
    # NFC takes quadratic time on a long run of accents, so skip it: that is no word anyway.
    return text if _NO_WORD.search(text) else unicodedata.normalize("NFC", text)


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """The text normalised for comparison: case, dashes, and punctuation at its ends."""
    return text.translate(_DASHES).casefold().strip(" .:?")


def quoted(text: str) -> str:
    shown = "".join(filter(str.isprintable, text[:_LONGEST_QUOTE]))
    return f"„{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}“"


def as_number(text: str) -> int | None:
    """24, +24, 24,00, 1.056, and −48 with any dash, on either side, or in brackets."""
    if len(text) < 10 and text.removeprefix("-").isdecimal():
        return int(text)
    text = text.translate(_DASHES).replace(" ", "")
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    found = _WHOLE.fullmatch(text)
    if not found or (found[1] and found[3]):
        return None
    size = int(re.sub(r"\D", "", found[2]))
    return -size if "-" in text else size


def number(text: str) -> int:
    found = as_number(text)
    if found is None:
        raise Unclear(f"{quoted(text)} ist keine ganze Zahl." if text else "Die Zahl fehlt.")
    return found


def choice(text: str, meanings: Mapping[str, T], possible: str = "") -> T:
    """The value in `meanings` whose key matches the text. Errors list `possible`, or the keys."""
    whole = as_number(text)
    wanted = key(text) if whole is None else str(whole)
    for word, meaning in meanings.items():
        if key(word) == wanted:
            return meaning
    cause = f"{quoted(text)} ist unklar." if text else "Die Angabe fehlt."
    raise Unclear(f"{cause} Möglich sind: {possible or ', '.join(meanings)}.")


def yes_or_no(text: str) -> bool:
    return choice(text, YES_NO, "ja, nein")


def verdict(text: str) -> bool:
    """Whether the cell says that the game was won."""
    return choice(text, VERDICTS, "ja, nein")


def date(text: str) -> datetime.date:
    """Refuses 01/02/2026, which is January in one Excel and February in another."""
    day = re.split(r"[ T](?=\d\d?:)", text)[0].replace(" ", "")
    found = _dates(day, _DATE_FORMATS) or _dates(day, ("%d/%m/%Y", "%m/%d/%Y", "%m/%d/%y"))
    if len(found) != 1 or re.fullmatch(r"(0?\d|1[0-2])/(0?\d|1[0-2])/\d\d", day):
        raise Unclear(f"{quoted(text)} ist kein eindeutiges Datum. Bitte so schreiben: 26.12.2026.")
    return found.pop()


def _dates(text: str, formats: Sequence[str]) -> set[datetime.date]:
    found = set()
    for pattern in formats:
        with suppress(ValueError):
            found.add(datetime.datetime.strptime(text, pattern).date())  # noqa: DTZ007
    return found


def joined(words: Sequence[str]) -> str:
    """The words in one cell, separated by commas. One that contains a comma is quoted."""
    return ", ".join(
        '"{}"'.format(word.replace('"', '""')) if "," in word or '"' in word else word
        for word in words
    )


def parted(text: str) -> list[str]:
    """The inverse of `joined`."""
    words = next(csv.reader([text], skipinitialspace=True), [])
    return list(filter(None, map(single_spaced, words)))
