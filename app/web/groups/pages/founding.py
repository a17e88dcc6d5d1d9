"""Founding a group."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import HouseRules, RuleError
from app.rules.groups.terms import GroupTerms
from app.store import NoGroup
from app.web.common.context import store
from app.web.common.forms.once import form_key, once
from app.web.groups.forms.founding import FoundingForm
from app.web.groups.pages.shared import blueprint, go
from app.web.lists.forms.house_rules import rule_fields, with_preset


@blueprint.route("", methods=["GET", "POST"])
def found() -> ResponseReturnValue:
    posted = request.method == "POST"
    form = FoundingForm(with_preset(request.form) if posted else rule_fields("plain", HouseRules()))
    faults, saving = [], posted and "preset" not in request.form
    if posted:
        # Parse both names and terms, so that the answers about names survive an error in the terms.
        try:
            if not (names := form.names(request.form)) and saving:
                raise form.refusal(t("Bitte mindestens einen Namen eingeben."))
        except RuleError as error:
            faults.append(error)
    if saving:
        try:
            terms = form.terms()
            if not faults:
                return go(_create(terms, names), "abende", erledigt="angelegt")
        except RuleError as error:
            faults.append(error)
    for fault in faults:
        form.show(fault)
    return render_template("groups/founding.html", form=form, once=once()), 422 if faults else 200


def _create(terms: GroupTerms, names: list[str]) -> str:
    try:
        return store().groups.create(terms, names, form_key())
    except NoGroup:
        # This form was sent before, and its group has since been deleted or got a new link.
        return store().groups.create(terms, names)
