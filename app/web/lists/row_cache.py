"""The reading page's rows, each rendered once: in a hall, every deal has that page made anew.

`rules.rescore` hands the rows before a change on to the new result as the same objects. So a row
that is the same object has the same list's head and the same rows before it, and looks the same.
"""

from dataclasses import dataclass
from itertools import takewhile
from operator import is_

from flask import get_template_attribute
from markupsafe import Markup

from app.cache import Cache
from app.rules import Result
from app.rules.rows import PlayedRow
from app.web.common.slots import View
from app.web.lists.views.whole_list import table_view

# 500 lists of 48 deals.
_CAPACITY = 24_000


@dataclass(frozen=True)
class _Rendered:
    rows: tuple[PlayedRow, ...]
    encoded: list[bytes]
    """As text, one minus sign would double a row's size."""


# By the `id` of a list's first row, which the entry keeps alive.
_kept: Cache[int, _Rendered] = Cache(_CAPACITY, lambda held: len(held.rows))


def table_with_kept_rows(result: Result) -> View:
    """`table_view` without links. Its `rows` are markup, and `latest` is the last one's view."""
    rows = result.rows
    if not rows:
        return table_view(result, linked=False)
    held = _kept.get(id(rows[0])) or _Rendered((), [])
    same = sum(takewhile(bool, map(is_, held.rows, rows[:-1])))
    view = table_view(result, linked=False, first_row=same)
    render = get_template_attribute("lists/parts/whole_list.html", "list_row")
    encoded = [*held.encoded[:same], *(render(row, False).encode() for row in view["rows"])]
    _kept.put(id(rows[0]), _Rendered(rows, encoded))
    return view | {"rows": [Markup(row.decode()) for row in encoded], "latest": view["rows"][-1]}
