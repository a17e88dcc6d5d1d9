"""A list's statistics, for those who have its reading link."""

from flask import Blueprint
from werkzeug import Response

from app.web.context import store
from app.web.pages.live import allow_sandboxed_frames, live_page
from app.web.pages.reading import reading_stamp
from app.web.views import View
from app.web.views.standings import standings_view
from app.web.views.statistics import statistics_view

blueprint = Blueprint("statistics", __name__)
blueprint.after_request(allow_sandboxed_frames)


@blueprint.get("/ansehen/<token>/statistik")
def page(token: str) -> Response:
    stamp = reading_stamp(token)

    def context() -> View:
        result = store().open(token, stamp).result
        view = standings_view(result) | statistics_view(result)
        return {"view": view, "token": token, "finished": result.finished}

    return live_page(stamp, "statistics.html", context)
