"""Scoring a list without storing it."""

from flask import Blueprint, Response
from pydantic_core import to_json

from app.documents import read_list, result_json
from app.documents.from_json import ListDocument
from app.documents.to_json import ResultDocument
from app.rules import score
from app.web.common.api.description import described
from app.web.common.api.inputs import body

blueprint = Blueprint("api_scoring", __name__)


@blueprint.post("/score")
@described("Score a list. Stores nothing.", takes=ListDocument, answers={200: ResultDocument})
def score_list() -> Response:
    result = score(read_list(body()))
    return Response(to_json(result_json(result)), mimetype="application/json")
