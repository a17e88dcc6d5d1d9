"""What the preview of a list's reading link shows. Money stays out of it."""

from app.language import translated
from app.rules import Result
from app.rules.words import listed, points
from app.web.common.previews import Placing, Preview
from app.web.lists.views.podium import by_rank, has_begun, podium_view


def list_preview(result: Result, *, at_table: bool = False) -> Preview:
    podium, begun = podium_view(result, at_table=at_table), has_begun(result)
    ranked = by_rank(result) if begun else []
    return Preview(
        title=podium["title"],
        subtitle=podium["extent"],
        verdict=podium["headline"],
        places=tuple(Placing(each.rank, each.name, points(each.total)) for each in ranked),
        foot=podium["best_game"] if begun else translated(listed(result.list.players)),
        crowned=result.finished,
    )
