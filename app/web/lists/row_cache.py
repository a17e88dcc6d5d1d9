"""Caches the reading page's rows as markup, since every deal has that page rendered again.

`rules.rescore` reuses the row objects before a change in the new result. So a row that is the
identical object has the same head and the same rows before it, and its markup is still valid.
"""

import re
from dataclasses import dataclass
from itertools import takewhile
from operator import is_

from flask import get_template_attribute
from markupsafe import Markup

from app.cache import Cache
from app.language import Language, current
from app.rules import Result
from app.rules.rows import PlayedRow
from app.web.common.slots import View
from app.web.lists.views.whole_list import table_view

# 500 lists of 48 deals.
_CAPACITY = 24_000
# The slots' marks and the indentation are half of a row's bytes, and no script fills these rows.
# A user's text cannot match, since it has no line breaks and its quotes and brackets are escaped.
_UNNEEDED = re.compile(r' data-(?:text|bind)="[^"]*"|<template.*?</template>|(?<=\n)\s+', re.DOTALL)


@dataclass(frozen=True)
class _Rendered:
    rows: tuple[PlayedRow, ...]
    encoded: list[bytes]
    """Each row's markup as UTF-8. In a str, one "−" would make every character take two bytes."""


# Keyed by the language and the `id()` of a list's first row. The value keeps that row alive, so the
# id is not reused.
_cache: Cache[tuple[Language, int], _Rendered] = Cache(_CAPACITY, lambda cached: len(cached.rows))


def whole_list_with_cached_rows(result: Result) -> View:
    """`table_view` without links. Its `rows` are markup."""
    rows = result.rows
    if not rows:
        return table_view(result, linked=False)
    key = current(), id(rows[0])
    cached = _cache.get(key) or _Rendered((), [])
    same = sum(takewhile(bool, map(is_, cached.rows, rows[:-1])))
    view = table_view(result, linked=False, first_row=same)
    render = get_template_attribute("lists/parts/whole_list.html", "list_row")
    new = (_UNNEEDED.sub("", render(row, False)).encode() for row in view["rows"])
    encoded = [*cached.encoded[:same], *new]
    _cache.put(key, _Rendered(rows, encoded))
    return view | {"rows": [Markup(row.decode()) for row in encoded]}
