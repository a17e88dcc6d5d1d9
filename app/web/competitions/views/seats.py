"""Where each player is to sit in the series that is being played."""

from typing import NamedTuple

from app.language import pgettext, t
from app.rules.competition import Player, by_name
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.forms.standings import Wanted
from app.web.competitions.views import hall


class Seat(NamedTuple):
    player: Player
    table: int
    number: int | None
    """Clockwise from 1, as on the printed seating plan. None if this link cannot tell, because it
    does not see everyone at the table."""

    @property
    def words(self) -> str:
        if self.number:
            return pgettext(
                "seat", "Tisch %(table)s, Platz %(seat)s", table=self.table, seat=self.number
            )
        return t("Tisch %(table)s", table=self.table)


def all_seats(series: StoredSeries | None) -> list[Seat]:
    """In the order of the names. Empty unless the series is being played."""
    seats = {seat.player.id: seat for seat in _seats(series)}
    return [seats[player.id] for player in by_name(seat.player for seat in seats.values())]


def found(series: StoredSeries | None, wanted: Wanted) -> list[Seat]:
    """The seats of those whom the search finds. Whose whole name was typed comes first."""
    seats = [seat for seat in _seats(series) if wanted.suche and wanted.finds(seat.player.name)]
    typed = wanted.suche.casefold()
    return sorted(seats, key=lambda seat: (seat.player.name.casefold() != typed, seat.player.name))


def next_seat(stored: StoredCompetition, player: Player) -> tuple[StoredSeries, Seat] | None:
    """His seat in the latest series, until the list of his table is finished."""
    series = max(stored.series, key=lambda one: (one.date, one.number), default=None)
    seat = next((one for one in _seats(series) if one.player.id == player.id), None)
    if not (series and seat) or series.table(seat.table).summary.finished:
        return None
    return series, seat


def _seats(series: StoredSeries | None) -> list[Seat]:
    seats = []
    for table in series.tables if series and hall.running(series) else ():
        players = {player.id: player for player in table.players}
        for number, player_id in enumerate(table.summary.seated, 1):
            seats.append(Seat(players[player_id], table.number, None if table.unnamed else number))
    return seats
