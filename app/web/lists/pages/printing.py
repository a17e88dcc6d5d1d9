"""A list as a PDF: a blank one, a stored one, or one in the request's body."""

from dataclasses import replace
from typing import cast

from flask import Blueprint, Response, render_template, request

from app.documents import read_list
from app.documents.from_json import ListDocument
from app.language import t
from app.rules import Scoring, SkatList, score
from app.rules.words import shown_title
from app.sheets import Paper, QrCode, Sheet, blank_sheet
from app.web.common.api.description import described
from app.web.common.api.inputs import body
from app.web.common.clubs import printed_club, printed_list_club
from app.web.common.context import store
from app.web.common.downloads import file_name, pdf_response, renderer
from app.web.common.links import list_links
from app.web.lists.forms.blank import BlankForm

blueprint = Blueprint("printing", __name__)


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
    sheet = replace(sheet, club=printed_club())
    return pdf_response(renderer().sheet_pdf(sheet), _name(sheet.skat_list, t("Vordruck")))


@blueprint.get("/ansehen/<token>/liste.pdf")
def list_pdf(token: str) -> Response:
    stored = store().open(token)
    # Paper gets passed around, so the QR code is always the reading link.
    qr = QrCode(list_links(stored)["view"], t("Liste online ansehen"))
    sheet = Sheet(stored.result.list, qr=qr, club=printed_list_club(stored.stamp))
    return pdf_response(renderer().sheet_pdf(sheet), _name(sheet.skat_list))


@blueprint.post("/api/v1/sheet.pdf")
@described(
    "Print a list as a sheet. Stores nothing.",
    takes=ListDocument,
    answers={200: "application/pdf"},
    refuses=(503,),
    query={"paper": (Paper, "A4, unless it is `letter` for US Letter.")},
)
def sheet_pdf() -> Response:
    skat_list = score(read_list(body())).list
    sheet = Sheet(skat_list, club=printed_club())
    return pdf_response(renderer().sheet_pdf(sheet), _name(skat_list))


def _name(skat_list: SkatList, kind: str = "") -> str:
    return file_name(shown_title(skat_list.title), skat_list.date, kind)
