"""Who comes to a competition's table and who leaves it, and after which deal.

Players are roster ids here, not column numbers, since a move may add or remove a column. A "chair"
is a position at the table that outlasts its player: a substitute takes over the leaver's chair.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from app.language.phrases import joined, phrase, pphrase
from app.rules.competition import Player
from app.rules.errors import RuleError
from app.rules.lists import MAX_DEALS
from app.rules.result import Result
from app.rules.seating import length_with
from app.rules.table import MOST_SEATS

Seats = tuple[str, ...]
"""Player ids in order: clockwise at the table, or by column."""
Seating = tuple[tuple[str, int], ...]
"""Pairs of a chair and its player's column number. A phone knows players only by that number."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Move:
    """A departure, an arrival, or a substitution if both `leaves` and `joins` are set."""

    after: int
    """How many deals had been played: 0 before the first."""
    leaves: str | None = None
    joins: str | None = None

    def made(self, seats: Seats) -> Seats:
        """The seats after this move. A departure or arrival that they already show is skipped."""
        arrival = (self.joins,) if self.joins and self.joins not in seats else ()
        seat = seats.index(self.leaves) if self.leaves in seats else len(seats)
        return (*seats[:seat], *arrival, *seats[seat + 1 :])


def move_of(after: int, leaves: Player | None, joins: Player | None) -> Move:
    return Move(
        after=after, leaves=leaves.id if leaves else None, joins=joins.id if joins else None
    )


@dataclass(frozen=True)
class LineUp:
    """Who sits at a table, from its first deal to its last."""

    drawn: Seats
    """The players whom the series seated here, clockwise, before any move."""
    moves: tuple[Move, ...] = ()
    """In chronological order."""

    @property
    def players(self) -> Seats:
        """All who sit at the table at some time, in the order in which they come."""
        later = (move.joins for move in self.moves if move.after and move.joins)
        return tuple(dict.fromkeys((*self.seats(0), *later)))

    def chairs(self, played: int) -> dict[str, str]:
        """The player on each occupied chair after `played` deals, clockwise.

        A chair's key is the id of the first player who sat on it.
        """
        chairs: dict[str, str | None] = {player: player for player in self.drawn}
        for move in self.moves:
            if move.after > played:
                break
            chair = next((c for c, on in chairs.items() if on and on == move.leaves), None)
            if chair is None:
                chair = str(move.joins)
                # A returning player needs a new chair if his substitute still has the old one.
                while chairs.get(chair):
                    chair += "'"
            chairs[chair] = move.joins
        return {chair: player for chair, player in chairs.items() if player}

    def seats(self, played: int) -> Seats:
        """The players at the table after `played` deals, clockwise."""
        return tuple(self.chairs(played).values())

    def seatings(self, columns: Seats, until: int = MAX_DEALS) -> list[Seating]:
        """The first seating, and each new one up to deal `until`. `columns` has the list's ids."""
        move_times = sorted({0, *(move.after for move in self.moves if move.after <= until)})
        return [
            tuple((chair, columns.index(player)) for chair, player in self.chairs(after).items())
            for after in move_times
        ]

    def substitute_for(self, player: str, played: int) -> str | None:
        """Who sits, after `played` deals, on the chair that `player` last left."""
        left = [move.after for move in self.moves if move.leaves == player and move.after <= played]
        had = self.chairs(left[-1] - 1) if left else {}
        return next((self.chairs(played).get(c) for c, on in had.items() if on == player), None)

    def following(self, seats: Seats, played: int) -> Seats:
        """The players at the table after `played` deals, in the order of `seats`.

        A substitute who comes just then takes the leaver's position. Anyone else who is not in
        `seats` sits down after his neighbour in the line-up.
        """
        due = self.seats(played)
        replaced_by = {move.leaves: move.joins for move in self.moves if move.after == played}
        order = [player if player in due else replaced_by.get(player) for player in seats]
        kept = [player for player in dict.fromkeys(order) if player and player in due]
        for index, player in enumerate(due):
            if player not in kept:
                kept.insert(kept.index(due[index - 1]) + 1 if index else 0, player)
        return tuple(kept)

    def length(self, rounds: int) -> int:
        """How many deals `rounds` take. A new table size leaves the remaining rounds unchanged."""
        size = len(self.seats(0))
        length = rounds * size
        for after in sorted({move.after for move in self.moves}):
            former, size = size, len(self.seats(after))
            length = length_with(size, former_seats=former, length=length, played=after)
        return min(length, MAX_DEALS)


def line_up_of(result: Result, players: Seats, drawn: Seats, stated: Sequence[Move]) -> LineUp:
    """The line-up from the moves that the rows show, plus the `stated` moves still to come.

    `stated` are the organiser's moves. The rows take precedence, since a table's phone can change
    the seats too. A stated move that has become impossible that way is left out.
    """
    tables, played = {}, 0
    for row in result.rows:
        tables[played] = tuple(players[index] for index in row.table)
        played += row.counts
    seats = tables[played] = tuple(players[index] for index in result.list.seated)
    for move in stated:
        possible = 3 <= len(move.made(seats)) <= MOST_SEATS and move.joins in (None, *players)
        if move.after > played and possible:
            seats = tables[move.after] = move.made(seats)
    return _line_up_through(drawn or _presumably_drawn(result, players, tables[0]), tables, stated)


