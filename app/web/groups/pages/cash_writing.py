"""Booking and cancelling. Each post leads back to its page, which says what came of it."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.clock import today
from app.language import t
from app.rules import RuleError
from app.rules.groups.cash import Booking
from app.store import Conflict
from app.store.groups import cash
from app.store.groups.locked import LockedGroup
from app.web.common.context import store
from app.web.common.forms.numbers import parse_number
from app.web.common.forms.once import form_key
from app.web.groups.forms.booking import FORMS
from app.web.groups.forms.paying import (
    read_balance,
    read_evening,
    read_numbers,
    read_payment,
    read_way_back,
)
from app.web.groups.pages.cash import cash_page, cash_view
from app.web.groups.pages.shared import blueprint, go, opened

P = ParamSpec("P")

# What a page needs to show the same part again.
_KEPT = ("jahr", "seite", "stand")


def _booked(
    token: str,
    operation: Callable[Concatenate[LockedGroup, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> list[Booking]:
    """Runs an operation, and returns what it booked. That is nothing for a repeated post."""
    before = []

    @wraps(operation)
    def counted(it: LockedGroup) -> None:
        before.append(len(it.seen.cash_book.bookings))
        operation(it, *args, **kwargs)

    store().groups.change(token, form_key(), counted)
    book = opened(token).cash_book
    return book.batch_of(book.bookings[before[0]]) if before else []


def _back(token: str, outcome: str, numbers: str | None = None) -> Response:
    kept = {name: request.args.get(name) for name in _KEPT}
    return go(token, read_way_back(request.args), **kept, erledigt=outcome, nr=numbers)


def _back_with(token: str, booked: list[Booking]) -> Response:
    if not booked:
        return _back(token, "wiederholt")
    return _back(token, "gebucht", f"{booked[0].id}-{booked[-1].id}")


def _tapped(
    token: str,
    operation: Callable[Concatenate[LockedGroup, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Response:
    try:
        return _back_with(token, _booked(token, operation, *args, **kwargs))
    except cash.NothingOpen:
        return _back(token, "schon")
    except Conflict:
        return _back(token, "anders")


@blueprint.post("/<token>/kasse/bezahlt")
def cash_settle(token: str) -> Response:
    store().groups.stamp(token, write=True)
    if "abend" in request.form:
        return _tapped(token, cash.settle_evening, *read_evening(request.form["abend"]))
    return _tapped(token, cash.settle_balance, *read_balance(request.form.get("mitglied", "")))


@blueprint.post("/<token>/kasse/ausgleichen")
def cash_pay(token: str) -> Response:
    store().groups.stamp(token, write=True)
    since = request.args.get("stand", type=int)
    if "alle" in request.form:
        return _tapped(token, cash.pay_all_as_proposed, since, request.form["alle"])
    return _tapped(
        token, cash.pay_as_proposed, since, read_payment(request.form.get("zahlung", ""))
    )


@blueprint.post("/<token>/kasse/stornieren")
def cash_cancel(token: str) -> Response:
    store().groups.stamp(token, write=True)
    numbers = read_numbers(request.form.get("nr", ""))
    store().groups.change(token, None, cash.cancel, numbers)
    return _back(token, "storniert", f"{numbers[0]}-{numbers[-1]}")


@blueprint.post("/<token>/kasse/wieder")
def cash_again(token: str) -> Response:
    store().groups.stamp(token, write=True)
    numbers = read_numbers(request.form.get("nr", ""))
    return _tapped(token, cash.book_again, numbers, request.form.get("bekannt", 0, type=int))


@blueprint.route(
    "/<token>/kasse/neu/<any(ausgabe, einzahlung, zahlung, beitrag):what>", methods=["GET", "POST"]
)
def cash_form(token: str, what: str) -> ResponseReturnValue:
    """`?konto=` opens it for one member. It then shows his balance, and insists on that.

    It also insists on the currency that it showed.
    """
    store().groups.stamp(token, write=True)
    view, status = cash_view(token), 200
    account = request.args.get("konto", "") if what == "einzahlung" else ""
    account = account if account in view.group.names else ""
    kind = "payout" if view.book.balances[account] > 0 else ""
    opening = MultiDict({"date": today().isoformat(), "member": account, "kind": kind})
    posted, currency = request.method == "POST", view.group.currency
    form = FORMS[what](request.form if posted else opening, view.people, currency)
    if posted and request.args.get("waehrung", currency) != currency:
        cause = t(
            "Betrag: Noch nicht gebucht, denn die Runde rechnet jetzt in %(currency)s. Bitte "
            "prüfen und noch einmal buchen.",
            currency=currency,
        )
        form.show(RuleError("cents", cause))
        status = 409
    elif posted:
        shown = parse_number(request.args.get("saldo", ""))
        try:
            new = form.bookings()
            if shown is None or new[0].member != account:
                return _back_with(token, _booked(token, cash.book, *new))
            return _back_with(token, _booked(token, cash.book_at_balance, account, shown, *new))
        except RuleError as error:
            form.show(error)
            status = 422
        except Conflict:
            view, status = cash_view(token), 409
            now = f"{view.group.names.get(account)}: {view.standing(view.book.balances[account])}"
            cause = t(
                "Betrag: Noch nicht gebucht, denn das Konto hat sich geändert (%(now)s). Bitte "
                "prüfen und noch einmal buchen.",
                now=now,
            )
            form.show(RuleError("cents", cause))
    values = {"what": what, "account": account, "way_back": read_way_back(request.args)}
    return cash_page("form", view, form=form, **values), status
