"""`Feste Runde` on a finished list: a new group from it, or its way into one that exists."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules.groups.terms import GroupTerms
from app.store import Conflict, ReadOnly, StoredList
from app.web.common import limits
from app.web.common.context import store
from app.web.common.forms.once import form_key, once
from app.web.groups.pages.shared import blueprint, go
from app.web.lists.views.end import end_view


@blueprint.post("/aus-liste/<token>")
def from_list(token: str) -> ResponseReturnValue:
    """`token` is the list's. The field `into` has the writing token of a group that exists."""
    stored = store().open(token)
    if not stored.may_write:
        raise ReadOnly
    if stored.competition:
        raise Conflict(t("Diese Liste gehört zu einem Turnier."))
    into, paid = request.form.get("into"), request.form.get("paid")
    if into:
        store().groups.stamp(into, write=True)
    view = end_view(stored.result, at_table=False)
    if view["payments"] and paid is None and not stored.stamp.group_token:
        return render_template(
            "groups/from_list.html", view=view, token=token, into=into, once=once()
        )
    if not into:
        return go(_found(token, stored, paid=paid == "ja"), erledigt="angelegt")
    store().groups.adopt(into, token, form_key(), paid=paid == "ja")
    return go(into)


def _found(token: str, stored: StoredList, *, paid: bool) -> str:
    """Returns the group's writing token. Only a repeat of this very form gets it again."""
    groups, skat_list, key = store().groups, stored.result.list, form_key()
    limits.spend(limits.SERIES)
    title = skat_list.title or t("Skatrunde")
    terms = GroupTerms(title=title, scoring=skat_list.scoring, rules=skat_list.rules)
    if stored.stamp.group_token:
        if founded := groups.created(terms, skat_list.players, key):
            return founded
        raise Conflict(
            t("Diese Liste gehört schon zu einer Runde. In ihrem Menü steht „Zur Runde“.")
        )
    founded = groups.create(terms, skat_list.players, key)
    try:
        groups.adopt(founded, token, key, paid=paid)
    except Conflict:
        # Another phone has put the list into a group first. The new group is deleted again,
        # unless this is a repeated post and the group has been used since.
        if groups.stamp(founded).revision == 1:
            groups.delete(founded)
        raise
    return founded
