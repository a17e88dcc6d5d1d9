"""The operator's settings, read from SKATLISTE_* environment variables."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Settings:
    instance: Path
    database_url: str = ""
    """Empty for SQLite in the instance folder."""

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            instance=Path(os.environ.get("SKATLISTE_INSTANCE", "instance")).absolute(),
            database_url=os.environ.get("SKATLISTE_DATABASE_URL", ""),
        )
