"""A file that is made in the background, while a page shows how far it is."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """`done` of its `total` parts are finished. Once it is `ready`, `result` does not block."""

    def __init__(self, total: int, background: Executor, work: Callable[[], T]) -> None:
        """Starts `work`, which counts `done` up."""
        self.total = total
        self.done = 0
        self.failure_told = False
        self._future = background.submit(work)

    @property
    def ready(self) -> bool:
        return self._future.done()

    def result(self, timeout: float | None = None) -> T:
        """Waits for the work. Raises its error, or TimeoutError after `timeout` seconds."""
        self.failure_told = self._future.exception(timeout) is not None
        return self._future.result()

    def when_ready(self, callback: Callable[[], object]) -> None:
        self._future.add_done_callback(lambda _: callback())
