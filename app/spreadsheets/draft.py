"""What the importers share: their result, and errors and notes that name the file's rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from app.language import Phrase, joined, nphrase, phrase
from app.rules import Result, RuleError, SkatList, score
from app.rules.lists import MAX_DEALS
from app.spreadsheets.cells import FileLine, key, quoted
from app.spreadsheets.grids import TOO_LONG
from app.spreadsheets.messages import AboutRows

# How many rows of titles may stand above a header.
HEADER_WITHIN = 40
_MOST_NAMED = 8


@dataclass(frozen=True)
class Imported:
    result: Result
    notes: tuple[str, ...] = ()
    """What was assumed or left out."""


def scored(skat_list: SkatList, deals: Sequence[FileLine], head: Mapping[str, FileLine]) -> Result:
    """`score`, with an error naming the file's row. `deals` and `head` say where each part was."""
    if len(deals) > MAX_DEALS:
        raise RuleError("file", TOO_LONG)
    try:
        return score(skat_list)
    except RuleError as error:
        field, *rest = (error.field or "").split(".")
        line = deals[int(rest[0])] if field == "deals" and rest else head.get(field)
        raise (line.refusal(error.message) if line else RuleError("file", error.message)) from None


def rows_named(lines: Sequence[FileLine]) -> str:
    """Zeilen 4, 7, 9."""
    numbers = ", ".join(str(line.number) for line in lines[:_MOST_NAMED])
    if (more := len(lines) - _MOST_NAMED) > 0:
        return about(
            lines, phrase("Zeilen %(numbers)s und %(more)s weitere", numbers=numbers, more=more)
        )
    return about(
        lines, nphrase("Zeile %(numbers)s", "Zeilen %(numbers)s", len(lines), numbers=numbers)
    )


def about(lines: Sequence[FileLine], words: Phrase) -> AboutRows:
    """For a message with the `rows_named` of these lines."""
    return AboutRows((line.number for line in lines[:_MOST_NAMED]), words)


def unread_columns(titles: Sequence[str]) -> list[str]:
    named = joined(", ", map(quoted, titles))
    return [phrase("Diese Spalten zählen nicht mit: %(titles)s.", titles=named)] if titles else []


def unread_rows(lines: Sequence[FileLine]) -> list[str]:
    if not lines:
        return []
    return [
        about(
            lines,
            nphrase(
                "%(rows)s über der Tabelle zählt nicht mit.",
                "%(rows)s über der Tabelle zählen nicht mit.",
                len(lines),
                rows=rows_named(lines),
            ),
        )
    ]


def repeats(line: FileLine, header: FileLine) -> bool:
    """Whether it is the header once more, as at the top of a new page."""
    ours, titles = (map(key, filter(None, one.cells)) for one in (line, header))
    return all(cell == title for cell, title in zip_longest(ours, titles))
