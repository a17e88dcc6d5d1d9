"""The door: ticking players off as present and as paid, and adding those who just turn up."""

from flask import Response, abort, jsonify, request
from flask.typing import ResponseReturnValue

from app.language import t, translated
from app.rules import RuleError
from app.rules.competition import Player
from app.rules.registration import Details
from app.store import StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.enrolment import free_numbers
from app.web.competitions.forms.lookalikes import doubt_field
from app.web.competitions.forms.roster import WalkInForm
from app.web.competitions.pages.organiser.dates import next_date
from app.web.competitions.pages.organiser.shared import blueprint, go, now, organised, render
from app.web.competitions.views.door import door_rows, door_state


@blueprint.route("/<token>/einlass", methods=["GET", "POST"])
def door(token: str) -> ResponseReturnValue:
    stored, form, status = organised(token), WalkInForm(request.form), 200
    if request.method == "POST":
        try:
            return _walk_in(stored, form)
        except RuleError as error:
            form.show(_at_the_name(error))
            status = 422
    date, search = next_date(stored, now()), request.args.get("suche", "")
    html = render(
        "door",
        stored,
        form=form,
        date=date,
        search=search,
        rows=door_rows(stored, date, search),
        state=door_state(stored, date),
        concerned=next((p for p in stored.roster if p.id == request.args.get("wer")), None),
        number=stored.series[-1].number + 1 if stored.series else 1,
    )
    return html, status


@blueprint.post("/<token>/einlass/haken")
def door_tick(token: str) -> ResponseReturnValue:
    """`tick` is a player's id, "present" or "paid", and the wanted state as 1 or 0.

    It sets that one detail, so a repeated post or a second phone undoes nothing.
    """
    date = next_date(organised(token), now())
    details: Details
    match request.form.get("tick", "").split():
        case [player_id, "present", "0" | "1" as wanted]:
            details = {"present_on": date if wanted == "1" else None}
        case [player_id, "paid", "0" | "1" as wanted]:
            details = {"paid": wanted == "1"}
        case _:
            abort(400)
    store().competitions.change(
        token, "door", lambda it: desk.note(it, {player_id: details}), form_key()
    )
    if request.accept_mimetypes.best == "application/json":
        return _state(token)
    told = {"erledigt": "unbezahlt", "wer": player_id} if details.get("paid") is False else {}
    return go(
        token, "door", suche=request.form.get("suche") or None, _anchor=f"p{player_id}", **told
    )


@blueprint.get("/<token>/einlass/stand")
def door_news(token: str) -> ResponseReturnValue:
    response = _state(token)
    response.add_etag()
    return response.make_conditional(request)


def _state(token: str) -> Response:
    stored = organised(token)
    return jsonify(door_state(stored, next_date(stored, now())))


def _walk_in(stored: StoredCompetition, form: WalkInForm) -> ResponseReturnValue:
    """Ticks him off if he is registered, or else adds him, numbered if others are."""
    form.check()
    name, token = form.name.data, stored.edit_token or ""
    if not name:
        raise RuleError("name", t("Name: Bitte einen Namen eingeben."))
    present = {"present_on": next_date(stored, now())}

    def change(it: Organising) -> None:
        # Asked under the lock, since a second phone may just have added him.
        if player := form.registered(request.form, it.body.roster):
            it.change_player(player.id, {**_details(form, player), **present, "left": False})
            return
        numbered = any(player.number for player in it.body.roster)
        number = next(free_numbers(it.body.roster)) if numbered else None
        details = {**_details(form), **present, "number": number}
        it.add_players([name], guest=form.guest.data, details=[details])

    store().competitions.change(token, "walk in", change, form_key())
    roster = organised(token).roster
    if (answer := request.form.get(doubt_field(name))) in {player.id for player in roster}:
        return go(token, "door", erledigt="da", wer=answer)
    added = next((player.id for player in roster if player.name == name), None)
    return go(token, "door", erledigt="dazu", wer=added)


def _details(form: WalkInForm, player: Player | None = None) -> Details:
    """What was registered stays, above all a payment."""
    typed = {"club": form.club.data, "paid": form.paid.data}
    return {name: getattr(player, name, None) or value for name, value in typed.items()}


def _at_the_name(error: RuleError) -> RuleError:
    """The store speaks of a list of players, but this form has one name."""
    if not (error.field or "").startswith("players"):
        return error
    first, name = t("Spieler %(number)s", number=1), t("Name")
    return RuleError("name", translated(error.message).replace(f"{first}:", f"{name}:", 1))
