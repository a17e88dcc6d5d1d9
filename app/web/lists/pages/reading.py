"""What a reading link shows: the list and its result, its large view, its embed, and its file."""

import json
from collections.abc import Callable
from functools import partial
from io import BytesIO

from flask import Blueprint, abort, redirect, request, send_file
from werkzeug import Response

from app.documents import list_json
from app.rules import Result
from app.store import NoList, Stamp, StoredList
from app.web.common import qr
from app.web.common.context import store
from app.web.common.downloads import file_name
from app.web.common.links import absolute
from app.web.common.live import allow_sandboxed_frames, gone_from_frame, live_page
from app.web.common.look import look, page_url
from app.web.common.polls import polled_stamp
from app.web.common.slots import View
from app.web.lists.row_cache import whole_list_with_cached_rows
from app.web.lists.views.display import display_view
from app.web.lists.views.end import end_view
from app.web.lists.views.preview import list_preview
from app.web.lists.views.scoreboard import scoreboard_view

blueprint = Blueprint("reading", __name__)
blueprint.after_request(allow_sandboxed_frames)


def reading_stamp(token: str) -> Stamp:
    """The stamp of a reading link. A writing link is redirected to the reading link.

    These pages get printed and projected, so their address must not grant write access.
    """
    stamp = polled_stamp(token)
    if stamp.may_write:
        abort(redirect(page_url(str(request.endpoint), token=stamp.view_token)))
    return stamp


@blueprint.get("/ansehen/<token>")
def page(token: str) -> Response:
    """The list while it is played, and then its result."""
    return _live(token, "lists/reading.html", lambda it: _reading(it, ended=it.result.finished))


@blueprint.get("/ansehen/<token>/liste")
def whole_list(token: str) -> Response:
    return _live(token, "lists/reading.html", partial(_reading, ended=False))


@blueprint.get("/ansehen/<token>/ergebnis")
def end(token: str) -> Response:
    return _live(token, "lists/reading.html", partial(_reading, ended=True))


@blueprint.get("/ansehen/<token>/menue")
def menu(token: str) -> Response:
    return live_list(token, "lists/reading_menu.html", scoreboard_view)


@blueprint.get("/ansehen/<token>/anzeige")
def display(token: str) -> Response:
    return live_list(token, "lists/display.html", display_view)


@blueprint.get("/einbetten/<token>")
def embed(token: str) -> Response:
    try:
        return live_list(token, "lists/embed.html", display_view)
    except NoList as error:
        return gone_from_frame(error)


@blueprint.get("/ansehen/<token>/liste.json")
def file(token: str) -> Response:
    reading_stamp(token)
    skat_list = store().open(token).result.list
    return send_file(
        BytesIO(json.dumps(list_json(skat_list), ensure_ascii=False, indent=2).encode()),
        "application/json",
        as_attachment=True,
        download_name=f"{file_name(skat_list.title, skat_list.date)}.json",
    )


@qr.blueprint.get("/ansehen/<token>/qr.svg", endpoint="reading")
def qr_code(token: str) -> Response:
    reading_stamp(token)
    return qr.qr_response(absolute(f"ansehen/{token}"))


def _reading(stored: StoredList, *, ended: bool) -> View:
    """With `ended`, the page shows the result, and the list only beside it and on paper."""
    result, at_table = stored.result, bool(stored.competition)
    return {
        "view": scoreboard_view(result) | whole_list_with_cached_rows(result),
        "end": end_view(result, at_table=at_table) if ended else None,
        "preview": list_preview(result, at_table=at_table),
    }


def live_list(token: str, template: str, view_of: Callable[[Result], View]) -> Response:
    """Answers with a live page of the list, whose view `view_of` builds from the result."""
    return _live(token, template, lambda stored: {"view": view_of(stored.result)})


def _live(token: str, template: str, context_of: Callable[[StoredList], View]) -> Response:
    stamp = reading_stamp(token)

    def context() -> View:
        stored = store().open(token, stamp)
        # A frame on a club's website stays with its list, and does not offer the successor.
        successor = stamp.successor.view_token if stamp.successor and not look().framed else None
        shared = {"token": token, "successor": successor, "finished": stored.result.finished}
        return shared | context_of(stored)

    return live_page(stamp, template, context)
