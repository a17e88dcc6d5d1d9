"""`Abend starten`, and what a device needs to do that without a network."""

from dataclasses import replace

from flask import Response, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.clock import evening_day
from app.language import current
from app.rules import RuleError
from app.rules.agreed import agreed_rules
from app.rules.lists import SkatList
from app.web.common import limits
from app.web.common.context import store
from app.web.common.etags import etag, not_modified
from app.web.common.forms.once import form_key
from app.web.common.look import page_url
from app.web.groups.forms.starting import (
    FULL,
    after_tap,
    evening_list,
    is_a_tap,
    seated_in,
    usual_fields,
)
from app.web.groups.pages.shared import blueprint, opened, render
from app.web.groups.views.known import known_group
from app.web.groups.views.starting import evening_view
from app.web.lists.creating import create_once
from app.web.lists.forms.house_rules import with_preset
from app.web.lists.forms.start import StartForm

blueprint.add_app_template_global(known_group)


@blueprint.route("/<token>/neu", methods=["GET", "POST"])
def start_evening(token: str) -> ResponseReturnValue:
    group = opened(token, write=True)
    known, posted = known_group(group), request.method == "POST"
    usual = usual_fields(known["title"], known["fields"])
    typed = with_preset(request.form) if posted else usual
    form, refusals = StartForm(typed), {}
    try:
        typed = after_tap(typed)
        form = StartForm(typed)
        if posted and not is_a_tap(typed):
            skat_list = evening_list(form, typed, evening_day())
            limits.spend(limits.LISTS)
            named = replace(skat_list, players=group.present_names(skat_list.players))
            created = create_once(named, form_key(), token)
            return redirect(page_url("writing.page", token=created.edit_token), 303)
    except RuleError as error:
        form.show(error)
        # The fields of the names are hidden, so their messages stand below the keys.
        if error.field == "guest" or (error.field or "").startswith(("who", "name", "players")):
            form = StartForm(typed)
            refusals["guest" if error.field == "guest" else "who"] = error.message
    terms = group.terms
    guest = typed.get("guest", "")
    view = evening_view(known, seated_in(typed)) | {
        "guest": bool(guest or "ask_guest" in typed or "guest" in refusals),
        "as_usual": all(
            {*typed.getlist(field.name), ""} == {*usual.getlist(field.name), ""}
            for field in form
            if not field.name.startswith("name")
        ),
    }
    agreed = agreed_rules(SkatList(players=("", "", ""), scoring=terms.scoring, rules=terms.rules))
    html = render(
        "starting",
        group,
        form=form,
        view=view,
        typed=typed,
        refusals=refusals,
        agreed=agreed,
        full=FULL,
    )
    return html, 422 if refusals or form.errors else 200


@blueprint.get("/<token>/geraet.json")
def for_the_device(token: str) -> Response:
    """Far smaller than the API's state, which grows with every list and booking."""
    tag = etag(store().groups.stamp(token), evening_day(), current().code)
    response = not_modified(tag) or jsonify(known_group(opened(token)))
    response.set_etag(tag, weak=True)
    return response


@blueprint.get("/ohne-netz")
def without_network() -> str:
    """The service worker shows it in place of a group's page. Scripts fill it from the device."""
    return render_template("groups/without_network.html", form=StartForm(), full=FULL)
