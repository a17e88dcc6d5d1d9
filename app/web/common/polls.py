"""Answers most polls of a list from a cache, without Flask. In a hall, most requests are polls.

It only repeats what the application has answered to the same link, and only while the database
gives the same stamp. So it makes no decision of its own, such as about access.
"""

import asyncio
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.http import parse_etags

from app.cache import Cache
from app.store import CompetitionStamp, GroupStamp, Stamp, Store, StoreError
from app.store.database import Locked
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.headers import PRIVATE
from app.web.common.older_scripts import may_be_older

Headers = list[tuple[str, str]]
_Held = TypeVar("_Held", CompetitionStamp, GroupStamp)

# Below the one-minute timeout of nginx and other proxies.
LONGEST_WAIT_SECONDS = 50
WATCH = "skatliste.watch"

_STAMP = "skatliste.stamp"
_SCREENS = "anzeige|statistik|liste|ergebnis|menue"
_POLLED = re.compile(rf"/(?:api/v1/lists|ansehen|einbetten)/(\w{{32}})(?:/(?:{_SCREENS}))?\Z")
_API = re.compile(rf"/api/v1/lists/\w{{32}}(?:/(?!{_SCREENS})|\Z)")
_WRITTEN = re.compile(r"/(?:api/v1/lists|liste)/\w{32}(?:/|\Z)")
_ADDRESS_KEYS = ("HTTP_HOST", "PATH_INFO", "QUERY_STRING", "HTTP_ORIGIN", "HTTP_ACCEPT_LANGUAGE")
_HEADERS_OF_304 = ("ETag", "Cache-Control", "Vary", "Access-Control-")
_CACHED_ADDRESSES = 5000
# Cached 304s expire, so that the application sees each link now and then and records its use.
_CACHED_SECONDS = 600
_SHARED_BYTES, _SHARED_SECONDS = 4 * 1024 * 1024, 5
# Seconds between tries to read a stamp while SQLite is locked.
_PAUSES_FOR_A_COMMIT = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


@dataclass(slots=True)
class Watch:
    """What a held request waits for. It is in the WSGI environ under `WATCH`, to be filled in."""

    id: str = ""
    """The id of a list, competition or group. If it stays empty, the request is not held."""
    behind_seconds: float = 0
    """If the answer may be out of date: the seconds after which to ask again, even without news."""


def hold_for(stamp: _Held, behind_seconds: float = 0) -> _Held:
    """Lets the request be held until the competition or group changes. For lists, see `_stamp`."""
    if watch := request.environ.get(WATCH):
        watch.id, watch.behind_seconds = stamp.id, behind_seconds
    return stamp


def polled_stamp(token: str) -> Stamp:
    """The stamp of the request's own link. For a poll, it reuses the one that was read already."""
    return request.environ.get(_STAMP) or store().stamp(token)


def is_changed_poll(environ: WSGIEnvironment) -> bool:
    """Whether `at_once` has read this poll's stamp. Ask only after it has found no cached 304."""
    return environ.get(_STAMP) is not None


def is_save(environ: WSGIEnvironment) -> bool:
    """Whether the request writes to one list. Saves are quick and awaited, so they get priority."""
    changing = environ["REQUEST_METHOD"] in ("POST", "PUT", "PATCH", "DELETE")
    return changing and bool(_WRITTEN.search(environ["PATH_INFO"]))


@dataclass(frozen=True, slots=True)
class _Unchanged:
    stamp: Stamp
    etag: str
    headers: Headers


