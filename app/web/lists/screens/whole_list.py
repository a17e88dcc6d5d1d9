"""The whole list. `zeile` in the query is the id of a deal to show in place of the newest."""

from flask import request
from werkzeug import Response

from app.store import StoredList
from app.web.common.slots import View
from app.web.lists.screens import ending
from app.web.lists.views.whole_list import table_view


def respond(token: str, stored: StoredList) -> View | Response:
    # Released pages post the end of a list to this screen.
    if ended := ending.carry_out(token, stored):
        return ended
    view = table_view(stored.result)
    for row, shown in zip(stored.result.rows, view["rows"], strict=True):
        shown["chosen"] = row.deal.id == request.args.get("zeile", "")
    return view
