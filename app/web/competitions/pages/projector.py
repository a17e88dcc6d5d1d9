"""The large view for a projector in the hall: standings, seats and the clock."""

from dataclasses import dataclass

from flask import request
from werkzeug import Response

from app.language import t
from app.rules import RuleError
from app.rules.words import listed
from app.web.common.slots import View
from app.web.competitions.forms.standings import Wanted, read_scope
from app.web.competitions.live_standings import live_standings
from app.web.competitions.pages.standings import blueprint
from app.web.competitions.views import hall, seats
from app.web.competitions.views.highlights import highlights
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.wall import wall

blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(seats_view=seats))

_VIEWS = ["tabelle", "mannschaften", "tandems", "plaetze", "uhr"]


@dataclass(frozen=True)
class _Projected(Wanted):
    zeige: str = ""
    """The one view to show. Empty for each in its turn."""


@blueprint.get("/tabelle/<token>/anzeige")
def display(token: str) -> Response:
    pinned = request.args.get("zeige", "").strip().lower().replace("ä", "ae")
    if pinned and pinned not in _VIEWS:
        raise RuleError("zeige", t("Zeige: Möglich sind %(values)s.", values=listed(_VIEWS)))

    def view(ranking: Ranking, _wanted: Wanted) -> View:
        series = hall.current_series(ranking)
        return {"wall": wall(ranking, pinned), "series": series, "highlights": highlights(ranking)}

    wanted = _Projected(read_scope(request.args).datum, zeige=pinned)
    return live_standings(token, "competitions/standings/projector.html", wanted, view)
