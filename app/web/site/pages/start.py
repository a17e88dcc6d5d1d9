"""The start page: a new list, the lists that this device knows, and an example."""

import secrets

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.clock import today
from app.documents import list_json
from app.rules import HouseRules, RuleError, score
from app.web.common.forms.pasted_link import PastedLinkForm
from app.web.common.look import page_url
from app.web.lists.creating import create_once
from app.web.lists.forms.house_rules import HouseRulesForm, rule_fields, with_preset
from app.web.lists.forms.start import StartForm
from app.web.lists.views.scoreboard import scoreboard_view
from app.web.lists.views.whole_list import table_view
from app.web.site.example import spoken_example

blueprint = Blueprint("start", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    posted = request.method == "POST"
    usual = rule_fields("plain", HouseRules())
    form = StartForm(with_preset(request.form) if posted else usual)
    status = 200
    if posted and "preset" not in request.form:
        try:
            skat_list = form.skat_list(today())
            created = create_once(skat_list, request.form.get("once"))
            return redirect(page_url("writing.page", token=created.edit_token), 303)
        except RuleError as error:
            form.show(error)
            status = 422
    # Without scripts there is no summary of the folded rules, so unfold them if any was changed.
    unfolded = any(
        form[field.name].raw_data not in (field.raw_data, [""], [])
        for field in HouseRulesForm(usual)
        if field.name not in {"scoring", "bierlachs_limit"}
    )
    html = render_template(
        "site/start.html",
        form=form,
        unfolded=unfolded,
        once=secrets.token_hex(16),
        pasted=PastedLinkForm(),
        example=list_json(spoken_example()),
    )
    return html, status


@blueprint.get("/beispiel")
def example() -> str:
    result = score(spoken_example())
    view = scoreboard_view(result) | table_view(result, linked=False)
    return render_template("site/example.html", view=view)
