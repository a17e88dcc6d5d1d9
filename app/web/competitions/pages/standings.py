"""What a competition's reading link shows: the standings and their embed."""

from flask import Blueprint, request
from werkzeug import Response

from app.language import t
from app.rules.dates import day, short_day
from app.store import NoCompetition
from app.web.common import qr
from app.web.common.clubs import shown_club
from app.web.common.links import standings_link
from app.web.common.live import allow_sandboxed_frames, gone_from_frame
from app.web.common.slots import View
from app.web.competitions.forms.standings import Wanted, read_scope, read_wanted
from app.web.competitions.live_standings import (
    competition_stamp,
    live_standings,
    places_view,
    public_stamp,
)
from app.web.competitions.views import hall
from app.web.competitions.views.highlights import highlights
from app.web.competitions.views.paging import part
from app.web.competitions.views.preview import standings_preview
from app.web.competitions.views.ranking import Ranking, has_overall_ranking
from app.web.competitions.views.series_names import SeriesNames
from app.web.competitions.views.teams import affiliations, team_tables

blueprint = Blueprint("standings", __name__)
blueprint.after_request(allow_sandboxed_frames)
blueprint.add_app_template_global(SeriesNames, "series_names")
blueprint.add_app_template_global(team_tables)
blueprint.add_app_template_global(affiliations, "affiliations_of")

_TABLES_A_PAGE = 25


@blueprint.get("/tabelle/<token>")
def page(token: str) -> Response:
    return live_standings(
        token, "competitions/standings/page.html", read_wanted(request.args), _page_view
    )


@blueprint.get("/tabelle/<token>/rahmen")
def embed(token: str) -> Response:
    try:
        wanted = read_wanted(request.args)
        return live_standings(
            token, "competitions/standings/embed.html", wanted, places_view, public_stamp
        )
    except NoCompetition as error:
        return gone_from_frame(error)


@qr.blueprint.get("/tabelle/<token>/qr.svg", endpoint="standings")
def qr_code(token: str) -> Response:
    public = competition_stamp(token).view_token
    return qr.qr_response(standings_link(public, read_scope(request.args).query()))


def _page_view(ranking: Ranking, wanted: Wanted) -> View:
    preview = standings_preview(ranking, shown_club(ranking.stored).name)
    return standings_view(ranking, wanted) | {"preview": preview}


def standings_view(ranking: Ranking, wanted: Wanted) -> View:
    """The places, the choice of dates, and the tables of one series."""
    stored, current = ranking.stored, hall.current_series(ranking)
    series = next((one for one in ranking.series if one.number == wanted.serie), current)
    tables = [
        table
        for table in (series.tables if series else ())
        if not wanted.suche or any(wanted.finds(player.name) for player in table.taking_part)
    ]
    dates = stored.dates[::-1] if has_overall_ranking(stored) or not ranking.series else []
    # The last date always has a segment, and an earlier one while it is shown.
    near = [date for date in dates if date in (dates[0], ranking.date)]
    return places_view(ranking, wanted) | {
        "segments": [
            (date.isoformat(), t("Spieltag %(date)s", date=short_day(date))) for date in near
        ],
        "earlier": [(date.isoformat(), day(date)) for date in dates[1:]],
        "highlights": highlights(ranking),
        "running": bool(current and hall.running(current)),
        "seats": hall.seats(current),
        "series": series,
        "tables": part(tables, _TABLES_A_PAGE, wanted.tische or 1),
    }
