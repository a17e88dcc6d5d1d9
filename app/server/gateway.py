"""Runs the WSGI application under an ASGI server.

The event loop receives the whole request and sends the whole response, so a phone on a bad network
never blocks a thread. The usual adapters stream both through the thread.
"""

import asyncio
import sys
import time
from asyncio import Future
from collections.abc import Awaitable, Callable, Collection, Mapping
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.test import run_wsgi_app

from app.server.holding import HeldRequests, take_wait
from app.server.lanes import Lanes
from app.store import news
from app.web.common.polls import Answer, Headers, UnchangedPolls
from app.web.competitions.snapshots import ARRIVED

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_UPLOAD_SECONDS = 300


class Gateway:
    """The ASGI application: it runs each request to the Flask application in one of `threads`."""

    def __init__(self, application: Flask, threads: Executor) -> None:
        self._application = application
        self._threads = threads
        self._lanes = Lanes()
        self._held = HeldRequests()
        # A longer body is not read to its end: the application refuses it by its length.
        self._most_bytes: int = application.config["MAX_CONTENT_LENGTH"]
        self._polls: UnchangedPolls | None = application.extensions.get("polls")

    def listening(self) -> AbstractContextManager[None]:
        """Within this context, database writes wake the held requests of the running event loop."""
        loop = asyncio.get_running_loop()

        def hear(ids: Collection[str] | None) -> None:
            # The writing thread may outlive the event loop, which then raises RuntimeError.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._held.hear, ids)

        store = self._application.extensions.get("store")
        return news.listening(store.database, hear) if store else nullcontext()

    def stop_holding(self) -> None:
        self._held.end()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        if not await self._receive_body(environ, receive):
            return
        environ[ARRIVED] = time.monotonic()
        seconds = take_wait(environ)
        # Only a GET is dropped when its client disconnects. A write is carried out regardless.
        gone = (
            asyncio.create_task(_wait_for_disconnect(receive))
            if scope["method"] == "GET"
            else Future()
        )
        ask = partial(self._ask, gone=gone)
        answer = await (self._held.answer(environ, seconds, ask, gone) if seconds else ask(environ))
        if answer:
            await _reply(send, *answer)

    async def _receive_body(self, environ: WSGIEnvironment, receive: Receive) -> bool:
        """Reads the request's body into `environ`. False if the client has disconnected."""
        length, body = int(environ.get("CONTENT_LENGTH", 0)), bytearray()
        more = 0 < length <= self._most_bytes or environ.pop("HTTP_TRANSFER_ENCODING", None)
        while more and len(body) <= self._most_bytes:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                return False
            body += message["body"]
            more = message["more_body"]
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body) or length)}
        return True

    async def _ask(self, environ: WSGIEnvironment, gone: Future[None]) -> Answer | None:
        """Answers from the poll caches, or else from Flask. None if the client has gone."""
        if headers := self._polls and await self._polls.at_once(environ):
            return Answer(304, headers, b"")
        async with self._lanes.turn(environ):
            # Skip a request whose client has disconnected. Phones retry after a timeout, so a queue
            # that still served their abandoned requests would never shrink.
            if gone.done():
                return None
            if shared := self._polls and self._polls.shared(environ):
                return shared
            loop = asyncio.get_running_loop()
            answer = await loop.run_in_executor(self._threads, self._answer, environ)
            if self._polls:
                self._polls.share(environ, answer)
            return answer

    def _answer(self, environ: WSGIEnvironment) -> Answer:
        chunks, status, headers = run_wsgi_app(self._application, environ, buffered=True)
        # Uvicorn adds its own Date header to every response.
        headers.remove("Date")
        return Answer(int(status[:3]), list(headers), b"".join(chunks))


async def _wait_for_disconnect(receive: Receive) -> None:
    """Returns when the client has disconnected, or the response has been sent."""
    while (await receive())["type"] != "http.disconnect":
        pass


async def _reply(send: Send, status: int, headers: Headers, body: bytes) -> None:
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    # Drop headers with an underscore in their name. WSGI spells "-" as "_", so a client could
    # otherwise forge a header that the proxy sets.
    for name, value in (header for header in scope["headers"] if b"_" not in header[0]):
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
        text = value.decode("latin-1")
        environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
