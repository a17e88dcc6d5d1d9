"""What a link may do: `authorize` decides it for lists, `authorize_competition` for competitions.

A list in a competition has a third token, the organiser's, and the `check` functions limit what
its links may write. A competition's third token, the full one, reads what its reading link hides.
A group's links are in `groups/access.py`.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, literal_column, or_, select

from app.language import joined, phrase
from app.rules import Result, RuleError
from app.store import successors
from app.store.changes import Edit, now
from app.store.database import Database
from app.store.errors import ORGANISERS_TOTALS, Closed, Conflict, NoCompetition, NoList, ReadOnly
from app.store.place import Place, read_place
from app.store.schema import competitions, groups, lists, meta
from app.store.successors import Successor

_TOKEN = re.compile(r"[0-9a-f]{32}")
EPOCH = select(meta.c.value).where(meta.c.name == literal_column("'epoch'")).scalar_subquery()
_LIST_TOKENS = (lists.c.edit_token, lists.c.view_token, lists.c.organiser_token)
_BY_TOKEN = select(
    lists.c.id,
    *_LIST_TOKENS,
    *successors.COLUMNS,
    lists.c.group_id,
    select(groups.c.view_token).where(groups.c.id == lists.c.group_id).scalar_subquery(),
    lists.c.competition_id,
    lists.c.revision,
    lists.c.place,
    select(competitions.c.view_token)
    .where(competitions.c.id == lists.c.competition_id)
    .scalar_subquery(),
    EPOCH,
).where(or_(*(column == bindparam("token") for column in _LIST_TOKENS)))
_BY_TOKEN_SQL = str(_BY_TOKEN)
_COMPETITION_TOKENS = (
    competitions.c.edit_token,
    competitions.c.view_token,
    competitions.c.full_token,
)
_COMPETITION_BY_TOKEN = select(
    competitions.c.id,
    *_COMPETITION_TOKENS,
    competitions.c.revision,
    select(func.coalesce(func.sum(lists.c.revision), 0))
    .where(lists.c.competition_id == competitions.c.id)
    .scalar_subquery(),
    EPOCH,
).where(or_(*(column == bindparam("token") for column in _COMPETITION_TOKENS)))

_SET_BY_THE_COMPETITION = {
    "title": phrase("Titel"),
    "date": phrase("Datum"),
    "players": phrase("Spieler"),
    "scoring": phrase("Wertung"),
    "rules": phrase("Hausregeln"),
}


@dataclass(frozen=True, kw_only=True)
class Stamp:
    """One state of one list, as one link sees it: the key for ETags and caches."""

    list_id: str
    view_token: str
    """Distinguishes this list from a deleted one that had the same id."""
    revision: int
    epoch: str
    """Renewed by a restore, after which revisions repeat."""
    may_write: bool
    organiser: bool = False
    competition_id: str | None = None
    place: Place | None = None
    standings_token: str | None = None
    """For a writer: the competition's reading token."""
    table_token: str | None = None
    """For the organiser: the table's own writing token."""
    successor: Successor | None = None
    group_id: str | None = None
    group_token: str | None = None
    """For a writer: the group's reading token."""


@dataclass(frozen=True, kw_only=True)
class CompetitionStamp:
    """One state of a competition and all its lists, as one link sees it."""

    id: str
    view_token: str
    revision: int
    """Rises with each of the organiser's changes."""
    list_revisions: int
    """The sum of its lists' revisions. It can only rise as long as `revision` is the same."""
    epoch: str
    may_write: bool
    full_token: str | None = None
    """Only for the writing link and for the full link itself, which see everything."""

    @property
    def reading_token(self) -> str:
        """The token that sees what this link sees, and cannot write."""
        return self.full_token or self.view_token


def public_id(stored_id: str) -> str:
    """Stands for the id of a list or competition in what is published. Only writers get the id."""
    return hashlib.sha256(stored_id.encode()).hexdigest()[:12]


def new_token() -> str:
    """128 bits, with no punctuation that a messenger would cut off the end of a link."""
    return secrets.token_hex(16)


def new_row() -> dict[str, Any]:
    """The columns that a new list, competition and group have alike: id, links, revision, times."""
    time = now()
    tokens = {name: new_token() for name in ("id", "edit_token", "view_token")}
    return tokens | {"revision": 1, "created_at": time, "changed_at": time}


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def authorize(connection: Connection, token: str, *, write: bool = False) -> Stamp:
    """The token's stamp. Raises NoList, or with `write` ReadOnly for a reading link."""
    row = connection.execute(_BY_TOKEN, {"token": token}).first() if is_token(token) else None
    if row is None:
        raise NoList
    return _stamp(token, row, write=write)


