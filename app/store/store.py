"""Reading and writing lists.

Every write locks its list by raising the revision, looks for its receipt, checks its conditions
and adds to the log, all in one transaction.
"""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Literal

from sqlalchemy import URL, Connection, bindparam, delete, or_, select, update
from sqlalchemy.exc import IntegrityError

from app.documents import list_json
from app.language import phrase
from app.rules import Deal, RuleError, SkatList, score
from app.rules.recount import COUNTED, Counted
from app.rules.words import check_new_names
from app.store import access, adoptions, backups, changes, news, receipts, successors, summary_cache
from app.store.access import Stamp, authorize, is_token, new_token
from app.store.changes import Change, Edit
from app.store.competitions import Competitions, footers, summaries, table_moves
from app.store.database import Database
from app.store.errors import Conflict, StoreError
from app.store.groups import Groups, joining
from app.store.groups import summaries as group_summaries
from app.store.groups.imports import Imports
from app.store.lists import contents, edits
from app.store.lists.cache import StampCache
from app.store.lists.contents import Contents
from app.store.lists.heads import Patch
from app.store.lists.stored import StoredList
from app.store.receipts import Receipt
from app.store.schema import lists, meta
from app.store.successors import Successor

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# Deals and changes: enough for 500 lists of 48 deals, each with its log.
_CACHED_ROWS = 60_000
_WRITTEN = or_(*(c == bindparam("token") for c in (lists.c.edit_token, lists.c.organiser_token)))
_LOCK = update(lists).where(_WRITTEN).values(revision=lists.c.revision + 1)

# Works out a write from the locked list; None if there is nothing to do.
Plan = Callable[[Connection, str, Contents], Edit | None]


class _HasSuccessor(Exception):
    """Rolls back when the list has a successor already. Carries the successor's writing token."""


