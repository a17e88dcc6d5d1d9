"""The whole list, and the ways to end it."""

import datetime

from flask import redirect, request
from werkzeug import Response

from app.rules.lists import MAX_DEALS, ending_at, next_list
from app.store import StoredList
from app.web.common import limits
from app.web.common.context import store
from app.web.common.links import list_links
from app.web.common.look import page_url
from app.web.common.slots import View
from app.web.lists.views.addresses import to_screen
from app.web.lists.views.table_terms import terms_view
from app.web.lists.views.whole_list import table_view


def respond(token: str, stored: StoredList) -> View | Response:
    result, action = stored.result, request.form.get("action")
    if action == "again":
        return redirect(page_url("writing.page", token=_successor(token, stored)), 303)
    if action in {"settle", "last_round"}:
        more = result.next.left_in_round if action == "last_round" else 0
        ended = ending_at(result.list, min(result.played + more, result.list.length or MAX_DEALS))
        store().change_head(token, {"length": ended.length, "agreed_length": ended.agreed_length})
        return to_screen() if more else to_screen(ansicht="liste")
    links = list_links(stored)
    display = f"{links['view']}/anzeige"
    view = table_view(result) | terms_view(stored)
    running = view["running"] and not view["closed"]
    return {**view, "running": running, "pdf": links["pdf"], "display": display, "shared": True}


def _successor(token: str, stored: StoredList) -> str | None:
    """The writing token of the one list that follows, however often it is asked for."""
    if stored.stamp.successor:
        return stored.stamp.successor.edit_token
    limits.spend(limits.LISTS)
    result, today = stored.result, datetime.datetime.now().astimezone().date()
    following = next_list(result.list, result.next.dealer, today)
    return store().create(following, follows=token).edit_token
