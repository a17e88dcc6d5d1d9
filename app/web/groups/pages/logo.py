"""A group's logo: showing, uploading and removing it."""

from flask import Response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.documents.club import LOGO_TOO_LARGE
from app.store import StoredGroup, StoreError
from app.store.groups.settings import change_logo
from app.web.common.clubs import logo_response, shown_group_club
from app.web.common.context import store
from app.web.common.errors import http_refusal
from app.web.competitions.forms.logo import logo_field, uploaded_logo
from app.web.groups.pages.shared import blueprint, go, opened, render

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
        return _page(group, fault or "Logo: Bitte eine Datei wählen."), 422
    store().groups.change(token, None, change_logo, chosen)
    return go(token, "turniere", erledigt="gespeichert")


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(error: RequestEntityTooLarge) -> ResponseReturnValue:
    if request.endpoint != "groups.choose_logo":
        return http_refusal(error)
    try:
        return _page(opened((request.view_args or {})["token"], write=True), LOGO_TOO_LARGE), 413
    except StoreError:
        return http_refusal(error)


def _page(group: StoredGroup, fault: str = "") -> str:
    return render("logo", group, logo=logo_field(fault))