class Store:
    """Reads and writes lists. `token` is a link's token, and `key` an idempotency key."""

    def __init__(self, url: str | URL) -> None:
        self.database = Database(url)
        self.competitions = Competitions(self.database)
        self.groups = Groups(self.database, self.competitions)
        self.imports = Imports(self.database, self.groups)
        self._cache: StampCache[Contents] = StampCache(
            _CACHED_ROWS, lambda state: 10 + len(state.versions) + len(state.recent)
        )

    def migrate(self, backup_folder: Path) -> None:
        backups.migrate(self.database, backup_folder)

    def ping(self) -> None:
        with self.database.connected() as connection:
            connection.execute(select(meta)).all()

    def close(self) -> None:
        self.database.close()

    def stamp(self, token: str, *, write: bool = False) -> Stamp:
        """One indexed query, for polls. With `write`, a reading link is refused."""
        with self.database.connected() as connection:
            return authorize(connection, token, write=write)

    def stamp_at_once(self, token: str) -> Stamp | None:
        """`stamp` without blocking, or None: see `Database.row_at_once`."""
        return access.stamp_at_once(self.database, token)

    def open(self, token: str, stamp: Stamp | None = None) -> StoredList:
        """The token's list. Given the token's current `stamp`, a cached list needs no query."""
        if stamp and (cached := self._cache.get(stamp)):
            return _stored(token, stamp, cached)
        with self.database.reading() as connection:
            stamp = authorize(connection, token)
            return _stored(token, stamp, self._contents(connection, stamp))

    def open_once(self, token: str) -> StoredList:
        """For reading many lists in a row, which must not push the live ones out of the cache."""
        with self.database.reading() as connection:
            stamp = authorize(connection, token)
            state = self._cache.get(stamp) or contents.load(connection, stamp.list_id)
            return _stored(token, stamp, state)

    def log(self, token: str) -> tuple[Change, ...]:
        with self.database.reading() as connection:
            return changes.read_log(connection, authorize(connection, token, write=True).list_id)

    def create(
        self,
        skat_list: SkatList,
        key: str | None = None,
        list_id: str | None = None,
        follows: str | None = None,
        *,
        group: str | None = None,
    ) -> StoredList:
        """Stores a new list.

        `follows` is the writing token of the list that it succeeds. If that list has a successor
        already, nothing is stored and that successor is returned. A successor joins the group of
        the list before it, and any other list the one whose writing token is `group`.
        """
        receipt = self._creation_receipt(skat_list, key, list_id, group)
        result = score(replace(skat_list, deals=tuple(map(edits.with_id, skat_list.deals))))
        # A list with an id already exists on a device, maybe with names an older release allowed.
        if not list_id:
            known = self.open(follows).result.list.players if follows else ()
            check_new_names(result.list.players, known)
        from_device = list_id is not None
        list_id, token = list_id or new_token(), new_token()
        try:
            with self.database.writing() as connection:
                group_id = joining.lock_group(connection, group) if group else None
                before = _lock_for_succession(connection, follows) if follows else None
                if before and before.successor:
                    raise _HasSuccessor(before.successor.edit_token)
                receipt.keep(connection, list_id, token)
                if group_id := before.group_id if before else group_id:
                    result = joining.in_its_currency(
                        connection, group_id, result, from_device=from_device
                    )
                contents.create(connection, list_id, token, result.list)
                if group_id:
                    follows_id = before.list_id if before else None
                    joining.join(connection, group_id, list_id, result, follows_id)
                stamp = authorize(connection, token)
                if before:
                    successors.offer(connection, before.list_id, Successor(token, stamp.view_token))
        except _HasSuccessor as found:
            return replace(self.open(*found.args), repeated=True)
        except IntegrityError:
            with self.database.reading() as connection:
                issued = receipt.edit_token(connection)
            if issued is None:
                raise Conflict(phrase("Eine Liste mit dieser Kennung gibt es schon.")) from None
            return replace(self.open(issued), repeated=True)
        state = Contents(result, {str(deal.id): 1 for deal in result.list.deals}, ())
        return _stored(token, stamp, self._cache.put(stamp, state))

    def _creation_receipt(
        self, skat_list: SkatList, key: str | None, list_id: str | None, group: str | None
    ) -> Receipt:
        """Its scope is the id, the group or the content, so two clients may use the same key."""
        if group and list_id is None:
            return Receipt(f"group {self.groups.stamp(group, write=True).id}", key, "create")
        _check_creation(key, list_id)
        return Receipt(f"new {list_id or json.dumps(list_json(skat_list))}", key, "create")

    def add_deal(
        self,
        token: str,
        deal: Deal,
        after: str | None = None,
        before: str | None = None,
        key: str | None = None,
        revision: int | None = None,
    ) -> StoredList:
        """Appends the deal, or inserts it before the deal with the id `before`.

        `after` is the id of the last deal that the client saw, "" for none. If that is no longer
        the last, or the list has changed since `revision`, Conflict is raised.
        """

        def plan(connection: Connection, list_id: str, state: Contents) -> Edit | None:
            if _ID.fullmatch(deal.id or "") and contents.last_version(connection, list_id, deal.id):
                return None
            _check_revision(state, revision)
            now = state.result
            if before is None and deal.table and set(deal.table) != set(now.list.seated):
                place = authorize(connection, token).place
                return edits.add(now, table_moves.as_seated(deal, now, place), after, None)
            return edits.add(now, deal, after, before)

        return self._write(token, key, f"add {deal.id}", plan)

    def correct_deal(
        self,
        token: str,
        deal_id: str,
        deal: Deal,
        version: int | None = None,
        key: str | None = None,
    ) -> StoredList:
        def plan(_connection: Connection, _list_id: str, state: Contents) -> Edit:
            _check_version(state, deal_id, version)
            return edits.correct(state.result, deal_id, deal)

        return self._write(token, key, f"correct {deal_id}", plan)

    def delete_deal(
        self, token: str, deal_id: str, version: int | None = None, key: str | None = None
    ) -> StoredList:
        def plan(_connection: Connection, _list_id: str, state: Contents) -> Edit:
            _check_version(state, deal_id, version)
            return edits.remove(state.result, deal_id)

        return self._write(token, key, f"delete {deal_id}", plan)

    def recount(
        self,
        token: str,
        deal_id: str,
        what: Collection[Counted] = COUNTED,
        key: str | None = None,
        revision: int | None = None,
    ) -> StoredList:
        """Recomputes dealers and Bock flags from this deal on: see `app.rules.recount`."""

        def plan(_connection: Connection, _list_id: str, state: Contents) -> Edit | None:
            _check_revision(state, revision)
            return edits.recount(state.result, deal_id, what)

        return self._write(token, key, f"recount {deal_id}", plan)

    def change_head(
        self, token: str, patch: Patch, revision: int | None = None, key: str | None = None
    ) -> StoredList:
        """Patches the head. Raises Conflict if a patched field has changed since `revision`."""

        def plan(connection: Connection, list_id: str, state: Contents) -> Edit | None:
            if revision is None:
                return edits.change_head(state.result.list, patch, ())
            unseen = changes.settings_since(connection, list_id, revision)
            return edits.change_head(state.result.list, patch, unseen)

        return self._write(token, key, "settings", plan)

    def undo(
        self, token: str, change_id: str, key: str | None = None, revision: int | None = None
    ) -> StoredList:
        def plan(connection: Connection, list_id: str, state: Contents) -> Edit:
            _check_revision(state, revision)
            change = changes.find(connection, list_id, change_id)
            if edits.is_about_totals(change):
                return footers.undo(state.result, change, changes.read_log(connection, list_id))
            log = changes.read_log(connection, list_id) if change.kind == "delete" else ()
            return edits.undo(state.result, change, log)

        return self._write(token, key, f"undo {change_id}", plan)

    def replace_link(
        self, token: str, which: Literal["edit", "view"], key: str | None = None
    ) -> StoredList:
        # The old token is the scope, since it is all that the client has if the reply is lost.
        receipt = Receipt(token, key, f"replace {which}")
        with self.database.writing() as connection:
            _lock(connection, token)
            if issued := receipt.edit_token(connection):
                connection.rollback()
            else:
                stamp = _authorize_change(connection, token)
                access.check_link_change(stamp)
                list_id, new = stamp.list_id, new_token()
                this_list = update(lists).where(lists.c.id == list_id)
                connection.execute(this_list.values({f"{which}_token": new}))
                successors.withdraw(connection, list_id)
                summary_cache.carry_over(connection, {list_id: stamp.revision - 1})
                # The organiser replaces the table's link, and keeps his own.
                token = new if which == "edit" and not stamp.organiser else token
                receipt.keep(connection, list_id, token)
        return replace(self.open(issued or token), repeated=bool(issued))

    def delete_list(self, token: str, key: str | None = None) -> None:
        receipt = Receipt(token, key, "delete list")
        with self.database.writing() as connection:
            adoptions.cancel_paid(connection, lists, token)
            _lock(connection, token)
            if receipt.exists(connection):
                return
            stamp = _authorize_change(connection, token)
            access.check_deletion(stamp)
            list_id = stamp.list_id
            connection.execute(delete(lists).where(lists.c.id == list_id))
            receipts.forget(connection, list_id)
            receipt.keep(connection, list_id)

    def _write(self, token: str, key: str | None, action: str, plan: Plan) -> StoredList:
        with self.database.writing() as connection:
            _lock(connection, token)
            stamp = _authorize_change(connection, token)
            list_id, unchanged = stamp.list_id, replace(stamp, revision=stamp.revision - 1)
            state = self._contents(connection, unchanged)
            receipt = Receipt(f"list {list_id}", key, action)
            if receipt.exists(connection):
                connection.rollback()
                return _stored(token, unchanged, state, repeated=True)
            try:
                edit = plan(connection, list_id, state)
            except (RuleError, StoreError):
                # A closed series is checked only here and in `check_edit`, so that a repeat of a
                # deal that is already saved is still confirmed.
                access.check_open(stamp)
                raise
            # Also for a write that changes nothing: repeated later, it might change something.
            receipt.keep(connection, list_id)
            if edit is None:
                this_list = update(lists).where(lists.c.id == list_id)
                connection.execute(this_list.values(revision=unchanged.revision))
                return _stored(token, unchanged, state, repeated=True)
            access.check_edit(stamp, state.result, edit)
            if stamp.place:
                edit = table_moves.in_step(state.result, edit, stamp.place)
            state = contents.save(connection, list_id, stamp.revision, state, edit, key)
            stamp = replace(stamp, revision=stamp.revision + len(edit.rows))
            if stamp.place:
                summary = summaries.row(list_id, stamp.revision, state.result, stamp.place)
                summary_cache.put(connection, [summary])
            elif stamp.group_id:
                summary = group_summaries.row(list_id, stamp.revision, state.result)
                summary_cache.put(connection, [summary])
        # Cached only after the commit: if that fails, the next write gets the same revision.
        return _stored(token, stamp, self._cache.put(stamp, state))

    def _contents(self, connection: Connection, stamp: Stamp) -> Contents:
        cached = self._cache.get(stamp)
        return cached or self._cache.put(stamp, contents.load(connection, stamp.list_id))


