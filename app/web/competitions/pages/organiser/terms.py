"""Starting a competition, and changing what holds for it."""

from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.rules import RuleError
from app.rules.competition import PRIZE_TERMS, Terms
from app.rules.currencies import EURO
from app.rules.publicity import Publicity
from app.store import NoCompetition, StoredCompetition
from app.web.common.context import store
from app.web.common.forms.once import form_key, once
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.enrolment import Enrolment, enrolment
from app.web.competitions.forms.terms import (
    CompetitionForm,
    TermsForm,
    terms_fields,
    terms_patch,
    with_unsent,
)
from app.web.competitions.pages.organiser.enrolling import entries_sent
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.lists.forms.house_rules import with_preset


@blueprint.route("", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    posted = request.method == "POST"
    form = CompetitionForm(with_preset(request.form) if posted else terms_fields(Terms(title="")))
    faults = []
    if posted:
        # Parse both names and terms, so that the answers about names survive an error in the terms.
        try:
            players = enrolment(entries_sent(form), currency=form.currency.data or EURO)
        except RuleError as error:
            faults.append(error)
        try:
            if "preset" not in request.form:
                agreed = replace(form.terms(), public=Publicity(hidden=("fees",)))
                if not faults:
                    token = _create(agreed, players).edit_token or ""
                    amounts = 1 if players.unchecked_amounts else None
                    return go(token, "home", erledigt="angelegt", betraege=amounts)
        except RuleError as error:
            faults.append(error)
    for fault in faults:
        form.show(fault)
    return render_template(
        "competitions/organiser/new.html", form=form, once=once()
    ), 422 if faults else 200


@blueprint.route("/<token>/einstellungen", methods=["GET", "POST"])
def terms(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    now = terms_fields(stored.terms)
    typed = with_unsent(with_preset(request.form), now) if posted else now
    form, merge = TermsForm(typed), Merge(TermsForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted and "preset" not in request.form:
        try:
            wanted = TermsForm(merge.fields).terms()
            elsewhere = ("club", "public", *PRIZE_TERMS)
            wanted = replace(wanted, **{name: getattr(stored.terms, name) for name in elsewhere})
            if merge.may_save(changes=wanted != stored.terms):
                store().competitions.change_terms(token, terms_patch(stored.terms, wanted))
                return go(token, "home", erledigt=merge.notice)
        except RuleError as error:
            form.validate()
            form.show(error)
            status = 422
    return render("terms", stored, form=form, merge=merge), status


def _create(agreed: Terms, players: Enrolment) -> StoredCompetition:
    try:
        return store().competitions.create(
            agreed, players.names, form_key(), details=players.details
        )
    except NoCompetition:
        # This form was sent before, and its competition has since been deleted or got a new link.
        # Create another, without the idempotency key.
        return store().competitions.create(agreed, players.names, details=players.details)
