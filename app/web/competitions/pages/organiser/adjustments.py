"""A player's adjustments, and the carry-overs of all players for a start in mid-season."""

from contextlib import suppress

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.rules import RuleError
from app.rules.adjustments import Adjustment
from app.rules.carry_over import carry_over_of, check_first_carry_over, with_carry_overs
from app.rules.competition import Player, by_name
from app.store import NotInCompetition, StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.store.competitions.stored import find_player
from app.web.common.context import store
from app.web.common.forms.fields import Typed
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.adjustments import (
    AdjustmentForm,
    CarryOverForm,
    adjustment_fields,
    carry_over_fields,
)
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.count import carried_words, count_of, effect_words

_ADJUSTMENTS = "/<token>/teilnehmer/<player_id>/korrekturen"


@blueprint.route(_ADJUSTMENTS, methods=["GET", "POST"])
def adjustments(token: str, player_id: str) -> ResponseReturnValue:
    stored = organised(token)
    player, form, status = stored.player(player_id), AdjustmentForm(request.form), 200
    if request.method == "POST":
        try:
            _save(token, player, form.adjustment(desk.new_id(), stored.terms), new=True)
            return go(token, "adjustments", player_id=player_id, erledigt="gespeichert")
        except RuleError as error:
            form.show(error)
            status = 422
    return _page(stored, player, form), status


@blueprint.route(f"{_ADJUSTMENTS}/<adjustment_id>", methods=["GET", "POST"])
def adjustment(token: str, player_id: str, adjustment_id: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    player = stored.player(player_id)
    old = next((one for one in player.adjustments if one.id == adjustment_id), None)
    if old is None:
        notice = "fehlt" if posted else "entfernt"
        return go(token, "adjustments", player_id=player_id, erledigt=notice)
    now = adjustment_fields(old)
    typed = _posted(now)
    form, merge = AdjustmentForm(typed), Merge(AdjustmentForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            wanted = AdjustmentForm(merge.fields).adjustment(old.id, stored.terms)
            if merge.may_save(changes=wanted != old):
                _save(token, player, wanted, new=False)
                return go(token, "adjustments", player_id=player_id, erledigt=merge.notice)
        except RuleError as error:
            form.show(error)
            status = 422
    return _page(stored, player, form, old, merge), status


@blueprint.post(f"{_ADJUSTMENTS}/<adjustment_id>/entfernen")
def remove_adjustment(token: str, player_id: str, adjustment_id: str) -> ResponseReturnValue:
    # If another device has removed it already, the outcome is the same.
    with suppress(NotInCompetition):
        store().competitions.change(
            token,
            f"remove adjustment {adjustment_id}",
            lambda it: desk.remove_adjustment(it, player_id, adjustment_id),
            form_key(),
        )
    return go(token, "adjustments", player_id=player_id, erledigt="entfernt")


@blueprint.route("/<token>/uebertrag", methods=["GET", "POST"])
def carry_overs(token: str) -> ResponseReturnValue:
    stored = organised(token)
    players = by_name(one for one in stored.roster if not one.guest)
    now, form_class = carry_over_fields(players), CarryOverForm.of(players)
    typed = _posted(now)
    form, merge = form_class(typed), Merge(form_class, now, typed)
    status = 409 if merge.overtaken else 200
    if request.method == "POST":
        changes, faults = form_class(merge.fields).changes(players, stored.terms)
        if not faults and merge.may_save(changes=bool(changes)):

            def carry_over(it: Organising) -> None:
                it.body.roster = with_carry_overs(it.body.roster, changes)

            store().competitions.change(token, "carry over", carry_over)
            return go(token, "carry_overs", erledigt=merge.notice)
        for fault in faults:
            form.show(fault)
            status = 422
    values = {"form": form, "merge": merge, "players": players, "carry_over_of": carry_over_of}
    return render("carry_overs", stored, **values), status


def _posted(now: Typed) -> Typed:
    """What was posted, with the stored value for each field that the page did not have."""
    return MultiDict(now.to_dict() | request.form.to_dict())


def _save(token: str, player: Player, given: Adjustment, *, new: bool) -> None:
    def change(it: Organising) -> None:
        if new:
            check_first_carry_over(find_player(it.body.roster, player.id), given)
        desk.adjust(it, player.id, given, new=new)

    store().competitions.change(token, f"adjust {player.id}", change, form_key())


def _page(
    stored: StoredCompetition,
    player: Player,
    form: AdjustmentForm,
    old: Adjustment | None = None,
    merge: Merge | None = None,
) -> str:
    """With `old`, the page changes that adjustment. Otherwise it lists all and adds one."""
    return render(
        "adjustments",
        stored,
        player=player,
        form=form,
        old=old,
        merge=merge,
        count=count_of(stored, player.id),
        effect=effect_words(stored, player),
        carried_words=carried_words,
    )