def _presumably_drawn(result: Result, players: Seats, first: Seats) -> Seats:
    """Guesses the draw for a list that did not store it. `first` are the seats of its first deal.

    In a list without rows, a player who has a column but no seat was drawn and has left.
    """
    if result.rows or len(first) == len(players):
        return tuple(player for player in players if player in first)
    seated = result.list.seated
    # A substitute's column was added later, so it is higher than that of a player after him.
    substitutes = {players[one] for seat, one in enumerate(seated) if one > min(seated[seat:])}
    return tuple(player for player in players if player not in substitutes)[:MOST_SEATS]


def with_moves(
    line_up: LineUp, new: Sequence[Move], instead_of: Move | None, names: Mapping[str, str]
) -> LineUp:
    """The line-up with the `new` moves added and `instead_of` removed.

    Raises RuleError if a move does not fit the seats at its time, or leaves a table of an
    impossible size.
    """
    moves = [move for move in line_up.moves if move != instead_of]
    if instead_of and not new:
        # Removing a departure also removes the return. Removing an arrival removes the departure.
        opposite = (instead_of.joins, instead_of.leaves)
        later = [m for m in moves if m.after > instead_of.after and (m.leaves, m.joins) == opposite]
        moves = [move for move in moves if move not in later[:1]]
    moves = sorted([*moves, *new], key=lambda one: one.after)
    tables, seats = {}, line_up.drawn
    for after, together in groupby(moves, lambda one: one.after):
        for one in together:
            _check(one, seats, names, own=one in new)
            seats = one.made(seats)
        if not 3 <= len(seats) <= MOST_SEATS:
            raise RuleError(
                "joins" if len(seats) > MOST_SEATS else "leaves",
                phrase(
                    "Am Tisch sitzen 3 bis 5 Spieler. So wären es %(when)s aber %(count)s.",
                    when=moment(after),
                    count=len(seats),
                ),
            )
        tables[after] = seats
    return _line_up_through(line_up.drawn, tables, moves)


def moment(after: int) -> str:
    """When a move happens, as part of a sentence."""
    return phrase("nach Spiel %(after)s", after=after) if after else phrase("vor dem ersten Spiel")


def move_words(move: Move, names: Mapping[str, str]) -> str:
    name, when = names[str(move.joins or move.leaves)], moment(move.after)
    if move.leaves and move.joins:
        other = names[move.leaves]
        return phrase("%(name)s ersetzt %(other)s %(when)s", name=name, other=other, when=when)
    if move.joins:
        return phrase("%(name)s kommt %(when)s", name=name, when=when)
    return phrase("%(name)s geht %(when)s", name=name, when=when)


def _check(move: Move, seats: Seats, names: Mapping[str, str], *, own: bool) -> None:
    """Refuses a move that does not fit `seats`. `own` means that the user has just entered it."""
    when = moment(move.after)
    if move.leaves and move.leaves not in seats:
        field, fault = (
            "leaves",
            phrase(
                "%(name)s sitzt %(when)s nicht an diesem Tisch.", name=names[move.leaves], when=when
            ),
        )
    elif move.joins and move.joins in seats:
        field, fault = (
            "joins",
            phrase(
                "%(name)s sitzt %(when)s schon an diesem Tisch.", name=names[move.joins], when=when
            ),
        )
    else:
        return
    if own:
        raise RuleError(field, joined(": ", [pphrase("one", "Spieler"), fault]))
    other = move_words(move, names)
    raise RuleError(
        None,
        phrase("Dann passt „%(other)s“ nicht mehr. Bitte erst diesen Wechsel ändern.", other=other),
    )


def _line_up_through(drawn: Seats, tables: Mapping[int, Seats], stated: Iterable[Move]) -> LineUp:
    """The line-up with the fewest moves that gives `tables`: the seats by number of deals played.

    A player who arrives as another leaves is his substitute. If several do so at once, `stated`
    says who replaces whom.
    """
    pairs = [(move.leaves, move.joins) for move in stated]
    moves, before = [], drawn
    for after, seats in tables.items():
        gone = [player for player in before if player not in seats]
        come = [player for player in seats if player not in before]
        for leaves, joins in pairs:
            if leaves and joins and leaves in gone and joins in come:
                gone.remove(leaves)
                come.remove(joins)
                moves.append(Move(after=after, leaves=leaves, joins=joins))
        moves += [Move(after=after, leaves=a, joins=b) for a, b in zip_longest(gone, come)]
        before = seats
    return LineUp(drawn, tuple(moves))
