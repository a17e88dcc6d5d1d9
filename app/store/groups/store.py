"""Reading and writing groups.

Every write locks the group by raising its revision and looks for its receipt. It then locks the
competitions and the lists that it touches, in that order. A save on a list locks only that list.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Concatenate, Literal, ParamSpec

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.documents.club import Logo
from app.documents.group import group_terms_of
from app.language import phrase
from app.rules import RuleError
from app.rules.groups.terms import GroupTerms, checked_group_terms
from app.store import logos, news, receipts, summary_cache
from app.store.access import new_row, new_token
from app.store.competitions import Competitions
from app.store.competitions.store import RosterWrite
from app.store.competitions.stored import StoredCompetition
from app.store.database import Database
from app.store.errors import NoCompetition, NoGroup, NoList, NotInGroup, ReadOnly
from app.store.groups import adopting, one_roster, seasons
from app.store.groups.access import GroupStamp, authorize_group
from app.store.groups.body import GroupBody, load_body
from app.store.groups.competitions import pass_on_to_the_season, refresh_competitions
from app.store.groups.deleting import drop_group
from app.store.groups.locked import LockedGroup, lock_by_link
from app.store.groups.members import with_members
from app.store.groups.overview import Overview
from app.store.groups.stored import StoredGroup
from app.store.receipts import Receipt
from app.store.schema import groups, lists

P = ParamSpec("P")

_NOTHING_THERE = phrase("Link: Dazu gibt es weder eine Liste noch ein Turnier. Ist er vollständig?")
_ONLY_READS = phrase(
    "Link: Das ist ein Link zum Ansehen. Übernehmen geht nur mit dem zum Schreiben."
)


class Groups:
    """`token` is the group's, and `key` an idempotency key. `Store.create` adds a new list."""

    def __init__(self, database: Database, competitions: Competitions) -> None:
        self._database = database
        self._competitions = competitions
        self._overview = Overview(database, competitions)
        competitions.through_holder = self._through_holder

    def stamp(self, token: str, *, write: bool = False) -> GroupStamp:
        """One query, for polls. With `write`, the reading link is refused."""
        with self._database.connected() as connection:
            return authorize_group(connection, token, write=write)

    def open(self, token: str) -> StoredGroup:
        return self._overview.open(token)

    def logo(self, token: str) -> Logo | None:
        with self._database.reading() as connection:
            return logos.read(connection, authorize_group(connection, token).id)

    def logo_of(self, group_id: str) -> Logo | None:
        """For whoever has a link to one of its lists."""
        with self._database.reading() as connection:
            return logos.read(connection, group_id)

    def create(self, terms: GroupTerms, names: Sequence[str], key: str | None = None) -> str:
        """Returns the writing token."""
        receipts.check_creation_key(key)
        terms = checked_group_terms(group_terms_of(terms))
        body = GroupBody(terms=terms, roster=with_members((), names)).json()
        receipt = _creation_receipt(terms, names, key)
        row = new_row()
        try:
            with self._database.writing() as connection:
                receipt.keep(connection, row["id"], row["edit_token"])
                connection.execute(insert(groups), row | {"body": body})
        except IntegrityError:
            issued = self.created(terms, names, key)
            if issued is None:
                raise
            return issued
        return str(row["edit_token"])

    def created(self, terms: GroupTerms, names: Sequence[str], key: str | None) -> str | None:
        """The writing token that `create` has returned for these arguments, if it has."""
        receipt = _creation_receipt(checked_group_terms(group_terms_of(terms)), names, key)
        with self._database.reading() as connection:
            return receipt.token_in(connection, groups, NoGroup)

    def change(
        self,
        token: str,
        key: str | None,
        operation: Callable[Concatenate[LockedGroup, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Runs an operation of this package, such as `cash.book`, in one transaction.

        The group is read before it is locked, since reading may have to score lists. If another
        write comes in between, it is read again.
        """
        self.stamp(token, write=True)
        while True:
            seen = self.open(token)
            with self._database.writing() as connection:
                lock_by_link(connection, token)
                stamp = authorize_group(connection, token, write=True)
                receipt = Receipt(f"group {stamp.id}", key, operation.__name__)
                if receipt.exists(connection):
                    connection.rollback()
                    return
                if stamp.revision != seen.stamp.revision + 1:
                    connection.rollback()
                    continue
                body = load_body(connection, stamp.id)
                before = replace(body, merges=dict(body.merges))
                it = LockedGroup(connection, seen, body)
                operation(it, *args, **kwargs)
                pass_on_to_the_season(it, before)
                this = update(groups).where(groups.c.id == stamp.id)
                connection.execute(this.values(body=body.json()))
                receipt.keep(connection, stamp.id)
                return

    def adopt(self, token: str, other: str, key: str | None = None, *, paid: bool = False) -> None:
        """`other` is the writing token of a list or a competition. `paid` books it as settled."""
        self.stamp(token, write=True)
        try:
            try:
                self._competitions.stamp(other, write=True)
            except NoCompetition:
                self.change(token, key, adopting.adopt_list, other, paid=paid)
            else:
                stored = self._competitions.open(other)
                self.change(token, key, adopting.adopt_competition, stored, paid=paid)
        except (NoList, NoCompetition):
            raise RuleError("link", _NOTHING_THERE) from None
        except ReadOnly:
            raise RuleError("link", _ONLY_READS) from None

    def holder_id(self, competition_id: str) -> str | None:
        with self._database.connected() as connection:
            return adopting.holder_id(connection, competition_id)

    def booked_as_paid(self, token: str) -> dict[str, list[int]]:
        with self._database.reading() as connection:
            group_id = authorize_group(connection, token, write=True).id
            return adopting.booked_as_paid(connection, group_id)

    def add_competition(
        self, token: str, patch: dict[str, Any], key: str | None = None, *, current: bool = True
    ) -> StoredCompetition:
        """See `seasons.add_competition`. Returns it as its writing link sees it."""
        # Derived from the key, so that a repeated request finds what the first one made.
        seed = f"{self.stamp(token, write=True).id} {key or new_token()}"
        new = hashlib.sha256(seed.encode()).hexdigest()[:32]
        self.change(token, key, seasons.add_competition, new, patch, current=current)
        for one in self.open(token).competitions:
            if one.stored.stamp.id == new:
                return one.stored
        raise NotInGroup(seasons.NOT_HELD)

    def season_token(self, group_id: str) -> str | None:
        """The reading token of the current season. It is quick enough for polls."""
        with self._database.reading() as connection:
            return seasons.current_season(connection, group_id)

    def is_season(self, stored: StoredCompetition) -> bool:
        """Whether a competition, opened by its writing link, is its group's current season."""
        holder = stored.holder
        return bool(
            holder and self.season_token(self.stamp(holder.view_token).id) == stored.view_token
        )

    def _through_holder(self, token: str, write: RosterWrite) -> bool:
        """See `Competitions.through_holder`."""
        while True:
            with self._database.connected() as connection:
                own = one_roster.holder_token(connection, token)
            if own is None:
                return False
            try:
                self.change(own, None, one_roster.follow_organiser, write)
            except NoGroup:
                # It was deleted, or got a new link, a moment ago.
                continue
            return True

    def replace_link(
        self,
        token: str,
        which: Literal["edit", "view"],
        key: str | None = None,
        *,
        of_lists_too: bool = False,
    ) -> str:
        """Returns the writing token. `of_lists_too` replaces the same link of each of its lists."""
        receipt = Receipt(token, key, f"replace group {which}")
        with self._database.writing() as connection:
            lock_by_link(connection, token)
            if issued := receipt.token_in(connection, groups, NoGroup):
                connection.rollback()
                return issued
            stamp, new = authorize_group(connection, token, write=True), new_token()
            this = update(groups).where(groups.c.id == stamp.id)
            connection.execute(this.values({f"{which}_token": new}))
            refresh_competitions(connection, stamp.id)
            if of_lists_too:
                _replace_links_of_lists(connection, stamp.id, which)
            token = new if which == "edit" else token
            receipt.keep(connection, stamp.id, token)
        return token

    def delete(self, token: str, key: str | None = None) -> None:
        """Deletes it with the lists and competitions that it began. It releases the adopted."""
        receipt = Receipt(token, key, "delete group")
        with self._database.writing() as connection:
            lock_by_link(connection, token)
            if receipt.exists(connection):
                return
            stamp = authorize_group(connection, token, write=True)
            adopting.release_adopted(connection, stamp.id)
            drop_group(connection, stamp.id)
            receipt.keep(connection, stamp.id)


def _creation_receipt(terms: GroupTerms, names: Sequence[str], key: str | None) -> Receipt:
    agreed = GroupBody(terms=terms, roster=()).json()["terms"]
    return Receipt(f"new group {json.dumps([agreed, names])}", key, "create")


def _replace_links_of_lists(connection: Connection, group_id: str, which: str) -> None:
    query = select(lists.c.id, lists.c.revision).where(lists.c.group_id == group_id)
    revisions = {row.id: row.revision for row in connection.execute(query.with_for_update())}
    renewed = [
        {"list": list_id, f"{which}_token": new_token(), "revision": revision + 1}
        for list_id, revision in revisions.items()
    ]
    if renewed:
        connection.execute(update(lists).where(lists.c.id == bindparam("list")), renewed)
    summary_cache.carry_over(connection, revisions)
    news.announce(connection, revisions)
