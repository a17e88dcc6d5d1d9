"""Static files, under an address that changes with every release, so that browsers keep them."""

import posixpath
import re
from functools import cache, lru_cache

import brotli
import rcssmin
import rjsmin
import zopfli.gzip
from flask import Blueprint, Response, abort, request, url_for

from app.language import GERMAN, Language, current, languages
from app.resources import STATIC
from app.web.assets.joining import linked, linked_later
from app.web.assets.literals import take_literals
from app.web.assets.translating import translated_scripts
from app.web.common.release import release

blueprint = Blueprint("assets", __name__)

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_JOINED = re.compile(r"(css|js)/((?:[a-z-]+,){0,11}[a-z-]+)(?:\.([a-z]{2,3}))?(\.later)?\.\1")
# Comments and blanks at the start of a line. No string reaches there, since none may span lines.
_UNREAD = re.compile(r"^\s*(?://.*|/\*(?s:.*?)\*/)?\s*", re.MULTILINE)


@cache
def sources() -> dict[str, str]:
    """Scripts and styles by path, without the comments and indentation that are half of them.

    ValueError for a file that would not mean the same afterwards.
    """
    files = (file for file in sorted(STATIC.rglob("*")) if file.suffix in {".css", ".js"})
    texts = {file.relative_to(STATIC).as_posix(): file.read_text("utf-8") for file in files}
    return {path: _stripped(path, text) for path, text in texts.items()}


@cache
def scripts(language: Language) -> dict[str, str]:
    """The scripts among the `sources`, with the words of one language."""
    written = {path: text for path, text in sources().items() if path.endswith(".js")}
    return translated_scripts(written, language)


def _stripped(path: str, text: str) -> str:
    stripped = _UNREAD.sub("", text)
    if path.endswith(".js"):
        _check_unchanged(path, text, rjsmin.jsmin(stripped))
    elif "\\\n" in text:
        raise ValueError(f"{path}: A string must end on its line.")
    return stripped


def _check_unchanged(path: str, written: str, served: str) -> None:
    """rjsmin takes a nested template string for code, and some regular expressions too."""
    code, literals = take_literals(path, written)
    served_code, served_literals = take_literals(path, served)
    for literal, served_literal in zip(literals, served_literals, strict=False):
        if literal != served_literal:
            raise ValueError(f"{path}: {literal} would be served as {served_literal}")
    if "".join(code.split()) != "".join(served_code.split()):
        raise ValueError(f"{path}: Taking out the comments would change the code.")


@cache
def _unchanged() -> dict[str, bytes]:
    """The files that are served as they are. Many web servers know no type for `.mjs`."""
    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted(STATIC.glob("icons/*"))}
    library = STATIC / "lean-qr"
    licence = b"/*\n%s*/\n" % (library / "LICENSE").read_bytes()
    return icons | {"lean-qr/nano.js": licence + (library / "nano.mjs").read_bytes()}


@blueprint.record_once
def _read_files(_: object) -> None:
    """At the start, while the files are still those of the code that runs."""
    release()
    sources()
    _unchanged()


@blueprint.app_template_global()
def asset(path: str) -> str:
    return url_for("assets.file", version=release(), path=path)


@blueprint.app_template_global()
def joined(paths: list[str]) -> str:
    """One address for several files that lie directly in `css`, or in `js`: css/base,pad.css.

    A script that is not German has its language in its name: js/page,start.en.js.
    """
    folder, suffix = posixpath.dirname(paths[0]), posixpath.splitext(paths[0])[1]
    names = (path.removeprefix(f"{folder}/").removesuffix(suffix) for path in paths)
    language = f".{current().code}" if suffix == ".js" and current() != GERMAN else ""
    return asset(f"{folder}/{','.join(names)}{language}{suffix}")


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
    content = _unchanged().get(path) or _text(path).encode()
    if encoding == "br":
        return bytes(brotli.compress(content))
    # Plain HTTP gets no Brotli. Zopfli's gzip is a twentieth smaller than zlib's.
    return bytes(zopfli.gzip.compress(content)) if encoding else content


def _text(path: str) -> str:
    kind, names, code, later = (_JOINED.fullmatch(path) or abort(404)).groups()
    language = languages().get(code or GERMAN.code) or abort(404)
    paths = [f"{kind}/{name}.{kind}" for name in names.split(",")]
    if not set(paths) <= sources().keys():
        abort(404)
    if kind == "css":
        return str(rcssmin.cssmin("".join(sources()[path] for path in paths)))
    return str(rjsmin.jsmin((linked_later if later else linked)(scripts(language), paths)))
