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

from app.language import Phrase, pgettext, phrase, phrases, pphrase
from app.rules import RuleError
from app.rules.words import single_spaced
from app.spreadsheets.messages import located, row_place

T = TypeVar("T")

_DASHES = str.maketrans("−–—‐‑", "-----")
_WHOLE = re.compile(r"([+-]?)(\d{1,9}|\d{1,3}(?:[.,'’]\d{3}){1,2})(?:[.,]0+)?(-?)")
_NO_WORD = re.compile(r"[^\w\x00-\x7f]{32}")
YES, NO = pphrase("list file", "ja"), pphrase("list file", "nein")
OVERBID = pphrase("list file", "ja, aber überreizt")
_YES = (YES, "j", "x", "1", "+", "wahr", "true", "yes", "y", "✓", "✔")
_NO = (NO, "n", "0", "-", "falsch", "false", "no", "✗", "✘")
YES_NO = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_WON = ("gewonnen", "gew", "g", "sieg", "won", "win", "w", OVERBID)
_LOST = ("verloren", "verl", "v", "lost", "loss", "l")
VERDICTS = YES_NO | dict.fromkeys(_WON, True) | dict.fromkeys(_LOST, False)

_YES_OR_NO = phrases.joined(", ", [YES, NO])

_DATE_FORMATS = (
    *("%d.%m.%Y", "%d.%m.%y", "%Y-%m-%d", "%Y/%m/%d"),
    *("%b%d,%Y", "%B%d,%Y", "%d%b%Y", "%d%B%Y", "%d-%b-%Y", "%d-%b-%y"),
)
_SWAPPABLE = re.compile(r"(?<![\d/-])(?:(?:0?[1-9]|1[0-2])[/-]){2}\d\d")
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
        return RuleError("file", located(row_place(self.number, column and quoted(column)), cause))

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


def spellings(word: str) -> list[str]:
    """The `key` of a word that we export, in each language."""
    if not isinstance(word, Phrase):
        return [key(word)]
    return [key(spelling) for spelling in word.in_every_language()]


def quoted(text: str) -> str:
    """A user's text is cut short."""
    if not isinstance(text, Phrase):
        more = "…" if len(text) > _LONGEST_QUOTE else ""
        text = "".join(filter(str.isprintable, text[:_LONGEST_QUOTE])) + more
    return phrase("„%(name)s“", name=text)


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
        raise Unclear(
            phrase("%(text)s ist keine ganze Zahl.", text=quoted(text))
            if text
            else phrase("Die Zahl fehlt.")
        )
    return found


def choice(text: str, meanings: Mapping[str, T], possible: str = "") -> T:
    """The value whose key matches the text in any language. Errors list `possible` or the keys."""
    whole = as_number(text)
    wanted = key(text) if whole is None else str(whole)
    for word, meaning in meanings.items():
        if wanted in spellings(word):
            return meaning
    cause = (
        phrase("%(text)s ist unklar.", text=quoted(text)) if text else phrase("Die Angabe fehlt.")
    )
    possible = possible or phrases.joined(", ", meanings)
    raise Unclear(
        phrases.joined(" ", [cause, phrase("Möglich sind: %(possible)s.", possible=possible)])
    )


def yes_or_no(text: str) -> bool:
    return choice(text, YES_NO, _YES_OR_NO)


def verdict(text: str) -> bool:
    """Whether the cell says that the game was won."""
    return choice(text, VERDICTS, _YES_OR_NO)


def date(text: str) -> datetime.date:
    """Refuses 01/02/2026, which is January in one Excel and February in another."""
    day = re.split(r"[ T](?=\d\d?:)", text)[0].replace(" ", "")
    found = _dates(day, _DATE_FORMATS) or _dates(day, ("%d/%m/%Y", "%m/%d/%Y", "%m/%d/%y"))
    if len(found) != 1 or re.fullmatch(r"(0?\d|1[0-2])/(0?\d|1[0-2])/\d\d", day):
        raise Unclear(no_clear_date(text))
    return found.pop()


def no_clear_date(text: str) -> str:
    """A language in which slashes are usual can say that day and month may be swapped."""
    if _SWAPPABLE.search(text):
        return pphrase(
            "day or month first",
            "%(text)s ist kein eindeutiges Datum. Bitte so schreiben: 26.12.2026.",
            text=quoted(text),
        )
    return phrase(
        "%(text)s ist kein eindeutiges Datum. Bitte so schreiben: 26.12.2026.", text=quoted(text)
    )


def date_in_digits(day: str, month: str, year: str) -> str:
    """As a spreadsheet in the current language reads it, whatever its country."""
    return pgettext("file date", "%(day)s.%(month)s.%(year)s", day=day, month=month, year=year)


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
