"""Reading and writing competitions.

Every write locks the competition by raising its revision and looks for its receipt, and then locks
the lists that it touches, all in one transaction. A table's save locks only its own list. A
change to the roster first locks the group that holds the competition.
"""

import datetime
import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.clock import today
from app.documents.club import Club, Logo
from app.documents.competition import SeriesPlan, terms_of
from app.language import phrase
from app.rules import Deal, RuleError, Totals
from app.rules.competition import MAX_SERIES, Roster, Terms, checked_terms
from app.rules.moves import Move
from app.rules.registration import Details
from app.store import adoptions, changes, logos, news, receipts
from app.store.access import CompetitionStamp, authorize_competition, is_token, new_row, new_token
from app.store.competitions.body import Body, load_body
from app.store.competitions.holder import holder_of
from app.store.competitions.organising import Organising, Winding, with_newcomers
from app.store.competitions.overview import Overview
from app.store.competitions.series_plans import seat, seating_of
from app.store.competitions.stored import (
    NO_SERIES,
    PlayedList,
    Series,
    StoredCompetition,
    StoredSeries,
)
from app.store.competitions.table_lists import TableLists
from app.store.database import Database
from app.store.errors import Conflict, NotInCompetition
from app.store.receipts import Receipt
from app.store.schema import competitions

_SEATED_MEANWHILE = phrase(
    "Nicht gesetzt: Die Tische oder das Datum dieser Serie wurden inzwischen geändert. "
    "Soll trotzdem Ihre Eingabe gelten, senden Sie sie noch einmal."
)


class Written(NamedTuple):
    """The competition that a write went to, and its roster before and after."""

    id: str
    before: Roster
    after: Roster


RosterWrite = Callable[[Connection], Written]


class _Repeated(Exception):
    """Rolls back a write whose receipt is there already."""


