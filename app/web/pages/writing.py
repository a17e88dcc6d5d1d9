"""The writing page: one list with all its screens."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.rules.games import BIDS
from app.store import ReadOnly
from app.web.context import store
from app.web.links import list_links
from app.web.screens import SCREENS
from app.web.states import state_json
from app.web.views.addresses import screen_url
from app.web.views.standings import standings_view

blueprint = Blueprint("writing", __name__)
blueprint.add_app_template_global(screen_url)


@blueprint.app_context_processor
def _for_the_entry_form() -> dict[str, object]:
    return {"bids": BIDS, "nothing_typed": MultiDict()}


@blueprint.route("/liste/<token>", methods=["GET", "POST"])
def page(token: str) -> ResponseReturnValue:
    stored = store().open(token)
    if not stored.may_write:
        if request.method == "POST":
            raise ReadOnly
        return redirect(list_links(stored)["view"])
    screen = SCREENS.get(request.args.get("ansicht", "")) or abort(404)
    view = screen.respond(token, stored)
    if not isinstance(view, dict):
        return view
    # The browser works the result out by itself.
    state = {key: value for key, value in state_json(stored).items() if key != "result"}
    html = render_template(
        "writing.html",
        screens=SCREENS,
        current=screen,
        current_view=view,
        head=standings_view(stored.result),
        state=state,
    )
    return html, view.get("status", 200)


@blueprint.get("/geraet")
def device() -> str:
    """The page without a list, for one that the browser holds. Its id follows the #."""
    return render_template("writing.html", screens=SCREENS, head={})
