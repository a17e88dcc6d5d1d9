"""The operator's settings, read from SKATLISTE_* environment variables."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path


class SettingError(Exception):
    """A setting that the server cannot start with. The message names it."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    instance: Path
    database_url: str = ""
    """Empty for SQLite in the instance folder."""

    @classmethod
    def from_environment(cls) -> "Settings":
        # Compose files and service units leave a variable empty to mean "not set".
        instance = os.environ.get("SKATLISTE_INSTANCE") or "instance"
        return cls(
            instance=Path(instance).expanduser().absolute(),
            database_url=os.environ.get("SKATLISTE_DATABASE_URL", ""),
        )

    def prepare_instance(self) -> None:
        """Make the instance folder, private since it holds every link, and try writing to it."""
        try:
            self.instance.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.instance).close()
        except OSError as error:
            raise SettingError(
                f"SKATLISTE_INSTANCE: {self.instance} is not a writable folder ({error.strerror})."
            ) from error
