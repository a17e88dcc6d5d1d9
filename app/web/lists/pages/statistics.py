"""A list's statistics, for those who have its reading link."""

from flask import Blueprint
from werkzeug import Response

from app.rules import Result
from app.web.common.live import allow_sandboxed_frames
from app.web.common.slots import View
from app.web.lists.pages.reading import live_list
from app.web.lists.views.scoreboard import scoreboard_view
from app.web.lists.views.statistics import statistics_view

blueprint = Blueprint("statistics", __name__)
blueprint.after_request(allow_sandboxed_frames)


@blueprint.get("/ansehen/<token>/statistik")
def page(token: str) -> Response:
    return live_list(token, "lists/statistics.html", _view)


def _view(result: Result) -> View:
    return scoreboard_view(result) | statistics_view(result)
