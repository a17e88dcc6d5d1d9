"""Markup that is written once and filled twice: here, and by `static/js/ui/bind.js`.

Each helper writes a view's value together with the name under which a script finds the next one.
"""

import hashlib
import threading
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cachetools import LRUCache, cached
from markupsafe import Markup, escape

View = Mapping[str, Any]
Body = Callable[[View], str]

_KEPT_BYTES = 12 * 1024 * 1024


def text(view: View, key: str, tag: str = "span", classes: str = "") -> Markup:
    """An element that holds the view's text."""
    marked = f' class="{classes}"' if classes else ""
    return Markup(f'<{tag}{marked} data-text="{key}">{escape(view.get(key, ""))}</{tag}>')


def shown(view: View, key: str) -> Markup:
    """The attributes of an element that shows only while the value is true or not empty."""
    return Markup(f'data-if="{key}"{"" if view.get(key) else " hidden"}')


def bound(view: View, **keys: str) -> Markup:
    """Attributes that take their values from the view. False and None leave one out."""
    names = {name.replace("_", "-"): key for name, key in keys.items()}
    written = ['data-bind="' + " ".join(f"{name}:{key}" for name, key in names.items()) + '"']
    for name, key in names.items():
        value = view.get(key)
        if value is True:
            written.append(name)
        elif value is not None and value is not False:
            written.append(f'{name}="{escape(value)}"')
    return Markup(" ".join(written))


def each(
    view: View, key: str, tag: str = "template", *, kept: object = None, caller: Body
) -> Markup:
    """For `{% call(item) each(view, key) %}`, whose body is one element: a copy for each item.

    SVG knows no `template`, so there the `tag` that holds the pattern is `defs`. With
    `kept`, which must tell all that the body depends on besides the item, a copy is made only once.
    """
    if kept is not None:
        caller = partial(_kept_copy, caller, kept)
    items = view.get(key, ())
    pattern = f'<{tag} data-each="{key}" data-count="{len(items)}">{caller({})}</{tag}>'
    return Markup(pattern + "".join(caller(item) for item in items))


# A new deal changes one row of a list, and every table in a hall has one every few seconds.
@cached(
    LRUCache(_KEPT_BYTES, len),
    key=lambda _, *parts: hashlib.blake2b(repr(parts).encode(), digest_size=16).digest(),
    lock=threading.Lock(),
)
def _encoded_copy(body: Body, _kept: object, item: View) -> bytes:
    return body(item).encode()


def _kept_copy(body: Body, kept: object, item: View) -> str:
    return _encoded_copy(body, kept, item).decode()


HELPERS: dict[str, Any] = {"text": text, "shown": shown, "bound": bound, "each": each}
