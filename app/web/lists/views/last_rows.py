"""What is shown above the entry form: the last rows, or the row that is being corrected."""

from collections.abc import Mapping
from typing import Any

from app.language import t
from app.rules import Result
from app.rules.recount import nearest_out_of_step
from app.web.common.slots import View
from app.web.lists.views.addresses import recount_query, screen_url
from app.web.lists.views.rows import recent_view, row_numbers, row_view
from app.web.lists.views.scoreboard import verdict


def back_query(back: str, deal: str) -> dict[str, str]:
    """Where changing a row leads: to that row if the user came from the list, else to the keys."""
    return {"ansicht": back, "zeile": deal} if back == "liste" else {}


def entry_view(
    result: Result, task: str, index: int, undoable: Mapping[str, Any] | None, back: str = ""
) -> View:
    """`task` is to "add" a deal, to "correct" the row `index`, or else to insert one before it.

    `back` is the `ansicht` from which the row was opened.
    """
    if task == "add":
        ending = [{"verdict": verdict(result)}] if result.finished else []
        adding = {"ending": ending, "changing": [], "points": screen_url(ansicht="punkte")}
        return recent_view(result, undoable) | adding
    number = row_numbers(result)[index]
    deal = result.rows[index].deal.id or ""
    correcting = task == "correct"
    start, what = nearest_out_of_step(result, index) if correcting else ("", [])
    changing = {
        **row_view(result, index, number),
        "task": t("Spiel %(number)s ändern", number=number)
        if correcting
        else t("Spiel einfügen vor Spiel %(number)s", number=number),
        "correcting": correcting,
        "insert": screen_url(vor=deal, zurueck=back) if back else screen_url(vor=deal),
        "cancel": screen_url(**back_query(back, deal)),
        "recount": screen_url(**recount_query(start, what, back)) if what else None,
    }
    named = {"spiel" if correcting else "vor": deal}
    return {
        "rows": [],
        "other_change": [],
        "empty": False,
        "ending": [],
        "changing": [changing],
        "points": screen_url(ansicht="punkte", **named, zurueck=back),
    }
