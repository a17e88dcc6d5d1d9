"""The writing page: one list with all its screens."""

from dataclasses import replace

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.rules.games import BIDS
from app.store import ReadOnly, StoredList
from app.web.common import qr
from app.web.common.clock_words import brief_words
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.language import followed
from app.web.common.links import absolute, list_links
from app.web.lists.screens import LATER_STYLES, SCREENS
from app.web.lists.screens.entry import last_standing
from app.web.lists.screens.recount import asking_first
from app.web.lists.states import state_json
from app.web.lists.views.addresses import screen_url
from app.web.lists.views.scoreboard import scoreboard_view

blueprint = Blueprint("writing", __name__)
blueprint.add_app_template_global(screen_url)

_CHANGES_IN_PAGE = 5


@blueprint.app_context_processor
def _for_the_entry_form() -> dict[str, object]:
    return {"bids": BIDS, "nothing_typed": MultiDict()}


@blueprint.route("/liste/<token>", methods=["GET", "POST"])
def page(token: str) -> ResponseReturnValue:
    stored = store().open(token)
    if not stored.may_write:
        if request.method == "POST":
            raise ReadOnly
        return redirect(followed(list_links(stored)["view"]))
    asked = SCREENS.get(request.args.get("ansicht", "")) or abort(404)
    screen = SCREENS["ergebnis"] if _shows_the_end(stored) else asked
    view = screen.respond(token, stored)
    if not isinstance(view, dict):
        changed = screen.may_unsettle and request.method == "POST"
        return asking_first(token, view) if changed else view
    html = render_template(
        "lists/writing.html",
        screens=SCREENS,
        later_styles=LATER_STYLES,
        current=screen,
        current_tab="" if screen.name == "end" and stored.result.finished else screen.tab,
        current_view=view,
        scoreboard=scoreboard_view(stored.result),
        clock=_clock_words(stored),
        state=_first_state(stored),
    )
    return html, view.get("status", 200)


def _shows_the_end(stored: StoredList) -> bool:
    """A finished list shows its result in place of the keys, unless a row is being changed."""
    keys = not any(map(request.args.get, ("ansicht", "spiel", "vor")))
    return keys and stored.result.finished and request.method != "POST"


def _clock_words(stored: StoredList) -> str:
    place = stored.competition
    playing = place and not (place.closed or stored.result.finished)
    return brief_words(place.clock) if place and place.clock and playing else ""


def _first_state(stored: StoredList) -> dict[str, object]:
    """The state to embed in the page, without the result and with only the last changes.

    That keeps the page small: the browser computes the result, and gets more of the log with the
    server's next answer.
    """
    changes = stored.changes[-_CHANGES_IN_PAGE:]
    # After many undos, the change that Rückgängig takes back next lies further back.
    if (standing := last_standing(stored.changes)) and standing not in changes:
        changes = stored.changes[stored.changes.index(standing) :]
    state = state_json(replace(stored, changes=changes))
    del state["result"]
    return {"state": state, "etag": f'W/"{etag(stored.stamp)}"'}


@blueprint.get("/geraet")
def device() -> str:
    """The writing page for a list that is stored in the browser. The list's id follows the #."""
    return render_template(
        "lists/writing.html", screens=SCREENS, later_styles=LATER_STYLES, scoreboard={}
    )


@qr.blueprint.get("/liste/<token>/qr.svg", endpoint="writing")
def qr_code(token: str) -> Response:
    store().stamp(token, write=True)
    return qr.qr_response(absolute(f"liste/{token}"))
