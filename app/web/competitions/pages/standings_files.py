"""A competition's standings as a PDF, as spreadsheets and as a link's preview."""

from dataclasses import replace

from flask import Blueprint, Response, request

from app.language import phrase
from app.web.common.clubs import printed_club, shown_club
from app.web.common.downloads import file_name, pdf_response, spreadsheet_response
from app.web.common.links import standings_link
from app.web.common.previews import preview_response
from app.web.competitions.forms.standings import read_scope
from app.web.competitions.live_standings import competition_stamp, public_stamp, wanted_ranking
from app.web.competitions.printing import printed_standings
from app.web.competitions.views.chosen_tables import only_tables
from app.web.competitions.views.preview import standings_preview
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.standings_sheets import players_sheet, teams_sheet

blueprint = Blueprint("standings_files", __name__)

_TABLE_NAMES = {
    "spieler": phrase("Spieler"),
    "mannschaften": phrase("Mannschaften"),
    "tandems": phrase("Tandems"),
}


@blueprint.get("/tabelle/<token>/tabelle.pdf")
def pdf(token: str) -> Response:
    ranking, scope = _ranking(token), read_scope(request.args)
    # Paper gets passed around, so the QR code is always the public's link.
    address = standings_link(ranking.stored.view_token, scope.query())
    club = printed_club(ranking.stored.stamp.id)
    return pdf_response(printed_standings(ranking, club, address, scope.nur), _name(ranking))


@blueprint.get("/tabelle/<token>/tabelle.<any(csv, xlsx):ending>")
def spreadsheet(token: str, ending: str) -> Response:
    """A CSV holds one table: the players', unless `nur` asks for another."""
    ranking = _ranking(token)
    with_players, teams = only_tables(ranking, read_scope(request.args).nur)
    sheets = [players_sheet(ranking)] if with_players else []
    if ending == "xlsx" or not with_players:
        sheets += map(teams_sheet, teams)
    return spreadsheet_response(replace(sheets[0], further=sheets[1:]), _name(ranking), ending)


@blueprint.get("/tabelle/<token>/vorschau.png")
def preview(token: str) -> Response:
    ranking = wanted_ranking(public_stamp(token), read_scope(request.args))
    return preview_response(standings_preview(ranking, shown_club(ranking.stored).name))


def _ranking(token: str) -> Ranking:
    return wanted_ranking(competition_stamp(token), read_scope(request.args))


def _name(ranking: Ranking) -> str:
    only = _TABLE_NAMES.get(read_scope(request.args).nur)
    return file_name(ranking.title, ranking.date or ranking.scope, only)