class Competitions:
    """`token` is the competition's, `key` an idempotency key, and series and tables are numbers."""

    def __init__(self, database: Database) -> None:
        self.rng: Random = SystemRandom()
        self.through_holder: Callable[[str, RosterWrite], bool] = lambda _token, _write: False
        """Set by `Groups`. If a group holds the competition, it locks that group first, runs the
        write in that transaction, and returns True."""
        self._database = database
        self._overview = Overview(database)

    def stamp(self, token: str, *, write: bool = False) -> CompetitionStamp:
        """One query, for polls. With `write`, a reading link is refused."""
        with self._database.connected() as connection:
            return authorize_competition(connection, token, write=write)

    def open(self, token: str) -> StoredCompetition:
        return self._overview.open(token)

    def lists_of(self, token: str, player_id: str) -> tuple[PlayedList, ...]:
        """Released, and unused here: the lists in which a player has a result, each scored."""
        return self._overview.lists_of(token, player_id)

    def logo(self, token: str) -> Logo | None:
        """Its own, or else its group's."""
        with self._database.reading() as connection:
            return _logo(connection, authorize_competition(connection, token).id)

    def club_of(self, competition_id: str) -> Club:
        """For whoever has a link to the competition or to one of its lists."""
        query = select(competitions.c.body).where(competitions.c.id == competition_id)
        with self._database.reading() as connection:
            body = connection.scalar(query)
            name = body["terms"].get("club", "") if body else ""
            holder = holder_of(connection, competition_id)
            return Club(name or (holder.title if holder else ""), _logo(connection, competition_id))

    def create(
        self,
        terms: Terms,
        names: Sequence[str],
        key: str | None = None,
        *,
        details: Sequence[Details] = (),
    ) -> StoredCompetition:
        """`details` is empty, or has those of each name."""
        receipts.check_creation_key(key)
        terms = checked_terms(terms_of(terms))
        body = Body(terms=terms, roster=with_newcomers((), names, details), series={}).json()
        content = json.dumps([body["terms"], names, *filter(None, details)], default=str)
        receipt = Receipt(f"new competition {content}", key, "create")
        row = new_row()
        try:
            with self._database.writing() as connection:
                receipt.keep(connection, row["id"], row["edit_token"])
                own = {"full_token": new_token(), "body": body}
                connection.execute(insert(competitions), row | own)
        except IntegrityError:
            with self._database.reading() as connection:
                issued = receipt.competition_token(connection)
            if issued is None:
                raise
            return self.open(issued)
        return self.open(row["edit_token"])

    def change(
        self, token: str, action: str, change: Callable[[Organising], None], key: str | None = None
    ) -> None:
        """Runs any operations in one write, such as those of `desk`. `action` names its receipt.

        The group that holds the competition follows what they do to the roster.
        """
        self.stamp(token, write=True)
        with suppress(_Repeated):
            if not self.through_holder(token, lambda at: _write(at, token, key, action, change)):
                self._write(token, key, action, change)

    def change_terms(self, token: str, patch: dict[str, Any], key: str | None = None) -> None:
        self._write(token, key, "terms", lambda it: it.change_terms(patch))

    def change_logo(
        self,
        token: str,
        logo: Logo | None,
        key: str | None = None,
        *,
        terms: dict[str, Any] | None = None,
    ) -> None:
        """Replaces the logo, or with None removes it. A patch of the `terms` is saved with it."""

        def change(it: Organising) -> None:
            it.change_terms(terms or {})
            it.body.logo_name = logo.name if logo else ""

        self._write(token, key, "logo", change, lambda at, its_id: logos.put(at, its_id, logo))

    def add_players(
        self, token: str, names: Sequence[str], *, guest: bool = False, key: str | None = None
    ) -> None:
        self.change(token, "add players", lambda it: it.add_players(names, guest=guest), key)

    def change_player(
        self,
        token: str,
        player_id: str,
        *,
        name: str | None = None,
        guest: bool | None = None,
        left: bool | None = None,
        key: str | None = None,
        details: Details | None = None,
    ) -> None:
        given = {"name": name, "guest": guest, "left": left}
        new = {field: value for field, value in given.items() if value is not None}
        new |= details or {}
        self.change(token, f"change {player_id}", lambda it: it.change_player(player_id, new), key)

    def remove_player(self, token: str, player_id: str, key: str | None = None) -> None:
        self.change(token, f"remove {player_id}", lambda it: it.remove_player(player_id), key)

    def add_series(
        self, token: str, plan: SeriesPlan, key: str | None = None, *, number: int | None = None
    ) -> StoredSeries:
        """Seats a new series. Raises Conflict if the `number` the organiser expects is taken."""
        self.stamp(token, write=True)
        seen = self.open(token)
        # Derived from the key, so that a repeated request finds the series that the first made.
        series_id = hashlib.sha256((key or new_token()).encode()).hexdigest()[:16]
        date = plan.date or today()

        def change(it: Organising) -> None:
            if len(it.body.series) >= MAX_SERIES:
                raise RuleError(
                    None, phrase("Serien: Ein Turnier hat höchstens %(most)s.", most=MAX_SERIES)
                )
            if number in it.body.series:
                raise Conflict(
                    phrase(
                        "Nicht gesetzt: Serie %(number)s gibt es inzwischen schon.", number=number
                    )
                )
            free = max(it.body.series, default=0) + 1
            how, tables = seat(seen, it.body.roster, plan, free, date, self.rng)
            it.add_series(Series(id=series_id, number=free, date=date, seating=how), tables)

        self._write(token, key, "add series", change)
        for series in self.open(token).series:
            if series.id == series_id:
                return series
        raise NotInCompetition(NO_SERIES)

    def reseat_series(
        self,
        token: str,
        series: int,
        plan: SeriesPlan,
        key: str | None = None,
        *,
        replaces: str | None = None,
    ) -> StoredSeries:
        """Seats a series again, if nothing is entered yet. Its tables get new lists and links.

        `replaces` is the result of `seating_of` for the series as the organiser saw it.
        """
        self.stamp(token, write=True)
        seen = self.open(token)

        def change(it: Organising) -> None:
            old = it.body.numbered(series)
            if replaces not in (None, seating_of(seen.series_numbered(series))):
                raise Conflict(_SEATED_MEANWHILE)
            date = plan.date or old.date
            how, tables = seat(seen, it.body.roster, plan, series, date, self.rng)
            it.delete_series(series, force=False)
            it.add_series(replace(old, date=date, seating=how), tables)

        self._write(token, key, f"reseat {series}", change)
        return self.open(token).series_numbered(series)

    def change_series(
        self,
        token: str,
        series: int,
        *,
        closed: bool | None = None,
        date: datetime.date | None = None,
        key: str | None = None,
        clock: Winding | None = None,
    ) -> None:
        """`clock` is called under the competition's lock, and may raise to refuse the change."""
        change = (series, closed, date, clock)
        self._write(token, key, f"series {series}", lambda it: it.change_series(*change))

    def delete_series(
        self, token: str, series: int, *, force: bool = False, key: str | None = None
    ) -> None:
        action = f"delete series {series}"
        self._write(token, key, action, lambda it: it.delete_series(series, force=force))

    def change_seats(
        self,
        token: str,
        series: int,
        table: int,
        *,
        leaves: str | None = None,
        joins: str | None = None,
        played: bool | None = None,
        key: str | None = None,
    ) -> None:
        """Changes the seats from now on, and no row. For a given deal, use `set_moves`."""
        change = (series, table, leaves, joins, played)
        self._write(token, key, f"seats {series} {table}", lambda it: it.change_seats(*change))

    def set_moves(
        self,
        token: str,
        series: int,
        table: int,
        moves: Sequence[Move],
        *,
        instead_of: Move | None = None,
        key: str | None = None,
    ) -> None:
        """Adds moves, in the place of `instead_of` if given. Players are named by name or id."""
        change = (series, table, moves, instead_of)
        self._write(token, key, f"move {series} {table}", lambda it: it.set_moves(*change))

    def set_totals(
        self,
        token: str,
        series: int,
        table: int,
        totals: Sequence[Totals],
        *,
        length: int | None = None,
        revision: int | None = None,
        key: str | None = None,
        from_file: bool = False,
    ) -> None:
        """Stores a paper footer.

        `revision` is that of the list as the organiser saw it. Without it, existing rows are not
        replaced. With `from_file`, `changes.revision_before_file` finds the write in the log.
        """
        paper = (series, table, totals, length, revision, from_file)
        self._write(token, key, f"totals {series} {table}", lambda it: it.set_totals(*paper))

    def set_rows(
        self,
        token: str,
        series: int,
        table: int,
        rows: Sequence[Deal],
        *,
        length: int | None = None,
        revision: int | None = None,
        key: str | None = None,
        from_file: bool = False,
    ) -> None:
        """Replaces all the list's rows, or its totals. The options are as in `set_totals`."""
        paper = (series, table, rows, length, revision, from_file)
        self._write(token, key, f"rows {series} {table}", lambda it: it.set_rows(*paper))

    def replace_link(
        self, token: str, which: Literal["edit", "view"], key: str | None = None
    ) -> str:
        """Returns the writing token. Replacing that also replaces its lists' organiser tokens.

        The full token is replaced with either.
        """
        receipt = Receipt(token, key, f"replace competition {which}")
        with self._database.writing() as connection:
            _lock(connection, token)
            if issued := receipt.competition_token(connection):
                connection.rollback()
                return issued
            stamp, new = authorize_competition(connection, token, write=True), new_token()
            this = update(competitions).where(competitions.c.id == stamp.id)
            connection.execute(this.values({f"{which}_token": new, "full_token": new_token()}))
            if which == "edit":
                token = new
                TableLists(connection, stamp.id).renew_organiser_tokens()
            receipt.keep(connection, stamp.id, token)
        return token

    def delete(self, token: str, key: str | None = None) -> None:
        receipt = Receipt(token, key, "delete competition")
        with self._database.writing() as connection:
            adoptions.cancel_paid(connection, competitions, token)
            _lock(connection, token)
            if receipt.exists(connection):
                return
            stamp = authorize_competition(connection, token, write=True)
            drop_competition(connection, stamp.id)
            receipt.keep(connection, stamp.id)

    def _write(
        self,
        token: str,
        key: str | None,
        action: str,
        change: Callable[[Organising], None],
        beside: Callable[[Connection, str], None] | None = None,
    ) -> None:
        """`beside` writes to another database table, and gets the competition's id."""
        with suppress(_Repeated), self._database.writing() as connection:
            written = _write(connection, token, key, action, change)
            if beside:
                beside(connection, written.id)


