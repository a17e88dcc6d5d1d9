"""Many sheets in one PDF, made in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from app.sheets.sheet import Sheet
from app.sheets.worker import Method

# An ordinary sheet waits for one such job at most. Each job embeds the font once more.
_SHEETS_IN_A_JOB = 3


class Booklet:
    """`done` of `total` pages and sheets are rendered; once `ready`, `pdf` answers at once."""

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
        """Waits for it. Raises PrintingError if it failed, TimeoutError past `timeout` seconds."""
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
