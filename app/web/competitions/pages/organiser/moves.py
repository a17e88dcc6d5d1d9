"""Saying who came to a table or left it, and changing or removing that."""

from collections.abc import Sequence
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.language import phrase
from app.rules import RuleError
from app.rules.competition import by_name
from app.rules.moves import Move, move_words
from app.rules.teams import TEAM_KINDS
from app.store import Conflict, StoredCompetition
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.moves import MoveForm, move_code, read_move
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.substitutes import TeamOffer, team_offers

RESEATED = phrase("Diese Serie wurde inzwischen neu gesetzt. Bitte noch einmal prüfen.")


def moves_view(stored: StoredCompetition, moves: Sequence[Move]) -> list[dict[str, Any]]:
    names = {player.id: player.name for player in stored.roster}
    return [{"words": move_words(move, names), "code": move_code(move)} for move in moves]


@blueprint.route("/<token>/serie/<int:series>/tisch/<int:table>/wechsel", methods=["GET", "POST"])
def move(token: str, series: int, table: int) -> ResponseReturnValue:
    """The form for a move. `statt` is the move to change, `papier` the paper form to return to."""
    stored, posted = organised(token), request.method == "POST"
    found = stored.series_numbered(series)
    own, old = found.table(table), read_move(request.args.get("statt", ""))
    here: dict[str, Any] = {"series": series, "table": table}
    form, status = MoveForm(request.form if posted else MoveForm.fields_of(old)), 200
    if posted:
        try:
            if request.form.get("list") != own.view_token:
                raise Conflict(RESEATED)
            new = [] if old and "remove" in request.form else form.moves()
            store().competitions.set_moves(
                token, series, table, new, instead_of=old, key=form_key()
            )
            return _back(token, series, table, "gewechselt" if new else "entfernt")
        except RuleError as error:
            form.show(error)
            status = 422
        except Conflict as error:
            form.form_errors, status = [error.message], 409
    stored_list = store().open(own.view_token)
    overtaken = old and old not in stored_list.moves
    if overtaken and not posted:
        return go(token, "table", **here)
    others = [other.summary for other in found.tables if other is not own]
    elsewhere = {line.player for other in others for line in other.lines}
    elsewhere.update(player for other in others for player in other.seated)
    gone = {old.leaves if old else None} - {player.id for player in own.players}
    html = render(
        "move",
        stored,
        series=found,
        table=own,
        form=form,
        old=old and move_code(old),
        overtaken=overtaken,
        moves=moves_view(stored, stored_list.moves),
        seated=[*own.players, *(p for p in stored.roster if p.id in gone)],
        free=by_name(player for player in stored.roster if player.id not in elsewhere),
    )
    return html, status


@blueprint.post("/<token>/serie/<int:series>/tisch/<int:table>/wechsel/lassen")
def keep_moves(token: str, series: int, table: int) -> ResponseReturnValue:
    """Confirms the list's moves as the organiser's own, unless they differ from those shown."""
    own = organised(token).series_numbered(series).table(table)
    shown = [move_code(move) for move in store().open(own.view_token).moves]
    if (request.form.get("list"), request.form.getlist("seen")) != (own.view_token, shown):
        return go(token, "table", series=series, table=table, erledigt="veraendert")
    store().competitions.set_moves(token, series, table, [], key=form_key())
    return go(token, "table", series=series, table=table, erledigt="belassen")


@blueprint.post("/<token>/serie/<int:series>/tisch/<int:table>/wechsel/mannschaft")
def take_into_team(token: str, series: int, table: int) -> ResponseReturnValue:
    """Puts a substitute into the leaver's team or tandem, if that `offer` still stands."""
    stored, code = organised(token), request.form.get("offer")
    moves = store().open(stored.series_numbered(series).table(table).view_token).moves
    for offer in team_offers(stored.roster, moves):
        if offer.code == code:
            details = {str(offer.kind): offer.team}
            store().competitions.change_player(token, offer.player.id, details=details)
            return _back(token, series, table, "aufgenommen")
    taken = (TeamOffer(x, kind, getattr(x, kind)) for x in stored.roster for kind in TEAM_KINDS)
    repeated = any(offer.code == code for offer in taken)
    return _back(token, series, table, "aufgenommen" if repeated else "nicht-aufgenommen")


def _back(token: str, series: int, table: int, done: str) -> ResponseReturnValue:
    """Redirects to the paper form that `papier` names, or else to the table."""
    if (kind := request.args.get("papier")) in ("summen", "spiele"):
        return go(token, "paper", series=series, table=table, kind=kind, erledigt=done)
    return go(token, "table", series=series, table=table, erledigt=done)
