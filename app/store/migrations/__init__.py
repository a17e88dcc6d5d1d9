"""Alembic's migrations. Each is a file in `versions` that names the one before it."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

_LOCK = int.from_bytes(b"Skat")


class NewerRelease(Exception):
    """The database has a schema revision that this release does not know."""


def latest() -> str:
    return _known()[0]


def current(connection: Connection) -> str | None:
    """The database's schema revision, or None if it has no tables of ours."""
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found) <= set(_known()):
        raise NewerRelease
    return found[0] if found else None


def lock(connection: Connection) -> None:
    """Of several processes that start at once, one migrates and the others wait."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Bring the tables up to date, inside the connection's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, revision)


@cache
def _known() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory(Path(__file__).parent).walk_revisions()]