def _lock(connection: Connection, token: str) -> None:
    if is_token(token):
        connection.execute(_LOCK, {"token": token, "changed_at": changes.now()})


def _authorize_change(connection: Connection, token: str) -> Stamp:
    """Call after `_lock`. Also announces the write, for the list and what holds it."""
    stamp = authorize(connection, token, write=True)
    news.announce(connection, (stamp.list_id, stamp.competition_id, stamp.group_id))
    return stamp


def _lock_for_succession(connection: Connection, token: str) -> Stamp:
    if is_token(token):
        joining.lock_group_of_list(connection, token)
    _lock(connection, token)
    stamp = _authorize_change(connection, token)
    access.check_succession(stamp)
    summary_cache.carry_over(connection, {stamp.list_id: stamp.revision - 1})
    return stamp


def _check_creation(key: str | None, list_id: str | None) -> None:
    receipts.check_creation_key(key)
    if list_id is not None and not _ID.fullmatch(list_id):
        raise RuleError(
            None, phrase("„id“: Möglich sind 1 bis 64 Zeichen aus A-Z, a-z, 0-9, _, -.")
        )


def _check_version(state: Contents, deal_id: str, version: int | None) -> None:
    if version is not None and state.versions.get(deal_id, version) != version:
        raise Conflict(phrase("Dieses Spiel wurde inzwischen an anderer Stelle geändert."))


def _check_revision(state: Contents, revision: int | None) -> None:
    if revision is not None and any(change.revision > revision for change in state.recent):
        raise Conflict


def _stored(token: str, stamp: Stamp, state: Contents, *, repeated: bool = False) -> StoredList:
    return StoredList(
        stamp=stamp,
        edit_token=token if stamp.may_write else None,
        versions=state.versions,
        result=state.result,
        changes=state.recent if stamp.may_write else (),
        repeated=repeated,
    )