def stamp_at_once(database: Database, token: str) -> Stamp | None:
    """`authorize` for the event loop, which must not block: see `Database.row_at_once`."""
    row = database.row_at_once(_BY_TOKEN_SQL, {"token": token})
    if row is None:
        return None
    *before, place, standings, epoch = row
    return _stamp(token, (*before, place and json.loads(place), standings, epoch), write=False)


def _stamp(token: str, row: Sequence[Any], *, write: bool) -> Stamp:
    list_id, edit_token, view_token, organiser_token, *following, group_id, group_token = row[:-5]
    competition_id, revision, place, standings, epoch = row[-5:]
    may_write = token in (edit_token, organiser_token)
    if write and not may_write:
        raise ReadOnly
    return Stamp(
        list_id=list_id,
        view_token=view_token,
        revision=revision,
        epoch=epoch,
        may_write=may_write,
        organiser=token == organiser_token,
        competition_id=competition_id,
        place=read_place(place) if place else None,
        standings_token=standings if may_write else None,
        table_token=edit_token if token == organiser_token else None,
        successor=successors.offered(*following, may_write=may_write),
        group_id=group_id,
        group_token=group_token if may_write else None,
    )


def authorize_competition(
    connection: Connection, token: str, *, write: bool = False
) -> CompetitionStamp:
    query = _COMPETITION_BY_TOKEN
    row = connection.execute(query, {"token": token}).first() if is_token(token) else None
    if row is None:
        raise NoCompetition
    competition_id, edit_token, view_token, full_token, revision, list_revisions, epoch = row
    if write and token != edit_token:
        raise ReadOnly(phrase("Mit diesem Link lässt sich das Turnier nur ansehen."))
    return CompetitionStamp(
        id=competition_id,
        view_token=view_token,
        revision=revision,
        list_revisions=list_revisions,
        epoch=epoch,
        may_write=token == edit_token,
        full_token=None if token == view_token else full_token,
    )


def check_open(stamp: Stamp) -> None:
    """Refuses a write to a closed series, except by the organiser."""
    if stamp.place and stamp.place.closed and not stamp.organiser:
        raise Closed


def group_sets_currency() -> RuleError:
    return RuleError(
        "rules.currency",
        phrase("Währung: Sie gilt für die ganze Runde. Bitte in deren Einstellungen ändern."),
    )


def check_edit(stamp: Stamp, old: Result, edit: Edit) -> None:
    """Refuses an edit of a competition's or group's list that this link may not make.

    It compares the list before and after, so that an undo can do no more than a direct write.
    """
    if stamp.group_id and old.list.rules.currency != edit.result.list.rules.currency:
        raise group_sets_currency()
    if stamp.place is None:
        return
    check_open(stamp)
    new = edit.result
    for name, label in _SET_BY_THE_COMPETITION.items():
        if getattr(old.list, name) != getattr(new.list, name):
            raise RuleError(
                name,
                phrase(
                    "%(label)s: Das ändert die Turnierleitung auf der Turnierseite.", label=label
                ),
            )
    if stamp.organiser:
        return
    if old.list.totals != new.list.totals:
        raise Conflict(ORGANISERS_TOTALS)
    most = max(stamp.place.length, old.list.length or 0)
    too_many = phrase("An diesem Tisch werden höchstens %(most)s Spiele gespielt.", most=most)
    if new.list.length != old.list.length and (new.list.length or most + 1) > most:
        raise RuleError("length", joined(": ", [phrase("Anzahl der Spiele"), too_many]))
    if new.played > max(most, old.played):
        raise RuleError(None, too_many)


def check_link_change(stamp: Stamp) -> None:
    check_open(stamp)
    if stamp.place and not stamp.organiser:
        raise ReadOnly(
            phrase("Die Links eines Turniertisches kann nur die Turnierleitung ersetzen.")
        )


def check_succession(stamp: Stamp) -> None:
    if stamp.place:
        raise ReadOnly(
            phrase("Diese Liste gehört zu einem Turnier. Die nächste kommt mit der nächsten Serie.")
        )


def check_deletion(stamp: Stamp) -> None:
    check_open(stamp)
    if stamp.place:
        raise ReadOnly(
            phrase("Diese Liste gehört zu einem Turnier. Löschen lässt sich nur ihre Serie.")
        )
