"""The posts that end a list or go on to the next one. Several screens offer them."""

import datetime

from flask import redirect, request
from werkzeug import Response

from app.clock import evening_day
from app.rules.lists import MAX_DEALS, ending_at, next_list
from app.store import StoredList
from app.web.common import limits
from app.web.common.context import store
from app.web.common.look import page_url
from app.web.lists.views.addresses import to_screen


def carry_out(token: str, stored: StoredList) -> Response | None:
    """None unless the request is such a post."""
    result, action = stored.result, request.form.get("action")
    if action == "again":
        return redirect(page_url("writing.page", token=_successor(token, stored)), 303)
    if action not in {"settle", "last_round"}:
        return None
    more = result.next.left_in_round if action == "last_round" else 0
    ended = ending_at(result.list, min(result.played + more, result.list.length or MAX_DEALS))
    store().change_head(token, {"length": ended.length, "agreed_length": ended.agreed_length})
    return to_screen()


def _successor(token: str, stored: StoredList) -> str | None:
    """The writing token of the one list that follows, however often it is asked for."""
    if stored.stamp.successor:
        return stored.stamp.successor.edit_token
    limits.spend(limits.LISTS)
    result, today = stored.result, datetime.datetime.now().astimezone().date()
    date = evening_day() if stored.stamp.group_token else today
    following = next_list(result.list, result.next.dealer, date)
    return store().create(following, follows=token).edit_token
