"""A list as a spreadsheet."""

from flask import Blueprint, Response

from app.rules.words import shown_title
from app.spreadsheets import list_table
from app.web.common.context import store
from app.web.common.downloads import file_name, spreadsheet_response
from app.web.lists.pages.reading import reading_stamp

blueprint = Blueprint("exports", __name__)


@blueprint.get("/ansehen/<token>/liste.csv")
def csv(token: str) -> Response:
    return _download(token, "csv")


@blueprint.get("/ansehen/<token>/liste.xlsx")
def xlsx(token: str) -> Response:
    return _download(token, "xlsx")


def _download(token: str, ending: str) -> Response:
    reading_stamp(token)
    result = store().open(token).result
    return spreadsheet_response(
        list_table(result), file_name(shown_title(result.list.title), result.list.date), ending
    )
