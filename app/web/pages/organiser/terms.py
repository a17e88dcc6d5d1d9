"""Starting a competition, and changing what holds for it."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.documents import plain
from app.rules import RuleError
from app.rules.competition import Terms
from app.store import NoCompetition, StoredCompetition
from app.web.context import store
from app.web.forms.house_rules import with_preset
from app.web.forms.terms import CompetitionForm, TermsForm, terms_fields
from app.web.pages.organiser.common import blueprint, form_key, go, once, organised, render


@blueprint.route("", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    posted = request.method == "POST"
    form = CompetitionForm(with_preset(request.form) if posted else terms_fields(Terms(title="")))
    faults = []
    if posted:
        # Both parts are read, so that the answers about names outlast a fault in the terms.
        try:
            names = form.names(request.form)
        except RuleError as error:
            faults.append(error)
        try:
            if "preset" not in request.form:
                agreed = form.terms()
                if not faults:
                    return go(_create(agreed, names).edit_token or "", "home", erledigt="angelegt")
        except RuleError as error:
            faults.append(error)
    for fault in faults:
        form.show(fault)
    return render_template("organiser/new.html", form=form, once=once()), 422 if faults else 200


@blueprint.route("/<token>/einstellungen", methods=["GET", "POST"])
def terms(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    form = TermsForm(with_preset(request.form) if posted else terms_fields(stored.terms))
    status = 200
    if posted and "preset" not in request.form:
        try:
            store().competitions.change_terms(token, plain(form.terms()))
            return go(token, "home", erledigt="gespeichert")
        except RuleError as error:
            form.show(error)
            status = 422
    return render("terms", stored, form=form), status


def _create(agreed: Terms, names: list[str]) -> StoredCompetition:
    try:
        return store().competitions.create(agreed, names, form_key())
    except NoCompetition:
        # This very form once made a competition that is gone, or has a new link.
        return store().competitions.create(agreed, names)
