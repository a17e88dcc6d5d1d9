"""The prizes beside the scale: adding, changing and removing them."""

from dataclasses import replace
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.language import phrase, t
from app.rules import RuleError
from app.rules.categories import category_key
from app.rules.competition import Terms
from app.rules.prizes import Prize
from app.store import Conflict
from app.web.common.digest import digest
from app.web.competitions.forms.prizes import (
    ItemsForm,
    PrizeForm,
    handles,
    items_fields,
    on_the_table,
    prize_fields,
)
from app.web.competitions.pages.organiser.prize_changes import change_prizes, check_unchanged
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.prizes import offered_contests, some, worth

_GONE = phrase(
    "Nicht gespeichert. Dieser Preis wurde inzwischen geändert oder entfernt. Wenn Sie noch einmal "
    "speichern, kommt Ihre Eingabe als weiterer Preis dazu."
)


@blueprint.route("/<token>/preise/neu", methods=["GET", "POST"])
@blueprint.route("/<token>/preise/nr/<handle>", methods=["GET", "POST"])
def prize(token: str, handle: str | None = None) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    old = dict(zip(handles(stored.terms.prizes), stored.terms.prizes, strict=True)).get(
        handle or ""
    )
    if handle and not (old or posted):
        return go(token, "prizes", erledigt="kein-preis")
    typed = request.form if posted else prize_fields(old or Prize())
    form, status = PrizeForm(typed, offered_contests(stored), stored.currency), 200
    if posted:
        try:
            new = form.prize()
            change_prizes(token, "prize", lambda terms: _replaced(terms, handle, new))
            return go(token, "prizes", erledigt="preis")
        except RuleError as error:
            form.show(error)
            status = 422
        except Conflict as conflict:
            form.form_errors = [conflict.message]
            handle, status = None, 409
    return render("prize", stored, form=form, handle=handle), status


@blueprint.post("/<token>/preise/nr/<handle>/entfernen")
def remove_prize(token: str, handle: str) -> ResponseReturnValue:
    try:
        change_prizes(token, "remove prize", lambda terms: _replaced(terms, handle))
    except Conflict:
        return go(token, "prizes", erledigt="kein-preis")
    return go(token, "prizes", erledigt="entfernt")


@blueprint.route("/<token>/preise/sachpreise", methods=["GET", "POST"])
def prize_items(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    form = ItemsForm(request.form if posted else items_fields(stored.terms.prizes))
    opened, status = request.form.get("opened", digest(_table(stored.terms))), 200
    if posted:
        try:
            table = form.prizes()
            change_prizes(token, "prizes in kind", lambda terms: _with_table(terms, table))
            return go(token, "prizes", erledigt="preis" if table else "gespeichert")
        except RuleError as error:
            form.show(RuleError("items", error.message))
            status = 422
        except Conflict as conflict:
            form.form_errors = [conflict.message]
            opened, status = digest(_table(stored.terms)), 409
    return render("prize_items", stored, form=form, opened=opened), status


def _replaced(terms: Terms, handle: str | None, *new: Prize) -> dict[str, Any]:
    """With `new` in the place of the prize of that handle, or without a handle at the end."""
    named = handles(terms.prizes)
    if handle and handle not in named:
        raise Conflict(_GONE)
    at = named.index(handle) if handle else len(named)
    before, after = terms.prizes[:at], terms.prizes[at + 1 :]
    if new != terms.prizes[at : at + 1]:
        for one in new:
            _check_new(one, (*before, *after), terms.rules.currency)
    return {"prizes": (*before, *new, *after)}


def _check_new(prize: Prize, others: tuple[Prize, ...], currency: str) -> None:
    """The very same prize again is a second phone's entry, or a repeated one."""

    def folded(one: Prize) -> Prize:
        return replace(one, category=category_key(one.category), item=one.item.casefold())

    if folded(prize) in map(folded, others):
        raise RuleError(
            "place",
            t(
                "Platz: Für diesen Platz ist „%(prize)s“ schon eingetragen. "
                "Soll es das doppelt geben, ändern Sie bitte den vorhandenen Preis.",
                prize=worth(prize.cents, [prize.item], currency),
            ),
        )


def _table(terms: Terms) -> list[Prize]:
    return list(filter(on_the_table, terms.prizes))


def _with_table(terms: Terms, table: list[Prize]) -> dict[str, Any]:
    old = _table(terms)
    if old != table:
        present = some((one.item for one in old), 3) or t("keine")
        check_unchanged(digest(old), t("Sachpreise (jetzt %(present)s)", present=present))
    return {"prizes": (*(one for one in terms.prizes if not on_the_table(one)), *table)}
