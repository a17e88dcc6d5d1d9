"""The scoreboard alone, sorted by rank: for the large view and for the embed."""

from app.language import t, translated
from app.rules import Result
from app.rules.words import points, shown_title
from app.web.common.slots import View
from app.web.lists.views.rows import row_numbers, row_view
from app.web.lists.views.scoreboard import progress, verdict


def display_view(result: Result) -> View:
    contested = any(player.rank > 1 for player in result.players)
    bonuses = result.list.scoring == "seeger_fabian"
    last = len(result.rows) - 1
    playing = result.rows and not result.finished
    return {
        "title": translated(shown_title(result.list.title)),
        "progress": progress(result),
        "verdict": verdict(result),
        "places": [
            {
                "rank": f"{player.rank}.",
                "medal": player.rank if contested else None,
                "name": player.name,
                "total": points(player.total),
                "games": t("%(won)s gew. · %(lost)s verl.", won=player.won, lost=player.lost),
                "bare": t("Spielpunkte %(points)s", points=points(player.game_points))
                if bonuses
                else "",
                "classes": "first" if contested and player.rank == 1 else "",
            }
            for player in sorted(result.players, key=lambda player: player.rank)
        ],
        "last": [row_view(result, last, row_numbers(result)[last])] if playing else [],
    }
