"""Entering a deal; with `spiel` in the query correcting one, and with `vor` inserting one."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.language import joined, phrase
from app.rules import Result, RuleError
from app.store import Change, Closed, Conflict, NoDeal, StoredList
from app.store.changes import is_by_group
from app.web.common.context import store
from app.web.common.forms.fields import Typed
from app.web.common.slots import View
from app.web.lists.forms.deal import DealForm, completed
from app.web.lists.forms.deal_fields import fields_of
from app.web.lists.forms.row_place import RowPlace, place_after, place_of
from app.web.lists.forms.settling import as_shown, check_null, settled
from app.web.lists.states import change_json
from app.web.lists.views.addresses import to_screen
from app.web.lists.views.last_rows import back_query, entry_view
from app.web.lists.views.pad import pad_view
from app.web.lists.views.table_terms import terms_view

MEANWHILE = phrase("Bitte die Liste prüfen und, wenn die Eingabe noch stimmt, noch einmal tippen.")


@dataclass(frozen=True)
class Target:
    """The row that the form is for."""

    task: str
    """add, correct or insert."""
    index: int
    place: RowPlace
    deal_id: str
    """The row to correct or to insert before; for a new deal the last row, if any."""


def respond(token: str, stored: StoredList) -> View | Response:
    target = target_of(stored.result)
    if request.method == "GET":
        saved = target.place.saved
        typed = fields_of(saved, stored.result.list.rules) if saved else MultiDict()
        return _view(stored, target, typed)
    typed = settled(request.form)
    if typed.get("action") == "check":
        return _view(stored, target, typed)
    try:
        _save(token, stored, target, typed)
    except RuleError as error:
        return {**_view(stored, target, typed), "error": error.message, "status": 422}
    except Closed as error:
        return {**_view(stored, target, typed), "error": error.message, "status": 423}
    except Conflict as error:
        # What the form knew of its row is out of date.
        for name in ("seen", *(("dealer", "slot") if target.task == "add" else ())):
            typed.poplist(name)
        again = joined(" ", [error.message, MEANWHILE])
        return {**_view(stored, target, typed), "error": again, "status": 409}
    # After a deletion the keys' screen follows, since it has Rückgängig.
    back = "" if typed.get("action") == "delete" else _back()
    return to_screen(
        **back_query(back, key_of(typed) if target.task == "insert" else target.deal_id)
    )


def _back() -> str:
    return request.args.get("zurueck", "")


def target_of(result: Result) -> Target:
    ids = [str(row.deal.id) for row in result.rows]
    named = request.args.get("spiel", request.args.get("vor"))
    if named is None:
        return Target("add", len(ids), place_after(result, len(ids)), ids[-1] if ids else "")
    if named not in ids:
        raise NoDeal
    index = ids.index(named)
    if "spiel" in request.args:
        return Target("correct", index, place_of(result, index), named)
    return Target("insert", index, place_after(result, index), named)


def key_of(typed: Typed) -> str:
    """The idempotency key, which is also a new deal's id.

    The same form sent twice saves once; another deal on a page from the history is not lost.
    """
    return hashlib.sha256(repr(list(typed.lists())).encode()).hexdigest()[:24]


def _save(token: str, stored: StoredList, target: Target, typed: Typed) -> None:
    action, version = typed.get("action", ""), typed.get("seen", type=int)
    key = key_of(typed)
    if action in {"won", "lost"}:
        check_null(typed)
    if action == "undo":
        store().undo(token, typed.get("change", ""), key)
    elif action == "delete" and target.task == "correct":
        store().delete_deal(token, target.deal_id, version, key)
    elif target.task == "add":
        after = typed.get("seen", "")
        ids = ["", *(row.deal.id for row in stored.result.rows)]
        place = place_after(stored.result, ids.index(after)) if after in ids else target.place
        deal = DealForm(completed(typed, place)).deal(stored.result.list.rules, place, action)
        store().add_deal(token, replace(deal, id=key), after=after, key=key)
    else:
        form = DealForm(completed(typed, target.place))
        deal = form.deal(stored.result.list.rules, target.place, action)
        if target.task == "insert":
            store().add_deal(token, replace(deal, id=key), before=target.deal_id, key=key)
        else:
            store().correct_deal(token, target.deal_id, deal, version, key)


def _view(stored: StoredList, target: Target, typed: Typed) -> View:
    typed = as_shown(completed(typed, target.place))
    seen = stored.versions[target.deal_id] if target.task == "correct" else target.deal_id
    typed.setdefault("seen", str(seen))
    typed.setdefault("once", secrets.token_urlsafe(12))
    return {
        **entry_view(stored.result, target.task, target.index, undoable(stored), _back()),
        **pad_view(stored.result.list, target.place, DealForm(typed)),
        **terms_view(stored),
        "typed": typed,
    }


def last_standing(changes: Sequence[Change]) -> Change | None:
    """The last change that is neither taken back nor itself an undo, so that undoing walks back."""
    undone: set[str] = set()
    for change in reversed(changes):
        if change.id in undone or is_by_group(change.id):
            continue
        if not change.undoes:
            return change
        undone.add(change.undoes)
    return None


def undoable(stored: StoredList) -> View | None:
    """The change that Rückgängig takes back. `static/js/screens/undoing.js` finds the same."""
    change = last_standing(stored.changes)
    if not change:
        return None
    # In a competition, settings are mostly the organiser's, and not for a table to undo.
    his = change.kind == "settings" and not (change.after or {}).get("agreed_length")
    return None if his and stored.competition else change_json(change)
