"""Held requests (long polling): a poll with `?wait=10` that would get 304 waits for a change.

The request waits in the event loop. It is then run again from the start, so its link is checked
again. "News" is the store's notification of a write, with the ids of what was written.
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
_RECENT_ANSWERS, _RECENT_SECONDS = 5000, 2


def take_wait(environ: WSGIEnvironment) -> int:
    """Removes `wait` from the query string, and returns the seconds to hold the request for."""
    query = environ["QUERY_STRING"]
    if "wait=" not in query or environ["REQUEST_METHOD"] != "GET":
        return 0
    parts = query.split("&")
    asked = [int(found[1]) for found in map(_WAIT.fullmatch, parts) if found]
    environ["QUERY_STRING"] = "&".join(part for part in parts if not _WAIT.fullmatch(part))
    return min(asked[0], LONGEST_WAIT_SECONDS) if asked else 0


class HeldRequests:
    """The requests that wait for news. Not thread-safe: use it only in the event loop's thread."""

    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._recent_news: deque[Collection[str] | None] = deque(maxlen=_REMEMBERED_NEWS)
        self._news_count = 0
        self._ended = False
        # For each address and ETag that was just sent: the id of its list or competition, and the
        # count of news before the answer was made.
        self._recent_answers: Cache[object, tuple[str, int]] = Cache(
            _RECENT_ANSWERS, seconds=_RECENT_SECONDS
        )

    def hear(self, ids: Collection[str] | None) -> None:
        """Wakes the requests that wait for these lists and competitions. None wakes all."""
        self._recent_news.appendleft(ids)
        self._news_count += 1
        for watched in self._waiting if ids is None else ids:
            for woken in self._waiting.get(watched, ()):
                woken.set()

    def end(self) -> None:
        """For the shutdown: wakes all held requests to be answered, and holds no new ones."""
        self._ended = True
        self.hear(None)

    async def answer(
        self,
        environ: WSGIEnvironment,
        seconds: int,
        ask: Callable[[WSGIEnvironment], Awaitable[Answer | None]],
        gone: asyncio.Future[None],
    ) -> Answer | None:
        """Repeats `ask` on news until it gives anything but 304, or `seconds` have passed.

        Returns the last answer, or None if the client has disconnected.
        """
        now = asyncio.get_running_loop().time
        deadline, woken = now() + seconds, asyncio.Event()
        gone.add_done_callback(lambda _: woken.set())
        # A page polls again at once, with the ETag that it has just received. Without news since
        # then the answer would be 304, so wait without asking first.
        recent = self._recent_answers.get(_answer_key(environ, environ.get("HTTP_IF_NONE_MATCH")))
        if recent and not (self._ended or self._missed(*recent)):
            await self._wait_for_news(recent[0], woken, deadline)
        while not gone.done():
            woken.clear()
            heard, watch, last = self._news_count, Watch(), self._ended or now() >= deadline
            answer = await ask(environ | {WATCH: watch})
            if not answer or not watch.id:
                return answer
            if last or answer.status != 304:
                if (tag := dict(answer.headers).get("ETag")) and not watch.behind_seconds:
                    self._recent_answers.put(_answer_key(environ, tag), (watch.id, heard))
                return answer
            if watch.behind_seconds:
                await _wait(woken, min(deadline, now() + watch.behind_seconds))
            elif not self._missed(watch.id, heard):
                await self._wait_for_news(watch.id, woken, deadline)
        return None

    def _missed(self, watched: str, heard: int) -> bool:
        """Whether there may have been news for `watched` since the count of news was `heard`."""
        count = self._news_count - heard
        since = islice(self._recent_news, count)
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


def _answer_key(environ: WSGIEnvironment, tag: str | None) -> object:
    asked = ("HTTP_HOST", "PATH_INFO", "QUERY_STRING", "HTTP_ACCEPT_LANGUAGE")
    return hash((*map(environ.get, asked), tag))


async def _wait(woken: asyncio.Event, until: float) -> None:
    # The loop's timers have a resolution of a millisecond, and may fire that much too early.
    timer = asyncio.get_running_loop().call_at(until + 0.002, woken.set)
    try:
        await woken.wait()
    finally:
        timer.cancel()
