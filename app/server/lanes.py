"""Which requests may run at once.

Each kind of request has a lane: a number of threads of its own. So readers, however many, cannot
use up the threads for saves or for `/healthz`. A request that has to wait does so in the event
loop, without a thread.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from app.web.common.polls import is_changed_poll, is_save


@dataclass(frozen=True, eq=False)
class Lane:
    threads: int
    after_saves: bool = False
    """Whether a request first lets running saves finish, since it would compete for the GIL."""


SAVES = Lane(4)
HEALTH = Lane(1)
# New lists, and the organiser's changes.
OTHER_WRITES = Lane(3)
CHANGED_POLLS = Lane(1, after_saves=True)
# These take time and memory in proportion to the competition or the group.
COMPETITIONS = Lane(2, after_saves=True)
# Spreadsheets, in and out, exported groups, and the pictures of link previews.
FILES = Lane(1, after_saves=True)
# PDFs, and the exports that hold some. Up to ten wait for the render process or for a job. The
# eleventh is free to answer that the queue is full.
PDFS = Lane(11)
OTHER_READS = Lane(3)

_LANES = (SAVES, HEALTH, OTHER_WRITES, CHANGED_POLLS, COMPETITIONS, FILES, PDFS, OTHER_READS)
THREADS = sum(lane.threads for lane in _LANES)
"""At most the size of the connection pool, so that no thread waits for a connection."""

_COMPETITION_PAGE = re.compile(
    r"/(?:tabelle|turnier|runde|api/v1/(?:competitions|groups))/(\w{32}(?:/[^/]*)?)"
)
_LONGEST_YIELD_SECONDS = 0.05


def lane_of(environ: WSGIEnvironment) -> Lane:
    path = environ["PATH_INFO"]
    if is_changed_poll(environ):
        return CHANGED_POLLS
    if is_save(environ):
        return SAVES
    if path.endswith("/healthz"):
        return HEALTH
    if path.endswith((".pdf", ".zip")):
        return PDFS
    if path.endswith((".csv", ".xlsx", "/import", "/vorschau.png", "/runde.json")):
        return FILES
    if not _only_reads(environ) and not path.endswith(("/score", "/hand")):
        return OTHER_WRITES
    return COMPETITIONS if _COMPETITION_PAGE.search(path) else OTHER_READS


class Lanes:
    def __init__(self) -> None:
        self._threads = {lane: asyncio.Semaphore(lane.threads) for lane in _LANES}
        self._pages: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._saves = 0
        self._no_saves = asyncio.Event()

    @asynccontextmanager
    async def turn(self, environ: WSGIEnvironment) -> AsyncIterator[None]:
        """Waits until the request's lane has a free thread, and reserves it for the context."""
        lane = lane_of(environ)
        async with self._page_turn(environ), self._threads[lane]:
            if lane.after_saves and self._saves:
                await self._let_saves_pass()
            self._count_saves(lane is SAVES)
            try:
                yield
            finally:
                self._count_saves(-(lane is SAVES))

    def _page_turn(self, environ: WSGIEnvironment) -> asyncio.Lock | nullcontext[None]:
        """A lock for each page of a competition or group, so that its readers take one thread."""
        page = _only_reads(environ) and _COMPETITION_PAGE.search(environ["PATH_INFO"])
        # No lock for a booklet or a website: its request may wait for minutes, and has a limit of
        # its own.
        if not page or page[1].endswith(("/tische.pdf", "/website.zip")):
            return nullcontext()
        return self._pages.setdefault(page[1], asyncio.Lock())

    def _count_saves(self, more: int) -> None:
        self._saves += more
        if self._saves:
            self._no_saves.clear()
        else:
            self._no_saves.set()

    async def _let_saves_pass(self) -> None:
        try:
            async with asyncio.timeout(_LONGEST_YIELD_SECONDS):
                await self._no_saves.wait()
        except TimeoutError:
            return


def _only_reads(environ: WSGIEnvironment) -> bool:
    return environ["REQUEST_METHOD"] in ("GET", "HEAD", "OPTIONS")
