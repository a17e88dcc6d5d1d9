"""Static files, under an address that changes with every release, so that browsers keep them."""

import posixpath
import re
from functools import cache, lru_cache

import brotli
import rjsmin
import zopfli.gzip
from flask import Blueprint, Response, abort, request, url_for

from app.resources import STATIC
from app.web.assets.joining import linked, linked_later
from app.web.common.release import release

blueprint = Blueprint("assets", __name__)

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Only what begins a line, so that no text inside a string can be taken for a comment.
_UNREAD = re.compile(r"^\s*(?://.*|/\*(?s:.*?)\*/)?\s*", re.MULTILINE)


@cache
def sources() -> dict[str, str]:
    """Scripts and styles by path, without the comments and indentation that are half of them."""
    return {
        path.relative_to(STATIC).as_posix(): _UNREAD.sub("", path.read_text(encoding="utf-8"))
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in {".css", ".js"}
    }


@cache
def _icons() -> dict[str, bytes]:
    return {f"icons/{path.name}": path.read_bytes() for path in sorted(STATIC.glob("icons/*"))}


@blueprint.record_once
def _read_files(_: object) -> None:
    """At the start, while the files are still those of the code that runs."""
    release()
    sources()
    _icons()


@blueprint.app_template_global()
def asset(path: str) -> str:
    return url_for("assets.file", version=release(), path=path)


@blueprint.app_template_global()
def joined(paths: list[str]) -> str:
    """One address for several files that lie directly in `css`, or in `js`: css/base,pad.css."""
    folder, suffix = posixpath.dirname(paths[0]), posixpath.splitext(paths[0])[1]
    names = (path.removeprefix(f"{folder}/").removesuffix(suffix) for path in paths)
    return asset(f"{folder}/{','.join(names)}{suffix}")


@blueprint.get("/static/<version>/<path:path>")
def file(version: str, path: str) -> Response:
    # A page of another release must not run half on this one's scripts.
    if version != release():
        abort(404)
    encoding = request.accept_encodings.best_match(["br", "gzip"])
    response = Response(_packed(path, encoding), mimetype=_TYPES[posixpath.splitext(path)[1]])
    if encoding:
        response.content_encoding = encoding
    response.vary.add("Accept-Encoding")
    # In a sandboxed frame, as WordPress makes them, our own modules count as cross-origin.
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@lru_cache(maxsize=128)
def _packed(path: str, encoding: str | None) -> bytes:
    content = _icons().get(path) or _text(path).encode()
    if encoding == "br":
        return bytes(brotli.compress(content))
    # Plain HTTP gets no Brotli. Zopfli's gzip is a twentieth smaller than zlib's.
    return bytes(zopfli.gzip.compress(content)) if encoding else content


def _text(path: str) -> str:
    named = re.fullmatch(r"(css|js)/((?:[a-z-]+,){0,5}[a-z-]+)(\.later)?\.\1", path) or abort(404)
    kind, names, later = named.groups()
    paths = [f"{kind}/{name}.{kind}" for name in names.split(",")]
    if not set(paths) <= sources().keys():
        abort(404)
    if kind == "css":
        return "".join(sources()[path] for path in paths)
    # It takes out only blanks, but also those in a template string that stands inside another.
    return str(rjsmin.jsmin((linked_later if later else linked)(sources(), paths)))
