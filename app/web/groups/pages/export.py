"""The whole group as one file, for `skatliste import-group`."""

from io import BytesIO

from flask import Response, send_file

from app.clock import today
from app.store.groups.to_json import export_group
from app.web.common.context import store
from app.web.common.downloads import file_name
from app.web.groups.pages.shared import blueprint, opened


@blueprint.get("/<token>/runde.json")
def export(token: str) -> Response:
    name = file_name(opened(token, write=True).terms.title, today())
    file = BytesIO(export_group(store().database, token))
    return send_file(file, "application/json", as_attachment=True, download_name=f"{name}.json")
