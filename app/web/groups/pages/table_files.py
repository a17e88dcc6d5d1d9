"""A group's table as a PDF and as spreadsheets, and its reading link's preview and QR code."""

from flask import Response, request

from app.web.common import qr
from app.web.common.clubs import printed_group_club
from app.web.common.downloads import file_name, pdf_response, spreadsheet_response
from app.web.common.links import group_links
from app.web.common.previews import preview_response
from app.web.competitions.printing import printed_standings
from app.web.competitions.views.preview import standings_preview
from app.web.groups.forms.years import ALL_TIME, read_year
from app.web.groups.pages.shared import blueprint, opened
from app.web.groups.publishing import require_reading_link
from app.web.groups.views.table import YearTable
from app.web.groups.views.table_sheet import table_sheet


@blueprint.get("/<token>/tabelle.pdf", endpoint="table_pdf")
def pdf(token: str) -> Response:
    table = _table(token)
    address = f"{group_links(table.group)['view']}?jahr={table.year or ALL_TIME}"
    club = printed_group_club(table.group)
    return pdf_response(printed_standings(table, club, address), _name(table))


@blueprint.get("/<token>/tabelle.<any(csv, xlsx):ending>", endpoint="table_spreadsheet")
def spreadsheet(token: str, ending: str) -> Response:
    table = _table(token)
    return spreadsheet_response(table_sheet(table), _name(table), ending)


@blueprint.get("/<token>/vorschau.png", endpoint="table_preview")
def preview(token: str) -> Response:
    return preview_response(standings_preview(_table(token), ""))


@qr.blueprint.get("/runde/<token>/qr.svg", endpoint="group")
def qr_code(token: str) -> Response:
    """Always of the reading link."""
    require_reading_link(token)
    return qr.qr_response(group_links(opened(token))["view"])


def _table(token: str) -> YearTable:
    require_reading_link(token)
    group = opened(token)
    return YearTable(group, read_year(request.args).of(group))


def _name(table: YearTable) -> str:
    return file_name(table.title, table.scope)
