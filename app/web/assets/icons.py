"""The icons of `static/lucide`, written into the page so that they take the colour of its text."""

import re
from functools import cache

from flask import Blueprint
from markupsafe import Markup

from app.resources import STATIC

blueprint = Blueprint("icons", __name__)

_SHAPE = re.compile(r"<(?!svg)[a-z][^>]*/>")


@blueprint.app_template_global()
def icon(name: str) -> Markup:
    """Screen readers skip an icon, so it must stand beside a word."""
    return _icons()[name]


@cache
def _icons() -> dict[str, Markup]:
    return {file.stem: _inline(file.read_text("utf-8")) for file in STATIC.glob("lucide/*.svg")}


@blueprint.record_once
def _read_files(_: object) -> None:
    """At the start, while the files are still those of the code that runs."""
    _icons()


def _inline(source: str) -> Markup:
    """Keeps only the shapes. The class `icon` gives them their size and stroke."""
    shapes = "".join(" ".join(shape.split()) for shape in _SHAPE.findall(source))
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>')
