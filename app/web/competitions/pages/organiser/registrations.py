"""Uploading a table of players. It fills the field of names, and saves nothing yet."""

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import ImmutableMultiDict

from app.rules import RuleError
from app.rules.competition import Terms
from app.web.common.forms.once import once
from app.web.common.look import page_url
from app.web.competitions.forms.roster import NamesForm, NewcomersForm
from app.web.competitions.forms.table_upload import Uploaded, uploaded
from app.web.competitions.forms.terms import CompetitionForm, terms_fields
from app.web.competitions.pages.organiser.roster import roster_page
from app.web.competitions.pages.organiser.shared import blueprint, go, if_too_large, organised
from app.web.lists.forms.importing.uploads import TOO_LARGE


@blueprint.route("/import", methods=["GET", "POST"])
def new_from_file() -> ResponseReturnValue:
    if request.method != "POST":
        return redirect(page_url("organiser.new"))
    form = CompetitionForm(request.form)
    upload, error = _fill(form)
    return _new_page(form, upload, error), 422 if error else 200


@blueprint.route("/<token>/teilnehmer/import", methods=["GET", "POST"])
def roster_from_file(token: str) -> ResponseReturnValue:
    stored = organised(token)
    if request.method != "POST":
        return go(token, "roster")
    form = NewcomersForm(request.form)
    upload, error = _fill(form)
    return roster_page(stored, form, upload=upload, file_error=error), 422 if error else 200


@if_too_large("organiser.new_from_file")
def too_large_for_new() -> str:
    # The template looks at the posted fields, and reading those would raise the same error again.
    request.form = ImmutableMultiDict()
    return _new_page(CompetitionForm(terms_fields(Terms(title=""))), None, TOO_LARGE)


@if_too_large("organiser.roster_from_file")
def too_large_for_roster(token: str) -> str:
    return roster_page(organised(token), NewcomersForm(), file_error=TOO_LARGE)


def _fill(form: NamesForm) -> tuple[Uploaded | None, str]:
    """Puts the file into the form's field. Returns what was read, or else why nothing was."""
    try:
        upload = uploaded(request.files.get("file"), form.players.data or "")
    except RuleError as error:
        return None, error.message
    form.players.data, form.players.raw_data = upload.text, [upload.text]
    return upload, ""


def _new_page(form: CompetitionForm, upload: Uploaded | None, error: str) -> str:
    return render_template(
        "competitions/organiser/new.html", form=form, once=once(), upload=upload, file_error=error
    )
