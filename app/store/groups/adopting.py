"""Taking lists and competitions into a group and out again: operations for `Groups.change`.

No link is replaced either way.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Table, select, update

from app.documents import read_list
from app.language import phrase
from app.rules import RuleError, SkatList, score
from app.rules.groups.terms import MAX_COMPETITIONS
from app.rules.publicity import is_for_money
from app.store import news, summary_cache
from app.store.access import authorize
from app.store.competitions.body import load_body
from app.store.competitions.stored import StoredCompetition
from app.store.errors import Conflict, NoCompetition, NotInGroup
from app.store.groups import summaries
from app.store.groups.cash import book_as_paid, cancel_where
from app.store.groups.competitions import organising
from app.store.groups.currency import rename_in_lists
from app.store.groups.locked import LockedGroup, check_room_for_a_list
from app.store.groups.reading import evening_of
from app.store.lists import contents
from app.store.schema import bookings, competitions, lists

_NOT_HELD = phrase("Das gehört nicht oder nicht mehr zu dieser Runde.")


class _NotFree(NamedTuple):
    """The two reasons why something cannot be adopted."""

    deleted: str
    taken: str


_LIST_IS = _NotFree(
    deleted=phrase("Diese Liste wurde inzwischen gelöscht."),
    taken=phrase("Diese Liste gehört schon zu einer anderen Runde. Bitte erst dort entfernen."),
)
_COMPETITION_IS = _NotFree(
    deleted=phrase("Dieses Turnier wurde inzwischen gelöscht."),
    taken=phrase("Dieses Turnier gehört schon zu einer anderen Runde. Bitte erst dort entfernen."),
)


def adopt_list(it: LockedGroup, token: str, *, paid: bool = False) -> None:
    """`token` is the list's writing token. A list that the group holds already stays as it is."""
    connection = it.connection
    stamp = authorize(connection, token, write=True)
    if stamp.place:
        raise Conflict(
            phrase(
                "Diese Liste gehört zu einem Turnier. Übernehmen lässt sich nur das ganze Turnier."
            )
        )
    if not _is_free(it, lists, stamp.list_id, _LIST_IS):
        return
    check_room_for_a_list(connection, it.id)
    skat_list = read_list(contents.document(connection, stamp.list_id))
    if cause := other_currency(skat_list, it.seen.currency):
        raise Conflict(cause)
    rename_in_lists(connection, lists.c.id == stamp.list_id, it.seen.currency)
    _set_group(connection, lists, [stamp.list_id], it.id)
    query = select(lists.c.revision, lists.c.created_at).where(lists.c.id == stamp.list_id)
    revision, created_at = connection.execute(query).one()
    document = contents.document(connection, stamp.list_id)
    result = score(read_list(document))
    summary_cache.put(connection, [summaries.row(stamp.list_id, revision, result)])
    if paid:
        date = evening_of(document, created_at)
        left = ((date, one.name, one.money_cents - one.fee_cents) for one in result.players)
        _book_as_paid(it, stamp.list_id, left)


def adopt_competition(it: LockedGroup, stored: StoredCompetition, *, paid: bool = False) -> None:
    """`stored` is the competition as its writing link has just opened it.

    Only a group's first competition becomes its current season by this.
    """
    if not _is_free(it, competitions, stored.stamp.id, _COMPETITION_IS):
        return
    check_room_for_a_competition(it)
    currency = it.seen.currency
    if cause := other_currency(stored, currency):
        raise Conflict(cause)
    if load_body(it.connection, stored.stamp.id).terms.rules.currency != currency:
        with organising(it, stored.stamp.id) as competition:
            competition.follow_group(currency)
    _set_group(it.connection, competitions, [stored.stamp.id], it.id)
    if not it.seen.competitions:
        it.body.seasons = [stored.stamp.id]
    if paid:
        names = {player.id: player.name for player in stored.roster}
        fees = (
            (series.date, names[line.player], -line.fee_cents)
            for series in stored.series
            for line in series.lines
        )
        _book_as_paid(it, stored.stamp.id, fees)


