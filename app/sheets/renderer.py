"""Thread-safe PDF rendering: a cache, a bounded queue and one worker process."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from app.cache import Cache
from app.sheets.booklet import Booklet
from app.sheets.errors import QueueFull
from app.sheets.paper import Paper
from app.sheets.sheet import Sheet
from app.sheets.worker import Method, Worker

# Each waiting request occupies a server thread, and some must stay free for saving deals.
MOST_WAITING = 6
_MOST_WAITING_LONG = 2
_MOST_BOOKLETS = 4
_CACHED_BOOKLETS = 8
_CACHE_BYTES = 8 * 2**20


class Renderer:
    """Makes PDFs. Each method may raise PrintingError, or immediately its subclass QueueFull."""

    def __init__(self, *, most_waiting: int = MOST_WAITING) -> None:
        self._worker = Worker()
        self._cache: Cache[bytes, bytes] = Cache(_CACHE_BYTES, len)
        self._queue = ThreadPoolExecutor(1, "render")
        self._permits = threading.Semaphore(most_waiting)
        self._long_permits = threading.Semaphore(min(most_waiting, _MOST_WAITING_LONG))
        self._long_turn = threading.Lock()
        self._background = ThreadPoolExecutor(_MOST_BOOKLETS, "booklet")
        # Long documents take turns here, so that only one of their jobs is ever in the queue.
        self._turns = ThreadPoolExecutor(1, "turn")
        self._booklet_cache: Cache[bytes, Booklet] = Cache(_CACHED_BOOKLETS)
        self._starting = threading.Lock()
        self._booklets = threading.Semaphore(_MOST_BOOKLETS)

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid

    def sheet_pdf(self, sheet: Sheet) -> bytes:
        return self._cached("sheets", (sheet,))

    def html_pdf(self, html: str) -> bytes:
        """Any HTML, on A4 in our font. Relative URLs resolve to the static folder."""
        return self._cached("html", html)

    def parts_pdf(self, parts: Sequence[str]) -> bytes:
        """Several HTML documents as one PDF.

        Other PDFs are rendered between the parts, and this one does not count toward
        `most_waiting`.
        """
        if len(parts) == 1:
            return self.html_pdf(parts[0])
        key = _digest("parts", parts)
        if pdf := self._cache.get(key):
            return pdf
        with _admitted(self._long_permits), self._long_turn:
            pdf = self._cache.get(key) or self.in_turn(
                "joined", [self.in_turn("html", part) for part in parts]
            )
            self._cache.put(key, pdf)
        return pdf

    def on_paper(self, pdf: bytes, paper: Paper) -> bytes:
        """A PDF of this renderer, which is on A4, fitted onto `paper`."""
        return pdf if paper == "a4" else self._cached(paper, pdf)

    def booklet(self, sheets: Sequence[Sheet], *, front: Sequence[str] = ()) -> Booklet:
        """The cached booklet with this content.

        A new one is started if there is none, or if it has failed and a caller has been told so.
        """
        key = _digest(sheets, front)
        with self._starting:
            cached = self._booklet_cache.get(key)
            if cached and not cached.failure_told:
                return cached
            return self._booklet_cache.put(key, self.start_booklet(sheets, front=front))

    def start_booklet(self, sheets: Sequence[Sheet], *, front: Sequence[str] = ()) -> Booklet:
        """Renders the HTML of `front`, then the sheets, in small jobs so others get a turn."""
        if not sheets:
            raise ValueError("A booklet needs a sheet.")
        if not self._booklets.acquire(blocking=False):
            raise QueueFull
        booklet = Booklet(sheets, front, self._background, self.in_turn)
        booklet.when_ready(self._booklets.release)
        return booklet

    def close(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        self._turns.shutdown(wait=False, cancel_futures=True)
        self._queue.shutdown()
        self._worker.stop()

    def in_turn(self, method: Method, argument: object) -> bytes:
        """One job of some long work. It is never refused or cached, and lets other PDFs pass."""

        def queued() -> bytes:
            return self._queue.submit(self._worker.run, method, argument).result()

        return self._turns.submit(queued).result()

    def _cached(self, method: Method, argument: object) -> bytes:
        key = _digest(method, argument)
        if pdf := self._cache.get(key):
            return pdf
        with _admitted(self._permits):
            return self._queue.submit(self._render_once, key, method, argument).result()

    def _render_once(self, key: bytes, method: Method, argument: object) -> bytes:
        # Check the cache again: when a list ends, all its players ask for the same sheet at once.
        return self._cache.get(key) or self._cache.put(key, self._worker.run(method, argument))


@contextmanager
def _admitted(permits: threading.Semaphore) -> Iterator[None]:
    if not permits.acquire(blocking=False):
        raise QueueFull
    try:
        yield
    finally:
        permits.release()


def _digest(*content: object) -> bytes:
    return hashlib.sha256(repr(content).encode()).digest()
