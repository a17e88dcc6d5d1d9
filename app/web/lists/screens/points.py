"""Entering a points row; with `spiel` in the query correcting one, and with `vor` inserting one."""

import secrets
from dataclasses import replace

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.language import joined
from app.rules import RuleError
from app.store import Closed, Conflict, NoDeal, StoredList
from app.web.common.context import store
from app.web.common.forms.fields import Typed
from app.web.common.slots import View
from app.web.lists.forms.points import points_deal, points_fields
from app.web.lists.screens.entry import MEANWHILE, Target, key_of, target_of
from app.web.lists.views.addresses import to_screen
from app.web.lists.views.last_rows import back_query
from app.web.lists.views.points import points_view
from app.web.lists.views.table_terms import terms_view


def respond(token: str, stored: StoredList) -> View | Response:
    back = request.args.get("zurueck", "")
    try:
        target = target_of(stored.result)
    except NoDeal:
        # The second post of a double tap finds the row gone already.
        if request.form.get("action") == "delete":
            return to_screen()
        raise
    if request.method == "GET":
        return _view(stored, target, points_fields(target.place.saved), back)
    typed = MultiDict(request.form)
    key, deleting = key_of(typed), typed.get("action") == "delete" and target.task == "correct"
    try:
        if deleting:
            store().delete_deal(token, target.deal_id, typed.get("seen", type=int), key)
        else:
            _save(token, stored, target, typed, key)
    except RuleError as error:
        return _view(stored, target, typed, back, error) | {"status": 422}
    except Closed as error:
        return _view(stored, target, typed, back, RuleError(None, error.message)) | {"status": 423}
    except Conflict as error:
        typed.poplist("seen")
        again = RuleError(None, joined(" ", [error.message, MEANWHILE]))
        return _view(stored, target, typed, back, again) | {"status": 409}
    # After a deletion the keys' screen follows, since it has Rückgängig.
    row = key if target.task == "insert" else target.deal_id
    return to_screen(**back_query("" if deleting else back, row))


def _save(token: str, stored: StoredList, target: Target, typed: Typed, key: str) -> None:
    deal = points_deal(typed, stored.result, target.index, target.place.saved)
    if target.task == "correct":
        store().correct_deal(token, target.deal_id, deal, typed.get("seen", type=int), key)
    elif target.task == "insert":
        store().add_deal(token, replace(deal, id=key), before=target.deal_id, key=key)
    else:
        # A deal that has come meanwhile cannot be the same as an extra row.
        ids = ["", *(row.deal.id for row in stored.result.rows)]
        after = typed.get("seen", "")
        since = stored.result.rows[ids.index(after) :] if after in ids else ()
        if deal.extra and since and all(row.deal.kind != "points" for row in since):
            after = target.deal_id
        store().add_deal(token, replace(deal, id=key), after=after, key=key)


def _view(
    stored: StoredList, target: Target, typed: Typed, back: str, error: RuleError | None = None
) -> View:
    seen = stored.versions[target.deal_id] if target.task == "correct" else target.deal_id
    typed.setdefault("seen", str(seen))
    typed.setdefault("once", secrets.token_urlsafe(12))
    view, terms = points_view(stored.result, target.task, target.index, back), terms_view(stored)
    fields = ["note", *(seat["field"] for seat in view["seats"])]
    errors = {error.field if error.field in fields else "": error.message} if error else {}
    changeable = not (terms["closed"] or terms["paper"])
    return view | terms | {"changeable": changeable, "typed": typed, "errors": errors}
