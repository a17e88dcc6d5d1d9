"""How the totals grew, and who played and won what."""

from app.store import StoredList
from app.web.common.slots import View
from app.web.lists.views.statistics import statistics_view


def respond(_token: str, stored: StoredList) -> View:
    return statistics_view(stored.result)
