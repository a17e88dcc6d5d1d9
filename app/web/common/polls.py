"""Answers most polls of a list before Flask sees them: in a hall, that is most requests.

It only repeats what the application has answered to the same link, and only while the database
gives the same stamp, so it makes no decision of its own.
"""

import asyncio
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.http import parse_etags

from app.cache import Cache
from app.store import CompetitionStamp, Stamp, Store, StoreError
from app.store.database import Locked
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.headers import PRIVATE

Headers = list[tuple[str, str]]

# Below the minute after which nginx and others give up on an answer.
LONGEST_WAIT_SECONDS = 50
WATCH = "skatliste.watch"

_STAMP = "skatliste.stamp"
_POLLED = re.compile(r"/(?:api/v1/lists|ansehen|einbetten)/(\w{32})(?:/anzeige|/statistik)?\Z")
_API = re.compile(r"/api/v1/lists/\w{32}(?:/(?!anzeige|statistik)|\Z)")
_WRITTEN = re.compile(r"/(?:api/v1/lists|liste)/\w{32}(?:/|\Z)")
_ASKED = ("HTTP_HOST", "PATH_INFO", "QUERY_STRING", "HTTP_ORIGIN")
_REPEATED = ("ETag", "Cache-Control", "Access-Control-")
_ADDRESSES = 5000
# The application still sees each link now and then, and so knows that it is in use.
_KEPT_SECONDS = 600
_SHARED_BYTES, _SHARED_SECONDS = 4 * 1024 * 1024, 5
_PAUSES_FOR_A_COMMIT = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


@dataclass(slots=True)
class Watch:
    """What a held request waits for. The gateway puts one in its environment, under `WATCH`."""

    id: str = ""
    """Of a list or a competition. Without one, the request is answered at once."""
    behind_seconds: float = 0
    """If the answer may have missed a change: when to ask again, even without news."""


def hold_for(stamp: CompetitionStamp, behind_seconds: float = 0) -> CompetitionStamp:
    """Lets the request be held until that competition changes. A list's polls need no call."""
    if watch := request.environ.get(WATCH):
        watch.id, watch.behind_seconds = stamp.id, behind_seconds
    return stamp


def polled_stamp(token: str) -> Stamp:
    """The stamp of the request's own link, which a poll has read already."""
    return request.environ.get(_STAMP) or store().stamp(token)


def is_changed_poll(environ: WSGIEnvironment) -> bool:
    """For a request that `at_once` did not answer."""
    return environ.get(_STAMP) is not None


def is_save(environ: WSGIEnvironment) -> bool:
    """A change to one list: it is quick, and a table waits for it, so changed polls let it pass."""
    changing = environ["REQUEST_METHOD"] in ("POST", "PUT", "PATCH", "DELETE")
    return changing and bool(_WRITTEN.search(environ["PATH_INFO"]))


@dataclass(frozen=True, slots=True)
class _Known:
    stamp: Stamp
    etag: str
    headers: Headers


class UnchangedPolls:
    def __init__(self, application: WSGIApplication, lists: Store) -> None:
        self._application = application
        self._store = lists
        self._answers: Cache[int, _Known] = Cache(_ADDRESSES, seconds=_KEPT_SECONDS)
        self._shared: Cache[object, Answer] = Cache(
            _SHARED_BYTES, lambda answer: len(answer.body), seconds=_SHARED_SECONDS
        )

    async def at_once(self, environ: WSGIEnvironment) -> Headers | None:
        """The headers of the 304, if that is the answer and needs no thread to find out."""
        for pause in _PAUSES_FOR_A_COMMIT:
            try:
                return self._repeated(environ, _stamp(environ, self._store.stamp_at_once))
            except Locked:
                await asyncio.sleep(pause)
        return None

    def share(self, environ: WSGIEnvironment, answer: Answer) -> None:
        """Keeps a list's new state for the table's other phones, which are asking for it now."""
        tag = dict(answer.headers).get("ETag")
        if answer.status == 200 and is_changed_poll(environ):
            self._shared.put(_poll_key(environ), answer)
        elif tag and answer.status < 300 and is_save(environ) and _API.search(environ["PATH_INFO"]):
            # A save is answered with the state that a poll through the same link would get.
            headers = list((dict(answer.headers) | {"Cache-Control": PRIVATE}).items())
            self._shared.put(_state_key(environ, tag), Answer(200, headers, answer.body))

    def shared(self, environ: WSGIEnvironment) -> Answer | None:
        if not is_changed_poll(environ):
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
        self._note(_address(environ), stamp, answer.headers)
        return answer

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        stamp = environ.get(_STAMP) or _stamp(environ, self._store.stamp)
        if stamp is None:
            return self._application(environ, start_response)
        if known := self._repeated(environ, stamp):
            start_response("304 NOT MODIFIED", known)
            return []
        address = _address(environ)

        def noted(status: str, headers: Headers, *fault: Any) -> Any:
            # After a save in between, the ETag is newer than the stamp, which never comes again.
            self._note(address, stamp, headers)
            return start_response(status, headers, *fault)

        return self._application(environ, noted)

    def _note(self, address: int, stamp: Stamp, headers: Headers) -> None:
        if tag := dict(headers).get("ETag"):
            repeated = [header for header in headers if header[0].startswith(_REPEATED)]
            self._answers.put(address, _Known(stamp, tag, repeated))

    def _repeated(self, environ: WSGIEnvironment, stamp: Stamp | None) -> Headers | None:
        known = self._answers.get(_address(environ))
        if known and (known.stamp, known.etag) == (stamp, environ.get("HTTP_IF_NONE_MATCH")):
            return list(known.headers)
        return None


def _address(environ: WSGIEnvironment) -> int:
    return hash(tuple(map(environ.get, _ASKED)))


def _poll_key(environ: WSGIEnvironment) -> object:
    asked = (*_ASKED, _STAMP, "HTTP_IF_NONE_MATCH", "HTTP_ACCEPT_ENCODING")
    return tuple(map(environ.get, asked))


def _state_key(environ: WSGIEnvironment, tag: str) -> object:
    return tag, environ.get("HTTP_HOST"), environ.get("HTTP_ACCEPT_ENCODING")


def _stamp(environ: WSGIEnvironment, read: Callable[[str], Stamp | None]) -> Stamp | None:
    """None for any other request, and for one that the application will refuse."""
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
