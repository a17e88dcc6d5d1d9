"""The serverless app as a ZIP, which the page with the snippet offers."""

from dataclasses import replace
from io import BytesIO

from flask import Blueprint, Response, render_template, request, send_file

from app.web.common import limits
from app.web.common.context import settings
from app.web.site.forms.app_download import AppDownloadForm
from app.web.webspace.app.files import app_files
from app.web.webspace.folders import zipped

blueprint = Blueprint("app_download", __name__)


@blueprint.get("/skatliste-app.zip")
def file() -> Response | tuple[str, int]:
    form = AppDownloadForm.prefilled(settings(), request.args)
    if not form.validate():
        return render_template("site/app_download.html", download=form), 422
    # Its nine blank sheets take about as long as seating a large series.
    limits.spend(limits.SERIES)
    archive = zipped(app_files(replace(settings(), **form.named)), "app")
    return send_file(
        BytesIO(archive), "application/zip", as_attachment=True, download_name="skatliste-app.zip"
    )
