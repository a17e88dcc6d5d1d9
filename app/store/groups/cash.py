"""Changes to a group's cash book: operations for `Groups.change`."""

import datetime
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import ColumnElement, insert, update

from app.clock import today
from app.documents.group import NewBooking, Settling
from app.language import phrase
from app.rules import RuleError
from app.rules.groups.cash import MAX_BOOKINGS, Booking, Transfer, checked_booking, settlement
from app.rules.groups.evenings import YEARS
from app.rules.groups.open_evenings import open_evenings
from app.rules.groups.proposal import fingerprint, proposal
from app.store.errors import Conflict, NotInGroup
from app.store.groups.locked import LockedGroup
from app.store.groups.stored import StoredGroup
from app.store.schema import bookings

NO_BOOKING = phrase("Diese Buchung gibt es in der Kasse nicht.")
_CHANGED = phrase(
    "Nicht gebucht: Der offene Betrag hat sich inzwischen geändert. Bitte noch einmal prüfen."
)


class NothingOpen(Conflict):
    """What was to be booked has been booked meanwhile. Only the pages' operations raise it."""

    message = phrase("Das ist schon ausgeglichen. Es wurde nichts gebucht.")


def book(it: LockedGroup, *sent: NewBooking) -> None:
    """Books all of them or none, as one batch."""
    people, new = it.seen.people(), []
    for one in sent:
        member = (
            None if one.member is None else people.one("member", phrase("Mitglied"), one.member).id
        )
        to = None if one.to is None else people.one("to", phrase("Empfänger"), one.to).id
        booking = Booking(one.kind, one.cents, one.date or today(), member, to, one.note)
        new.append(checked_booking(booking, it.seen.currency))
    add_bookings(it, new)


def book_at_balance(it: LockedGroup, member: str, balance_cents: int, *sent: NewBooking) -> None:
    """As `book`, unless the member's balance is no longer the one that was shown."""
    if it.seen.cash_book.balances[member] != balance_cents:
        raise Conflict(_CHANGED)
    book(it, *sent)


def open_amounts(group: StoredGroup, wanted: Settling) -> Mapping[str, int]:
    """What `settle` would bring to 0, by member's id."""
    balances = group.cash_book.balances
    if wanted.member is not None and wanted.evening:
        raise RuleError(
            "evening", phrase("Abend: Bitte entweder ein Mitglied oder einen Abend angeben.")
        )
    if wanted.member is not None:
        member = group.people().one("member", phrase("Mitglied"), wanted.member).id
        return {member: balances[member]}
    return open_evenings(group.cash_book).get(wanted.evening, {}) if wanted.evening else balances


def settle(it: LockedGroup, wanted: Settling) -> None:
    """Books the payments that settle a member, an evening or all.

    If nothing is open any more, it does nothing: so two phones that tap at once book once.
    """
    amounts = open_amounts(it.seen, wanted)
    open_cents = sum(map(abs, amounts.values()))
    if open_cents and wanted.cents not in (None, open_cents):
        raise Conflict(_CHANGED)
    paid = (transfer.booking(today()) for transfer in settlement(amounts))
    add_bookings(it, [booking._replace(evening=wanted.evening) for booking in paid])


def settle_balance(it: LockedGroup, member: str, balance_cents: int) -> None:
    """As `settle`, for a page that has shown this balance."""
    wanted = Settling(member=member)
    amounts = open_amounts(it.seen, wanted)
    _check_shown(amounts, fingerprint(dict.fromkeys(amounts, balance_cents)))
    settle(it, wanted)


def settle_evening(it: LockedGroup, date: datetime.date, shown: str) -> None:
    """As `settle`, for a page. `shown` is the `fingerprint` of the open amounts that it showed."""
    wanted = Settling(evening=date)
    _check_shown(open_amounts(it.seen, wanted), shown)
    settle(it, wanted)


def pay_as_proposed(it: LockedGroup, since: int | None, payment: Transfer) -> None:
    """Books one payment of `proposal(book, since)`, if that still asks for it."""
    proposed = proposal(it.seen.cash_book, since)
    if payment not in proposed.open:
        raise NothingOpen if payment in proposed.paid or not proposed.open else Conflict(_CHANGED)
    add_bookings(it, [payment.booking(today())])


def pay_all_as_proposed(it: LockedGroup, since: int | None, shown: str) -> None:
    """Books what is open of `proposal(book, since)`. `shown` is the balances' `fingerprint`."""
    _check_shown(it.seen.cash_book.balances, shown)
    add_bookings(it, [one.booking(today()) for one in proposal(it.seen.cash_book, since).open])


def _check_shown(amounts: Mapping[str, int], shown: str) -> None:
    if not any(amounts.values()):
        raise NothingOpen
    if fingerprint(amounts) != shown:
        raise Conflict(_CHANGED)


def book_again(it: LockedGroup, ids: Collection[int], since: int) -> None:
    """Takes a cancellation back by booking copies. `since` is how many bookings the page knew."""
    booked = it.seen.cash_book.bookings
    meanwhile = {one.content for one in booked[since:] if not one.cancelled}
    copies = [
        one._replace(cancelled=None)
        for one in booked
        if one.id in ids and one.cancelled and one.content not in meanwhile
    ]
    if not copies:
        raise NothingOpen
    add_bookings(it, copies)


def book_as_paid(
    it: LockedGroup, adoption: str, evenings: Mapping[datetime.date, Mapping[str, int]]
) -> None:
    """Books the payments that settle an adopted list or competition, dated on its evenings."""
    paid = [
        # A list may bear a date that no booking may have.
        transfer.booking(date if date.year in YEARS else today())._replace(evening=date)
        for date, amounts in evenings.items()
        for transfer in settlement(amounts)
    ]
    add_bookings(it, paid, adoption)


def add_bookings(it: LockedGroup, new: Sequence[Booking], adoption: str | None = None) -> None:
    """Stores checked bookings. One write may call it once."""
    first = len(it.seen.cash_book.bookings) + 1
    if first + len(new) - 1 > MAX_BOOKINGS:
        raise RuleError(
            None, phrase("Buchungen: Eine Kasse fasst höchstens %(most)s.", most=MAX_BOOKINGS)
        )
    named = {member for booking in new for member in (booking.member, booking.to)}
    it.enrol(*(player for player in it.seen.roster if player.id in named))
    shared = {"group_id": it.id, "revision": it.revision, "batch": first, "adoption": adoption}
    rows = [one._asdict() | shared | {"id": number} for number, one in enumerate(new, first)]
    if rows:
        it.connection.execute(insert(bookings), rows)


def cancel(it: LockedGroup, ids: Collection[int]) -> None:
    """The bookings stay in the book, marked with today's date. Cancelling twice changes nothing."""
    if not all(1 <= number <= len(it.seen.cash_book.bookings) for number in ids):
        raise NotInGroup(NO_BOOKING)
    cancel_where(it, bookings.c.id.in_(ids))


def cancel_where(it: LockedGroup, which: ColumnElement[bool]) -> None:
    chosen = (bookings.c.group_id == it.id, bookings.c.cancelled.is_(None), which)
    cancelled = {"cancelled": today(), "revision": it.revision}
    it.connection.execute(update(bookings).where(*chosen).values(cancelled))
