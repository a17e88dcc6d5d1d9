"""The treasurer's statement as a PDF and as spreadsheets. None of them holds a link."""

from flask import Response, request

from app.web.common.clubs import printed_group_club
from app.web.common.downloads import file_name, paged_pdf, pdf_response, spreadsheet_response
from app.web.groups.forms.years import read_year
from app.web.groups.pages.cash import cash_view
from app.web.groups.pages.shared import blueprint
from app.web.groups.views.printed_statement import PRINTED_HEADS, figure, printed_pages
from app.web.groups.views.statement import StatementView


@blueprint.get("/<token>/abrechnung.pdf")
def statement_pdf(token: str) -> Response:
    it = _statement(token)
    club = printed_group_club(it.view.group)
    pages = printed_pages(it, club.name)
    values = {"it": it, "club": club, "heads": PRINTED_HEADS, "figure": figure}
    return pdf_response(paged_pdf("groups/cash/statement.html", pages, **values), _name(it))


@blueprint.get("/<token>/abrechnung.<any(csv, xlsx):ending>")
def statement_spreadsheet(token: str, ending: str) -> Response:
    it = _statement(token)
    return spreadsheet_response(it.table(), _name(it), ending)


def _statement(token: str) -> StatementView:
    view = cash_view(token)
    return StatementView(view, view.year(read_year(request.args)))


def _name(it: StatementView) -> str:
    return file_name(it.view.group.terms.title, it.scope)
