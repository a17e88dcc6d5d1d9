"""A logo that is sent to the API, for a competition or a group."""

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from app.documents.club import LOGO_LIMITS, LOGO_TOO_LARGE, Logo, read_logo
from app.language import phrase
from app.rules import RuleError
from app.web.common.errors import http_refusal, refusal


def sent_logo() -> Logo:
    file = request.files.get("file") if request.mimetype == "multipart/form-data" else None
    if file is None:
        raise RuleError(
            "file",
            phrase(
                "Logo: Die Datei fehlt im Formularfeld „file“ (%(limits)s).", limits=LOGO_LIMITS
            ),
        )
    try:
        return read_logo(file.read())
    except RuleError as error:
        raise RuleError("file", error.message) from None


def too_large(error: RequestEntityTooLarge) -> Response:
    if request.path.endswith("/logo"):
        return refusal(413, "too_large", LOGO_TOO_LARGE, "file")
    return http_refusal(error)
