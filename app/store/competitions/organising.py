"""The organiser's changes, each made on a competition that is locked."""

import datetime
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from app.documents.competition import patched_terms
from app.language import phrase
from app.rules import Deal, RuleError, Totals
from app.rules.clock import Clock
from app.rules.competition import Lookup, Player, Roster, Terms, checked_terms, joined, with_player
from app.rules.moves import Move, move_of
from app.rules.registration import DETAILS, Details, with_details
from app.rules.seating import Tables
from app.store.access import group_sets_currency
from app.store.competitions import table_edits, table_moves
from app.store.competitions.body import Body
from app.store.competitions.stored import Series, find_player
from app.store.competitions.table_lists import LockedList, TableLists
from app.store.errors import Conflict
from app.store.place import takes_footer

_FOR_THE_LISTS = ("title", "scoring", "rules", "rounds")

Winding = Callable[[Clock | None], Clock | None]
"""Gives a series' new clock for its present one. None stands for no clock."""


def new_players(names: Sequence[str], *, guest: bool = False) -> list[Player]:
    return [Player(id=secrets.token_hex(8), name=name, guest=guest) for name in names]


def with_newcomers(
    roster: Roster, names: Sequence[str], details: Sequence[Details], *, guest: bool = False
) -> Roster:
    """`details` is empty, or has those of each name."""
    newcomers = new_players(names, guest=guest)
    noted = {player.id: own for player, own in zip(newcomers, details, strict=False)}
    return with_details(joined(roster, newcomers), noted)


