"""The door: ticking players off as present and as paid, and adding those who just turn up."""

from flask import Response, abort, jsonify, request
from flask.typing import ResponseReturnValue

from app.rules import RuleError
from app.rules.registration import Details
from app.store import StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.enrolment import free_numbers
from app.web.competitions.forms.roster import WalkInForm
from app.web.competitions.pages.organiser.dates import next_date
from app.web.competitions.pages.organiser.shared import blueprint, go, now, organised, render
from app.web.competitions.views.door import door_rows, door_state


@blueprint.route("/<token>/einlass", methods=["GET", "POST"])
def door(token: str) -> ResponseReturnValue:
    stored, form, status = organised(token), WalkInForm(request.form), 200
    if request.method == "POST":
        try:
            return go(token, "door", erledigt="dazu", neu=_walk_in(stored, form))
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
        newcomer=next((p for p in stored.roster if p.id == request.args.get("neu")), None),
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
    return go(token, "door", suche=request.form.get("suche") or None, _anchor=f"p{player_id}")


@blueprint.get("/<token>/einlass/stand")
def door_news(token: str) -> ResponseReturnValue:
    response = _state(token)
    response.add_etag()
    return response.make_conditional(request)


def _state(token: str) -> Response:
    stored = organised(token)
    return jsonify(door_state(stored, next_date(stored, now())))


def _walk_in(stored: StoredCompetition, form: WalkInForm) -> str | None:
    """Adds him as present, with a start number if others have one. Returns his id."""
    form.check()
    name, token = form.name.data, stored.edit_token or ""
    if not name:
        raise RuleError("name", "Name: Bitte einen Namen eingeben.")
    details = {
        "club": form.club.data,
        "paid": form.paid.data,
        "present_on": next_date(stored, now()),
    }

    def change(it: Organising) -> None:
        numbered = any(player.number for player in it.body.roster)
        number = next(free_numbers(it.body.roster)) if numbered else None
        it.add_players([name], guest=form.guest.data, details=[details | {"number": number}])

    store().competitions.change(token, "walk in", change, form_key())
    return next((player.id for player in organised(token).roster if player.name == name), None)


def _at_the_name(error: RuleError) -> RuleError:
    """The store speaks of a list of players, but this form has one name."""
    if not (error.field or "").startswith("players"):
        return error
    return RuleError("name", error.message.replace("Spieler 1:", "Name:", 1))
