"""The entry fee, the pot and its scale."""

from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.documents import plain
from app.rules import RuleError
from app.rules.competition import Terms
from app.rules.words import euros
from app.store import Conflict
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.pot import PotForm, digest, pot_fields
from app.web.competitions.forms.scale import PlacesForm, scale_fields, scale_form
from app.web.competitions.pages.organiser.prize_changes import change_prizes, check_unchanged
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.payout import PayoutView
from app.web.competitions.views.pot import Fitting, Pot
from app.web.competitions.views.prizes import prize_rows, some


class _Unanswered(Exception):
    """The typed scale misses the pot, and the organiser has to say how it is meant."""


@blueprint.route("/<token>/preise", methods=["GET", "POST"])
def prizes(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    pot, now = Pot(stored), pot_fields(stored.terms)
    typed = request.form if posted else now
    form, merge = PotForm(typed), Merge(PotForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            amounts = PotForm(merge.fields).amounts()
            changes: dict[str, Any] = {
                name: cents for name, cents in amounts.items() if cents != getattr(pot.terms, name)
            }
            if merge.may_save(changes=bool(changes)):
                proposes = not (pot.exists or pot.terms.prize_shares)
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


@blueprint.route("/<token>/preise/staffel", methods=["GET", "POST"])
def scale(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    pot, places = Pot(stored), PlacesForm(request.args)
    shown, proposed, status = pot.as_typed(), False, 200
    if "plaetze" in request.args:
        try:
            shown, proposed = pot.proposed(places.count()), True
        except RuleError as error:
            places.show(error)
            status = 422
    form = scale_form(request.form if posted else scale_fields(shown))
    opened, question = request.form.get("opened", _scale_digest(pot.terms)), None
    if posted:
        try:
            fitting = Fitting(pot, form.scale())
            changes = _chosen(fitting)
            _save_scale(token, pot, changes)
            fixed = changes and "prizes" in changes
            return go(token, "prizes", erledigt="fest" if fixed else "gespeichert")
        except _Unanswered:
            question = fitting
        except RuleError as error:
            form.show(error)
            status = 422
        except Conflict as conflict:
            form.form_errors = [conflict.message]
            opened, status = _scale_digest(pot.terms), 409
    values = {"form": form, "places": places, "proposed": proposed, "opened": opened}
    asked = question and _question_digest(question)
    return render("scale", stored, pot=pot, question=question, asked=asked, **values), status


def _chosen(fitting: Fitting) -> dict[str, Any] | None:
    """The changes to the terms. None if the figures miss the pot, and he has yet to choose."""
    if fitting.typed == fitting.pot.as_typed():
        return {}
    asked = _question_digest(fitting)
    if not fitting.rest or request.form.get("exactly") == asked:
        return fitting.exactly()
    return fitting.in_proportion() if request.form.get("in_proportion") == asked else None


def _save_pot(token: str, pot: Pot, amounts: dict[str, int], changes: dict[str, Any]) -> None:
    """The check lies within the write, so that a repeated post that removed the fee passes."""

    def checked(_terms: Terms) -> dict[str, Any]:
        if not pot.exists and max(amounts.values()) <= 0:
            raise RuleError("entry_fee", "Startgeld: Bitte einen Betrag eingeben, etwa 10.")
        return changes

    change_prizes(token, "entry fee", checked)


def _save_scale(token: str, pot: Pot, changes: dict[str, Any] | None) -> None:
    """Raises _Unanswered for None, but not for a repeated post: its first run changed the pot."""

    def checked(terms: Terms) -> dict[str, Any]:
        present = some(map(euros, pot.payout.scale), 3) or "keine"
        check_unchanged(_scale_digest(terms), f"Staffel (jetzt {present})")
        if terms.prizes != pot.terms.prizes:
            raise Conflict("Nicht gespeichert. Die Preise wurden eben geändert. Bitte prüfen.")
        if changes is None:
            raise _Unanswered
        return changes

    change_prizes(token, "scale", checked)


def _scale_digest(terms: Terms) -> str:
    return digest(plain(terms.prize_shares))


def _question_digest(fitting: Fitting) -> str:
    """An answer holds only for the figures and the pot that the question was about."""
    return digest(fitting.typed, fitting.rest)
