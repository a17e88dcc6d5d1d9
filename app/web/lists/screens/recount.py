"""The question whether to bring dealers and Bock back in step, from the row `ab` on."""

from urllib.parse import parse_qs, urlsplit

from flask import request
from werkzeug import Response

from app.language import joined, phrase
from app.rules import RuleError
from app.rules.recount import COUNTED, put_out_of_step
from app.store import Closed, Conflict, NoDeal, StoredList
from app.store.lists import edits
from app.web.common.context import store
from app.web.common.digest import digest
from app.web.common.slots import View
from app.web.lists.views.addresses import recount_query, to_screen
from app.web.lists.views.recount import recount_view

_LOOK_AGAIN = phrase("Bitte die Frage noch einmal lesen.")


def respond(token: str, stored: StoredList) -> View | Response:
    start, named, back = (request.args.get(name, "") for name in ("ab", "was", "zurueck"))
    what = [name for name in COUNTED if name in named.split("-")]
    refusal: View = {}
    if request.method == "POST":
        revision = request.form.get("revision", type=int)
        # The same answer sent twice counts once.
        key = digest(start, what, revision, length=24)
        try:
            store().recount(token, start, what, key, revision)
        except (Conflict, NoDeal) as error:
            refusal = {"error": joined(" ", [error.message, _LOOK_AGAIN]), "status": 409}
        except (Closed, RuleError) as error:
            refusal = {"error": error.message, "status": 423 if isinstance(error, Closed) else 422}
        else:
            return to_screen(ansicht=back) if back else to_screen()
    return {**recount_view(stored.result, start, what, back), "revision": stored.revision} | refusal


def asking_first(token: str, onward: Response) -> Response:
    """After a post: leads to the question if the change calls for it, and then `onward`.

    It goes by the log and not by what this request changed, since a browser follows the answer to
    the second post of a double tap, which changes nothing.
    """
    stored = store().open(token)
    if not stored.changes:
        return onward
    last = stored.changes[-1]
    try:
        before = edits.undo(stored.result, last, stored.changes).result
    except Conflict:
        return onward
    # A row that comes back from the log was not set by hand just now.
    saved = [] if last.kind == "add" and last.undoes else [last.deal]
    chosen = [shift["deal"] for shift in last.recount or ()] or saved
    start, what = put_out_of_step(before, stored.result, chosen)
    [back] = parse_qs(urlsplit(onward.location).query).get("ansicht", [""])
    return to_screen(**recount_query(start, what, back)) if what else onward
