"""oEmbed, by which WordPress and others turn a bare address into our frame."""

import re
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, Response, abort, jsonify, request

from app.language import current, phrase, speaking, t, translated
from app.web.common import language
from app.web.common.context import store
from app.web.common.links import absolute
from app.web.common.look import look_query
from app.web.competitions.forms.standings import read_scope
from app.web.competitions.live_standings import wanted_ranking
from app.web.groups.forms.years import read_year
from app.web.site.frames import (
    CALCULATOR,
    Frame,
    ranking_frame,
    scoreboard_frame,
    season_frame,
    table_frame,
)

blueprint = Blueprint("oembed", __name__)

# The whole app is not offered: oEmbed consumers sandbox the frame, which blocks forms and storage.
_FRAMES = {"rechner": CALCULATOR}
_UNKNOWN = phrase("„url“: Einbetten lassen sich ein Link zum Mitlesen und der Rechner.")
_OF_LIST = re.compile(r"(?:ansehen|einbetten)/(\w+)")
_OF_COMPETITION = re.compile(r"tabelle/(\w+)(?:/rahmen)?")
_OF_GROUP = re.compile(r"runde/(\w+)(?:(/saison)?/rahmen)?")
_DISCOVERABLE = {
    "reading.page",
    "reading.embed",
    "standings.page",
    "standings.embed",
    "groups.table",
    "groups.table_embed",
    "groups.season_embed",
}


@blueprint.app_template_global()
def oembed_url(query: dict[str, str] | None = None) -> str:
    """The URL for the current page's oEmbed discovery link. Empty if it cannot be embedded."""
    path = request.path[1:]
    if path not in _FRAMES and request.endpoint not in _DISCOVERABLE:
        return ""
    address = f"{absolute(path)}?{urlencode(look_query() | (query or {}))}".removesuffix("?")
    return absolute("oembed?" + urlencode({"url": address, "format": "json"}))


@blueprint.get("/oembed")
def describe() -> Response:
    if request.args.get("format", "json") != "json":
        abort(501, t("„format“: Möglich ist nur json."))
    address, _, query = request.args.get("url", "").partition("#")[0].partition("?")
    asked = dict(parse_qsl(query))
    frame = _frame_at(address, asked)
    frame = replace(
        frame, width=_at_most("maxwidth", frame.width), height=_at_most("maxheight", frame.height)
    )
    look = {key: value for key, value in asked.items() if key in {"farbe", "modus"}}
    with speaking(language.asked_in(asked) or current()):
        title, html = translated(frame.title), frame.html(look)
    response = jsonify(
        version="1.0",
        type="rich",
        title=title,
        provider_name="Skatliste",
        provider_url=absolute(""),
        html=html,
        width=frame.width,
        height=frame.height,
    )
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _frame_at(address: str, query: dict[str, str]) -> Frame:
    """The address is only compared with ours, never fetched."""
    root = absolute("")
    if not f"{address}/".startswith(root):
        abort(404, _UNKNOWN)
    path = address[len(root) :]
    if path in _FRAMES:
        return _FRAMES[path]
    if found := _OF_COMPETITION.fullmatch(path):
        stamp, wanted = store().competitions.stamp(found[1]), read_scope(query)
        if found[1] != stamp.view_token:
            abort(404, _UNKNOWN)
        return ranking_frame(wanted_ranking(stamp, wanted), wanted.query())
    if found := _OF_GROUP.fullmatch(path):
        if store().groups.stamp(found[1]).may_write:
            abort(404, _UNKNOWN)
        group = store().groups.open(found[1])
        return season_frame(group) if found[2] else table_frame(group, read_year(query))
    found = _OF_LIST.fullmatch(path) or abort(404, _UNKNOWN)
    return scoreboard_frame(store().open(found[1]))


def _at_most(name: str, usual: int) -> int:
    limit = request.args.get(name, "").strip()
    if not re.fullmatch(r"[0-9]{0,9}", limit):
        abort(422, t("„%(name)s“: Möglich ist eine ganze Zahl.", name=name))
    # Consumers send 0 for no limit.
    return min(usual, int(limit or 0) or usual)