class UnchangedPolls:
    """WSGI middleware that repeats cached 304s. The gateway also calls it from the event loop."""

    def __init__(self, application: WSGIApplication, lists: Store) -> None:
        self._application = application
        self._store = lists
        self._answers: Cache[int, _Unchanged] = Cache(_CACHED_ADDRESSES, seconds=_CACHED_SECONDS)
        self._shared: Cache[object, Answer] = Cache(
            _SHARED_BYTES, lambda answer: len(answer.body), seconds=_SHARED_SECONDS
        )

    async def at_once(self, environ: WSGIEnvironment) -> Headers | None:
        """The headers of the 304, if that is the answer and it can be found without a thread."""
        for pause in _PAUSES_FOR_A_COMMIT:
            try:
                return self._cached_304(environ, _stamp(environ, self._store.stamp_at_once))
            except Locked:
                await asyncio.sleep(pause)
        return None

    def share(self, environ: WSGIEnvironment, answer: Answer) -> None:
        """Caches a list's new state for the table's other phones, which are polling for it now."""
        tag = dict(answer.headers).get("ETag")
        if answer.status == 200 and is_changed_poll(environ):
            self._shared.put(_poll_key(environ), answer)
        elif tag and answer.status < 300 and is_save(environ) and _API.search(environ["PATH_INFO"]):
            # A save is answered with the state that a poll through the same link would get.
            headers = list((dict(answer.headers) | {"Cache-Control": PRIVATE}).items())
            self._shared.put(_state_key(environ, tag), Answer(200, headers, answer.body))

    def shared(self, environ: WSGIEnvironment) -> Answer | None:
        """The answer that `share` has cached for this poll, if any."""
        if not is_changed_poll(environ):
            return None
        # The application may have to withhold this state: see older_scripts.py.
        if may_be_older(environ) and _API.search(environ["PATH_INFO"]):
            return None
        if answer := self._shared.get(_poll_key(environ)):
            return answer
        if environ["QUERY_STRING"] or not _API.search(environ["PATH_INFO"]):
            return None
        stamp = environ[_STAMP]
        current = etag(stamp)
        answer = self._shared.get(_state_key(environ, f'W/"{current}"'))
        if not answer or parse_etags(environ["HTTP_IF_NONE_MATCH"]).contains_weak(current):
            return None
        self._cache_304(_address(environ), stamp, answer.headers)
        return answer

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        stamp = environ.get(_STAMP) or _stamp(environ, self._store.stamp)
        if stamp is None:
            return self._application(environ, start_response)
        if unchanged := self._cached_304(environ, stamp):
            start_response("304 NOT MODIFIED", unchanged)
            return []
        address = _address(environ)

        def start_and_cache(status: str, headers: Headers, *fault: Any) -> Any:
            # If a save came in between, the ETag is newer than `stamp`. Caching the pair is
            # harmless, since that stamp never occurs again.
            self._cache_304(address, stamp, headers)
            return start_response(status, headers, *fault)

        return self._application(environ, start_and_cache)

    def _cache_304(self, address: int, stamp: Stamp, headers: Headers) -> None:
        if tag := dict(headers).get("ETag"):
            repeated = [header for header in headers if header[0].startswith(_HEADERS_OF_304)]
            self._answers.put(address, _Unchanged(stamp, tag, repeated))

    def _cached_304(self, environ: WSGIEnvironment, stamp: Stamp | None) -> Headers | None:
        unchanged = self._answers.get(_address(environ))
        if unchanged and (unchanged.stamp, unchanged.etag) == (
            stamp,
            environ.get("HTTP_IF_NONE_MATCH"),
        ):
            return list(unchanged.headers)
        return None


def _address(environ: WSGIEnvironment) -> int:
    return hash(tuple(map(environ.get, _ADDRESS_KEYS)))


def _poll_key(environ: WSGIEnvironment) -> object:
    asked = (*_ADDRESS_KEYS, _STAMP, "HTTP_IF_NONE_MATCH", "HTTP_ACCEPT_ENCODING")
    return tuple(map(environ.get, asked))


def _state_key(environ: WSGIEnvironment, tag: str) -> object:
    return tag, environ.get("HTTP_HOST"), environ.get("HTTP_ACCEPT_ENCODING")


def _stamp(environ: WSGIEnvironment, read: Callable[[str], Stamp | None]) -> Stamp | None:
    """Reads a poll's stamp into `environ`. None for other requests, and for a refused link."""
    polled = _POLLED.search(environ["PATH_INFO"])
    if not (polled and environ["REQUEST_METHOD"] == "GET" and "HTTP_IF_NONE_MATCH" in environ):
        return None
    try:
        stamp = environ[_STAMP] = read(polled[1])
    except StoreError:
        return None
    if stamp and WATCH in environ:
        environ[WATCH].id = stamp.list_id
    return stamp
