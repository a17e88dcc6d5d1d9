"""A competition's adjustments and lots."""

from collections.abc import Callable

from flask import Blueprint, Response

from app.documents.competition import AdjustmentDocument, LotDraw
from app.rules.adjustments import Adjustment
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.api.description import described
from app.web.common.api.inputs import idempotency_key, sent
from app.web.common.context import store
from app.web.competitions.api.models import CompetitionState
from app.web.competitions.api.routes import link_before_content
from app.web.competitions.states import competition_response

blueprint = Blueprint("api_desk", __name__)
blueprint.before_request(link_before_content)

_ADJUSTMENTS = "/competitions/<token>/players/<player_id>/adjustments"
_LOTS = "/competitions/<token>/lots"
_STATE, _CREATED = {200: CompetitionState}, {201: CompetitionState}


def _changed(
    token: str, action: str, change: Callable[[Organising], None], status: int = 200
) -> Response:
    store().competitions.change(token, action, change, idempotency_key())
    return competition_response(token, status)


@blueprint.post(_ADJUSTMENTS)
@described("Adjust a player's points.", takes=AdjustmentDocument, answers=_CREATED, idempotent=True)
def add_adjustment(token: str, player_id: str) -> Response:
    given = Adjustment(id=desk.new_id(), **vars(sent(AdjustmentDocument)))
    return _changed(
        token, f"adjust {player_id}", lambda it: desk.adjust(it, player_id, given, new=True), 201
    )


@blueprint.put(f"{_ADJUSTMENTS}/<adjustment_id>")
@described("Replace an adjustment.", takes=AdjustmentDocument, answers=_STATE, idempotent=True)
def change_adjustment(token: str, player_id: str, adjustment_id: str) -> Response:
    given = Adjustment(id=adjustment_id, **vars(sent(AdjustmentDocument)))
    return _changed(
        token, f"adjustment {given.id}", lambda it: desk.adjust(it, player_id, given, new=False)
    )


@blueprint.delete(f"{_ADJUSTMENTS}/<adjustment_id>")
@described("Remove an adjustment.", answers=_STATE, idempotent=True)
def remove_adjustment(token: str, player_id: str, adjustment_id: str) -> Response:
    action = f"remove adjustment {adjustment_id}"
    return _changed(token, action, lambda it: desk.remove_adjustment(it, player_id, adjustment_id))


@blueprint.post(_LOTS)
@described(
    "Decide a tie by lot: 409 unless exactly these share a rank.",
    takes=LotDraw,
    answers=_CREATED,
    idempotent=True,
)
def draw_lot(token: str) -> Response:
    given, competitions = sent(LotDraw), store().competitions
    tie = (competitions.open(token), given.kind, given.series, given.among)
    rng = None if given.drawn else competitions.rng
    return _changed(token, "draw lot", lambda it: desk.draw_lot(it, *tie, rng), 201)


@blueprint.delete(f"{_LOTS}/<lot_id>")
@described("Take a lot back, so that the rank is shared again.", answers=_STATE, idempotent=True)
def remove_lot(token: str, lot_id: str) -> Response:
    return _changed(token, f"remove lot {lot_id}", lambda it: desk.remove_lot(it, lot_id))
