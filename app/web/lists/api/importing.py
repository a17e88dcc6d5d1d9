"""Reading a list from a file without storing it."""

from dataclasses import dataclass

from flask import Blueprint, Response, request
from pydantic_core import to_json

from app.documents import list_json
from app.documents.from_json import ListDocument
from app.language import t, translated
from app.rules import RuleError
from app.spreadsheets.importing import read_as_list, sheets_of
from app.web.common.api.description import described
from app.web.lists.forms.importing.query import CHOICES_QUERY, choices_asked
from app.web.lists.forms.importing.uploads import require_upload

blueprint = Blueprint("api_importing", __name__)

_EXPLAIN = (
    "If true, the answer is `{list, assumptions}`, and what the file leaves open is among the "
    "assumptions. Otherwise that gets 422."
)
_EVENING = "Which of the sheet's evenings becomes the list, from 1. With 0, all of them do."


@dataclass(frozen=True)
class ExplainedList:
    """A file's list, and in words what was assumed or left out, and where its own sums differ."""

    list: ListDocument
    assumptions: tuple[str, ...]


@blueprint.post("/import")
@described(
    "Read a list from an XLSX, XLS, ODS, CSV or JSON file. Stores nothing.",
    takes="multipart/form-data",
    answers={200: ListDocument | ExplainedList},
    query={"explain": (bool, _EXPLAIN), **CHOICES_QUERY, "evening": (int, _EVENING)},
)
def import_list() -> Response:
    require_upload()
    file = request.files["file"]
    explain = request.args.get("explain", "false").lower()
    if explain not in ("true", "false"):
        raise RuleError(None, t("„explain“ in der Adresse: Möglich sind true, false."))
    sheets = sheets_of(file.read(), file.filename or "")
    read = read_as_list(sheets, choices_asked(sheets))
    reading = read.reading
    if read.result is None:
        raise reading.error or RuleError("file", t("In der Datei ist keine Liste zu erkennen."))
    answer = list_json(read.result.list)
    if explain == "true":
        answer = {"list": answer, "assumptions": list(map(translated, reading.assumptions))}
    elif reading.questions:
        raise RuleError("file", reading.questions[0].text)
    return Response(to_json(answer), mimetype="application/json")
