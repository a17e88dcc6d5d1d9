"""Renders the live pages' templates as pages that need neither a server nor a script.

The templates get an environment of their own, without `request` and `url_for`. So they can write
no address but those that the website's pages hand them, and none with a token.

A page for a frame holds its styles itself. Site builders sandbox their frames, and there WebKit
lets a policy allow a file only by the name of its host, which the export does not know.
"""

import base64
import hashlib
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import rcssmin
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from app.language.templates import teach
from app.resources import TEMPLATES
from app.rules.plurals import deals_words
from app.web.assets.files import sources
from app.web.assets.icons import icon
from app.web.common import slots
from app.web.groups.pages.shared import WORDS
from app.web.webspace.folders import as_page

_IN_PLACE_OF = {
    f"common/{name}.html": f"website/{name}.html" for name in ("base", "footer", "live")
}
# The marks by which scripts fill slots, and the indentation. A user's text cannot match, since it
# has no line breaks and its quotes are escaped.
_MARKS = re.compile(r' data-(?:text|bind|if)="[^"]*"')
_INDENTATION = re.compile(r"\n\s+")


class _Templates(Environment):
    def join_path(self, template: str, parent: str) -> str:
        return _IN_PLACE_OF.get(template, template)


@cache
def environment() -> Environment:
    templates = _Templates(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    teach(templates)
    templates.globals.update(slots.HELPERS | WORDS, each=_each, each_text=_each_text)
    templates.globals.update(icon=icon, deals_words=deals_words, own_styles=_own_styles)
    return templates


def rendered(template: str, values: Mapping[str, object]) -> bytes:
    page = environment().get_template(template).render(values)
    return as_page(_INDENTATION.sub("\n", _MARKS.sub("", page)).encode())


def stylesheet(path: str) -> str:
    return str(rcssmin.cssmin(sources()[path]))


def _own_styles(paths: Iterable[str]) -> tuple[Markup, str]:
    """The content of a `style` element, and the hash by which a policy allows it."""
    css = "".join(map(stylesheet, paths)).replace("\n", " ")
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    return Markup(css), f"'sha256-{digest}'"


def _each(view: Mapping[str, Any], key: str, *_: str, caller: slots.Body, **__: object) -> Markup:
    """As `slots.each`, without the pattern for a script."""
    return Markup("".join(map(caller, view.get(key, ()))))


def _each_text(view: Mapping[str, Any], key: str, *element: str) -> Markup:
    return _each(view, key, caller=lambda item: slots.text(item, *element))
