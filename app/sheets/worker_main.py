"""The render process: reads jobs from standard input, and ends when its parent closes that."""

import contextlib
import logging
import os
import pickle
import signal
import sys
import traceback
from typing import TYPE_CHECKING

from app.sheets.worker import Reply

if TYPE_CHECKING:
    from app.sheets.engine import Engine


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.found: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        # Without the message's arguments, which may quote the page or the characters of a name.
        self.found.add(str(record.msg))


def _start_engine() -> "Engine | None":
    try:
        from app.sheets.engine import Engine
    except OSError:
        return None
    return Engine()


def _answer(engine: "Engine | None", method: str, argument: object, log: _Warnings) -> Reply:
    if engine is None:
        return Reply(lacks_pango=True)
    try:
        return Reply(pdf=getattr(engine, method)(argument), warnings=sorted(log.found))
    except Exception as error:  # noqa: BLE001 - the parent logs it, and the next job may be fine
        # An exception's own text may quote a name.
        return Reply(fault="".join([*traceback.format_tb(error.__traceback__), repr(type(error))]))
    finally:
        log.found.clear()


def main() -> None:
    # Ctrl+C reaches the whole process group; the parent decides when this one ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    replies = os.dup(sys.stdout.fileno())
    # What a library prints must not get between the replies.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    log = _Warnings()
    logging.getLogger().addHandler(log)
    engine = _start_engine()
    with contextlib.suppress(EOFError, BrokenPipeError), os.fdopen(replies, "wb") as pipe:
        while True:
            method, argument = pickle.load(sys.stdin.buffer)
            pickle.dump(_answer(engine, method, argument, log), pipe)
            pipe.flush()


if __name__ == "__main__":
    main()
