"""The process that opens one workbook: from its bytes on standard input to its rows of text.

It imports nothing of ours, so that it starts in a few hundredths of a second.
"""

import datetime
import pickle
import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from types import SimpleNamespace
from typing import Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

Rows = list[tuple[int, tuple[str, ...]]]
"""The rows that are not empty, each with the number that a spreadsheet shows."""
Cause = Literal["unreadable", "large"]

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
"""How an XLS file begins, and an XLSX file that has a password."""

# The rectangles around the entries of all sheets. Their empty cells cost time too.
_MOST_AREA = 6_000_000
_ROW_BEYOND_ANY_SHEET = re.compile(rb'<row r="\d{8}')
# Our exports hold their text in the sheet and unescaped, where calamine would read _x0041_ as A.
_LIKE_AN_ESCAPE = re.compile(rb"_(?=x[0-9A-Fa-f]{4}_)")

# The library gives an error such as #DIV/0! as an empty cell, which would silently lose a deal.
# So in XLSX and ODS, errors are marked as text before it sees them.
_XLSX_ERROR = re.compile(rb"""\st=["']e["'](?=[^<>]{0,200}>)""")
_ODS_ERROR = (b' office:string-value=""', b' calcext:value-type="error"')


class _Refused(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def _at_most(count: int, most: int) -> None:
    if count > most:
        raise _Refused("large")


def _unpacked(data: bytes, limits: SimpleNamespace) -> BytesIO:
    """A copy without compression, so that no part can grow past the size that it claims."""
    out, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(out, "w") as copy:
        parts = {part.filename: part for part in packed.infolist()}
        _at_most(len(parts), limits.parts)
        _at_most(sum(part.file_size for part in parts.values()), limits.unpacked)
        for name, part in parts.items():
            # XLSB is left out, since its errors would pass for empty cells.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or name == "xl/workbook.bin":
                raise _Refused("unreadable")
            with packed.open(part) as stream:
                content = stream.read(part.file_size)
            tags += content.count(b"<")
            _at_most(tags, limits.tags)
            copy.writestr(name, _prepared(name, content))
    out.seek(0)
    return out


def _prepared(name: str, content: bytes) -> bytes:
    if b"<!ENTITY" in content[:1000] and name.endswith(".xml"):
        raise _Refused("unreadable")
    if name == "content.xml":
        return content.replace(_ODS_ERROR[0], b"").replace(_ODS_ERROR[1], b"")
    if b"sheetData" not in content:
        return content
    if _ROW_BEYOND_ANY_SHEET.search(content):
        raise _Refused("large")
    return _XLSX_ERROR.sub(b' t="str"', _LIKE_AN_ESCAPE.sub(b"_x005F_", content))


@lru_cache(maxsize=10_000, typed=True)
def _text(value: object) -> str:
    if isinstance(value, float):
        # As many digits as a spreadsheet shows.
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        # A time is stored as a fraction of the day, and may fall just short of its minute.
        value += datetime.timedelta(milliseconds=500)
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return str(value)


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, tuple[str, ...]]]:
    # The library's rows begin with row 1, but with the first column that has an entry.
    margin = ("",) * (sheet.start or (0, 0))[1]
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") < len(row):
            while row[-1] == "":
                row.pop()
            yield number, (*margin, *map(_text, row))


def _sheets(data: bytes, limits: SimpleNamespace) -> list[tuple[str, Rows]]:
    file = _unpacked(data, limits) if data.startswith(ZIP) else BytesIO(data)
    book = CalamineWorkbook.from_filelike(file)
    _at_most(len(book.sheet_names), limits.sheets)
    sheets = []
    area = lines = cells = characters = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_index(index)
        area += (sheet.total_height + 1) * sheet.width
        _at_most(area, _MOST_AREA)
        rows: Rows = []
        for number, row in _rows(sheet):
            rows.append((number, row))
            lines += 1
            cells += len(row)
            characters += sum(map(len, row))
            _at_most(lines, limits.all_lines)
            _at_most(cells, limits.cells)
            _at_most(characters, limits.characters)
            # The server needs only the first row that is too wide, to name it.
            if len(row) > limits.columns:
                break
        sheets.append((about.name, rows))
        # Frees this rectangle before the next is made.
        del sheet
    return sheets


def _cap(memory: int, seconds: int) -> None:
    """Ends this process when it takes more. Windows and macOS enforce no such limits."""
    if sys.platform == "linux":
        import resource

        caps = {resource.RLIMIT_AS: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
        for kind, most in caps.items():
            inherited = resource.getrlimit(kind)[0]
            lower = most if inherited == resource.RLIM_INFINITY else min(most, inherited)
            resource.setrlimit(kind, (lower, lower))


def main() -> None:
    data, fields = pickle.load(sys.stdin.buffer)
    limits = SimpleNamespace(**fields)
    _cap(limits.memory, limits.seconds)
    answer: Cause | list[tuple[str, Rows]]
    try:
        answer = _sheets(data, limits)
    except _Refused as refusal:
        answer = refusal.cause
    except MemoryError:
        answer = "large"
    except BaseException as error:  # noqa: BLE001 - a panic in Rust is no Exception.
        answer = "large" if "limit exceeded" in str(error) else "unreadable"
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
