"""From `app.web.views.table`."""

from app.rules import Result
from app.rules.words import points
from app.web.common.slots import View


def ranking(result: Result) -> list[View]:
    return [
        {
            "rank": f"{player.rank}.",
            "name": player.name,
            "won": player.won,
            "lost": player.lost,
            "points": points(player.game_points),
            "total": points(player.total),
        }
        for player in sorted(result.players, key=lambda player: player.rank)
    ]
