"""URLs of the writing page's screens, which differ only in their query string."""

from collections.abc import Sequence
from urllib.parse import urlencode

from flask import redirect, request
from werkzeug import Response

from app.web.common.look import look_query


def screen_url(**query: str) -> str:
    return "?" + urlencode({**query, **look_query()})


def recount_query(deal: str, what: Sequence[str], back: str = "") -> dict[str, str]:
    """The query of the screen that offers a recount. `back` is the `ansicht` to return to."""
    return {"ansicht": "zaehlen", "ab": deal, "was": "-".join(what), "zurueck": back}


def to_screen(**query: str) -> Response:
    """Redirects to a screen after a form post.

    The URL includes the path, since a Location of only "?" would be sent empty.
    """
    return redirect(request.script_root + request.path + screen_url(**query), 303)
