"""What the menu says about ending a list."""

from app.language import t
from app.rules import Result
from app.rules.lists import MAX_DEALS
from app.rules.plurals import deals_words
from app.web.common.slots import View


def menu_view(result: Result, *, closed: bool) -> View:
    left = min(result.next.left_in_round, (result.list.length or MAX_DEALS) - result.played)
    running = not result.finished and result.played > 0
    return {
        "running": running,
        "changeable": not closed and result.list.totals is None,
        "endable": running and not closed,
        "last_round": t("Noch %(deals)s, dann ist Schluss", deals=deals_words(left))
        if running
        else "",
    }
