"""The roster: adding, changing and removing players."""

from flask import request
from flask.typing import ResponseReturnValue

from app.rules import RuleError
from app.rules.competition import by_name
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.roster import NewcomersForm, PlayerForm, player_fields
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render


@blueprint.route("/<token>/teilnehmer", methods=["GET", "POST"])
def roster(token: str) -> ResponseReturnValue:
    stored = organised(token)
    form, status = NewcomersForm(request.form), 200
    if request.method == "POST":
        # Check against the roster as it was when the form opened. Otherwise a form that is sent
        # twice would find its own names taken.
        seen = stored.roster[: request.form.get("seen", type=int)]
        try:
            names = form.names(request.form, seen)
            if not names:
                raise RuleError("players", "Teilnehmer: Bitte einen Namen eingeben.")
            store().competitions.add_players(token, names, guest=form.guest.data, key=form_key())
            return go(token, "roster", erledigt="dazu")
        except RuleError as error:
            form.show(RuleError((error.field or "").partition(".")[0], error.message))
            status = 422
    players, is_season = by_name(stored.roster), store().groups.is_season(stored)
    return render("roster", stored, form=form, players=players, is_season=is_season), status


@blueprint.route("/<token>/teilnehmer/<player_id>", methods=["GET", "POST"])
def player(token: str, player_id: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    found = stored.player(player_id)
    now = player_fields(found)
    typed = request.form if posted else now
    form, merge = PlayerForm(typed), Merge(PlayerForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            wanted = PlayerForm(merge.fields)
            wanted.check()
            changes = {k: value for k, value in wanted.data.items() if value != getattr(found, k)}
            if merge.may_save(changes=bool(changes)):
                store().competitions.change_player(token, player_id, **changes)
                return go(token, "roster", erledigt=merge.notice)
        except RuleError as error:
            form.show(error)
            status = 422
    seats = [(s, t) for s in stored.series for t in s.tables if found in t.players]
    return render("player", stored, form=form, merge=merge, player=found, seats=seats), status


@blueprint.post("/<token>/teilnehmer/<player_id>/streichen")
def remove_player(token: str, player_id: str) -> ResponseReturnValue:
    store().competitions.remove_player(token, player_id, form_key())
    return go(token, "roster", erledigt="gestrichen")
