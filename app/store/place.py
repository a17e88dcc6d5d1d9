"""Where a list stands in a competition."""

from dataclasses import dataclass
from typing import Any

from app.rules import Result
from app.rules.moves import LineUp, Move, Seating, line_up_of


@dataclass(frozen=True, kw_only=True, slots=True)
class Place:
    """Kept in the list's own row, so that a table's save need not lock the competition."""

    title: str
    """The competition's."""
    series: int
    table: int
    closed: bool
    length: int
    """How many deals the table is to play."""
    players: tuple[str, ...]
    """The roster's id for each of the list's players."""
    drawn: tuple[str, ...] = ()
    """Who was seated here, clockwise. Empty for a list of a release that did not keep it."""
    rounds: int | None = None
    """How many the table is to play. None for such a list too."""
    moves: tuple[Move, ...] = ()
    """As the organiser last stated them. Use `line_up`, which also asks the rows."""
    struck: tuple[str, ...] = ()
    """Who never sat here after all, by the organiser's word. He may still have an empty column."""
    hidden: tuple[str, ...] = ()
    """The empty columns after the list's last. They show again before their numbers are reused."""
    outdated: tuple[Seating, ...] = ()
    """From before the organiser's latest changes, oldest first. A phone may still go by one."""

    @property
    def taking_part(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.struck)

    def line_up(self, result: Result) -> LineUp:
        return line_up_of(result, self.players, self.drawn, self.moves)

    def overruled(self, result: Result) -> tuple[Move, ...]:
        """The organiser's moves that the table's phone has shifted or undone."""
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
        """After the last move: on paper, it has happened long before its rows are typed."""
        seats = tuple(self.players[index] for index in result.list.seated)
        if any(move.after > result.played for move in self.moves):
            return self.line_up(result).following(seats, self.moves[-1].after)
        return seats


def takes_footer(result: Result, place: Place) -> bool:
    """Whether the same players sat through every deal: bonuses and fees depend on who did.

    A change of seats without a number may have come in the middle of a paper list.
    """
    line_up = place.line_up(result)
    stated = LineUp(line_up.drawn, place.moves).seats(0)
    unchanged = not any(move.after for move in line_up.moves)
    return unchanged and set(stated) == set(line_up.seats(0)) == set(place.taking_part)


def read_place(stored: dict[str, Any]) -> Place:
    sequences: dict[str, Any] = {
        "players": tuple(stored["players"]),
        "drawn": tuple(stored.get("drawn", ())),
        "struck": tuple(stored.get("struck", ())),
        "hidden": tuple(stored.get("hidden", ())),
        "outdated": tuple(tuple(map(tuple, one)) for one in stored.get("outdated", ())),
        "moves": tuple(Move(**move) for move in stored.get("moves", ())),
    }
    return Place(**stored | sequences)
