"""The entry fee, the pot and its scale."""

from functools import partial
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.documents import plain
from app.language import t
from app.rules import RuleError
from app.rules.competition import Terms
from app.rules.currencies import CURRENCIES
from app.store import Conflict
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.digest import digest
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.pot import PotForm, pot_fields
from app.web.competitions.forms.scale import PlacesForm, scale_fields, scale_form
from app.web.competitions.pages.organiser.prize_changes import change_prizes, check_unchanged
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.payout import PayoutView
from app.web.competitions.views.pot import Pot
from app.web.competitions.views.prizes import prize_rows, some


@blueprint.route("/<token>/preise", methods=["GET", "POST"])
def prizes(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    pot, now = Pot(stored), pot_fields(stored.terms)
    typed = request.form if posted else now
    pot_form = partial(PotForm, currency=stored.currency)
    form, merge = pot_form(typed), Merge(pot_form, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            amounts = pot_form(merge.fields).amounts()
            changes: dict[str, Any] = {
                name: cents for name, cents in amounts.items() if cents != getattr(pot.terms, name)
            }
            if merge.may_save(changes=bool(changes)):
                proposes = not (pot.exists or pot.terms.has_scale)
                if proposes:
                    changes["prize_shares"] = pot.proposal
                _save_pot(token, pot, amounts, changes)
                return go(token, "prizes", erledigt="vorgeschlagen" if proposes else merge.notice)
        except RuleError as error:
            form.validate()
            form.show(error)
            status = 422
    shown = {"pot": pot, "it": PayoutView(stored), "others": prize_rows(stored), "some": some}
    opened = _scale_digest(stored.terms)
    return render("prizes", stored, form=form, merge=merge, opened=opened, **shown), status


@blueprint.post("/<token>/preise/vorschlag")
def propose_scale(token: str) -> ResponseReturnValue:
    pot = Pot(organised(token))
    try:
        _save_scale(token, pot, {"prize_shares": pot.proposal})
    except Conflict:
        return go(token, "prizes", erledigt="ueberholt")
    return go(token, "prizes", erledigt="vorgeschlagen")


@blueprint.post("/<token>/preise/bezahlt")
def all_paid(token: str) -> ResponseReturnValue:
    """Ticks those whom the page named, and so nobody who has come since."""
    named = set(request.form.get("owing", "").split())

    def change(it: Organising) -> None:
        desk.note(it, {one.id: {"paid": True} for one in it.body.roster if one.id in named})

    store().competitions.change(token, "all paid", change, form_key())
    return go(token, "payout" if "payout" in request.form else "prizes", erledigt="bezahlt")


@blueprint.post("/<token>/preise/zuschuss")
def cover_shortfall(token: str) -> ResponseReturnValue:
    """Raises the extra by exactly what the page said is lacking."""
    pot = Pot(organised(token))

    def checked(terms: Terms) -> dict[str, Any]:
        same = terms == pot.terms and request.form.get("opened") == pot.shortfall_digest
        if not same or pot.covering_extra is None:
            raise Conflict(t("Der Topf hat sich inzwischen geändert."))
        return {"prize_extra_cents": pot.covering_extra}

    try:
        change_prizes(token, "cover shortfall", checked)
    except Conflict:
        return go(token, "payout", erledigt="ueberholt")
    return go(token, "payout", erledigt="zuschuss")


@blueprint.route("/<token>/preise/staffel", methods=["GET", "POST"])
def scale(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    pot, places = Pot(stored), PlacesForm(request.args)
    proposal, status = None, 200
    if "plaetze" in request.args:
        try:
            proposal = pot.proposed(places.count())
        except RuleError as error:
            places.show(error)
            status = 422
    offered = pot.in_euros(proposal) if proposal else pot.as_typed()
    form = scale_form(request.form if posted else scale_fields(offered), stored.currency)
    opened = request.form.get("opened", _scale_digest(pot.terms))
    # A proposal is shown in euros, yet follows the pot unless a figure is changed. The form
    # remembers what it showed, since the pot may have grown by the time it is sent.
    shown = request.form.get("shown", offered.digest)
    if posted:
        try:
            typed = form.scale()
            untouched = typed.digest == shown and "fix" not in request.form
            if untouched and not proposal:
                return go(token, "prizes", erledigt="unveraendert")
            changes = {"prize_shares": proposal} if untouched else typed.terms
            _save_scale(token, pot, changes)
            fixed = changes.get("prize_amounts_cents")
            return go(token, "prizes", erledigt="fest" if fixed else "gespeichert")
        except RuleError as error:
            form.show(error)
            status = 422
        except Conflict as conflict:
            form.form_errors = [conflict.message]
            opened, status = _scale_digest(pot.terms), 409
    may_fix = offered.unit == "euros" and bool(proposal or pot.terms.prize_shares)
    values = {"form": form, "places": places, "proposed": bool(proposal), "may_fix": may_fix}
    unit = CURRENCIES[stored.currency].whole
    return render("scale", stored, unit=unit, pot=pot, opened=opened, shown=shown, **values), status


def _save_pot(token: str, pot: Pot, amounts: dict[str, int], changes: dict[str, Any]) -> None:
    """The check lies within the write, so that a repeated post that removed the fee passes."""

    def checked(_terms: Terms) -> dict[str, Any]:
        if not pot.exists and max(amounts.values()) <= 0:
            raise RuleError("entry_fee", t("Startgeld: Bitte einen Betrag eingeben, etwa 10."))
        return changes

    change_prizes(token, "entry fee", checked)


def _save_scale(token: str, pot: Pot, changes: dict[str, Any]) -> None:
    def checked(terms: Terms) -> dict[str, Any]:
        present = some(map(pot.stored.money, pot.amounts), 3) or t("keine")
        check_unchanged(_scale_digest(terms), t("Staffel (jetzt %(present)s)", present=present))
        return changes

    change_prizes(token, "scale", checked)


def _scale_digest(terms: Terms) -> str:
    return digest(plain(terms.prize_shares), terms.prize_amounts_cents)
