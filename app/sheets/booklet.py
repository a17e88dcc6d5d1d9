"""Many sheets in one PDF, made in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from app.sheets.sheet import Sheet
from app.sheets.worker import Method

# A trade-off: a single sheet may have to wait for one such job, but each job embeds the font again.
_SHEETS_IN_A_JOB = 3


class Booklet:
    """A PDF that is rendered in the background.

    `done` of its `total` front pages and sheets are finished. Once it is `ready`, `pdf` does not
    block.
    """

    def __init__(
        self,
        sheets: Sequence[Sheet],
        front: Sequence[str],
        background: Executor,
        run: Callable[[Method, object], bytes],
    ) -> None:
        self.total = len(front) + len(sheets)
        self.done = 0
        self.failure_told = False
        self._future = background.submit(self._render, tuple(sheets), front, run)

    @property
    def ready(self) -> bool:
        return self._future.done()

    def pdf(self, timeout: float | None = None) -> bytes:
        """Waits for the PDF. Raises PrintingError, or TimeoutError after `timeout` seconds."""
        self.failure_told = self._future.exception(timeout) is not None
        return self._future.result()

    def when_ready(self, callback: Callable[[], object]) -> None:
        self._future.add_done_callback(lambda _: callback())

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
