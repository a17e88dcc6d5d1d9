"""Importing files of results, and taking an import back.

The preview carries the files' sheets in its form, so nothing is stored before it is confirmed.
"""

from http import HTTPStatus

from flask import request
from flask.typing import ResponseReturnValue

from app.language import joined, phrase, t
from app.rules import RuleError
from app.rules.groups.imports.naming import GUEST, MEMBER, WHO
from app.rules.lists import SCORING_NAMES
from app.spreadsheets.limits import FOR_A_GROUP
from app.store import Conflict, NotInGroup, StoredGroup
from app.store.groups.imports.planning import Upload
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.views.paging import part
from app.web.groups.forms.importing import read_files
from app.web.groups.forms.years import ALL_TIME
from app.web.groups.pages.shared import blueprint, go, if_too_large, opened, render
from app.web.groups.views.importing import words
from app.web.groups.views.importing.notes import preview_notes
from app.web.groups.views.importing.plan import PlanView
from app.web.lists.forms.importing.carrying import carried
from app.web.lists.forms.importing.choices import choices_sent
from app.web.lists.forms.importing.uploads import sheets_sent
from app.web.lists.views.importing.sheet import sheet_views

_PAGE = 20
# The preview has fields for each sheet, column, name and difference.
_MOST_FIELDS = 5000
_TOO_LARGE = phrase("Das ist zu groß. Möglich sind höchstens 2 MB auf einmal.")
_THERE_BY_NOW = phrase(
    "Das steht inzwischen schon in der Runde, und wird nicht noch einmal gespeichert."
)


@blueprint.route("/<token>/import", methods=["GET", "POST"])
def import_files(token: str) -> ResponseReturnValue:
    group = opened(token, write=True)
    if request.method != "POST":
        return _upload_page(token, group)
    try:
        return _preview(token, group)
    except RuleError as error:
        return _upload_page(token, group, error.message), 422


@blueprint.url_value_preprocessor
def allow_more_fields(endpoint: str | None, _values: object) -> None:
    """A preprocessor, because a `before_request` of the whole app reads the form already."""
    if endpoint == "groups.import_files":
        request.max_form_parts = _MOST_FIELDS


@if_too_large("groups.import_files")
def too_large(token: str) -> str:
    return _upload_page(token, opened(token, write=True), _TOO_LARGE)


def _upload_page(token: str, group: StoredGroup, error: str = "") -> str:
    page = max(1, request.args.get("seite", 1, type=int))
    earlier = part(store().imports.earlier(token)[::-1], _PAGE, page)
    return render("import/upload", group, error=error, earlier=earlier, words=words)


def _preview(token: str, group: StoredGroup) -> ResponseReturnValue:
    """Stores what the posting page has shown, if that was confirmed. Else it shows it anew."""
    sheets, typed = sheets_sent(FOR_A_GROUP), request.form
    choices = choices_sent(sheets)
    files = read_files(sheets, choices, group.terms.scoring)
    upload = files.upload(typed, replacing=typed.get("differing") == "replace")
    status, fault, view = 200, None, None
    if "store" in typed:
        try:
            if refusal := files.refusal:
                raise refusal
            _check_answered(token, upload)
            _, import_id = store().imports.store(token, upload, form_key(), typed.get("shown", ""))
            return go(token, jahr=ALL_TIME, eingelesen=import_id)
        except RuleError as error:
            unsaved = joined(" ", [t("Noch nicht gespeichert."), error.message])
            status, fault = 422, RuleError(error.field, unsaved)
        except Conflict as error:
            status, fault = 409, RuleError(None, error.message)
    try:
        view = PlanView(store().imports.plan(token, upload))
        is_idle = not (view.plan.changes_anything or view.plan.matches.differences)
        if status == HTTPStatus.CONFLICT and is_idle:
            fault = RuleError(None, _THERE_BY_NOW)
        fault = view.plan.fault or fault
    except RuleError as error:
        status, fault = 422, error
    values = {
        "carried": carried(sheets),
        "sheets": sheet_views(files.readings, choices),
        "notes": preview_notes(files, view),
        "scoring": SCORING_NAMES[group.terms.scoring],
        "member": MEMBER,
        "guest": GUEST,
    }
    return render(
        "import/preview", group, files=files, view=view, fault=fault, **values, words=words
    ), status


def _check_answered(token: str, upload: Upload) -> None:
    """Refuses while a near miss is open: if overlooked, one person would be in the table twice."""
    # The form tells whether anything is unanswered, which mostly spares making the plan twice.
    left_open = any(name.startswith(WHO) and not x for name, x in request.form.items())
    if not left_open or "strangers" in request.form:
        return
    view = PlanView(store().imports.plan(token, upload))
    if view.unanswered and not view.plan.fault:
        name = view.unanswered[0]
        raise RuleError(name.field, t("Bitte erst angeben, wer %(name)s ist.", name=name.written))


@blueprint.route("/<token>/import/<import_id>", methods=["GET", "POST"])
def take_import_back(token: str, import_id: str) -> ResponseReturnValue:
    group, status = opened(token, write=True), 200
    try:
        if request.method == "POST":
            try:
                store().imports.take_back(token, import_id, shown=request.form.get("shown", ""))
                return go(token, "import", erledigt="zurueckgenommen")
            except Conflict:
                status = 409
        reversal = store().imports.reversal(token, import_id)
    except NotInGroup:
        # A second tap, or Back.
        return go(token, "import", erledigt="fehlt")
    values = {"reversal": reversal, "overtaken": status == 409}
    return render("import/taking_back", group, **values, words=words), status
