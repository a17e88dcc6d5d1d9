"""A file's sheets as one hidden field.

The server stores nothing before the user confirms, so a preview's form carries the sheets from post
to post. What comes back is checked like an upload.
"""

import base64
import re
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field, TypeAdapter

from app.language import phrase, translated
from app.rules import RuleError
from app.spreadsheets.cells import FileLine, tidy
from app.spreadsheets.limits import Limits
from app.spreadsheets.reading import Sheet

CARRIED = "sheets"
"""The name of the hidden field whose value `carried` gives."""
MOST_CARRIED = 1_800_000
"""In bytes. It leaves a request room for the choices."""
TOO_MUCH = phrase(
    "Das ist zu viel für eine Vorschau. Bitte weniger Dateien auf einmal wählen, oder nur die "
    "Tabelle in eine neue Datei kopieren."
)
_MOST_SHEETS = 200
_MOST_LINES = 100_000
_MOST_UNPACKED = 8 * 1024 * 1024
_LONGEST_NAME = 200
_DAMAGED = phrase("Die Vorschau ist unvollständig angekommen. Bitte die Datei noch einmal wählen.")

# A line is its number and its cells, joined by tabs. No cell holds one.
_Lines = Annotated[list[tuple[int, str]], Field(max_length=_MOST_LINES, fail_fast=True)]
_Packed = tuple[str, str, str, str, _Lines]
_PACKED: TypeAdapter[list[_Packed]] = TypeAdapter(
    Annotated[list[_Packed], Field(min_length=1, max_length=_MOST_SHEETS, fail_fast=True)]
)


def carried(sheets: Sequence[Sheet]) -> str:
    """The value of the hidden field `CARRIED`. Raises RuleError if no request could hold it."""
    if is_too_much(sheets):
        raise RuleError("file", TOO_MUCH)
    text = _PACKED.dump_json([_packed(sheet) for sheet in sheets])
    value = base64.urlsafe_b64encode(zlib.compress(text)).decode()
    if len(text) > _MOST_UNPACKED or len(value) > MOST_CARRIED:
        raise RuleError("file", TOO_MUCH)
    return value


def unpacked(value: str, limits: Limits) -> list[Sheet]:
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(value), _MOST_UNPACKED + 1)
        # Count the lines before they are parsed, which takes many times their size.
        if not stream.eof or len(re.findall(rb"\],\s*\[", text)) > _MOST_LINES + _MOST_SHEETS:
            raise RuleError("file", _DAMAGED)
        packed = _PACKED.validate_json(text)
    except (ValueError, zlib.error):
        raise RuleError("file", _DAMAGED) from None
    return [
        Sheet(
            file=tidy_name(file),
            name=tidy_name(name),
            fault=tidy(fault),
            document=document,
            lines=_checked(lines, limits),
        )
        for file, name, fault, document, lines in packed
    ]


def is_too_much(sheets: Sequence[Sheet]) -> bool:
    lines = [line for sheet in sheets for line in sheet.lines]
    return (
        len(sheets) > _MOST_SHEETS
        or len(lines) > _MOST_LINES
        or sum(len(line.cells) + len("".join(line.cells)) for line in lines) > _MOST_UNPACKED
    )


def tidy_name(text: str) -> str:
    return tidy(text)[:_LONGEST_NAME].strip()


def _packed(sheet: Sheet) -> _Packed:
    lines = [(line.number, "\t".join(line.cells)) for line in sheet.lines]
    return sheet.file, sheet.name, translated(sheet.fault), sheet.document, lines


def _checked(lines: Sequence[tuple[int, str]], limits: Limits) -> tuple[FileLine, ...]:
    numbers = [0, *(row for row, _ in lines), 10**7]
    if (
        len(lines) > limits.lines
        or any(above >= below for above, below in pairwise(numbers))
        or any(text.count("\t") >= limits.columns for _, text in lines)
    ):
        raise RuleError("file", _DAMAGED)
    read = (
        FileLine(row, tuple(cell and tidy(cell) for cell in text.split("\t")))
        for row, text in lines
    )
    return tuple(line for line in read if any(line.cells))
