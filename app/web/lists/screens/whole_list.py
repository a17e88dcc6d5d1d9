"""The whole list."""

from werkzeug import Response

from app.store import StoredList
from app.web.common.slots import View
from app.web.lists.screens import ending
from app.web.lists.views.table_terms import terms_view
from app.web.lists.views.whole_list import table_view


def respond(token: str, stored: StoredList) -> View | Response:
    # Released pages post the end of a list to this screen.
    return ending.carry_out(token, stored) or table_view(stored.result) | terms_view(stored)
