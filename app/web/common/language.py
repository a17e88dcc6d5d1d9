"""Finds a request's language, and lets its links carry it. No cookie is needed."""

from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlencode

from flask import Flask, Response, g, has_app_context, request, url_for

from app.language import GERMAN, Language, current, languages, speaking
from app.web.common.context import is_api_request

PARAMETER = "lang"
_WORDLESS = ("assets.file", "look.accent")


def install(app: Flask) -> None:
    """Call it first, so that every refusal is in the request's language."""
    app.before_request(_begin)
    app.after_request(_name_language)
    app.teardown_request(_end)
    app.url_defaults(_carry)
    app.jinja_env.globals.update(
        followed=followed, in_language=in_language, language_query=language_query
    )


def language_query() -> dict[str, str]:
    """What a link needs to stay in this language. Nothing, on a page that is German unasked."""
    return g.get("language_query", {}) if has_app_context() else {}


def followed(link: str, **query: object) -> str:
    """A link that is made to be handed on names no language. To follow it, one needs this one."""
    return f"{link}?{urlencode(query | language_query())}".removesuffix("?")


def in_language(language: Language, query: Mapping[str, object] | None = None) -> str:
    """The address of this page in another language, for the switch.

    A page that all its readers share gives its `query`, since the request's may hold more.
    """
    chosen = {PARAMETER: language.code}
    if request.url_rule and "GET" not in (request.url_rule.methods or ()):
        return url_for("start.page", lang=language.code)
    asked = request.args.to_dict(flat=False) if query is None else query
    return "?" + urlencode({**asked, **chosen}, doseq=True)


def asked_in(query: Mapping[str, str]) -> Language | None:
    return _named(query.get(PARAMETER, ""))


def _named(tag: str) -> Language | None:
    """Takes en, EN and en-US alike."""
    return languages().get(tag.strip().lower().replace("_", "-").partition("-")[0])


def _follows_browser() -> bool:
    """Only pages do. The API, embeds and files have users who count on German."""
    path = request.path
    is_embed = "rahmen" in request.args or path.startswith("/einbetten/")
    is_file = "." in path.rpartition("/")[2] or path == "/oembed"
    return not (is_api_request() or is_embed or path.endswith("/rahmen") or is_file)


def _preferred() -> Language:
    """Werkzeug's `best_match` would take a second choice of "de" before a first one of "en-US"."""
    accepted = (_named(tag) for tag, quality in request.accept_languages if quality)
    return next(filter(None, accepted), GERMAN)


def _begin() -> None:
    asked = asked_in(request.args)
    g.follows_browser = not asked and _follows_browser()
    language = asked or (_preferred() if g.follows_browser else GERMAN)
    if (asked or language != GERMAN) and not is_api_request():
        g.language_query = {PARAMETER: language.code}
    g.speech = ExitStack()
    g.speech.enter_context(speaking(language))


def _name_language(response: Response) -> Response:
    if g.get("follows_browser"):
        response.vary.add("Accept-Language")
    if response.mimetype == "text/html" and response.status_code != 304:
        response.headers["Content-Language"] = current().code
    return response


def _end(_: BaseException | None) -> None:
    g.pop("speech", ExitStack()).close()


def _carry(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint not in _WORDLESS:
        for name, value in language_query().items():
            values.setdefault(name, value)
