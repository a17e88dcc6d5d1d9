"""The standings' large view, for a projector in the hall."""

from flask import request
from werkzeug import Response

from app.web.common.slots import View
from app.web.competitions.forms.standings import Wanted, read_scope
from app.web.competitions.live_standings import live_standings
from app.web.competitions.pages.standings import blueprint
from app.web.competitions.views import hall
from app.web.competitions.views.highlights import highlights
from app.web.competitions.views.paging import parts
from app.web.competitions.views.ranking import Ranking

# What static/css/projector.css fits on a screen, in up to three columns.
_PLACES_A_SCREEN = {"few": 8, "dozen": 12, "some": 24, "many": 36}


@blueprint.get("/tabelle/<token>/anzeige")
def display(token: str) -> Response:
    return live_standings(
        token, "competitions/standings/projector.html", read_scope(request.args), _projector_view
    )


def _projector_view(ranking: Ranking, _wanted: Wanted) -> View:
    count = len(ranking.placings)
    size = next((name for name, most in _PLACES_A_SCREEN.items() if count <= most), "many")
    series = hall.current_series(ranking)
    screens = parts(ranking.placings, _PLACES_A_SCREEN[size])
    view = {"size": size, "screens": screens, "series": series, "seats": hall.seats(series)}
    return view | {"highlights": highlights(ranking)}
