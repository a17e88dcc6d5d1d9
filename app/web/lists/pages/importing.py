"""The upload page. The preview carries the list in its form, so the server stores nothing yet."""

import json

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.documents import list_json, read_list
from app.rules import RuleError
from app.web.common.forms.once import once
from app.web.common.look import page_url
from app.web.lists.creating import create_once
from app.web.lists.forms.importing.carrying import CARRIED
from app.web.lists.forms.importing.choices import wants_preview
from app.web.lists.forms.importing.uploads import TOO_LARGE
from app.web.lists.views.importing.one_list import (
    NOT_AS_SHOWN,
    STILL_OPEN,
    posted_file,
    result_view,
)

blueprint = Blueprint("importing", __name__)


@blueprint.route("/import", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("lists/import.html")
    try:
        return _answer()
    except RuleError as error:
        return render_template("lists/import.html", error=error.message), 422


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    return render_template("lists/import.html", error=TOO_LARGE), 413


def _answer() -> ResponseReturnValue:
    """The field `list` is what the page showed. It is stored if the choices still come to it."""
    confirmed = None if wants_preview() else request.form.get("list")
    if confirmed is not None and CARRIED not in request.form:
        return _create(confirmed)
    file = posted_file()
    result, document, warning = file.read.result, "", ""
    if result:
        document = json.dumps(list_json(result.list), ensure_ascii=False, separators=(",", ":"))
        if document == confirmed and not file.asks():
            return _create(document)
        if confirmed is not None:
            warning = STILL_OPEN if file.asks() else NOT_AS_SHOWN
    html = render_template(
        "lists/import_preview.html",
        file=file.view(beside=len(document.encode())),
        shown=result and result_view(result),
        document=document,
        once=once(),
        warning=warning,
    )
    return html, 200 if result else 422


def _create(document: str) -> ResponseReturnValue:
    created = create_once(read_list(document), request.form.get("once"))
    return redirect(page_url("writing.page", token=created.edit_token), 303)
