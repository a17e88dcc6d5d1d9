"""The upload page. The preview carries the list in its form, so the server stores nothing yet."""

import json
import secrets

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.documents import list_json, read_list
from app.rules import RuleError
from app.rules.agreed import agreed_rules
from app.rules.lists import SCORING_NAMES
from app.rules.words import points
from app.spreadsheets import Imported, read_file
from app.web.common.look import page_url
from app.web.lists.creating import create_once
from app.web.lists.views.rows import row_numbers, row_view

blueprint = Blueprint("importing", __name__)


@blueprint.route("/import", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("lists/import.html")
    try:
        if "list" in request.form:
            created = create_once(read_list(request.form["list"]), request.form.get("once"))
            return redirect(page_url("writing.page", token=created.edit_token), 303)
        file = request.files.get("file")
        if not file:
            raise RuleError("file", "Bitte eine Datei wählen.")
        return _preview(read_file(file.read()))
    except RuleError as error:
        return render_template("lists/import.html", error=error.message), 422


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    message = "Die Datei ist zu groß. Möglich sind höchstens 2 MB."
    return render_template("lists/import.html", error=message), 413


def _preview(imported: Imported) -> str:
    result, skat_list = imported.result, imported.result.list
    return render_template(
        "lists/import_preview.html",
        result=result,
        rows=[row_view(result, index, number) for index, number in enumerate(row_numbers(result))],
        notes=imported.notes,
        agreed=[f"Wertung: {SCORING_NAMES[skat_list.scoring]}", *agreed_rules(skat_list)],
        document=json.dumps(list_json(skat_list), ensure_ascii=False, separators=(",", ":")),
        once=secrets.token_hex(16),
        points=points,
    )
