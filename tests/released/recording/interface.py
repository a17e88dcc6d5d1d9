"""Records what programs use: names, routes, commands and settings."""

import dataclasses
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from app import create_app
from app.settings import Settings
from tests.released import entrances, names
from tests.released.recording import write
from tests.released.recording.names import describe

# Texts to read, for every setting. Nothing is started with them.
SETTINGS = {
    "INSTANCE": ["/srv/skat", "data"],
    "DATABASE_URL": [
        "postgresql://skat@db.example.org/skat",
        "postgres://skat@db.example.org:5433/skat",
        "sqlite:////srv/skat/lists.db",
    ],
    "PUBLIC_URL": ["https://skat.example.org", "https://Example.org:443/skat/"],
    "PROXIES": ["0", "9"],
    "RATE_LIMIT": ["true", "yes", "on", "1", "False", "no", "off", "0"],
    "CLUB": ["Skatfreunde  Lüneburg"],
    "IMPRESSUM_URL": ["https://example.org/impressum"],
    "DATENSCHUTZ_URL": ["https://example.org/datenschutz"],
    "FRAME_ANCESTORS": ["*", "none", "'self'", "https://example.org, *.example.org"],
    "DELETE_AFTER_DAYS": ["0", "36500"],
}


def _settings():
    for field in dataclasses.fields(Settings):
        name = field.name.upper()
        assert name in SETTINGS, f"Add texts for {name} to SETTINGS."
        variable = f"SKATLISTE_{name}"
        yield variable, {text: entrances.setting(variable, text) for text in ["", *SETTINGS[name]]}


def record(release):
    modules = describe(Path("app").absolute())
    assert not (lines := list(names.breaks(modules))), f"The release fails its own record: {lines}"
    write(release / "names.json", modules, depth=2)
    with tempfile.TemporaryDirectory() as instance:
        app = create_app(Settings(instance=Path(instance)))
        with closing(app.extensions["store"]):
            routes = entrances.routes(app)
    commands = entrances.commands(entrances.command_line())
    found = {"routes": routes, "commands": commands, "settings": dict(_settings())}
    write(release / "entrances.json", found, depth=2)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
