"""What a competition, a paper footer or a successor changes on a list's screens."""

from app.language import t
from app.store import StoredList
from app.web.common.language import followed
from app.web.common.links import list_links
from app.web.common.slots import View


def terms_view(stored: StoredList) -> View:
    """`closed` and `paper` are lists for an `each` slot: one item if they apply, and else none."""
    place, standings = stored.competition, list_links(stored).get("standings")
    return {
        "casual": not place,
        "standings": followed(standings) if standings else None,
        "closed": [{}] if place and place.closed and not stored.organiser else [],
        "next_list": t("Neue Liste öffnen") if stored.stamp.successor else t("Neue Liste"),
        "left_behind": bool(stored.stamp.successor) and not stored.result.finished,
        "paper": [] if stored.result.list.totals is None else [{}],
    }
