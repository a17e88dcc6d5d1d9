"""Temporary files that are cleaned up even after a killed process, and syncing files to disk."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_PREFIX = "skatliste-unfinished-"
_PREFIX_OF_RELEASE_1_0 = ".skatliste-"


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """An empty private file, in a folder of its own that is locked for as long as it is needed."""
    remove_abandoned(folder)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as own,
        _locked(Path(own)),
    ):
        file = Path(own, "copy")
        file.touch(mode=0o600)
        yield file


def remove_abandoned(folder: Path) -> None:
    """Deletes the scratch copies whose process has ended, going by their lock and not their age."""
    # A folder without a copy may be one that its process is about to lock.
    for prefix in (_PREFIX, _PREFIX_OF_RELEASE_1_0):
        for private in {copy.parent for copy in folder.glob(f"{prefix}????????/copy*")}:
            with suppress(sqlite3.Error):
                with _locked(private):
                    pass
                shutil.rmtree(private, ignore_errors=True)


@contextmanager
def _locked(private: Path) -> Iterator[None]:
    """Locks the folder with SQLite, whose lock works on every system and ends with the process."""
    with closing(sqlite3.connect(private / "lock", timeout=0)) as lock:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield


def sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS, only this flushes the drive's cache. Some file systems do not support it.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
