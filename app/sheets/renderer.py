"""The way to a PDF from any thread: a cache, a bounded queue and one worker process."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from app.cache import Cache
from app.sheets.booklet import Booklet
from app.sheets.errors import QueueFull
from app.sheets.sheet import Sheet
from app.sheets.worker import Method, Worker

# Whoever waits holds one of the server's threads, and some must stay free for saving deals.
MOST_WAITING = 6
_MOST_WAITING_LONG = 2
_MOST_BOOKLETS = 4
_KEPT_BOOKLETS = 8
_CACHE_BYTES = 8 * 2**20


class Renderer:
    """Each method raises PrintingError, or at once its kind QueueFull."""

    def __init__(self, *, most_waiting: int = MOST_WAITING) -> None:
        self._worker = Worker()
        self._cache: Cache[bytes, bytes] = Cache(_CACHE_BYTES, len)
        self._queue = ThreadPoolExecutor(1, "render")
        self._places = threading.Semaphore(most_waiting)
        self._long_places = threading.Semaphore(min(most_waiting, _MOST_WAITING_LONG))
        self._long_turn = threading.Lock()
        self._background = ThreadPoolExecutor(_MOST_BOOKLETS, "booklet")
        # Long documents take turns here, so that only one of their jobs is ever in the queue.
        self._turns = ThreadPoolExecutor(1, "turn")
        self._kept: Cache[bytes, Booklet] = Cache(_KEPT_BOOKLETS)
        self._starting = threading.Lock()
        self._booklets = threading.Semaphore(_MOST_BOOKLETS)

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid

    def sheet_pdf(self, sheet: Sheet) -> bytes:
        return self._cached("sheets", (sheet,))

    def html_pdf(self, html: str) -> bytes:
        """Any page, on A4 in our font. Its relative addresses lead into the static folder."""
        return self._cached("html", html)

    def parts_pdf(self, parts: Sequence[str]) -> bytes:
        """Several HTML documents as one PDF. Other PDFs pass between them and keep their places."""
        if len(parts) == 1:
            return self.html_pdf(parts[0])
        key = _digest("parts", parts)
        if pdf := self._cache.get(key):
            return pdf
        with _place_in(self._long_places), self._long_turn:
            pdf = self._cache.get(key) or self._in_turn(
                "joined", [self._in_turn("html", part) for part in parts]
            )
            self._cache.put(key, pdf)
        return pdf

    def booklet(self, sheets: Sequence[Sheet], *, front: Sequence[str] = ()) -> Booklet:
        """The one with this content: started if unknown here, or if its failure has been told."""
        key = _digest(sheets, front)
        with self._starting:
            kept = self._kept.get(key)
            if kept and not kept.failure_told:
                return kept
            return self._kept.put(key, self.start_booklet(sheets, front=front))

    def start_booklet(self, sheets: Sequence[Sheet], *, front: Sequence[str] = ()) -> Booklet:
        """The HTML pages of `front`, then the sheets: one small job at a time, so others pass."""
        if not sheets:
            raise ValueError("A booklet needs a sheet.")
        if not self._booklets.acquire(blocking=False):
            raise QueueFull
        booklet = Booklet(sheets, front, self._background, self._in_turn)
        booklet.when_ready(self._booklets.release)
        return booklet

    def close(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        self._turns.shutdown(wait=False, cancel_futures=True)
        self._queue.shutdown()
        self._worker.stop()

    def _in_turn(self, method: Method, argument: object) -> bytes:
        def queued() -> bytes:
            return self._queue.submit(self._worker.run, method, argument).result()

        return self._turns.submit(queued).result()

    def _cached(self, method: Method, argument: object) -> bytes:
        key = _digest(method, argument)
        if pdf := self._cache.get(key):
            return pdf
        with _place_in(self._places):
            return self._queue.submit(self._render_once, key, method, argument).result()

    def _render_once(self, key: bytes, method: Method, argument: object) -> bytes:
        # At the end of a list, everyone at the table asks for the same sheet.
        return self._cache.get(key) or self._cache.put(key, self._worker.run(method, argument))


@contextmanager
def _place_in(places: threading.Semaphore) -> Iterator[None]:
    if not places.acquire(blocking=False):
        raise QueueFull
    try:
        yield
    finally:
        places.release()


def _digest(*content: object) -> bytes:
    return hashlib.sha256(repr(content).encode()).digest()
