"""The large view, for a list that has no reading link or cannot reach it."""

from app.store import StoredList
from app.web.common.slots import View
from app.web.lists.views.display import display_view


def respond(_token: str, stored: StoredList) -> View:
    return display_view(stored.result)
