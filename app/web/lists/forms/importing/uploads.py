"""The sheets that a request brings: from uploaded files, or carried by a preview's form."""

from babel.numbers import format_decimal
from flask import request

from app.language import current, joined, phrase, t
from app.rules import RuleError
from app.spreadsheets.cells import quoted
from app.spreadsheets.importing import sheets_of
from app.spreadsheets.limits import MOST_FILLED, Limits
from app.spreadsheets.reading import Sheet
from app.web.lists.forms.importing.carrying import (
    CARRIED,
    TOO_MUCH,
    is_too_much,
    tidy_name,
    unpacked,
)

TOO_LARGE = phrase("Die Datei ist zu groß. Möglich sind höchstens 2 MB.")

_MOST_FILES = 50


def sheets_sent(limits: Limits) -> list[Sheet]:
    """The sheets of the uploaded files, or else those that the form carries. Raises RuleError."""
    files = [file for file in request.files.getlist("file") if file]
    if not files and CARRIED in request.form:
        return _within_reach(unpacked(request.form[CARRIED], limits))
    if not files:
        raise RuleError("file", t("Bitte eine Datei wählen."))
    if len(files) > _MOST_FILES:
        raise RuleError(
            "file", t("Möglich sind höchstens %(most)s Dateien auf einmal.", most=_MOST_FILES)
        )
    sheets: list[Sheet] = []
    for file in files:
        name = tidy_name(file.filename or "")
        try:
            sheets += sheets_of(file.read(), name, limits)
        except RuleError as error:
            if len(files) == 1:
                raise
            raise RuleError("file", joined(": ", [quoted(name), error.message])) from None
        if len(files) > 1 and is_too_much(sheets):
            raise RuleError("file", TOO_MUCH)
    return _within_reach(sheets)


def _within_reach(sheets: list[Sheet]) -> list[Sheet]:
    lines = (line.cells for sheet in sheets for line in sheet.lines)
    if sum(len(cells) - cells.count("") for cells in lines) > MOST_FILLED:
        most = format_decimal(MOST_FILLED, locale=current().locale)
        raise RuleError(
            "file",
            t(
                "Das sind mehr als %(most)s gefüllte Zellen. Bitte jedes Jahr einzeln einlesen.",
                most=most,
            ),
        )
    return sheets


def require_upload() -> None:
    """For the API, which takes no carried sheets."""
    if request.mimetype != "multipart/form-data" or "file" not in request.files:
        raise RuleError("file", t("Die Datei fehlt. Erwartet wird sie im Formularfeld „file“."))
