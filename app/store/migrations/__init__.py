"""Alembic's migrations. Each is a file in `versions` that names the one before it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, func, select

_LOCK = int.from_bytes(b"Skat")


def upgrade(connection: Connection) -> None:
    """Bring the tables up to date, inside the connection's transaction."""
    if connection.dialect.name == "postgresql":
        # Of several processes that start at once, one migrates and the others wait.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, "head")
