"""Idempotency keys: a write leaves a receipt in its own transaction, and a repeat finds it.

A key counts only within a scope, which is as hard to guess as a link. Only digests are stored.
"""

import hashlib
import json
from dataclasses import dataclass

from sqlalchemy import Connection, Row, Table, bindparam, delete, insert, select

from app.language import phrase
from app.rules import RuleError
from app.store.errors import Conflict, NoCompetition, NoList, StoreError
from app.store.schema import competitions, lists, receipts

_SHORTEST_CREATION_KEY = 16
_INSERT = insert(receipts)
_BY_DIGEST = select(receipts.c.list_id, receipts.c.action, receipts.c.link).where(
    receipts.c.digest == bindparam("digest")
)


def _digest(*parts: str | None) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Receipt:
    """The trace of one write. If `key` is None, nothing is stored and nothing is found."""

    scope: str
    key: str | None
    action: str

    def keep(self, connection: Connection, list_id: str, edit_token: str | None = None) -> None:
        """Stores the receipt. `edit_token` is the writing token that a repeat may be given."""
        if self.key:
            receipt = {
                "digest": _digest(self.scope, self.key),
                "list_id": list_id,
                "action": _digest(self.action),
                "link": edit_token and _digest(edit_token),
            }
            connection.execute(_INSERT, receipt)

    def exists(self, connection: Connection) -> bool:
        return self._find(connection) is not None

    def edit_token(self, connection: Connection) -> str | None:
        """The writing token that the first request was given, or None if this is the first."""
        found = self._find(connection)
        if found is None:
            return None
        query = select(lists.c.edit_token, lists.c.organiser_token)
        tokens = connection.execute(query.where(lists.c.id == found.list_id)).first()
        # Whoever was locked out since must not get the new link by repeating an old request.
        for token in tokens or ():
            if _digest(token) == found.link:
                return str(token)
        raise NoList

    def competition_token(self, connection: Connection) -> str | None:
        """As `edit_token`, for a competition."""
        return self.token_in(connection, competitions, NoCompetition)

    def token_in(self, connection: Connection, table: Table, gone: type[StoreError]) -> str | None:
        """As `edit_token`, for a row of another database table."""
        found = self._find(connection)
        if found is None:
            return None
        token: str | None = connection.scalar(
            select(table.c.edit_token).where(table.c.id == found.list_id)
        )
        if _digest(token) != found.link:
            raise gone
        return token

    def _find(self, connection: Connection) -> Row[str, str, str | None] | None:
        if not self.key:
            return None
        found = connection.execute(_BY_DIGEST, {"digest": _digest(self.scope, self.key)}).first()
        if found and found.action != _digest(self.action):
            raise Conflict(
                phrase("Dieser Schlüssel wurde schon für eine andere Änderung verwendet.")
            )
        return found


def check_creation_key(key: str | None) -> None:
    # Creating needs no link, so whoever guesses the key can repeat the request and get the links.
    if key and len(key) < _SHORTEST_CREATION_KEY:
        raise RuleError(
            None,
            phrase(
                "Idempotency-Key: Nötig sind mindestens %(least)s Zeichen.",
                least=_SHORTEST_CREATION_KEY,
            ),
        )


def forget(connection: Connection, list_id: str) -> None:
    """Drops a deleted list's receipts, except those that stop a late repeat from recreating it."""
    connection.execute(
        delete(receipts).where(receipts.c.list_id == list_id, receipts.c.link.is_(None))
    )
