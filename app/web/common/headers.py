"""Checks and headers for every request and response: security, caching and compression."""

import gzip
import re

import brotli
from flask import Flask, Response, abort, request

from app.language import t
from app.web.common.context import is_api_request, settings
from app.web.common.errors import refusal

PRIVATE = "private, no-cache"
"""The `Cache-Control` of whatever is read through a link."""

_POLICY = (
    "default-src 'none'; script-src {ours}; style-src {ours}; font-src {ours}; "
    "img-src {ours}; connect-src {ours}; manifest-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)
# The origins that a Content-Security-Policy can express. An IPv6 address, for one, is not among
# them.
_NAMEABLE_ORIGIN = re.compile(r"https?://[a-z0-9.-]+(:[0-9]+)?", re.ASCII | re.IGNORECASE)
_SECRET_PATHS = ("/api/", "/liste/", "/ansehen/", "/einbetten/")
# Any site may call the API: the link is the only credential, and no browser sends it by itself.
_CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "ETag, Retry-After"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Content-Type, Idempotency-Key, If-None-Match",
    "Access-Control-Max-Age": "86400",
}
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_TEXT_ENDINGS = ("json", "xml", "javascript")
_BROTLI_QUALITY = 10
_LARGEST_BROTLI = 80_000
_SMALLEST_COMPRESSED = 500
# The largest form, for seating 1,000 players by hand, has 3,000 fields.
_MOST_FIELDS = 5000


def install(app: Flask) -> None:
    app.before_request(_check_request)
    app.after_request(_finish)


def _check_request() -> Response | None:
    if request.method in _SAFE_METHODS:
        return None
    limit = request.max_content_length
    if limit and (request.content_length or 0) > limit:
        abort(413)
    if not is_api_request() and not _is_same_origin():
        message = t("Das Formular kam von einer fremden Seite. Bitte die Skatliste direkt öffnen.")
        return refusal(403, "invalid", message)
    if _has_too_many_fields():
        return refusal(413, "too_large", t("Das Formular hat zu viele Felder."))
    return None


def _has_too_many_fields() -> bool:
    """Counts a form's fields before it is parsed.

    Werkzeug limits only multipart forms, and with the same error as for too many bytes.
    """
    if request.mimetype == "multipart/form-data":
        boundary = f"--{request.mimetype_params.get('boundary', '')}".encode()
        return request.get_data().count(boundary) > (request.max_form_parts or _MOST_FIELDS) + 1
    is_plain = request.mimetype == "application/x-www-form-urlencoded"
    # The API is exempt, since curl sends JSON with this content type by default.
    return is_plain and not is_api_request() and request.get_data().count(b"&") >= _MOST_FIELDS


def _is_same_origin() -> bool:
    """The CSRF check. Tokens would need cookies, which a frame on a club's site does not get."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    # Over plain HTTP browsers send only Origin. A request with neither comes from no browser.
    origin = request.headers.get("Origin")
    return origin is None or origin.partition("://")[2] == request.host


def _finish(response: Response) -> Response:
    headers = response.headers
    is_secret = request.path.startswith(_SECRET_PATHS) or "token" in (request.view_args or ())
    headers.setdefault("Cache-Control", _caching(response, is_secret=is_secret))
    if is_api_request():
        headers.extend(_CORS | _PREFLIGHT if request.method == "OPTIONS" else _CORS)
    # A 304 needs no more: caches keep the other headers from the full response. Most requests are
    # polls, so this saves time.
    if response.status_code == 304:
        return response
    # A static file's address is no secret, and the entry page's first load has no byte to spare.
    if request.endpoint != "assets.file":
        headers["Referrer-Policy"] = "same-origin"
    headers["X-Content-Type-Options"] = "nosniff"
    if is_secret:
        headers["X-Robots-Tag"] = "noindex, nofollow"
    # No Content-Security-Policy for a PDF, since it would block the browser's viewer plug-in.
    # Our own static files need none, since the page's policy applies to them.
    if response.mimetype != "application/pdf" and request.endpoint != "assets.file":
        headers.setdefault("Content-Security-Policy", _policy(response))
    _compress(response)
    return response


def content_policy(ours: str) -> str:
    """The Content-Security-Policy of a page that may load from the sources `ours` alone."""
    return _POLICY.format(ours=ours)


def _policy(response: Response) -> str:
    origin = f"{request.scheme}://{request.host}"
    # Name our origin too: in WebKit, 'self' matches nothing in a sandboxed frame, such as the ones
    # that WordPress makes.
    named = response.mimetype == "text/html" and _NAMEABLE_ORIGIN.fullmatch(origin)
    policy = content_policy(f"'self' {origin}" if named else "'self'")
    # Clubs embed every page, so all sites may frame it unless the operator names some.
    sites = settings().frame_ancestors
    return policy if sites is None else " ".join([f"{policy}; frame-ancestors 'self'", *sites])


def _caching(response: Response, *, is_secret: bool) -> str:
    if request.method not in _SAFE_METHODS or response.status_code >= 400:
        return "no-store"
    return PRIVATE if is_secret else "no-cache"


def _compress(response: Response) -> None:
    kind = response.mimetype or ""
    if not (kind.startswith("text/") or kind.endswith(_TEXT_ENDINGS)):
        return
    response.vary.add("Accept-Encoding")
    if (
        response.status_code == 206
        or response.content_encoding
        or (response.content_length or 0) < _SMALLEST_COMPRESSED
        or not request.accept_encodings["gzip"]
    ):
        return
    response.direct_passthrough = False
    # Brotli spares a ninth, but takes twenty times as long. That pays only for the writing page,
    # which a phone fetches once, often on a bad network.
    worthwhile = request.endpoint == "writing.page" and len(response.get_data()) < _LARGEST_BROTLI
    if worthwhile and request.accept_encodings["br"]:
        response.set_data(brotli.compress(response.get_data(), quality=_BROTLI_QUALITY))
        response.content_encoding = "br"
    else:
        response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
    # A strong ETag promises identical bytes, which compression has just changed.
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
