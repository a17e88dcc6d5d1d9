"""From `app.web.views.player`."""

from collections.abc import Sequence

from app.store import PlayedList, Seat
from app.web.common.slots import View
from app.web.competitions.views import player
from app.web.competitions.views.series_names import SeriesNames


def player_statistics_view(played: Sequence[PlayedList]) -> View:
    """From lists that are all scored already, as `Competitions.lists_of` gives them."""
    seats = [
        Seat(one.series, one.table, line)
        for one in played
        for line in one.table.summary.lines
        if line.player == one.table.players[one.player].id
    ]
    by_table = {one.table.view_token: one for one in played}
    return player.player_statistics_view(
        seats,
        lambda wanted: [by_table[seat.table.view_token] for seat in wanted],
        SeriesNames(one.series for one in played),
    )
