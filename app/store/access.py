"""What a link may do. `authorize` is the one function that decides it."""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, or_, select

from app.store.errors import NoList, ReadOnly
from app.store.tables import lists, meta

_TOKEN = re.compile(r"[0-9a-f]{32}")
_BY_TOKEN = select(
    lists.c.id,
    lists.c.edit_token,
    lists.c.view_token,
    lists.c.revision,
    select(meta.c.value).where(meta.c.name == "epoch").scalar_subquery(),
).where(or_(lists.c.edit_token == bindparam("token"), lists.c.view_token == bindparam("token")))


@dataclass(frozen=True, kw_only=True)
class Stamp:
    """One state of one list, as one link sees it: the key for ETags and caches."""

    list_id: str
    view_token: str
    """Tells this list from a deleted one that had the same id."""
    revision: int
    epoch: str
    """Renewed by a restore, after which revisions repeat."""
    may_write: bool


def new_token() -> str:
    """128 bits, with no punctuation that a messenger would cut off the end of a link."""
    return secrets.token_hex(16)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def authorize(connection: Connection, token: str, *, write: bool = False) -> Stamp:
    row = connection.execute(_BY_TOKEN, {"token": token}).first() if is_token(token) else None
    if row is None:
        raise NoList
    list_id, edit_token, view_token, revision, epoch = row
    may_write = token == edit_token
    if write and not may_write:
        raise ReadOnly
    return Stamp(
        list_id=list_id, view_token=view_token, revision=revision, epoch=epoch, may_write=may_write
    )
