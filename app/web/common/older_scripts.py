"""Keeps a list from our own pages while they run scripts that would miscount it.

A tab stays open through an upgrade, and a service worker opens the last release's page once more.
Those scripts know none of the additions of app/rules/additions.py. See docs/sync.md.
"""

from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import WSGIEnvironment

from flask import abort, request

from app.language import phrase
from app.rules.additions import uses_additions
from app.rules.house import ADDED_RULES
from app.store import Change, StoredList, StoreError
from app.web.common.context import store

_RELOAD = phrase("Diese Liste braucht die neue Version der Skatliste. Bitte die Seite neu laden.")
_BROWSER_HEADERS = ("HTTP_REFERER", "HTTP_ORIGIN", "HTTP_SEC_FETCH_SITE")


def may_be_older(environ: WSGIEnvironment) -> bool:
    """Whether a script in a browser asks for any type. Today's name the type that they expect."""
    takes_anything = environ.get("HTTP_ACCEPT", "*/*") == "*/*"
    return takes_anything and any(name in environ for name in _BROWSER_HEADERS)


def withhold_list(stored: StoredList) -> None:
    """Refuses older scripts a list that uses an addition, or has one in the end of its log."""
    # No script counts what a reading link shows.
    if stored.may_write and _is_older_page():
        if uses_additions(stored.result.list):
            _refuse()
        withhold_log(stored.changes)


def withhold_log(changes: Iterable[Change]) -> None:
    if _is_older_page() and any(map(_holds_addition, changes)):
        _refuse()


def check_write() -> None:
    """Refuses before a list is changed. Withholding the answer would come too late."""
    token = (request.view_args or {}).get("token")
    if token and request.method not in ("GET", "HEAD", "OPTIONS") and _is_older_page():
        # The route answers for a link that does not work.
        with suppress(StoreError):
            withhold_list(store().open(token))


def _is_older_page() -> bool:
    if not may_be_older(request.environ):
        return False
    headers = request.headers
    # Over plain HTTP, this is all that a GET says. It also tells us from the rest of a club's site.
    if request.referrer:
        return _without_scheme(request.referrer).startswith(_without_scheme(request.root_url))
    # A sandboxed frame does not say whose it is. Ours sends one of these with every request.
    if request.origin == "null":
        return "If-None-Match" in headers or "Idempotency-Key" in headers
    is_ours = _without_scheme(request.origin or "") == request.host
    return is_ours or headers.get("Sec-Fetch-Site") == "same-origin"


def _without_scheme(url: str) -> str:
    return url.partition("://")[2]


def _holds_addition(change: Change) -> bool:
    for side in filter(None, (change.before, change.after)):
        rules = side.get("rules", {})
        if side.get("kind") == "points" or "schneider" in rules.get("bock_triggers", ()):
            return True
        if any(name in rules for name in ADDED_RULES):
            return True
    return False


def _refuse() -> None:
    """With 503, older scripts keep what waits and try again. But they show no message for it.

    So a page that is opening its list gets 406, on which it keeps what waits too.
    """
    page = f"/liste/{(request.view_args or {}).get('token')}"
    is_first_read = request.method == "GET" and not request.if_none_match
    is_opening = is_first_read and (request.referrer or "").partition("?")[0].endswith(page)
    abort(406 if is_opening else 503, _RELOAD)
