"""What a reading link shows: the list, its large view, its embed, and the list as a file."""

import json
from collections.abc import Callable
from io import BytesIO

from flask import Blueprint, abort, redirect, request, send_file
from werkzeug import Response

from app.documents import list_json
from app.rules import Result
from app.store import NoList, Stamp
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
    return live_list(token, "lists/reading.html", _whole_view)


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


def _whole_view(result: Result) -> View:
    return scoreboard_view(result, everyone=True) | whole_list_with_cached_rows(result)


def live_list(token: str, template: str, view_of: Callable[[Result], View]) -> Response:
    """Answers with a live page of the list, whose view `view_of` builds from the result."""
    stamp = reading_stamp(token)

    def context() -> View:
        result = store().open(token, stamp).result
        # A frame on a club's website stays with its list, and does not offer the successor.
        successor = stamp.successor.view_token if stamp.successor and not look().framed else None
        shown = {"view": view_of(result), "finished": result.finished}
        return {**shown, "token": token, "successor": successor}

    return live_page(stamp, template, context)
