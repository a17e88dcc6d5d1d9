"""What was changed and when, and the way back."""

from flask import request
from werkzeug import Response

from app.rules import RuleError
from app.store import Conflict, StoredList
from app.store.lists.log_parts import log_part
from app.web.common.context import store
from app.web.common.slots import View
from app.web.lists.states import change_json
from app.web.lists.views.addresses import screen_url, to_screen
from app.web.lists.views.changes import log_view


def respond(token: str, stored: StoredList) -> View | Response:
    refusal: View = {}
    if request.method == "POST":
        change = request.form.get("change", "")
        try:
            store().undo(token, change, f"back-{change}"[:64])
        except (Conflict, RuleError) as error:
            refusal = {"error": error.message, "status": 409}
        else:
            return to_screen(ansicht="verlauf")
    before = request.args.get("aelter")
    part = log_part(store().database, token, before)
    changes = [change_json(change) for change in part.changes]
    organiser = stored.organiser if stored.competition else None
    return {
        **log_view(stored.result, changes, part.undone, organiser),
        "newest": screen_url(ansicht="verlauf") if before else None,
        "older": screen_url(ansicht="verlauf", aelter=part.changes[0].id) if part.earlier else None,
        **({"none": False} if before else {}),
        **refusal,
    }
