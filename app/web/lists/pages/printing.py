"""The routes that answer with a PDF."""

import atexit
import re
from io import BytesIO
from typing import cast

from flask import Blueprint, Flask, Response, current_app, render_template, request, send_file

from app.documents import read_list
from app.documents.from_json import ListDocument
from app.rules import Scoring, SkatList, score
from app.sheets import PrintingError, QrCode, Renderer, Sheet, blank_sheet
from app.web.common.api.description import described
from app.web.common.api.inputs import body
from app.web.common.context import store
from app.web.common.errors import refusal
from app.web.common.links import list_links
from app.web.lists.forms.blank import BlankForm

blueprint = Blueprint("printing", __name__)

# One for the process, however many applications it makes. Its worker starts with the first PDF.
_RENDERER = Renderer()
atexit.register(_RENDERER.close)

_NOT_IN_FILE_NAMES = re.compile(r'[\s\\/:*?"<>|]+')
# File systems take 255 bytes, and a character has up to four.
_LONGEST_FILE_NAME = 60


def install(app: Flask) -> None:
    app.extensions["renderer"] = _RENDERER
    app.register_blueprint(blueprint)
    app.register_error_handler(PrintingError, _printing_refusal)


def renderer() -> Renderer:
    return cast(Renderer, current_app.extensions["renderer"])


def file_name(title: str, *details: object) -> str:
    """A download's name without its ending, which every system can save: Skatliste 2026-12-26."""
    name = _NOT_IN_FILE_NAMES.sub(" ", title)[:_LONGEST_FILE_NAME].strip(" .") or "Skatliste"
    return " ".join([name, *(str(detail) for detail in details if detail)])


def pdf_response(pdf: bytes, name: str) -> Response:
    """Shown in the browser, and saved under `name`."""
    return send_file(BytesIO(pdf), "application/pdf", download_name=f"{name}.pdf")


@blueprint.get("/blank.pdf")
def blank() -> Response | tuple[str, int]:
    form = BlankForm(request.args)
    if not form.validate():
        return render_template("lists/blank.html", form=form), 422
    sheet = blank_sheet(
        int(form.players.data),
        cast(Scoring, form.scoring.data),
        length=form.length,
        names=[field.data or "" for field in form.names],
        title=form.title.data or "",
        date=form.date.data,
    )
    return pdf_response(renderer().sheet_pdf(sheet), _name(sheet.skat_list, "Vordruck"))


@blueprint.get("/ansehen/<token>/liste.pdf")
def list_pdf(token: str) -> Response:
    stored = store().open(token)
    # Paper gets passed around, so its code only reads, whichever link asked for it.
    qr = QrCode(list_links(stored)["view"], "Liste online ansehen")
    sheet = Sheet(stored.result.list, qr=qr)
    return pdf_response(renderer().sheet_pdf(sheet), _name(sheet.skat_list))


@blueprint.post("/api/v1/sheet.pdf")
@described(
    "Print a list as an A4 sheet. Stores nothing.",
    takes=ListDocument,
    answers={200: "application/pdf"},
    refuses=(503,),
)
def sheet_pdf() -> Response:
    skat_list = score(read_list(body())).list
    return pdf_response(renderer().sheet_pdf(Sheet(skat_list)), _name(skat_list))


def _name(skat_list: SkatList, kind: str = "") -> str:
    return file_name(skat_list.title, skat_list.date, kind)


def _printing_refusal(error: PrintingError) -> Response:
    return refusal(503, "unavailable", str(error))
