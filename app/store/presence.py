"""Distinguishes a lost SQLite database from one not yet created. SQLite treats both as new.

An empty marker file beside the database says which it is. Its name ends in `-creating` until the
tables exist, and then in `-created`. Moving `skatliste.sqlite3*` away moves the marker too.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.store import files
from app.store.database import Database
from app.store.errors import Damaged, Lost, Unavailable


def check(database: Database) -> None:
    """Raises Lost or Damaged for a file that is missing, empty or cut short. Reads one page."""
    file = database.file
    if file is None:
        return
    if not _is_empty(database, file) or _is_new(file):
        return
    state = "empty" if os.path.lexists(file) else "missing"
    raise Lost(f"{file} is {state}, although this is not its first start")


@contextmanager
def creating(database: Database) -> Iterator[None]:
    """Sets the markers around the code that creates the tables. Safe to repeat after a kill."""
    file = database.file
    if file and _is_new(file):
        _mark(file, "creating")
    yield
    if file:
        _mark(file, "created")
        _beside(file, "creating").unlink(missing_ok=True)


def _is_empty(database: Database, file: Path) -> bool:
    # Connecting would make a missing file, and delete the journal of an empty one.
    if not os.path.exists(file) or not file.stat().st_size:  # noqa: PTH110 - Path's may raise
        return True
    # In a transaction, so that SQLite first rolls back what a killed process left half written.
    with database.reading() as connection:
        pages: int = connection.exec_driver_sql("PRAGMA page_count").scalar_one()
        page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
        # SQLite notices missing pages by itself, but silently pads a truncated last one.
        if file.stat().st_size < pages * page_size:
            raise Damaged(f"{file} is cut short")
    return pages == 0


def _is_new(file: Path) -> bool:
    if os.path.lexists(_beside(file, "created")):
        return False
    # Release 1.0 wrote no marker, so the file or its journal also shows that a database existed.
    traces = any(map(os.path.lexists, (file, _beside(file, "journal"))))
    return not traces or os.path.lexists(_beside(file, "creating"))


def _mark(file: Path, state: str) -> None:
    try:
        if not _beside(file, state).exists():
            _beside(file, state).touch()
            files.sync_folder(file.parent)
    except OSError as error:
        raise Unavailable from error


def _beside(file: Path, ending: str) -> Path:
    return Path(f"{file}-{ending}")