class Organising:
    """The organiser's operations within one transaction, on the `body` and on its lists."""

    def __init__(self, body: Body, lists: TableLists) -> None:
        self.body = body
        self._lists = lists

    def change_terms(self, patch: dict[str, Any]) -> None:
        old = self.body.terms
        new = checked_terms(patched_terms(old, patch))
        if new.rules.currency != old.rules.currency and self._lists.are_in_a_group():
            raise group_sets_currency()
        self._set_terms(new)

    def follow_group(self, currency: str) -> None:
        terms = self.body.terms
        self._set_terms(replace(terms, rules=replace(terms.rules, currency=currency)))

    def _set_terms(self, new: Terms) -> None:
        old, self.body.terms = self.body.terms, new
        if any(getattr(old, name) != getattr(new, name) for name in _FOR_THE_LISTS):
            self._lists.save_heads(
                (locked, *table_edits.under_terms(locked, old, new))
                for locked in self._lists.lock()
            )

    def add_players(
        self, names: Sequence[str], *, guest: bool, details: Sequence[Details] = ()
    ) -> None:
        self.body.roster = with_newcomers(self.body.roster, names, details, guest=guest)

    def change_player(self, player_id: str, changes: dict[str, Any]) -> None:
        old = find_player(self.body.roster, player_id)
        self.body.roster = with_player(self.body.roster, replace(old, **changes))
        if any(name in changes for name in DETAILS):
            self.body.roster = with_details(self.body.roster, {player_id: {}})
        names = self.body.names()
        if names[player_id] != old.name:
            renamed = []
            for locked in self._lists.lock(only=self._lists_of(player_id)):
                players = tuple(names[player] for player in locked.place.players)
                renamed.append((locked, replace(locked.head, players=players), locked.place))
            self._lists.save_heads(renamed)

    def remove_player(self, player_id: str) -> None:
        player = find_player(self.body.roster, player_id)
        if self._lists_of(player_id):
            raise Conflict(
                phrase(
                    "%(name)s steht schon auf einer Liste und lässt sich nur noch abmelden.",
                    name=player.name,
                )
            )
        struck_off = [
            id_
            for id_, place in self._lists.places().items()
            if player_id in (*place.drawn, *place.hidden)
        ]
        for locked in self._lists.lock(only=struck_off):
            place = table_moves.forgetting(self._lists.result(locked), locked.place)
            self._lists.save(locked, locked.head, place)
        self.body.roster = tuple(other for other in self.body.roster if other is not player)

    def add_series(self, series: Series, tables: Tables) -> None:
        self.body.series[series.number] = series
        self._lists.create(self.body, series, tables)

    def change_series(
        self,
        number: int,
        closed: bool | None,
        date: datetime.date | None,
        clock: Winding | None = None,
    ) -> None:
        old = self.body.numbered(number)
        new = self.body.series[number] = replace(
            old,
            closed=old.closed if closed is None else closed,
            date=date or old.date,
            clock=clock(old.clock) if clock else old.clock,
        )
        self._lists.save_heads(
            (
                locked,
                replace(locked.head, date=new.date),
                replace(locked.place, closed=new.closed, clock=new.clock),
            )
            for locked in self._lists.lock(number)
        )

    def delete_series(self, number: int, *, force: bool) -> None:
        self.body.numbered(number)
        started = [locked.place.table for locked in self._lists.lock(number) if locked.started]
        if started and not force:
            raise Conflict(
                phrase(
                    "In dieser Serie ist an Tisch %(table)s schon etwas eingetragen.",
                    table=min(started),
                )
            )
        self._lists.delete(number)
        self.body.lots = tuple(lot for lot in self.body.lots if lot.series != number)
        del self.body.series[number]

    def change_seats(
        self, series: int, table: int, leaves: str | None, joins: str | None, played: bool | None
    ) -> None:
        if self.body.numbered(series).closed:
            raise Conflict(phrase("Diese Serie ist abgeschlossen. Bitte zuerst wieder öffnen."))
        leaving, joining = self._named(leaves, joins)
        self._check_free(joining, series, table)
        locked = self._lists.lock_table(series, table)
        result = self._lists.result(locked)
        self._lists.save(locked, *table_edits.reseated(locked, result, leaving, joining, played))

    def set_moves(
        self, series: int, table: int, moves: Sequence[Move], instead_of: Move | None
    ) -> None:
        self.body.numbered(series)
        new, old = [self._by_ids(move) for move in moves], instead_of and self._by_ids(instead_of)
        locked = self._lists.lock_table(series, table)
        result = self._lists.result(locked)
        place = replace(locked.place, rounds=locked.place.rounds or self.body.terms.rounds)
        moved, place = table_moves.moved(result, place, new, old, self.body.names())
        for player_id in set(place.taking_part) - set(locked.place.taking_part):
            self._check_free(find_player(self.body.roster, player_id), series, table)
        self._lists.save(
            locked, moved, place, table_edits.row_steps(result.list.deals, moved.deals)
        )

    def set_totals(
        self,
        series: int,
        table: int,
        totals: Sequence[Totals],
        length: int | None,
        revision: int | None,
        from_file: bool = False,
    ) -> None:
        locked = self._as_seen(series, table, revision)
        old = self._lists.result(locked)
        if not takes_footer(old, locked.place):
            raise RuleError("totals", table_moves.NO_FOOTER)
        head = table_edits.with_totals(locked.head, totals, length)
        steps = table_edits.row_steps(old.list.deals, ())
        self._lists.save(locked, head, locked.place, steps, from_file=from_file)

    def set_rows(
        self,
        series: int,
        table: int,
        rows: Sequence[Deal],
        length: int | None,
        revision: int | None,
        from_file: bool = False,
    ) -> None:
        locked = self._as_seen(series, table, revision)
        old = self._lists.result(locked)
        new = table_edits.with_rows(old.list, rows, length, locked.place)
        place = table_moves.remembering(old, locked.place)
        steps = table_edits.row_steps(old.list.deals, new.deals)
        self._lists.save(locked, new, place, steps, from_file=from_file)

    def _named(self, leaves: str | None, joins: str | None) -> tuple[Player | None, Player | None]:
        if not (leaves or joins):
            raise RuleError(None, phrase("Spieler: Bitte angeben, wer geht oder wer dazukommt."))
        lookup = Lookup(self.body.roster)
        leaving = lookup.one("leaves", leaves) if leaves else None
        return leaving, lookup.one("joins", joins) if joins else None

    def _by_ids(self, move: Move) -> Move:
        return move_of(move.after, *self._named(move.leaves, move.joins))

    def _check_free(self, joining: Player | None, series: int, table: int) -> None:
        """Refuses a player who is at another table of this series, where he would count twice."""
        for place in self._lists.places(series).values():
            if joining and joining.id in place.taking_part and place.table != table:
                raise RuleError(
                    "joins",
                    phrase(
                        "Spieler: %(name)s steht schon an Tisch %(table)s. War das ein Versehen, "
                        "bitte erst dort unter „Jemand kommt oder geht“ berichtigen.",
                        name=joining.name,
                        table=place.table,
                    ),
                )

    def _as_seen(self, series: int, table: int, revision: int | None) -> LockedList:
        """Locks the table's list. Its rows may be overwritten only with its current `revision`."""
        self.body.numbered(series)
        locked = self._lists.lock_table(series, table)
        if revision is None and locked.started and locked.head.totals is None:
            raise Conflict(
                phrase("An diesem Tisch sind schon Spiele eingetragen. Bitte erst ansehen.")
            )
        if revision not in (None, locked.revision):
            raise Conflict(
                phrase("Die Liste dieses Tisches wurde inzwischen geändert. Bitte prüfen.")
            )
        return locked

    def _lists_of(self, player_id: str) -> list[str]:
        places = self._lists.places().items()
        return [list_id for list_id, place in places if player_id in place.players]
