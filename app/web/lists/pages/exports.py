"""A list as a spreadsheet."""

from io import BytesIO

from flask import Blueprint, Response, send_file

from app.spreadsheets import Table, csv_bytes, list_table, xlsx_bytes
from app.web.common.context import store
from app.web.lists.pages.printing import file_name
from app.web.lists.pages.reading import reading_stamp

blueprint = Blueprint("exports", __name__)

_FORMATS = {
    "csv": (csv_bytes, "text/csv"),
    "xlsx": (xlsx_bytes, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def table_response(table: Table, name: str, ending: str) -> Response:
    """A download of `name` with the ending csv or xlsx."""
    write, media_type = _FORMATS[ending]
    file = BytesIO(write(table))
    return send_file(file, media_type, as_attachment=True, download_name=f"{name}.{ending}")


@blueprint.get("/ansehen/<token>/liste.csv")
def csv(token: str) -> Response:
    return _download(token, "csv")


@blueprint.get("/ansehen/<token>/liste.xlsx")
def xlsx(token: str) -> Response:
    return _download(token, "xlsx")


def _download(token: str, ending: str) -> Response:
    reading_stamp(token)
    result = store().open(token).result
    return table_response(
        list_table(result), file_name(result.list.title, result.list.date), ending
    )
