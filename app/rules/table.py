"""Who sits where, who deals, and who sits out."""

from app.language.phrases import phrase
from app.rules.errors import RuleError

Table = tuple[int, ...]

MOST_SEATS = 5
# Seats to the dealer's left of Vorhand, Mittelhand and Hinterhand, by the size of the table.
_PLAYING_SEATS = {3: (1, 2, 3), 4: (1, 2, 3), 5: (1, 2, 4)}


def check_table(table: Table, player_count: int) -> None:
    if not 3 <= len(table) <= MOST_SEATS:
        raise RuleError("table", phrase("Sitzordnung: Am Tisch sitzen 3 bis 5 Spieler."))
    if len(set(table)) < len(table):
        raise RuleError("table", phrase("Sitzordnung: Ein Spieler hat zwei Plätze."))
    if not all(0 <= player < player_count for player in table):
        raise RuleError(
            "table", phrase("Sitzordnung: Einer der Spieler steht nicht auf der Liste.")
        )


def playing(table: Table, dealer: int) -> tuple[int, ...]:
    """Vorhand, Mittelhand and Hinterhand."""
    seat = table.index(dealer)
    return tuple(table[(seat + step) % len(table)] for step in _PLAYING_SEATS[len(table)])


def next_dealer(table: Table, last_table: Table, last_dealer: int, *, again: bool) -> int:
    """Who deals at `table` after `last_dealer`; with `again`, he repeats his deal."""
    if last_dealer in table:
        return last_dealer if again else table[(table.index(last_dealer) + 1) % len(table)]
    seat = last_table.index(last_dealer)
    stayed = (player for player in last_table[seat:] + last_table[:seat] if player in table)
    return next(stayed, table[0])


def dealer_for(table: Table, due: int, scorers: tuple[int, ...]) -> int:
    """The first dealer from `due` on under whom none of `scorers` sits out, or else `due`."""
    seat = table.index(due)
    in_turn = table[seat:] + table[:seat]
    return next((dealer for dealer in in_turn if set(scorers) <= set(playing(table, dealer))), due)