def _write(
    connection: Connection,
    token: str,
    key: str | None,
    action: str,
    change: Callable[[Organising], None],
) -> Written:
    _lock(connection, token)
    stamp = authorize_competition(connection, token, write=True)
    receipt = Receipt(f"competition {stamp.id}", key, action)
    if receipt.exists(connection):
        raise _Repeated
    body = load_body(connection, stamp.id)
    before = body.roster
    change(Organising(body, TableLists(connection, stamp.id)))
    this = update(competitions).where(competitions.c.id == stamp.id)
    connection.execute(this.values(body=body.json()))
    receipt.keep(connection, stamp.id)
    return Written(stamp.id, before, body.roster)


def _logo(connection: Connection, competition_id: str) -> Logo | None:
    if own := logos.read(connection, competition_id):
        return own
    query = select(competitions.c.group_id).where(competitions.c.id == competition_id)
    group_id = connection.scalar(query)
    return logos.read(connection, group_id) if group_id else None


def drop_competition(connection: Connection, competition_id: str) -> None:
    """Deletes a locked competition with its lists and its logo."""
    TableLists(connection, competition_id).delete()
    connection.execute(delete(competitions).where(competitions.c.id == competition_id))
    logos.put(connection, competition_id, None)
    receipts.forget(connection, competition_id)


def _lock(connection: Connection, token: str) -> None:
    if is_token(token):
        this = update(competitions).where(competitions.c.edit_token == token)
        raised = {"revision": competitions.c.revision + 1, "changed_at": changes.now()}
        connection.execute(this.values(raised))
        ids = select(competitions.c.id, competitions.c.group_id)
        locked = connection.execute(ids.where(competitions.c.edit_token == token)).first()
        news.announce(connection, locked or ())
