"""A club's competitions: the current season, the archive, and making or releasing one."""

from dataclasses import replace
from typing import Literal

from flask import redirect, request
from flask.typing import ResponseReturnValue

from app.clock import today
from app.documents import plain
from app.rules import RuleError
from app.rules.competition import PRIZE_TERMS
from app.store import NotInGroup
from app.store.access import is_token
from app.store.groups import adopting, seasons
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.look import page_url
from app.web.competitions.forms.terms import TermsForm, terms_fields, with_unsent
from app.web.groups.pages.shared import blueprint, go, opened, render
from app.web.groups.views.seasons import archive, outcome, period, proposed_title, showing_money
from app.web.lists.forms.house_rules import with_preset

blueprint.add_app_template_global(outcome, "competition_outcome")
blueprint.add_app_template_global(period, "competition_period")
blueprint.add_app_template_global(showing_money, "competitions_showing_money")


@blueprint.get("/<token>/turniere")
def competitions(token: str) -> str:
    group = opened(token)
    absent, strangers = seasons.roster_gaps(group) if group.may_write else ([], [])
    return render("competitions", group, archive=archive(group), absent=absent, strangers=strangers)


@blueprint.route("/<token>/turniere/<any(neu, einzeln):kind>", methods=["GET", "POST"])
def new_competition(token: str, kind: Literal["neu", "einzeln"]) -> ResponseReturnValue:
    group, current, posted = opened(token, write=True), kind == "neu", request.method == "POST"
    title = proposed_title(group, today()) if current else ""
    usual = replace(seasons.inherited_terms(group, current=current), title=title)
    now = terms_fields(usual)
    form, status = TermsForm(with_unsent(with_preset(request.form), now) if posted else now), 200
    if posted and "preset" not in request.form:
        try:
            inherited = {name: getattr(usual, name) for name in ("club", "public", *PRIZE_TERMS)}
            patch = plain(replace(form.terms(), **inherited))
            made = store().groups.add_competition(token, patch, form_key(), current=current)
            return _to_the_organiser(made.edit_token or "", "vom-verein")
        except RuleError as error:
            form.show(error)
            status = 422
    members = sum(one.active for one in group.roster)
    values = {"form": form, "current": current, "kind": kind, "members": members}
    return render("new_competition", group, **values), status


@blueprint.get("/<token>/turniere/<competition_id>")
def competition(token: str, competition_id: str) -> str:
    group = opened(token, write=True)
    for held in group.competitions:
        if held.stored.stamp.id == competition_id:
            return render("competition", group, held=held)
    raise NotInGroup(seasons.NOT_HELD)


@blueprint.post("/<token>/turniere/<competition_id>/loesen")
def release_competition(token: str, competition_id: str) -> ResponseReturnValue:
    """Leads to the competition, whose own link is now its only key."""
    store().groups.change(token, form_key(), adopting.release_competition, competition_id)
    # The form brings the link along, since a repeated post no longer finds it in the group.
    own = request.form.get("competition", "")
    return _to_the_organiser(own, "geloest") if is_token(own) else go(token, "turniere")


@blueprint.post("/<token>/saison")
def choose_season(token: str) -> ResponseReturnValue:
    store().groups.change(token, None, seasons.choose_season, request.form.get("season") or None)
    return go(token, "turniere", erledigt="gespeichert")


@blueprint.post("/<token>/saison/<any(eintragen, aufnehmen):action>")
def match_rosters(token: str, action: Literal["eintragen", "aufnehmen"]) -> ResponseReturnValue:
    operation = seasons.enter_all_members if action == "eintragen" else seasons.admit_all_players
    store().groups.change(token, form_key(), operation)
    return go(token, "turniere", erledigt="gespeichert")


def _to_the_organiser(token: str, notice: str) -> ResponseReturnValue:
    return redirect(page_url("organiser.home", token=token, erledigt=notice), 303)