def other_currency(held: SkatList | StoredCompetition, currency: str) -> str:
    """Why a group with this currency cannot adopt it. Without any money, it takes the group's."""
    if isinstance(held, SkatList):
        rules, has_amounts = held.rules, False
    else:
        terms = held.terms
        amounts = (terms.entry_fee_cents, terms.prize_extra_cents, *terms.prize_amounts_cents)
        rules = terms.rules
        has_amounts = any((held.kitty_cents, *amounts, *(one.cents for one in terms.prizes)))
    if rules.currency == currency or not (has_amounts or is_for_money(rules)):
        return ""
    return phrase(
        "Dort wird in %(other)s gerechnet, in der Runde in %(own)s. Umgerechnet wird nicht. Bitte "
        "erst dort unter „Einstellungen“ die Währung der Runde wählen.",
        other=rules.currency,
        own=currency,
    )


def holder_id(connection: Connection, competition_id: str) -> str | None:
    """The id of the group that holds this competition."""
    query = select(competitions.c.group_id).where(competitions.c.id == competition_id)
    found: str | None = connection.scalar(query)
    return found


def booked_as_paid(connection: Connection, group_id: str) -> dict[str, list[int]]:
    """By the id of what was adopted: the bookings that releasing it would cancel."""
    query = select(bookings.c.adoption, bookings.c.id).where(
        bookings.c.group_id == group_id,
        bookings.c.adoption.is_not(None),
        bookings.c.cancelled.is_(None),
    )
    found: dict[str, list[int]] = {}
    for adoption, number in connection.execute(query):
        found.setdefault(adoption, []).append(number)
    return found


def check_room_for_a_competition(it: LockedGroup) -> None:
    if len(it.seen.competitions) >= MAX_COMPETITIONS:
        raise RuleError(
            None, phrase("Turniere: Eine Runde fasst höchstens %(most)s.", most=MAX_COMPETITIONS)
        )


def release_list(it: LockedGroup, list_id: str) -> None:
    """The list goes on by itself. What its adoption has booked as paid is cancelled."""
    if not any(one.id == list_id for one in it.seen.lists):
        raise NotInGroup(_NOT_HELD)
    _set_group(it.connection, lists, [list_id], None)
    cancel_where(it, bookings.c.adoption == list_id)


def release_competition(it: LockedGroup, competition_id: str) -> None:
    """As `release_list`."""
    if not any(one.stored.stamp.id == competition_id for one in it.seen.competitions):
        raise NotInGroup(_NOT_HELD)
    _set_group(it.connection, competitions, [competition_id], None)
    cancel_where(it, bookings.c.adoption == competition_id)


def release_adopted(connection: Connection, group_id: str) -> None:
    for table in (competitions, lists):
        adopted = select(table.c.id).where(table.c.group_id == group_id, table.c.adopted)
        _set_group(connection, table, connection.scalars(adopted).all(), None)


def _is_free(it: LockedGroup, table: Table, its_id: str, words: _NotFree) -> bool:
    """Locks it. False if this group holds it, and Conflict if another does."""
    query = select(table.c.group_id).where(table.c.id == its_id).with_for_update()
    row = it.connection.execute(query).first()
    if row is None:
        raise NoCompetition(words.deleted)
    if row.group_id not in (None, it.id):
        raise Conflict(words.taken)
    return row.group_id is None


def _set_group(
    connection: Connection, table: Table, ids: Iterable[str], group_id: str | None
) -> None:
    """Raises each one's revision, so that its pages learn of the change."""
    values = {"group_id": group_id, "adopted": group_id and True, "revision": table.c.revision + 1}
    for its_id in ids:
        connection.execute(update(table).where(table.c.id == its_id).values(values))
        news.announce(connection, [its_id])


def _book_as_paid(
    it: LockedGroup, adoption: str, left: Iterable[tuple[datetime.date, str, int]]
) -> None:
    """`left` has, for each date and name, the cents that this player was to get or pay."""
    people = it.seen.people()
    evenings: defaultdict[datetime.date, Counter[str]] = defaultdict(Counter)
    for date, name, cents in left:
        if cents:
            evenings[date][people.named(name)] += cents
    named = {member for amounts in evenings.values() for member in amounts}
    it.enrol(*(player for player in people.everyone if player.id in named))
    book_as_paid(it, adoption, evenings)
