"""The websites that the server is zipping in the background, or has zipped."""

import logging
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from app.cache import Cache
from app.language import Language, current, joined, phrase
from app.sheets import Job, NoPango, Paper, PrintingError, Renderer
from app.store import NoCompetition, NoGroup, NoList, StoredGroup
from app.web.common.context import settings, store
from app.web.common.downloads import renderer
from app.web.webspace.folders import write_zip
from app.web.webspace.website.plan import is_pdf
from app.web.webspace.website.site import Make, Public, Website

# The server holds a whole answer in memory. A list's page and PDF take about 50 kB of a ZIP.
MOST_FILES = 5000
_MOST_RUNNING = 4
_KEPT, _KEPT_SECONDS = 8, 3600
_BUSY = phrase(
    "Gerade werden mehrere Websites erstellt. Bitte in ein paar Minuten noch einmal versuchen."
)
_CHANGED = phrase(
    "Inzwischen wurde etwas gelöscht oder ein Link ersetzt. Bitte noch einmal versuchen."
)
_NO_ROOM = phrase("Die Website ließ sich auf dem Server nicht ablegen. Ist seine Festplatte voll?")

_log = logging.getLogger("app.website")
_background = ThreadPoolExecutor(_MOST_RUNNING, "website")
# All websites render their pages in this one thread, so saves share the interpreter with one at
# most. It takes no more work once the process exits, which ends the jobs.
_pages = ThreadPoolExecutor(1, "website-page")


class TooLarge(Exception):
    def __init__(self, files: int, *, fits_without_pdfs: bool) -> None:
        size = phrase(
            "Diese Website hätte %(files)s Dateien. Hier sind höchstens %(most)s möglich.",
            files=files,
            most=MOST_FILES,
        )
        ways = [phrase("Ohne PDFs geht es.")] * fits_without_pdfs + [
            phrase(
                "Wer den Server betreibt, kann sie mit „skatliste export-website“ ganz speichern."
            )
        ]
        super().__init__(joined(" ", [size, *ways]))
        self.fits_without_pdfs = fits_without_pdfs


class WebsiteJob(Job[None]):
    """Writes the ZIP to a nameless file in `folder`, which goes with the job."""

    def __init__(
        self, public: Public, website: Website, printer: Renderer | None, folder: Path
    ) -> None:
        self.stamp, self.hidden = public.stamp, _hidden(public)
        self.begun = int(time.time() * 1000)
        """In milliseconds since 1970."""
        self.lacking = ""
        """Says why there are no PDFs, although they were asked for."""
        self.awaited = False
        """Whether a request waits for it. Any other job is `dropped` for a newer one."""
        self.dropped = False
        with _room_explained():
            self._file: IO[bytes] = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 - see below
        weakref.finalize(self, self._file.close)
        self._reading = threading.Lock()
        work = partial(self._write, website, printer)
        super().__init__(website.steps(pdfs=bool(printer)), _background, work)

    def content(self) -> bytes:
        """The ZIP, once `result` has returned."""
        with self._reading:
            self._file.seek(0)
            return self._file.read()

    def _write(self, website: Website, printer: Renderer | None) -> None:
        try:
            # Pages link their PDFs, so it must be known beforehand whether there can be any.
            if printer:
                printer.in_turn("html", "")
        except NoPango as error:
            printer, self.lacking, self.total = None, str(error), website.steps(pdfs=False)
        try:
            with _room_explained():
                write_zip(website.files(printer, self._step), "website", self._file)
                self._file.flush()
        except (NoCompetition, NoGroup, NoList):
            raise PrintingError(_CHANGED) from None

    def _step(self, path: str, make: Make) -> bytes:
        if self.dropped:
            raise PrintingError(_CHANGED)
        content = make() if is_pdf(path) else _pages.submit(make).result()
        self.done += 1
        return content


class Jobs:
    """Has one job for each competition or group and language: for each paper, and without PDFs."""

    def __init__(self) -> None:
        self._latest: Cache[tuple[str, Paper | None, Language], WebsiteJob] = Cache(
            _KEPT, seconds=_KEPT_SECONDS
        )
        self._running: list[WebsiteJob] = []
        self._lock = threading.Lock()

    def find_or_start(
        self, public: Public, *, paper: Paper | None, since: int | None
    ) -> WebsiteJob:
        """A job that shows the present state, or one that has `begun` at `since` or later.

        So a page can follow one job while the tables go on saving. A job that shows what has been
        hidden meanwhile is never returned. Raises TooLarge, or PrintingError if too many run.
        Without a `paper` there are no PDFs.
        """
        key = (public.stamp.id, paper, current())
        with self._lock:
            job = self._latest.get(key)
            if job and not job.failure_told and job.hidden == _hidden(public):
                # Pango may have been installed since.
                present = job.stamp == public.stamp and not (job.lacking and job.ready)
                if present or (since is not None and job.begun >= since):
                    return job
            if job and not job.awaited:
                job.dropped = True
            return self._latest.put(key, self._started(public, paper))

    def _started(self, public: Public, paper: Paper | None) -> WebsiteJob:
        website, pdfs = Website(public, store(), settings(), paper or "a4"), bool(paper)
        if (files := website.steps(pdfs=pdfs)) > MOST_FILES:
            raise TooLarge(files, fits_without_pdfs=website.steps(pdfs=False) <= MOST_FILES)
        self._running = [job for job in self._running if not (job.ready or job.dropped)]
        if len(self._running) >= _MOST_RUNNING:
            raise PrintingError(_BUSY)
        job = WebsiteJob(public, website, renderer() if pdfs else None, settings().instance)
        self._running.append(job)
        return job


def _hidden(public: Public) -> object:
    """The choices that decide what the public sees."""
    if isinstance(public, StoredGroup):
        held = [one.stored.terms.public for one in public.competitions]
        return public.terms.public_money, held
    return public.terms.public


@contextmanager
def _room_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _log.error("A website's ZIP was not written: %s", error.strerror)
        raise PrintingError(_NO_ROOM) from None
