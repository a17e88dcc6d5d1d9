"""The start page: a new list, and the lists that this device knows."""

import datetime
import secrets
from contextlib import suppress

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.rules import HouseRules, RuleError, SkatList
from app.store import NoList, StoredList
from app.web.context import store
from app.web.forms.house_rules import rule_fields, with_preset
from app.web.forms.start import StartForm
from app.web.pages.look import page_url

blueprint = Blueprint("start", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    posted = request.method == "POST"
    form = StartForm(with_preset(request.form) if posted else rule_fields("plain", HouseRules()))
    status = 200
    if posted and "preset" not in request.form:
        try:
            skat_list = form.skat_list(datetime.datetime.now().astimezone().date())
            created = _create(skat_list, request.form.get("once"))
            return redirect(page_url("writing.page", token=created.edit_token), 303)
        except RuleError as error:
            form.show(error)
            status = 422
    return render_template("start.html", form=form, once=secrets.token_hex(16)), status


def _create(skat_list: SkatList, once: str | None) -> StoredList:
    """The same form sent twice makes one list, unless the first has been put to use since."""
    with suppress(NoList):
        created = store().create(skat_list, once or None)
        if not created.changes:
            return created
    return store().create(skat_list)
