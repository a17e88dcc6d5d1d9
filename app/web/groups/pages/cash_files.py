"""The treasurer's statement as a PDF and as spreadsheets. None of them holds a link."""

from flask import Response, render_template, request

from app.web.common.clubs import printed_group_club
from app.web.common.downloads import file_name, pdf_response, renderer, spreadsheet_response
from app.web.groups.forms.years import read_year
from app.web.groups.pages.cash import cash_view
from app.web.groups.pages.shared import blueprint
from app.web.groups.views.printed_statement import figure, printed_pages
from app.web.groups.views.statement import ACCOUNT_HEADS, StatementView

# The PDF is rendered in small jobs, so that another PDF waits for one of them at most.
_PAGES_IN_A_JOB = 2


@blueprint.get("/<token>/abrechnung.pdf")
def statement_pdf(token: str) -> Response:
    it = _statement(token)
    club = printed_group_club(it.view.group)
    pages = printed_pages(it, club.name)
    values = {"it": it, "club": club, "pages": pages, "heads": ACCOUNT_HEADS, "figure": figure}
    parts = [
        render_template(
            "groups/cash/statement.html", **values, start=start, end=start + _PAGES_IN_A_JOB
        )
        for start in range(0, len(pages), _PAGES_IN_A_JOB)
    ]
    return pdf_response(renderer().parts_pdf(parts), _name(it))


@blueprint.get("/<token>/abrechnung.<any(csv, xlsx):ending>")
def statement_spreadsheet(token: str, ending: str) -> Response:
    it = _statement(token)
    return spreadsheet_response(it.table(), _name(it), ending)


def _statement(token: str) -> StatementView:
    view = cash_view(token)
    return StatementView(view, view.year(read_year(request.args)))


def _name(it: StatementView) -> str:
    return file_name(it.view.group.terms.title, it.scope)
