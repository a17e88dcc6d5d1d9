"""Deciding ties by lot, and taking a lot back."""

from contextlib import suppress

from flask import request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import RuleError
from app.store import Conflict, NotInCompetition, StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.lots import lot_form
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.payout import PayoutView
from app.web.competitions.views.ties import Tie, drawn_lots, open_ties


@blueprint.get("/<token>/lose")
def lots(token: str) -> str:
    stored = organised(token)
    shown = {"ties": open_ties(stored), "drawn": drawn_lots(stored), "it": PayoutView(stored)}
    return render("lots", stored, **shown)


@blueprint.post("/<token>/gleichstand/<handle>/losen")
def draw_lot(token: str, handle: str) -> ResponseReturnValue:
    stored = organised(token)
    return _decide(token, stored, _tie(stored, handle), None)


@blueprint.route("/<token>/gleichstand/<handle>", methods=["GET", "POST"])
def enter_lot(token: str, handle: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    if not (tie := _tie(stored, handle)):
        return _decide(token, stored, None, None) if posted else go(token, "lots")
    form, status = lot_form(request.form, tie.tied), 200
    if posted:
        try:
            return _decide(token, stored, tie, form.order())
        except RuleError as error:
            form.show(error)
            status = 422
    return render("lot", stored, form=form, tie=tie), status


@blueprint.post("/<token>/lose/<lot_id>/zurueck")
def remove_lot(token: str, lot_id: str) -> ResponseReturnValue:
    # If another device has taken it back already, the outcome is the same.
    with suppress(NotInCompetition):
        store().competitions.change(
            token, f"remove lot {lot_id}", lambda it: desk.remove_lot(it, lot_id), form_key()
        )
    return go(token, "lots", erledigt="zurueck")


def _tie(stored: StoredCompetition, handle: str) -> Tie | None:
    return next((tie for tie in open_ties(stored) if tie.handle == handle), None)


def _decide(
    token: str, stored: StoredCompetition, tie: Tie | None, order: list[str] | None
) -> ResponseReturnValue:
    """Draws, unless `order` is given. A repeated post has no `tie` any more, but its receipt."""
    competitions = store().competitions

    def change(it: Organising) -> None:
        if not tie:
            raise Conflict(t("Diesen Gleichstand gibt es nicht mehr."))
        rng = None if order else competitions.rng
        desk.draw_lot(it, stored, tie.kind, tie.contest.series, order or tie.ids, rng)

    try:
        competitions.change(token, "draw lot", change, form_key())
    except Conflict:
        return go(token, "lots", erledigt="ueberholt")
    return go(token, "lots", erledigt="gelost")
