"""Backups. Whichever database it came from, a backup is an SQLite file followed by its checksum."""

import hashlib
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import JSON, URL, Connection, MetaData, Table, create_engine, delete, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from app.store import changes, files, health, migrations, presence
from app.store.access import new_token
from app.store.database import Database
from app.store.errors import Lost
from app.store.schema import competitions, groups, lists, meta, metadata

# The checksum is appended after this marker, since SQLite ignores bytes after its last page. SQLite
# alone would not notice a changed digit within a page.
_SEAL = b"\nSkatliste backup, SHA-256: "
_SEAL_LENGTH = len(_SEAL) + 64
_ROWS_AT_ONCE = 2000
_LINKED = (lists, competitions, groups)


class BackupError(Exception):
    """Why a backup was not written or not restored. Nothing has been changed."""


def write(database: Database, file: Path) -> None:
    """Writes a consistent backup. The file appears atomically, and only its owner may read it."""
    presence.check(database)
    try:
        _check_replaceable(database, file)
        with files.scratch(file.parent) as copy:
            with database.reading() as connection:
                if connection.dialect.name == "sqlite":
                    _copy_pages(connection, copy)
                else:
                    _copy_tables(connection, copy)
            # A damaged database must not replace yesterday's good backup.
            if not _is_sound(copy):
                advice = way_out(database.file) if database.file else ""
                raise BackupError(f"The database is damaged, so no backup was written. {advice}")
            _check_not_wiped(copy, file)
            with copy.open("r+b") as sealed:
                sealed.write(_SEAL + hashlib.file_digest(sealed, "sha256").hexdigest().encode())
                sealed.flush()
                files.sync(sealed.fileno())
            copy.replace(file)
        files.sync_folder(file.parent)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise BackupError(f"The backup {file} cannot be written ({reason}).") from error


def restore(database: Database, file: Path, scratch_folder: Path) -> None:
    """Fill an empty database, in one transaction. The file is only read."""
    with suppress(Lost):
        presence.check(database)
    with (
        _unpacked(file, scratch_folder) as source,
        presence.creating(database),
        database.writing() as target,
    ):
        migrations.lock(target)
        migrations.current(target)
        migrations.upgrade(target)
        if target.dialect.name == "postgresql":
            target.exec_driver_sql(
                "LOCK TABLE groups, competitions, lists, receipts IN EXCLUSIVE MODE"
            )
        if any(target.scalar(select(table.c.id).limit(1)) for table in _LINKED):
            raise BackupError(
                "This instance already holds lists, competitions or groups, and was left as it is. "
                "Restore into a new SKATLISTE_INSTANCE or an empty database."
            )
        for table in reversed(metadata.sorted_tables):
            target.execute(delete(table))
        _copy_rows([table for table in metadata.sorted_tables if table is not meta], source, target)
        # Revisions will repeat, so phones and caches must see that this is another history.
        target.execute(insert(meta), {"name": "epoch", "value": new_token()[:16]})


def migrate(database: Database, folder: Path) -> None:
    """Bring the tables up to date. Older ones are first backed up into the folder."""
    presence.check(database)
    with presence.creating(database), database.writing() as connection:
        migrations.lock(connection)
        revision = migrations.current(connection)
        if revision != migrations.latest():
            if revision:
                write(database, folder / f"before-upgrade-{changes.now():%Y%m%d-%H%M%S}.sqlite3")
            migrations.upgrade(connection)
    files.remove_abandoned(folder)


def way_out(file: Path) -> str:
    """What the operator can do about a damaged or lost file."""
    return (
        f"Stop the server and move the files {file}* into another folder. Then run "
        "`skatliste restore FILE` with your latest backup, or `skatliste serve` to start anew "
        "without any list."
    )


def _check_replaceable(database: Database, file: Path) -> None:
    if file.is_symlink() or (file.exists() and not file.is_file()):
        raise BackupError(f"{file} is a folder, a link or a device. Name a file.")
    own = Path(database.engine.url.database or "").resolve()
    if str(file.resolve()) in (str(own), f"{own}-journal"):
        raise BackupError(f"{file} is the database itself. Name another file.")


