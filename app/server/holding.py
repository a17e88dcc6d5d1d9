"""Held requests: a poll with `?wait=10` that would get 304 waits until there is news.

It waits in the event loop, and is then asked again from the start, so its link is checked again.
"""

import asyncio
import re
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Collection
from itertools import islice
from wsgiref.types import WSGIEnvironment

from app.cache import Cache
from app.web.common.polls import LONGEST_WAIT_SECONDS, WATCH, Answer, Watch

_WAIT = re.compile(r"wait=([0-9]{1,9})")
_REMEMBERED_NEWS = 1000
_TOLD_ANSWERS, _TOLD_SECONDS = 5000, 2


def take_wait(environ: WSGIEnvironment) -> int:
    """How many seconds the request may be held. Takes that out of its address."""
    query = environ["QUERY_STRING"]
    if "wait=" not in query or environ["REQUEST_METHOD"] != "GET":
        return 0
    parts = query.split("&")
    asked = [int(found[1]) for found in map(_WAIT.fullmatch, parts) if found]
    environ["QUERY_STRING"] = "&".join(part for part in parts if not _WAIT.fullmatch(part))
    return min(asked[0], LONGEST_WAIT_SECONDS) if asked else 0


class HeldRequests:
    """For the event loop's thread only."""

    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._latest: deque[Collection[str] | None] = deque(maxlen=_REMEMBERED_NEWS)
        self._heard = 0
        self._ended = False
        # For each latest answer: what it is about, and how much news had been heard before it.
        self._told: Cache[object, tuple[str, int]] = Cache(_TOLD_ANSWERS, seconds=_TOLD_SECONDS)

    def hear(self, ids: Collection[str] | None) -> None:
        """Wakes those who watch these lists and competitions, and for None all."""
        self._latest.appendleft(ids)
        self._heard += 1
        for watched in self._waiting if ids is None else ids:
            for woken in self._waiting.get(watched, ()):
                woken.set()

    def end(self) -> None:
        """Has all answered now, and holds none from now on."""
        self._ended = True
        self.hear(None)

    async def answer(
        self,
        environ: WSGIEnvironment,
        seconds: int,
        ask: Callable[[WSGIEnvironment], Awaitable[Answer | None]],
        gone: asyncio.Future[None],
    ) -> Answer | None:
        """What `ask` gives once that is no 304, or after the time. None if the client has gone."""
        now = asyncio.get_running_loop().time
        deadline, woken = now() + seconds, asyncio.Event()
        gone.add_done_callback(lambda _: woken.set())
        # A page asks again at once with what it has just been told. That needs no second look.
        told = self._told.get(_question(environ, environ.get("HTTP_IF_NONE_MATCH")))
        if told and not (self._ended or self._missed(*told)):
            await self._wait_for_news(told[0], woken, deadline)
        while not gone.done():
            woken.clear()
            heard, watch, last = self._heard, Watch(), self._ended or now() >= deadline
            answer = await ask(environ | {WATCH: watch})
            if not answer or not watch.id:
                return answer
            if last or answer.status != 304:
                if (tag := dict(answer.headers).get("ETag")) and not watch.behind_seconds:
                    self._told.put(_question(environ, tag), (watch.id, heard))
                return answer
            if watch.behind_seconds:
                await _wait(woken, min(deadline, now() + watch.behind_seconds))
            elif not self._missed(watch.id, heard):
                await self._wait_for_news(watch.id, woken, deadline)
        return None

    def _missed(self, watched: str, heard: int) -> bool:
        """Whether news came after so much had been heard."""
        count = self._heard - heard
        since = islice(self._latest, count)
        return count > _REMEMBERED_NEWS or any(ids is None or watched in ids for ids in since)

    async def _wait_for_news(self, watched: str, woken: asyncio.Event, deadline: float) -> None:
        waiting = self._waiting[watched]
        waiting.add(woken)
        try:
            await _wait(woken, deadline)
        finally:
            waiting.remove(woken)
            if not waiting:
                del self._waiting[watched]


def _question(environ: WSGIEnvironment, tag: str | None) -> object:
    return hash((environ.get("HTTP_HOST"), environ["PATH_INFO"], environ["QUERY_STRING"], tag))


async def _wait(woken: asyncio.Event, until: float) -> None:
    # The loop's timers count in milliseconds, and may fire within the one before.
    timer = asyncio.get_running_loop().call_at(until + 0.002, woken.set)
    try:
        await woken.wait()
    finally:
        timer.cancel()
