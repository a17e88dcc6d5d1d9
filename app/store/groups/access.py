"""What a group's two links may do."""

from dataclasses import dataclass

from sqlalchemy import Connection, ScalarSelect, Select, bindparam, func, or_, select

from app.language import phrase
from app.store.access import EPOCH, is_token
from app.store.errors import NoGroup, ReadOnly
from app.store.schema import competitions, groups, lists


@dataclass(frozen=True, kw_only=True)
class GroupStamp:
    """One state of a group and of all that it holds, as one link sees it."""

    id: str
    view_token: str
    revision: int
    """Rises with each change to the group itself, and with each list or competition added."""
    held: tuple[int, ...]
    """How many lists and competitions it holds, and the sums of their revisions. Within one
    `revision`, a deletion lowers a count and any other write raises a sum, so no state repeats."""
    epoch: str
    may_write: bool


def _own(query: Select[int]) -> ScalarSelect[int]:
    return query.correlate(groups).scalar_subquery()


_LIST_REVISIONS = func.coalesce(func.sum(lists.c.revision), 0)
_ITS_LISTS = lists.c.group_id == groups.c.id
_ITS_COMPETITIONS = competitions.c.group_id == groups.c.id
_BY_TOKEN = select(
    groups.c.id,
    groups.c.edit_token,
    groups.c.view_token,
    groups.c.revision,
    EPOCH,
    _own(select(func.count()).select_from(lists).where(_ITS_LISTS)),
    _own(select(_LIST_REVISIONS).where(_ITS_LISTS)),
    _own(select(func.count()).select_from(competitions).where(_ITS_COMPETITIONS)),
    _own(select(func.coalesce(func.sum(competitions.c.revision), 0)).where(_ITS_COMPETITIONS)),
    _own(
        select(_LIST_REVISIONS).where(
            _ITS_COMPETITIONS, lists.c.competition_id == competitions.c.id
        )
    ),
).where(or_(*(one == bindparam("token") for one in (groups.c.edit_token, groups.c.view_token))))


def authorize_group(connection: Connection, token: str, *, write: bool = False) -> GroupStamp:
    """The token's stamp. Raises NoGroup, or with `write` ReadOnly for the reading link."""
    row = connection.execute(_BY_TOKEN, {"token": token}).first() if is_token(token) else None
    if row is None:
        raise NoGroup
    group_id, edit_token, view_token, revision, epoch, *held = row
    if write and token != edit_token:
        raise ReadOnly(phrase("Mit diesem Link lässt sich die Runde nur ansehen."))
    return GroupStamp(
        id=group_id,
        view_token=view_token,
        revision=revision,
        held=tuple(held),
        epoch=epoch,
        may_write=token == edit_token,
    )
