"""Importing files of results into a group, and taking an import back."""

import datetime
from typing import Any, Literal

from flask import Blueprint, Response, request
from pydantic_core import to_json

from app.language import t
from app.rules import RuleError
from app.rules.groups.imports.matches import Offered, Points
from app.rules.groups.imports.naming import GUEST, MEMBER
from app.spreadsheets.limits import FOR_A_GROUP
from app.web.common.api.description import described
from app.web.common.api.inputs import idempotency_key
from app.web.common.context import store
from app.web.groups.api.models import GroupImports, GroupState, ImportedGroupState
from app.web.groups.api.routes import link_before_content
from app.web.groups.forms.importing import Files, read_files
from app.web.groups.states import group_json, group_response
from app.web.groups.views.importing.notes import assumptions
from app.web.groups.views.importing.plan import PlanView
from app.web.lists.forms.importing.query import CHOICES_QUERY, choices_asked
from app.web.lists.forms.importing.uploads import require_upload, sheets_sent

blueprint = Blueprint("api_group_imports", __name__)
blueprint.before_request(link_before_content)

_ONE = "/groups/<token>"
_QUERY: dict[str, tuple[Any, str]] = {
    **CHOICES_QUERY,
    "differing": (
        Literal["keep", "replace"],
        "With `replace`, the file's numbers replace others, unless deals entered here would go.",
    ),
    "dry_run": (bool, "Answers with the report, and stores nothing."),
}


@blueprint.post(f"{_ONE}/import")
@described(
    "Store the evenings of one or more files. What the group has already is skipped.",
    takes="multipart/form-data",
    answers={200: ImportedGroupState},
    query=_QUERY,
    idempotent=True,
)
def import_evenings(token: str) -> Response:
    replacing, dry = _is("differing", "replace", "keep"), _is("dry_run", "true", "false")
    require_upload()
    sheets = sheets_sent(FOR_A_GROUP)
    files = read_files(sheets, choices_asked(sheets), store().groups.open(token).terms.scoring)
    if refusal := files.refusal:
        raise refusal
    upload = files.upload({}, replacing=replacing)
    if dry:
        plan, import_id = store().imports.plan(token, upload), None
        if plan.fault:
            raise plan.fault
    else:
        plan, import_id = store().imports.store(token, upload, idempotency_key())
    report = {"id": import_id, **_report(PlanView(plan), files)}
    state = group_json(store().groups.open(token), None) | {"import": report}
    return Response(to_json(state), mimetype="application/json")


@blueprint.get(f"{_ONE}/imports")
@described("The imports that can be taken back.", answers={200: GroupImports}, refuses=(403,))
def get_imports(token: str) -> Response:
    imports = [
        {
            "id": one.id,
            "at": one.at.replace(tzinfo=datetime.UTC),
            "files": one.files,
            "dates": one.dates,
        }
        for one in store().imports.earlier(token)
    ]
    return Response(to_json({"imports": imports}), mimetype="application/json")


@blueprint.delete(f"{_ONE}/imports/<import_id>")
@described(
    "Take an import back: 409 if one of its evenings has been changed since.",
    answers={200: GroupState},
    refuses=(422,),
    query={"force": (bool, "Takes it back all the same.")},
    idempotent=True,
)
def take_import_back(token: str, import_id: str) -> Response:
    store().groups.stamp(token, write=True)
    # The empty digest is that of an import whose evenings are unchanged.
    shown = None if _is("force", "true", "false") else ""
    store().imports.take_back(token, import_id, idempotency_key(), shown)
    return group_response(token)


def _is(name: str, value: str, usual: str) -> bool:
    """Whether a query parameter with two possible values has the first."""
    if (sent := request.args.get(name, usual)) not in (value, usual):
        raise RuleError(
            None,
            t(
                "„%(name)s“ in der Adresse: Möglich sind %(value)s und %(usual)s.",
                name=name,
                value=value,
                usual=usual,
            ),
        )
    return sent == value


def _report(view: PlanView, files: Files) -> dict[str, Any]:
    """In the shape of `ImportReport`, but for its id."""

    def named(totals: Points) -> dict[str, int]:
        return {view.names[who]: total for who, total in totals.items()}

    def evening(one: Offered) -> dict[str, Any]:
        return {"date": one.source.date, "totals": named(one.totals)}

    matches = view.plan.matches
    read = [files.about(one, words) for one in files.readings for words in one.assumptions]
    return {
        "added": [evening(one.evening) for one in matches.additions],
        "skipped": [evening(one) for one in matches.skipped],
        "differing": [
            {"date": x.date, "known": named(x.ours), "file": named(x.theirs), "done": x.answer}
            for x in matches.differences
        ],
        "new_members": view.joining(MEMBER),
        "new_guests": view.joining(GUEST),
        "assumptions": [*read, *assumptions(view)],
    }
