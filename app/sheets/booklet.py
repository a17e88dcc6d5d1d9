"""Many sheets in one PDF, made in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial

from app.sheets.job import Job
from app.sheets.sheet import Sheet
from app.sheets.worker import Method

# A trade-off: a single sheet may have to wait for one such job, but each job embeds the font again.
_SHEETS_IN_A_JOB = 3


class Booklet(Job[bytes]):
    """A PDF that is rendered in the background. Its parts are the front pages and the sheets."""

    def __init__(
        self,
        sheets: Sequence[Sheet],
        front: Sequence[str],
        background: Executor,
        run: Callable[[Method, object], bytes],
    ) -> None:
        work = partial(self._render, tuple(sheets), front, run)
        super().__init__(len(front) + len(sheets), background, work)

    def pdf(self, timeout: float | None = None) -> bytes:
        """Waits for the PDF. Raises PrintingError, or TimeoutError after `timeout` seconds."""
        return self.result(timeout)

    def _render(
        self, sheets: Sequence[Sheet], front: Sequence[str], run: Callable[[Method, object], bytes]
    ) -> bytes:
        parts = []
        for page in front:
            parts.append(run("html", page))
            self.done += 1
        for start in range(0, len(sheets), _SHEETS_IN_A_JOB):
            job = sheets[start : start + _SHEETS_IN_A_JOB]
            parts.append(run("sheets", job))
            self.done += len(job)
        return run("joined", parts) if len(parts) > 1 else parts[0]
