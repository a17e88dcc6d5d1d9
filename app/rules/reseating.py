"""Rewriting a list's columns, seats and dealers to match a table and the organiser's moves."""

from collections.abc import Mapping
from dataclasses import replace

from app.language.phrases import phrase
from app.rules.deals import (
    Deal,
    GameDeal,
    PassedDeal,
    PointsDeal,
    RamschDeal,
    free_points,
    is_extra,
)
from app.rules.errors import RuleError, inside
from app.rules.lists import NO_GAMES, SkatList
from app.rules.moves import LineUp, Seating, Seats
from app.rules.result import Result
from app.rules.rows import Evening, numbered
from app.rules.table import Table, dealer_for

Heirs = Mapping[str | None, str | None]
"""Maps a player who was named by mistake to the one who really played instead."""


def columns_for(former: Seats, old: LineUp, new: LineUp, heirs: Heirs) -> Seats:
    """The player of each column under the `new` line-up, given the `former` columns.

    Columns keep their numbers, because deals in an outbox and half-typed paper lists name players
    by number. So a column that is no longer needed stays, empty.
    """
    columns, needed, first = list(former), new.players, new.chairs(0)
    renamed = {player: first.get(chair) for chair, player in old.chairs(0).items()}
    for index, player in enumerate(former):
        heir = renamed.get(player) or (None if player in needed else heirs.get(player))
        if heir and heir not in columns:
            columns[index] = heir
    return tuple(dict.fromkeys((*columns, *needed)))


def relaid(
    result: Result,
    players: Seats,
    old: LineUp,
    new: LineUp,
    *,
    columns: Seats,
    names: Mapping[str, str],
    heirs: Heirs,
) -> SkatList:
    """The list with its rows rewritten from the `old` line-up to the `new` one.

    `players` are its columns so far, and `columns` the new ones. A game whose player was not at the
    table after all goes to whoever had his chair. If nobody had it, RuleError is raised.
    """
    head = replace(result.list, players=tuple(names[p] for p in columns), deals=())

    def seats_for(table: Table, played: int) -> tuple[Seats, dict[str, str]]:
        seats, due = tuple(players[index] for index in table), new.chairs(played)
        replacements = {
            p: due.get(chair) or heirs.get(p) for chair, p in old.chairs(played).items()
        }
        taking_over = {
            player: heir
            for player, heir in replacements.items()
            if player not in due.values() and heir in due.values() and heir and heir not in seats
        }
        return new.following(tuple(taking_over.get(p, p) for p in seats), played), taking_over

    evening, played, resized = Evening(head), 0, False
    deals: list[Deal] = []
    last_table: Table = ()
    for number, row in zip(numbered(result.rows), result.rows, strict=True):
        # An extra row stays with the deal before it: who leaves after that takes his penalty along.
        belated = is_extra(row.deal) and row.table == last_table
        seats, taking_over = seats_for(row.table, played - belated)
        last_table = row.table if row.counts else last_table
        now = {index: taking_over.get(player, player) for index, player in enumerate(players)}
        for absent in (now[index] for index in _named(row.deal) if now[index] not in seats):
            raise RuleError(
                "after",
                phrase(
                    "Spiel %(number)s ist für %(name)s eingetragen. %(name)s säße da aber nicht am "
                    "Tisch. Bitte den Wechsel prüfen, oder erst dieses Spiel berichtigen.",
                    number=number,
                    name=names[absent],
                ),
            )
        column = {index: columns.index(player) for index, player in now.items() if player in seats}
        table = tuple(map(columns.index, seats))
        same = len(table) == len(row.table) and all(index in column for index in row.table)
        resized = resized or not same
        # After a row whose table has grown or shrunk, only games entered on a phone keep their
        # dealers. In a row typed from paper, the dealer was merely inferred from the rotation.
        known = same and (not resized or isinstance(row.deal, GameDeal))
        # Row 1 keeps its dealer too, so that removing a move restores the former dealers.
        known = known or (not evening.begun and row.dealer in column)
        dealer = column[row.dealer] if known else evening.upcoming(table).dealer
        deals.append(evening.play(_at(row.deal, table, dealer, column)).deal)
        played += row.counts
    seats, _ = seats_for(result.list.seated, played)
    return _seated(replace(head, deals=tuple(deals)), columns, seats)


def seated_after(skat_list: SkatList, players: Seats, line_up: LineUp, played: int) -> SkatList:
    """The list with its current table set to the line-up's players after `played` deals."""
    seats = tuple(players[index] for index in skat_list.seated)
    due = line_up.following(seats, played)
    return skat_list if due == seats else _seated(skat_list, players, due)


