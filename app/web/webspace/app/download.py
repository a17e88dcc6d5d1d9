"""The serverless app as a ZIP, which the page with the snippet offers."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from flask import Blueprint, Response, render_template, request, send_file

from app.settings import Settings
from app.web.common import limits
from app.web.common.context import settings
from app.web.site.forms.app_download import AppDownloadForm
from app.web.webspace.app.files import app_files
from app.web.webspace.folders import zipped

blueprint = Blueprint("app_download", __name__)


@blueprint.get("/skatliste-app.zip")
def file() -> Response | tuple[str, int]:
    form = AppDownloadForm(request.args)
    if not form.validate():
        return render_template("site/app_download.html", download=form), 422
    # Its nine blank sheets take about as long as seating a large series.
    limits.spend(limits.SERIES)
    archive = _archive(replace(settings(), **form.named))
    return send_file(
        BytesIO(archive), "application/zip", as_attachment=True, download_name="skatliste-app.zip"
    )


@lru_cache(maxsize=2)
def _archive(named: Settings) -> bytes:
    return zipped(app_files(named), "app")
