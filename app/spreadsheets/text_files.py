"""A text file's bytes as text, and that text as the rows of a CSV file."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

import chardet

from app.language import phrase
from app.rules import RuleError
from app.spreadsheets.limits import UNREADABLE

DELIMITERS = ";\t,"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
_NO_EMPTY_ROW = re.compile(r'[^\s\u200b\ufeff";,]')
_TOO_FAR_DOWN = phrase(
    "Die Datei hat zu viele leere Zeilen. Bitte nur die Tabelle in eine neue Datei kopieren."
)


def decoded(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise RuleError("file", UNREADABLE) from None


def csv_rows(text: str, delimiter: str, most: int) -> Iterator[list[str]]:
    """The first `most` rows. Raises csv.Error, or RuleError if a later row is not empty."""
    # Excel's "sep=" line becomes an empty row, which keeps the row numbers.
    text = re.sub(r"\A(?i:sep)=.(?=[\r\n])", "", text)
    stream = StringIO(text, newline="")
    # Unless strict, a stray quote would swallow the rows after it.
    rows = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    yield from islice(rows, most)
    if _NO_EMPTY_ROW.search(text, stream.tell()):
        raise RuleError("file", _TOO_FAR_DOWN)