def laid_out(skat_list: SkatList, players: Seats, line_up: LineUp) -> SkatList:
    """The list with the line-up's seats filled in for each deal that names no table."""
    evening, deals, played = Evening(skat_list), [], 0
    for index, deal in enumerate(skat_list.deals):
        table = deal.table or seated_after(skat_list, players, line_up, played).seated
        with inside(f"deals.{index}"):
            row = evening.play(replace(deal, table=table))
        deals.append(row.deal)
        played += row.counts
    return seated_after(replace(skat_list, deals=tuple(deals)), players, line_up, played)


def brought_over(
    source: Result, column: Mapping[int, int], head: SkatList, players: Seats, line_up: LineUp
) -> tuple[Deal, ...]:
    """The rows of another list, in the columns and seats of a table whose list is `head`.

    `column` maps the source's players to the table's, at least those in `scoring_players`. Raises
    RuleError if a row names someone who is not at the table for it.
    """
    tables, played = [], 0
    for number, row in zip(numbered(source.rows), source.rows, strict=True):
        table = seated_after(head, players, line_up, played).seated
        if absent := [column[one] for one in _named(row.deal) if column[one] not in table]:
            raise RuleError(
                "deals",
                phrase(
                    "Spiel %(number)s: %(name)s sitzt da nicht am Tisch. Bitte die Namen prüfen, "
                    "oder erst unter „Jemand kommt oder geht“ den Wechsel eintragen.",
                    number=number,
                    name=head.players[absent[0]],
                ),
            )
        tables.append(table)
        played += row.counts

    def dealt(first: int | None) -> tuple[int, tuple[Deal, ...]]:
        """How many deal out of turn, and the rows. Without `first`, the source's dealers deal."""
        evening, skips = Evening(head), 0
        deals: list[Deal] = []
        for row, table in zip(source.rows, tables, strict=True):
            due = evening.upcoming(table).dealer
            if first is None and column.get(row.dealer) in table:
                due = column[row.dealer]
            elif first is not None and not evening.begun:
                due = table[first % len(table)]
            turn = evening.upcoming(table).dealer if evening.begun else due
            with inside(f"deals.{len(deals)}"):
                deals.append(evening.play(_at(replace(row.deal, id=None), table, due, column)).deal)
            skips += deals[-1].dealer != turn
        return skips, tuple(deals)

    # In a Bierlachs the dealer decides who pays. Elsewhere the file's dealers are often only
    # guessed, and from other seats, so a rotation at this table that fits better replaces them.
    firsts = () if head.scoring == "bierlachs" else range(len(head.seated))
    return min(map(dealt, (None, *firsts)), key=lambda tried: tried[0])[1]


def scoring_players(result: Result) -> list[int]:
    """The players whom a row names, or who have a game in the footer."""
    footer = enumerate(result.list.totals or ())
    named = {player for row in result.rows for player in _named(row.deal)}
    return sorted(named | {player for player, line in footer if line != NO_GAMES})


def caught_up(deal: Deal, result: Result, heard: Seating, due: Seating) -> Deal:
    """Converts a new last deal from the seating that its phone has `heard` of to the `due` one.

    The game goes to the same player as in `relaid`. If its player has no counterpart in the due
    seating, the deal is returned unchanged.
    """
    then, now, column = dict(heard), dict(due), {}
    for chair, player in heard:
        replaced = player not in now.values() and chair in now and now[chair] not in then.values()
        if replaced or then.keys() == now.keys():
            column[player] = now[chair]
        elif player in now.values():
            column[player] = player
    if not column.keys() >= set(_named(deal)):
        return deal
    return _at(deal, result.list.seated, result.next.dealer, column)


def _seated(skat_list: SkatList, players: Seats, seats: Seats) -> SkatList:
    return replace(skat_list, table=None if seats == players else tuple(map(players.index, seats)))


def _named(deal: Deal) -> tuple[int, ...]:
    """The players whom the row names, and who must therefore be at its table."""
    if isinstance(deal, PassedDeal | PointsDeal):
        return tuple(free_points(deal))
    return deal.players if isinstance(deal, RamschDeal) else (deal.declarer,)


def _at(deal: Deal, table: Table, dealer: int, column: Mapping[int, int]) -> Deal:
    """The deal with another table and dealer. `column` maps old column numbers to new ones."""
    if isinstance(deal, PointsDeal):
        moved = {column[index]: number for index, number in free_points(deal).items()}
        count = max(min(len(deal.points), max(table) + 1), max(moved, default=-1) + 1)
        points = tuple(moved.get(index, 0) for index in range(count))
        return replace(deal, points=points, table=table, dealer=dealer)
    scorers = tuple(column[index] for index in _named(deal))
    if isinstance(deal, RamschDeal):
        deal = replace(deal, players=scorers)
    elif not isinstance(deal, PassedDeal):
        deal = replace(deal, declarer=scorers[0])
    return replace(deal, table=table, dealer=dealer_for(table, dealer, scorers))