def _check_not_wiped(copy: Path, file: Path) -> None:
    """Refuses to overwrite a backup with a database that seems to have lost all its lists.

    A server that has lost all its files, even the markers of `presence.py`, starts with a new
    database and looks healthy.
    """
    if not file.exists():
        return
    try:
        old_epoch, old_ids = _identity(file)
    except sqlite3.DatabaseError:
        # No backup, or a damaged one.
        return
    epoch, ids = _identity(copy)
    if old_ids and old_ids.isdisjoint(ids) and (not ids or epoch != old_epoch):
        raise BackupError(
            f"{file} holds lists, competitions or groups, and this database has none of them, so "
            "the file was left as it is. If they were lost, restore it. If they are meant to be "
            "gone, move the file away or name another."
        )


def _identity(file: Path) -> tuple[object, set[str]]:
    """The epoch, and the ids of all lists, competitions and groups."""
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)) as backup:
        epoch = backup.execute("SELECT value FROM meta WHERE name = 'epoch'").fetchone()
        # An older revision lacks some of these tables.
        names = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
        queries = [f'SELECT id FROM "{table.name}"' for table in _LINKED if table.name in names]
        return epoch, {each for query in queries for (each,) in backup.execute(query)}


@contextmanager
def _opened(file: Path) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA temp_store = MEMORY")
            yield connection
    except DBAPIError as error:
        # Unwrapped, so that an error in this file is not reported as one of the live database.
        if isinstance(error.orig, sqlite3.Error):
            raise error.orig from None
        raise
    finally:
        engine.dispose()


def _copy_pages(source: Connection, file: Path) -> None:
    """Copies SQLite in one step, while saves wait. A stepwise copy would restart at each save."""
    driver = source.connection.driver_connection
    assert driver
    with closing(sqlite3.connect(file)) as target:
        # No syncing here, so that saves do not also wait for the target's disk.
        target.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
        # This query takes the read lock, with a timeout. `backup` would wait for it forever.
        source.execute(select(meta)).all()
        driver.backup(target)


def _copy_tables(source: Connection, file: Path) -> None:
    """Copies PostgreSQL into an SQLite file, in the source's schema, which may be an older one."""
    with _opened(file) as target:
        migrations.upgrade(target, str(migrations.current(source)))
        found = MetaData()
        found.reflect(target, only=lambda name, _: name != "alembic_version")
        for table in found.sorted_tables:
            target.execute(delete(table))
            for column in table.columns:
                is_json = isinstance(column.type, JSON)
                column.type = JSON(none_as_null=True) if is_json else column.type.as_generic()
        _copy_rows([table.to_metadata(MetaData()) for table in found.sorted_tables], source, target)


def _copy_rows(tables: list[Table], source: Connection, target: Connection) -> None:
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


@contextmanager
def _unpacked(file: Path, folder: Path) -> Iterator[Connection]:
    """A checked copy of the backup, migrated to the current schema."""
    not_ours = BackupError(f"{file} is damaged, or is no backup of Skatliste.")
    with files.scratch(folder) as copy:
        try:
            shutil.copyfile(file, copy)
        except OSError as error:
            raise BackupError(f"{file} cannot be copied ({error.strerror or error}).") from error
        if not (_unseal(copy) and _is_sound(copy)):
            raise not_ours
        try:
            with _opened(copy) as connection:
                has_lists = connection.dialect.has_table(connection, lists.name)
                if not (has_lists and migrations.current(connection)):
                    raise not_ours
                migrations.upgrade(connection)
        except migrations.NewerRelease:
            raise BackupError(f"{file} is from a newer release of Skatliste.") from None
        except sqlite3.Error as error:
            raise BackupError(f"{file} cannot be brought up to date ({error}).") from error
        try:
            with _opened(copy) as connection:
                yield connection
        except (IntegrityError, sqlite3.Error, ValueError):
            raise not_ours from None


def _unseal(file: Path) -> bool:
    """Removes the checksum, and returns whether it was right.

    A stopped server's own database file has no checksum, and passes unless it is truncated.
    """
    with file.open("r+b") as sealed:
        end = sealed.seek(max(0, file.stat().st_size - _SEAL_LENGTH))
        seal = sealed.read()
        if not seal.startswith(_SEAL):
            # SQLite itself would silently pad a truncated last page.
            return file.stat().st_size % 512 == 0
        sealed.truncate(end)
        sealed.seek(0)
        return seal == _SEAL + hashlib.file_digest(sealed, "sha256").hexdigest().encode()


def _is_sound(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as connection:
        try:
            verdict = connection.execute("PRAGMA integrity_check(1)").fetchall()
            return verdict == [("ok",)] and health.is_readable(file)
        except sqlite3.DatabaseError:
            return False
