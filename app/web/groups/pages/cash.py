"""The tab `Kasse`, and the pages that explain it. They refuse a link that sees no money."""

from collections.abc import Sequence
from typing import Any, TypeVar

from flask import request

from app.rules.groups.cash import Due
from app.rules.groups.proposal import fingerprint, proposal
from app.rules.groups.statement import entries, statement
from app.store import NotInGroup
from app.store.groups.cash import NO_BOOKING
from app.web.competitions.forms.standings import read_count
from app.web.competitions.views.paging import Part, part
from app.web.groups.forms.paying import numbers_in
from app.web.groups.forms.years import read_year
from app.web.groups.pages.shared import blueprint, opened, render
from app.web.groups.views.cash import KINDS, CashView
from app.web.groups.views.statement import sums_of_the_kitty

T = TypeVar("T")

_ROWS_A_PAGE = 50
_EVENINGS_A_PAGE = 20


def cash_view(token: str) -> CashView:
    group = opened(token)
    return CashView(group, group.cash_book)


def cash_page(template: str, view: CashView, **values: Any) -> str:
    """`just` holds the bookings that the last tap has made or cancelled."""
    numbers, done = numbers_in(request.args.get("nr", "")), request.args.get("erledigt")
    named = view.book.bookings[max(0, numbers.start - 1) : max(0, numbers.stop - 1)]
    just = [one for one in named if bool(one.cancelled) == (done == "storniert")]
    return render(f"cash/{template}", view.group, view=view, just=just, **values)


def _page_of(items: Sequence[T], size: int = _ROWS_A_PAGE) -> Part[T]:
    return part(items, size, read_count("seite", request.args.get("seite", "")) or 1)


@blueprint.get("/<token>/kasse")
def cash(token: str) -> str:
    return cash_page("balances", cash_view(token))


@blueprint.get("/<token>/kasse/buch")
def cash_book(token: str) -> str:
    view = cash_view(token)
    year = view.year(read_year(request.args))
    sums = statement(view.book, year)
    rows = _page_of(sums.bookings[::-1])
    return cash_page("book", view, year=year, sums=sums, moved=sums_of_the_kitty(sums), rows=rows)


@blueprint.get("/<token>/kasse/buchung/<int:number>")
def cash_booking(token: str, number: int) -> str:
    view = cash_view(token)
    if not 1 <= number <= len(view.book.bookings):
        raise NotInGroup(NO_BOOKING)
    booking = view.book.bookings[number - 1]
    batch = [one for one in view.book.batch_of(booking) if not one.cancelled]
    return cash_page("booking", view, booking=booking, kind=KINDS[booking.kind], batch=batch)


@blueprint.get("/<token>/kasse/konto/<member_id>")
def cash_account(token: str, member_id: str) -> str:
    view = cash_view(token)
    player = view.group.member(view.group.people().person(member_id))
    lines = _page_of(entries(view.book, player.id)[::-1])
    rows = [(isinstance(one.cause, Due), one) for one in lines.items]
    return cash_page("account", view, balance=view.balance(player), lines=lines, rows=rows)


@blueprint.get("/<token>/kasse/abende")
def cash_evenings(token: str) -> str:
    """An evening that was paid today stays in its place, so that no other button moves."""
    view = cash_view(token)
    paid = view.evenings_paid_today()
    dates = sorted({*view.unpaid, *paid}, reverse=True)
    return cash_page("evenings", view, dates=_page_of(dates, _EVENINGS_A_PAGE), paid=paid)


@blueprint.get("/<token>/kasse/ausgleich")
def cash_proposal(token: str) -> str:
    view = cash_view(token)
    proposed = proposal(view.book, request.args.get("stand", type=int))
    return cash_page("proposal", view, proposed=proposed, shown=fingerprint(view.book.balances))
