"""Markup that is written once and filled twice: here, and by `static/js/ui/bind.js`.

Each helper writes a view's value along with its key, by which the script updates the value later.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup, escape

from app.cache import Cache
from app.language import current, translated

View = dict[str, Any]
"""What a screen shows, as plain words and flags for the slots of its template."""
_Values = Mapping[str, Any]
Body = Callable[[_Values], str]

_CACHED_BYTES = 4 * 1024 * 1024
# Rendered items of `each`, as UTF-8. In a str, one "−" would make every character take two bytes.
_rendered_items: Cache[bytes, bytes] = Cache(_CACHED_BYTES, len)
# Most values are small numbers and a few words, so a cache lookup is quicker than rendering them.
_CACHED_VALUES = 4096


def text(view: _Values, key: str, tag: str = "span", classes: str = "") -> Markup:
    """An element that holds the view's text."""
    return _element(translated(view.get(key, "")), key, tag, classes)


@lru_cache(_CACHED_VALUES, typed=True)
def _element(value: object, key: str, tag: str, classes: str) -> Markup:
    marked = f' class="{classes}"' if classes else ""
    return Markup(f'<{tag}{marked} data-text="{key}">{escape(value)}</{tag}>')


def shown(view: _Values, key: str) -> Markup:
    """The attributes of an element that shows only while the value is true or not empty."""
    return Markup(f'data-if="{key}"{"" if view.get(key) else " hidden"}')


def bound(view: _Values, **keys: str) -> Markup:
    """Attributes that take their values from the view. False and None leave one out."""
    return _attributes(tuple(keys.items()), *map(translated, map(view.get, keys.values())))


@lru_cache(_CACHED_VALUES, typed=True)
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
    """For `{% call(item) each(view, key) %}`: renders the body, one element, for each item.

    An empty rendering comes first, inside `tag`, as the script's pattern. SVG has no `template`
    element, so use `defs` there. With `kept`, renderings are cached: it joins the cache key, and
    must cover all that the body depends on besides the item and the language. An item that is
    Markup is used as is.
    """
    if kept is not None:
        caller = partial(_cached_item, caller, kept)
    items = view.get(key, ())
    pattern = f'<{tag} data-each="{key}" data-count="{len(items)}">{caller({})}</{tag}>'
    rendered = [item if isinstance(item, Markup) else caller(item) for item in items]
    return Markup("".join([pattern, *rendered]))


def each_text(view: _Values, key: str, text_key: str, tag: str, classes: str = "") -> Markup:
    """`each` with a single `text` as its body, at a third of the cost of a Jinja call block."""
    return each(view, key, caller=lambda item: text(item, text_key, tag, classes))


def _cached_item(body: Body, kept: object, item: _Values) -> str:
    key = hashlib.blake2b(repr((current().code, kept, item)).encode(), digest_size=16).digest()
    return (_rendered_items.get(key) or _rendered_items.put(key, body(item).encode())).decode()


HELPERS: dict[str, Any] = {
    "text": text,
    "shown": shown,
    "bound": bound,
    "each": each,
    "each_text": each_text,
}
