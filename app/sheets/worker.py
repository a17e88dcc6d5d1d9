"""Starts the render process and sends it jobs.

WeasyPrint is not thread-safe and holds the GIL, so it runs in its own process. A plain subprocess
starts the same way on every system and, unlike one of `multiprocessing`, does not import the web
stack again.
"""

import contextlib
import logging
import os
import pickle
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from typing import Literal

from app.language import phrase
from app.sheets.errors import NoPango, PrintingError

Method = Literal["sheets", "html", "joined", "letter"]
"""The methods of `Engine`."""

_log = logging.getLogger("app.sheets")
_HUNG_AFTER_SECONDS = 120
# Pango and Fontconfig never give memory back, so a process is not kept for ever.
_JOBS_PER_PROCESS = 500
_FAILED = phrase("Das PDF ließ sich nicht erstellen. Bitte noch einmal versuchen.")
_INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
}.get(sys.platform, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")


@dataclass(frozen=True, kw_only=True)
class Reply:
    pdf: bytes = b""
    warnings: list[str] = field(default_factory=list)
    fault: str = ""
    lacks_pango: bool = False


class Worker:
    """Starts the process when it is needed, and again when it has died. Not thread-safe."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._jobs = 0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def run(self, method: Method, argument: object) -> bytes:
        if self._jobs >= _JOBS_PER_PROCESS:
            self.stop()
        was_running = self._process is not None
        reply = self._ask(method, argument)
        if was_running and self._process is None:
            # The process may have died long before this job, so retry once with a new one.
            reply = self._ask(method, argument)
        if reply.lacks_pango:
            # Stopped, so that the next request's new process finds Pango once it is installed.
            self.stop()
            raise NoPango(_INSTALL_PANGO)
        for warning in reply.warnings:
            _log.warning("WeasyPrint: %s", warning)
        if reply.fault:
            _log.error("A PDF failed:\n%s", reply.fault)
            raise PrintingError(_FAILED)
        return reply.pdf

    def stop(self) -> None:
        process, self._process, self._jobs = self._process, None, 0
        if process:
            # Leaving the block closes the pipes, which ends the process, and waits for it.
            with contextlib.suppress(OSError), process:
                pass
            process.wait()

    def _ask(self, method: Method, argument: object) -> Reply:
        process = self._process = self._process or _start()
        assert process.stdin
        assert process.stdout
        self._jobs += 1
        watchdog = threading.Timer(_HUNG_AFTER_SECONDS, process.kill)
        watchdog.start()
        try:
            process.stdin.write(pickle.dumps((method, argument)))
            process.stdin.flush()
            reply: Reply = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            process.kill()
            self.stop()
            return Reply(fault=f"The render process ended with status {process.returncode}.")
        finally:
            watchdog.cancel()
        return reply


def _start() -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            # With -P and the parent's path, it imports the same `app` in any working directory.
            [sys.executable, "-P", "-m", "app.sheets.worker_main"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError:
        _log.exception("The render process did not start.")
        raise PrintingError(_FAILED) from None
