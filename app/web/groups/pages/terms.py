"""Changing what holds for a group, and deleting it."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from app.rules import RuleError
from app.rules.groups.terms import GroupTerms
from app.store import StoredGroup
from app.store.groups.settings import change_terms
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.common.look import page_url
from app.web.competitions.forms.terms import terms_patch
from app.web.groups.forms.terms import GroupTermsForm, group_terms_fields
from app.web.groups.pages.shared import blueprint, go, opened, render
from app.web.groups.views.deleting import consequences
from app.web.lists.forms.house_rules import with_preset


@blueprint.route("/<token>/einstellungen", methods=["GET", "POST"])
def terms(token: str) -> ResponseReturnValue:
    group, posted = opened(token, write=True), request.method == "POST"
    now = group_terms_fields(group.terms)
    typed = with_preset(request.form) if posted else now
    form, merge = GroupTermsForm(typed), Merge(GroupTermsForm, now, typed)
    status, renaming = 409 if merge.overtaken else 200, None
    if posted and "preset" not in request.form:
        try:
            wanted = GroupTermsForm(merge.fields).terms()
            renaming = _currency_to_confirm(group, wanted)
            if renaming:
                status = 409
            elif merge.may_save(changes=wanted != group.terms):
                store().groups.change(token, None, change_terms, terms_patch(group.terms, wanted))
                return go(token, "menue", erledigt=merge.notice)
        except RuleError as error:
            form.validate()
            form.show(error)
            status = 422
    values = {"renaming": renaming, "deleting": consequences(group)}
    return render("terms", group, form=form, merge=merge, **values), status


def _currency_to_confirm(group: StoredGroup, wanted: GroupTerms) -> str | None:
    """A new currency renames all money in the cash book, so it is asked about if there is any."""
    currency, book = wanted.rules.currency, group.cash_book
    agreed = currency in (group.currency, request.form.get("renaming"))
    return currency if not agreed and (book.dues or book.bookings) else None


# The store checks the link: a repeated post arrives when the group is gone, and must still succeed.
@blueprint.post("/<token>/loeschen")
def delete(token: str) -> ResponseReturnValue:
    store().groups.delete(token, form_key())
    return redirect(page_url("groups.found", geloescht=request.form.get("id", "")[:32]), 303)
