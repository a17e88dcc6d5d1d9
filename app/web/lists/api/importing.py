"""Reading a list from a file without storing it."""

from flask import Blueprint, Response, request
from pydantic_core import to_json

from app.documents import list_json
from app.documents.from_json import ListDocument
from app.rules import RuleError
from app.spreadsheets import read_file
from app.web.common.api.description import described

blueprint = Blueprint("api_importing", __name__)


@blueprint.post("/import")
@described(
    "Read a list from a JSON, CSV or XLSX file. Stores nothing.",
    takes="multipart/form-data",
    answers={200: ListDocument},
)
def import_list() -> Response:
    file = request.files.get("file") if request.mimetype == "multipart/form-data" else None
    if file is None:
        raise RuleError("file", "Die Datei fehlt. Erwartet wird sie im Formularfeld „file“.")
    skat_list = read_file(file.read()).result.list
    return Response(to_json(list_json(skat_list)), mimetype="application/json")
