"""Messages that say where in a file something is."""

from collections.abc import Iterable
from typing import Self

from app.language import Phrase, joined, phrase


class AboutRows(Phrase):
    """A message with the numbers of the rows that it names, so that a preview can show those."""

    __slots__ = ("rows",)
    rows: tuple[int, ...]

    def __new__(cls, rows: Iterable[int], words: Phrase) -> Self:
        self = super().__new__(cls, words.said_in)
        self.rows = tuple(rows)
        return self


def rows_in(message: str) -> tuple[int, ...]:
    return message.rows if isinstance(message, AboutRows) else ()


def row_place(number: int, column: str = "") -> AboutRows:
    """`column` is a title in quotation marks."""
    if not column:
        return AboutRows([number], phrase("Zeile %(row)s", row=number))
    return AboutRows(
        [number], phrase("Zeile %(row)s, Spalte %(column)s", row=number, column=column)
    )


def column_place(column: str) -> Phrase:
    """`column` is a letter, or a title in quotation marks."""
    return phrase("Spalte %(column)s", column=column)


def located(place: str, cause: str) -> AboutRows:
    return AboutRows((*rows_in(place), *rows_in(cause)), joined(": ", [place, cause]))
