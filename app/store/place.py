"""Where a list stands in a competition."""

from dataclasses import dataclass
from typing import Any

from app.rules import Result
from app.rules.clock import Clock
from app.rules.moves import LineUp, Move, Seating, line_up_of


@dataclass(frozen=True, kw_only=True, slots=True)
class Place:
    """A list's place. It is stored with the list, so a save need not lock the competition."""

    title: str
    """The competition's title."""
    series: int
    table: int
    closed: bool
    length: int
    """How many deals the table is to play."""
    players: tuple[str, ...]
    """The roster's id for each of the list's players."""
    drawn: tuple[str, ...] = ()
    """Those whom the series seated here, clockwise. Empty if an older release made the list."""
    rounds: int | None = None
    """How many rounds the table is to play. None if an older release made the list."""
    moves: tuple[Move, ...] = ()
    """The moves as the organiser last stated them. `line_up` reconciles them with the rows."""
    struck: tuple[str, ...] = ()
    """Those whom the organiser has struck off as never seated. They may keep an empty column."""
    hidden: tuple[str, ...] = ()
    """Players whose empty columns were cut off the end of the list. If a column is added, theirs
    come back first, so that a newcomer does not get one of their column numbers."""
    outdated: tuple[Seating, ...] = ()
    """Seatings from before the organiser's latest changes, oldest first. A phone that has not
    synced since may still send deals with one of them."""
    clock: Clock | None = None
    """A copy of the series' clock, which so reaches the table's phones with their list."""

    @property
    def taking_part(self) -> tuple[str, ...]:
        """The list's players, without those who were struck off."""
        return tuple(player for player in self.players if player not in self.struck)

    def line_up(self, result: Result) -> LineUp:
        """Who sits at the table when, by the rows and the organiser's moves."""
        return line_up_of(result, self.players, self.drawn, self.moves)

    def overruled(self, result: Result) -> tuple[Move, ...]:
        """The organiser's moves that the list contradicts: a phone has shifted or undone them."""
        if not self.moves:
            return ()
        shown = self.line_up(result)
        stated = LineUp(shown.drawn, self.moves)
        return tuple(
            move
            for move in self.moves
            if any(
                {move.leaves, move.joins} & (set(stated.seats(n)) ^ set(shown.seats(n)))
                for n in (move.after - 1, move.after)
            )
        )

    def seated(self, result: Result) -> tuple[str, ...]:
        """The players at the table after its last move, even if the rows have not reached it.

        At a table that writes on paper, a move happens long before the rows are typed in.
        """
        seats = tuple(self.players[index] for index in result.list.seated)
        if any(move.after > result.played for move in self.moves):
            return self.line_up(result).following(seats, self.moves[-1].after)
        return seats


def takes_footer(result: Result, place: Place) -> bool:
    """Whether the list may be entered as a paper footer, without rows.

    The same players must have sat through every deal, since bonuses and fees depend on who did. A
    change of seats without a deal number rules it out too: it may have come in the middle of the
    list.
    """
    line_up = place.line_up(result)
    stated = LineUp(line_up.drawn, place.moves).seats(0)
    unchanged = not any(move.after for move in line_up.moves)
    return unchanged and set(stated) == set(line_up.seats(0)) == set(place.taking_part)


def read_clock(stored: dict[str, Any]) -> Clock | None:
    """The clock of a stored place or series. An older release wrote no such key."""
    return Clock(**stored["clock"]) if stored.get("clock") else None


def read_place(stored: dict[str, Any]) -> Place:
    parsed: dict[str, Any] = {
        "players": tuple(stored["players"]),
        "drawn": tuple(stored.get("drawn", ())),
        "struck": tuple(stored.get("struck", ())),
        "hidden": tuple(stored.get("hidden", ())),
        "outdated": tuple(tuple(map(tuple, one)) for one in stored.get("outdated", ())),
        "moves": tuple(Move(**move) for move in stored.get("moves", ())),
        "clock": read_clock(stored),
    }
    return Place(**stored | parsed)
