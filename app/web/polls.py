"""Answers an unchanged poll of a list before Flask sees it: in a hall, that is most requests.

It only repeats what the application has answered at the same address, and only while the database
gives the same stamp, so it makes no decision of its own.
"""

import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import TTLCache
from flask import request

from app.store import Stamp, Store, StoreError
from app.web.context import store

_STAMP = "skatliste.stamp"
_POLLED = re.compile(r"/(?:api/v1/lists|ansehen|einbetten)/(\w{32})(?:/anzeige|/statistik)?")
_ASKED = ("HTTP_HOST", "PATH_INFO", "QUERY_STRING", "HTTP_ORIGIN")
_REPEATED = ("ETag", "Cache-Control", "Access-Control-")
_ADDRESSES = 5000
# The application still sees each link now and then, and so knows that it is in use.
_KEPT_SECONDS = 600


def polled_stamp(token: str) -> Stamp:
    """The stamp of the request's own link, which a poll has read already."""
    return request.environ.get(_STAMP) or store().stamp(token)


@dataclass(frozen=True, slots=True)
class _Answer:
    stamp: Stamp
    etag: str
    headers: tuple[tuple[str, str], ...]


class UnchangedPolls:
    def __init__(self, application: WSGIApplication, lists: Store) -> None:
        self._application = application
        self._store = lists
        self._lock = threading.Lock()
        self._answers: TTLCache[int, _Answer] = TTLCache(_ADDRESSES, _KEPT_SECONDS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        stamp = environ[_STAMP] = self._stamp(environ)
        if stamp is None:
            return self._application(environ, start_response)
        address = hash(tuple(map(environ.get, _ASKED)))
        with self._lock:
            known = self._answers.get(address)
        if known and (known.stamp, known.etag) == (stamp, environ["HTTP_IF_NONE_MATCH"]):
            start_response("304 NOT MODIFIED", list(known.headers))
            return []

        def noted(status: str, headers: list[tuple[str, str]], *fault: Any) -> Any:
            # After a save in between, the ETag is newer than the stamp, which never comes again.
            if etag := dict(headers).get("ETag"):
                repeated = tuple(header for header in headers if header[0].startswith(_REPEATED))
                with self._lock:
                    self._answers[address] = _Answer(stamp, etag, repeated)
            return start_response(status, headers, *fault)

        return self._application(environ, noted)

    def _stamp(self, environ: WSGIEnvironment) -> Stamp | None:
        """None for any other request, and for one that the application will refuse."""
        polled = _POLLED.fullmatch(environ["PATH_INFO"])
        if not (polled and environ["REQUEST_METHOD"] == "GET" and "HTTP_IF_NONE_MATCH" in environ):
            return None
        try:
            return self._store.stamp(polled[1])
        except StoreError:
            return None
