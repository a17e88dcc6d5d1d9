"""Live pages, which `static/js/live.js` keeps up to date by polling their own address.

A hall of phones may watch one page, so each of its states is rendered and compressed once.
"""

import gzip
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from flask import Response, render_template, request

from app.cache import Cache
from app.language import current
from app.store import Stamp, StoreError
from app.web.common.context import settings
from app.web.common.digest import cache_tag
from app.web.common.etags import not_modified
from app.web.common.links import absolute
from app.web.common.look import look_query
from app.web.common.release import release


@dataclass(frozen=True)
class _Page:
    tag: str
    packed: bytes


# The pause between two updates of a competition's or group's page: in a hall,
# it changes many times a second.
_COMPETITION_GAP_MS = 400
_STYLESHEET = re.compile(r'<link rel="stylesheet"[^>]*>')
_STYLES_PLACE = "<!-- styles -->"
_CACHED_BYTES = 16 * 1024 * 1024
_pages: Cache[str, _Page] = Cache(_CACHED_BYTES, lambda page: len(page.packed))
# Striped locks: requests for a page that is being rendered wait for it, while most other pages go
# ahead. Each type of stamp has its own, so that a list never waits for a championship's standings.
_render_locks: defaultdict[tuple[type, int], threading.Lock] = defaultdict(threading.Lock)


def live_page(
    stamp: object,
    template: str,
    context: Callable[[], Mapping[str, object]],
    query: Mapping[str, str] | None = None,
) -> Response:
    """Answers with a template that uses `common/live.html`, or with 304.

    The `repr` of `stamp` must change whenever the context would. Apart from that, the page may
    depend only on its path, its look, the language and `query`. Read the stamp before the content:
    the next poll corrects content that is newer than its stamp, but older content would stay.
    """
    reloading = "laden" in request.args
    address = cache_tag(
        absolute(request.path), settings().in_pages, look_query(), current(), query, reloading
    )
    tag = cache_tag(stamp, address, release())
    if unchanged := not_modified(tag):
        return unchanged
    with _render_locks[type(stamp), hash(address) % 32]:
        page = _pages.get(address)
        if page is None or page.tag != tag:
            values = {"gap_ms": 0 if isinstance(stamp, Stamp) else _COMPETITION_GAP_MS, **context()}
            html = render_template(
                template, **values, tag=tag, reloading=reloading, query=query or {}
            )
            page = _Page(tag, gzip.compress(_with_styles(html).encode(), compresslevel=6, mtime=0))
            _pages.put(address, page)
    return _response(page)


def allow_sandboxed_frames(response: Response) -> Response:
    """Allows CORS for sandboxed frames, such as WordPress's, whose polls have the origin "null".

    That gives nothing away: the link is the only credential.
    """
    if request.origin == "null":
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Allow-Headers"] = "If-None-Match"
        response.headers["Access-Control-Max-Age"] = "86400"
    return response


def gone_from_frame(error: StoreError) -> Response:
    """The 404 page for an embed. The usual one would bring our navigation into the club's site."""
    html = render_template("common/error.html", framed=True, status=404, message=error.message)
    return Response(html, 404, mimetype="text/html")


def _with_styles(html: str) -> str:
    """Repeats the page's stylesheets in its live region.

    A page that stays open through an upgrade takes only that region from the new release, and the
    new markup needs the new styles.
    """
    links = "".join(_STYLESHEET.findall(html, 0, html.index("</head>")))
    return html.replace(_STYLES_PLACE, links, 1)


def _response(page: _Page) -> Response:
    if request.accept_encodings["gzip"]:
        response = Response(page.packed, headers={"Content-Encoding": "gzip"})
    else:
        response = Response(gzip.decompress(page.packed))
    response.set_etag(page.tag, weak=True)
    return response
