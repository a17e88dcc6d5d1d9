"""A competition's standings as a PDF, as spreadsheets and as a link's preview."""

from decimal import Decimal

from flask import Blueprint, Response, request

from app.spreadsheets import Table
from app.web.common.clubs import printed_club, shown_club
from app.web.common.downloads import file_name, pdf_response, spreadsheet_response
from app.web.common.links import standings_link
from app.web.common.previews import preview_response
from app.web.competitions.forms.standings import read_scope
from app.web.competitions.live_standings import competition_stamp, public_stamp, wanted_ranking
from app.web.competitions.printing import printed_standings
from app.web.competitions.views.preview import standings_preview
from app.web.competitions.views.ranking import Ranking

blueprint = Blueprint("standings_files", __name__)


@blueprint.get("/tabelle/<token>/tabelle.pdf")
def pdf(token: str) -> Response:
    ranking = _ranking(token)
    # Paper gets passed around, so the QR code is always the public's link.
    address = standings_link(ranking.stored.view_token, read_scope(request.args).query())
    club = printed_club(ranking.stored.stamp.id)
    return pdf_response(printed_standings(ranking, club, address), _name(ranking))


@blueprint.get("/tabelle/<token>/tabelle.<any(csv, xlsx):ending>")
def spreadsheet(token: str, ending: str) -> Response:
    ranking = _ranking(token)
    columns = ranking.columns_with(ranking.series)
    kitty = Decimal(ranking.kitty_cents).scaleb(-2)
    above = [ranking.title, f"{ranking.scope}, {ranking.state}", ranking.warning(), ranking.rule]
    table = Table(
        name="Tabelle",
        above=[[line] for line in above if line],
        header=[column.head for column in columns],
        rows=[[column.value(placing) for column in columns] for placing in ranking.placings],
        below=[["Kasse in €", kitty]] if kitty else [],
    )
    return spreadsheet_response(table, _name(ranking), ending)


@blueprint.get("/tabelle/<token>/vorschau.png")
def preview(token: str) -> Response:
    ranking = wanted_ranking(public_stamp(token), read_scope(request.args))
    return preview_response(standings_preview(ranking, shown_club(ranking.stored).name))


def _ranking(token: str) -> Ranking:
    return wanted_ranking(competition_stamp(token), read_scope(request.args))


def _name(ranking: Ranking) -> str:
    return file_name(ranking.title, ranking.date or ranking.scope)
