"""A group's logo: showing, uploading and removing it."""

from flask import Response, request
from flask.typing import ResponseReturnValue

from app.documents.club import LOGO_TOO_LARGE
from app.language import t
from app.store import StoredGroup
from app.store.groups.settings import change_logo
from app.web.common.clubs import logo_response, shown_group_club
from app.web.common.context import store
from app.web.competitions.forms.logo import logo_field, uploaded_logo
from app.web.groups.pages.shared import blueprint, go, if_too_large, opened, render

blueprint.add_app_template_global(shown_group_club)


@blueprint.get("/<token>/logo/<name>")
def logo(token: str, name: str) -> Response:
    return logo_response(store().groups.logo(token), name)


@blueprint.route("/<token>/logo", methods=["GET", "POST"])
def choose_logo(token: str) -> ResponseReturnValue:
    group = opened(token, write=True)
    if request.method != "POST":
        return _page(group)
    chosen, fault = uploaded_logo()
    if fault or not (chosen or "remove_logo" in request.form):
        return _page(group, fault or t("Logo: Bitte eine Datei wählen.")), 422
    store().groups.change(token, None, change_logo, chosen)
    return go(token, "turniere", erledigt="gespeichert")


@if_too_large("groups.choose_logo")
def too_large(token: str) -> str:
    return _page(opened(token, write=True), LOGO_TOO_LARGE)


def _page(group: StoredGroup, fault: str = "") -> str:
    return render("logo", group, logo=logo_field(fault))
