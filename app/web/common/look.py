"""How a page looks inside a club's website. Frames get no cookies, so the query string says it."""

import re
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, Response, abort, has_request_context, request, url_for

from app.web.common.colours import for_dark_pages, for_light_pages
from app.web.common.language import language_query

blueprint = Blueprint("look", __name__)

_THEMES = {"hell": "light", "light": "light", "dunkel": "dark", "dark": "dark"}
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
# `von` marks a calculator that was opened from the embedded app, and not embedded by itself.
_CARRIED = ("rahmen", "farbe", "modus", "von")


@dataclass(frozen=True)
class Look:
    framed: bool
    theme: str
    """light, dark, or empty for the device's own."""
    accent: str
    """Six hex digits, or empty for our green."""


@blueprint.app_template_global()
def look() -> Look:
    colour = _HEX.fullmatch(request.args.get("farbe", "").strip().lower())
    digits = colour[1] if colour else ""
    return Look(
        framed="rahmen" in request.args,
        theme=_THEMES.get(request.args.get("modus", "").strip().lower(), ""),
        accent=digits if len(digits) != 3 else "".join(digit * 2 for digit in digits),
    )


@blueprint.app_template_global()
def look_query() -> dict[str, Any]:
    """The query parameters that a link to another of our pages must carry: look and language."""
    if not has_request_context():
        return {}
    return {key: request.args[key] for key in _CARRIED if key in request.args} | language_query()


@blueprint.app_template_global()
def page_url(endpoint: str, **values: Any) -> str:
    """`url_for` that keeps the current look."""
    return url_for(endpoint, **look_query(), **values)


@blueprint.get("/farbe/<digits>.css")
def accent(digits: str) -> Response:
    """A stylesheet with a club's colour, adjusted to be legible as text and as a background."""
    if not re.fullmatch("[0-9a-f]{6}", digits):
        abort(404)
    deep, bright = for_light_pages(digits), for_dark_pages(digits)
    return Response(
        f":root{{--deep:#{deep};--bright:#{bright}}}",
        mimetype="text/css",
        headers={"Cache-Control": "max-age=86400"},
    )
