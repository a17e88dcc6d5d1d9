"""What the form for a points row shows around its fields."""

from app.language import t
from app.rules import Result
from app.rules.deals import is_extra
from app.web.common.slots import View
from app.web.lists.forms.row_place import place_after
from app.web.lists.views.addresses import screen_url
from app.web.lists.views.last_rows import entry_view


def points_view(result: Result, task: str, index: int, back: str) -> View:
    """`task`, `index` and `back` are those of `entry_view`."""
    row = result.rows[index] if task == "correct" else None
    [changing] = entry_view(result, task, index, None, back)["changing"] or [{}]
    as_game = screen_url(spiel=row.deal.id or "", zurueck=back) if row else None
    return {
        "task": changing.get("task", ""),
        "seats": [
            {
                "name": result.list.players[player],
                "field": f"points{player + 1}",
                "error_id": f"points{player + 1}-error",
                "sign": t("Minus für %(name)s", name=result.list.players[player]),
            }
            for player in (row.table if row else place_after(result, index).table)
        ],
        "cancel": changing.get("cancel", screen_url()),
        "correcting": bool(row),
        "insert": changing["insert"] if row else None,
        "recount": changing.get("recount"),
        "as_game": as_game if row and not is_extra(row.deal) else None,
    }
