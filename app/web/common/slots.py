"""Markup that is written once and filled twice: here, and by `static/js/ui/bind.js`.

Each helper writes a view's value together with the name under which a script finds the next one.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup, escape

from app.cache import Cache

View = dict[str, Any]
"""What a screen shows, as plain words and flags for the slots of its template."""
_Values = Mapping[str, Any]
Body = Callable[[_Values], str]

_KEPT_BYTES = 4 * 1024 * 1024
# Encoded, since as text one minus sign would double the size of a copy.
_copies: Cache[bytes, bytes] = Cache(_KEPT_BYTES, len)
# Most values are small numbers and a few words, and finding one is quicker than writing it.
_KEPT_VALUES = 4096


def text(view: _Values, key: str, tag: str = "span", classes: str = "") -> Markup:
    """An element that holds the view's text."""
    return _element(view.get(key, ""), key, tag, classes)


@lru_cache(_KEPT_VALUES, typed=True)
def _element(value: object, key: str, tag: str, classes: str) -> Markup:
    marked = f' class="{classes}"' if classes else ""
    return Markup(f'<{tag}{marked} data-text="{key}">{escape(value)}</{tag}>')


def shown(view: _Values, key: str) -> Markup:
    """The attributes of an element that shows only while the value is true or not empty."""
    return Markup(f'data-if="{key}"{"" if view.get(key) else " hidden"}')


def bound(view: _Values, **keys: str) -> Markup:
    """Attributes that take their values from the view. False and None leave one out."""
    return _attributes(tuple(keys.items()), *map(view.get, keys.values()))


@lru_cache(_KEPT_VALUES, typed=True)
def _attributes(keys: tuple[tuple[str, str], ...], *values: object) -> Markup:
    names = {name.replace("_", "-"): key for name, key in keys}
    written = ['data-bind="' + " ".join(f"{name}:{key}" for name, key in names.items()) + '"']
    for name, value in zip(names, values, strict=True):
        if value is True:
            written.append(name)
        elif value is not None and value is not False:
            written.append(f'{name}="{escape(value)}"')
    return Markup(" ".join(written))


def each(
    view: _Values, key: str, tag: str = "template", *, kept: object = None, caller: Body
) -> Markup:
    """For `{% call(item) each(view, key) %}`, whose body is one element: a copy for each item.

    SVG knows no `template`, so there the `tag` that holds the pattern is `defs`. With
    `kept`, which must tell all that the body depends on besides the item, a copy is made only once.
    An item that is markup already is taken as its copy.
    """
    if kept is not None:
        caller = partial(_kept_copy, caller, kept)
    items = view.get(key, ())
    pattern = f'<{tag} data-each="{key}" data-count="{len(items)}">{caller({})}</{tag}>'
    copies = [item if isinstance(item, Markup) else caller(item) for item in items]
    return Markup("".join([pattern, *copies]))


def each_text(view: _Values, key: str, text_key: str, tag: str, classes: str = "") -> Markup:
    """`each` with a body of one `text`, at a third of the cost."""
    return each(view, key, caller=lambda item: text(item, text_key, tag, classes))


def _kept_copy(body: Body, kept: object, item: _Values) -> str:
    key = hashlib.blake2b(repr((kept, item)).encode(), digest_size=16).digest()
    return (_copies.get(key) or _copies.put(key, body(item).encode())).decode()


HELPERS: dict[str, Any] = {
    "text": text,
    "shown": shown,
    "bound": bound,
    "each": each,
    "each_text": each_text,
}
