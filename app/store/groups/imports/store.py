"""Importing evenings into a group, and taking an import back."""

import hashlib
from contextlib import suppress

from app.documents.group_imports import Import
from app.language import phrase
from app.store.access import new_token
from app.store.database import Database
from app.store.errors import Conflict, NotInGroup
from app.store.groups.imports import records, storing, taking_back
from app.store.groups.imports.planning import Plan, Upload
from app.store.groups.imports.records import Overtaken
from app.store.groups.imports.taking_back import Reversal
from app.store.groups.store import Groups
from app.store.groups.stored import StoredGroup
from app.store.receipts import Receipt

_TAKEN_BACK = phrase("Diese Datei wurde schon eingelesen, und das wurde inzwischen zurückgenommen.")
_NOT_AS_SHOWN = phrase(
    "Noch nicht gespeichert: Durch Ihre Angaben oder eine Änderung in der Runde sieht die Vorschau "
    "jetzt anders aus. Bitte noch einmal prüfen."
)
_CHANGED_SINCE = phrase(
    "Eingelesene Abende wurden inzwischen geändert. Diese Änderungen gingen verloren."
)


class Imports:
    """`token` is the group's writing token, and `key` an idempotency key."""

    def __init__(self, database: Database, groups: Groups) -> None:
        self._database = database
        self._groups = groups

    def earlier(self, token: str) -> list[Import]:
        """The oldest first."""
        group_id = self._groups.stamp(token, write=True).id
        with self._database.reading() as connection:
            stored = records.bodies(connection, group_id)
        return records.read(stored)

    def plan(self, token: str, upload: Upload) -> Plan:
        return Plan(*self._opened(token), upload)

    def store(
        self, token: str, upload: Upload, key: str | None = None, shown: str | None = None
    ) -> tuple[Plan, str | None]:
        """Returns what was done, and the import's id unless there was nothing to store.

        `shown` is the `digest` of the plan that the user has confirmed: another raises Conflict.
        """
        # Derived from the key, so that a repeated request finds what the first one made.
        import_id = hashlib.sha256((key or new_token()).encode()).hexdigest()[:16]
        while True:
            group, earlier = self._opened(token)
            plan = Plan(group, earlier, upload, repeated=import_id)
            if any(one.id == import_id for one in earlier):
                return plan, import_id
            if self._was_done(group, key, storing.import_evenings.__name__):
                # Either a twin of this request has just stored it, or it was taken back since.
                if any(one.id == import_id for one in self.earlier(token)):
                    continue
                raise Conflict(_TAKEN_BACK)
            if plan.fault:
                raise plan.fault
            if shown not in (None, plan.digest):
                raise Conflict(_NOT_AS_SHOWN)
            if not plan.changes_anything:
                return plan, None
            with suppress(Overtaken):
                prepared = storing.prepare(self._database, plan, import_id)
                self._groups.change(token, key, storing.import_evenings, prepared)
                return plan, import_id

    def reversal(self, token: str, import_id: str) -> Reversal:
        return Reversal(*self._opened(token), import_id)

    def take_back(
        self, token: str, import_id: str, key: str | None = None, shown: str | None = None
    ) -> None:
        """`shown` is the `digest` of the reversal that was confirmed: another raises Conflict."""
        while True:
            group, earlier = self._opened(token)
            try:
                reversal = Reversal(group, earlier, import_id)
            except NotInGroup:
                if self._was_done(group, key, taking_back.take_back.__name__):
                    return
                raise
            if reversal.changed and shown not in (None, reversal.digest):
                raise Conflict(_CHANGED_SINCE)
            with suppress(Overtaken):
                self._groups.change(
                    token, key, taking_back.take_back, taking_back.prepare(reversal)
                )
                return

    def _opened(self, token: str) -> tuple[StoredGroup, list[Import]]:
        """The group is read first. If an import comes between the two reads, the group's revision
        is then out of date, and a write that was prepared from it is refused as `Overtaken`.
        """
        self._groups.stamp(token, write=True)
        return self._groups.open(token), self.earlier(token)

    def _was_done(self, group: StoredGroup, key: str | None, action: str) -> bool:
        with self._database.reading() as connection:
            return Receipt(f"group {group.stamp.id}", key, action).exists(connection)
