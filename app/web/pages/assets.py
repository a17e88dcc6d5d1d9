"""Static files, under an address that changes with every release, so that browsers keep them."""

import gzip
import hashlib
import posixpath
import re
from functools import cache

from flask import Blueprint, Response, abort, request, url_for

from app.resources import STATIC, TEMPLATES

blueprint = Blueprint("assets", __name__)

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'^(?:import |\} from |export .* from )(?:.* )?"(\.[^"]+)";$', re.MULTILINE)
# Only what begins a line, so that no text inside a string can be taken for a comment.
_UNREAD = re.compile(rb"^\s*(?://.*|/\*(?s:.*?)\*/)?\s*", re.MULTILINE)


@cache
def files() -> dict[str, bytes]:
    """What browsers get, by path. Comments and indentation would be half of the bytes."""
    served = {}
    for path in sorted(STATIC.rglob("*")):
        if path.suffix in _TYPES:
            content = path.read_bytes()
            served[path.relative_to(STATIC).as_posix()] = (
                _UNREAD.sub(b"", content) if path.suffix in {".css", ".js"} else content
            )
    return served


@cache
def release() -> str:
    """Changes whenever a file or a template does."""
    templates = (path.read_bytes() for path in sorted(TEMPLATES.rglob("*.html")))
    return hashlib.sha256(b"".join([*files().values(), *templates])).hexdigest()[:10]


@blueprint.app_template_global()
def asset(path: str) -> str:
    return url_for("assets.file", version=release(), path=path)


@blueprint.app_template_global()
@cache
def imported_by(*paths: str) -> tuple[str, ...]:
    """The modules and all that they import, so that a page asks for them in one round trip."""
    found = list(paths)
    for path in found:
        for relative in _IMPORT.findall(files()[path].decode()):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if module not in found:
                found.append(module)
    return tuple(found)


@cache
def _packed(path: str) -> bytes:
    return gzip.compress(files()[path], mtime=0)


@blueprint.get("/static/<version>/<path:path>")
def file(version: str, path: str) -> Response:
    # A page of another release must not run half on this one's scripts.
    if version != release() or path not in files():
        abort(404)
    response = Response(files()[path], mimetype=_TYPES[posixpath.splitext(path)[1]])
    if "gzip" in request.accept_encodings:
        response.set_data(_packed(path))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
