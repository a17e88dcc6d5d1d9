"""Error responses: JSON under /api, and a page elsewhere."""

from typing import Literal

from flask import Flask, Response, current_app, render_template
from pydantic_core import to_json
from werkzeug.exceptions import HTTPException

from app.documents import UnreadableJsonError
from app.language import phrase, translated
from app.rules import RuleError
from app.store import (
    Closed,
    Conflict,
    NoChange,
    NoCompetition,
    NoDeal,
    NoGroup,
    NoList,
    NotInCompetition,
    NotInGroup,
    ReadOnly,
    StoreError,
    Unavailable,
)
from app.store.database import failure
from app.web.common.context import is_api_request

Code = Literal[
    "unreadable",
    "invalid",
    "conflict",
    "no_list",
    "no_deal",
    "no_change",
    "read_only",
    "too_large",
    "closed",
    "rate_limit",
    "unavailable",
    "not_found",
]

_STORE_ERRORS: dict[type[StoreError], tuple[int, Code]] = {
    ReadOnly: (403, "read_only"),
    NoList: (404, "no_list"),
    NoDeal: (404, "no_deal"),
    NoChange: (404, "no_change"),
    NoCompetition: (404, "no_list"),
    NotInCompetition: (404, "not_found"),
    NoGroup: (404, "no_list"),
    NotInGroup: (404, "not_found"),
    Closed: (423, "closed"),
    Conflict: (409, "conflict"),
    Unavailable: (503, "unavailable"),
}
_HTTP_ERRORS: dict[int, tuple[Code, str]] = {
    400: ("unreadable", phrase("Die Anfrage lässt sich nicht lesen.")),
    403: ("read_only", phrase("Dafür fehlt die Berechtigung.")),
    404: ("not_found", phrase("Diese Adresse gibt es nicht. Ist der Link vollständig?")),
    405: ("not_found", phrase("Diese Art von Anfrage gibt es unter dieser Adresse nicht.")),
    413: ("too_large", phrase("Die Anfrage ist zu groß. Möglich sind höchstens 2 MB.")),
    429: ("rate_limit", phrase("Zu viele Anfragen. Bitte kurz warten und erneut versuchen.")),
    500: (
        "unavailable",
        phrase("Auf dem Server ist ein Fehler aufgetreten. Bitte erneut versuchen."),
    ),
    503: (
        "unavailable",
        phrase("Der Server ist gerade ausgelastet. Bitte gleich erneut versuchen."),
    ),
}
_RETRY_SECONDS = "5"


def install(app: Flask) -> None:
    app.register_error_handler(RuleError, content_refusal)
    app.register_error_handler(StoreError, store_refusal)
    app.register_error_handler(HTTPException, http_refusal)


def refusal(status: int, code: Code, message: str, field: str | None = None) -> Response:
    """An error response: JSON for an API request, and else the error page."""
    if is_api_request():
        error = {"message": translated(message), "field": field, "code": code}
        response = Response(to_json({"error": error}), status, mimetype="application/json")
    else:
        response = Response(
            render_template("common/error.html", status=status, message=message), status
        )
    if status == 503:
        response.headers["Retry-After"] = _RETRY_SECONDS
    return response


def content_refusal(error: RuleError) -> Response:
    """The response to invalid input: 400 for malformed JSON, and else 422."""
    if isinstance(error, UnreadableJsonError):
        return refusal(400, "unreadable", error.message)
    return refusal(422, "invalid", error.message, error.field)


def store_refusal(error: StoreError) -> Response:
    if isinstance(error, Unavailable):
        current_app.logger.error("The database failed: %s", failure(error))
    return refusal(*_STORE_ERRORS[type(error)], error.message)


def http_refusal(error: HTTPException) -> Response:
    status = error.code or 500
    code, message = _HTTP_ERRORS.get(status) or _HTTP_ERRORS[status // 100 * 100]
    # Werkzeug's default descriptions are English. Use only one that our code passed to `abort`.
    if isinstance(error.description, str) and error.description != type(error).description:
        message = error.description if status not in (400, 413, 429) else message
    response = refusal(status, code, message)
    for name, value in error.get_headers():
        if name != "Content-Type":
            response.headers[name] = value
    return response
