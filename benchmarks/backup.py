"""How long a backup of a large SQLite database, and its check for damage, hold up a save."""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert, select

from app.documents import read_list
from app.rules import PassedDeal
from app.settings import Settings
from app.store import Store
from app.store.access import new_token
from app.store.health import Health
from app.store.schema import deals, lists
from benchmarks.common import Figure, milliseconds, played_deals, report

LISTS = 10_000
PLAYERS = ["Lena", "Tom", "Mia", "Udo"]


def fill(store: Store) -> None:
    """Fills the database with copies of one list of 48 deals."""
    store.create(read_list({"players": PLAYERS, "deals": played_deals(48)}))
    with store.database.writing() as connection:
        list_row = dict(connection.execute(select(lists)).mappings().one())
        rows = connection.execute(select(deals)).mappings().all()
        for _ in range(LISTS - 1):
            new = {name: new_token() for name in ("id", "edit_token", "view_token")}
            connection.execute(insert(lists), list_row | new)
            connection.execute(insert(deals), [{**row, "list_id": new["id"]} for row in rows])


def checking(store: Store, token: str, file: Path) -> list[Figure]:
    def save() -> float:
        time.sleep(0.02)
        return milliseconds(store.add_deal, token, PassedDeal())

    with closing(sqlite3.connect(file)) as connection:
        baseline = milliseconds(connection.execute, "PRAGMA integrity_check")
    alone, health, saves = [save() for _ in range(50)], Health(store.database), []
    start = time.perf_counter()
    first, later = milliseconds(health.check), milliseconds(health.check)
    reader = health.begin_reading()
    while reader and reader.is_alive():
        saves.append(save())
    return [
        Figure("Baseline: integrity_check, during which saves wait", baseline, "ms"),
        Figure("The check for damage", time.perf_counter() - start, "s"),
        Figure("The health check that begins it", first, "ms"),
        Figure("The next health check", later, "ms"),
        Figure("Baseline: the slowest of 50 saves", max(alone), "ms"),
        Figure("The slowest save during the check", max(saves, default=0), "ms", most=100),
    ]


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = folder / "skatliste.sqlite3"
        with closing(Store(Settings(instance=folder).database)) as store:
            store.migrate(folder)
            fill(store)
            token = store.create(read_list({"players": PLAYERS})).edit_token
            checked = checking(store, str(token), file)
            baseline = milliseconds(shutil.copyfile, file, folder / "copy")
            (folder / "copy").unlink()
            command = [sys.executable, "-m", "app", "backup", str(folder / "backup")]
            start, saves = time.perf_counter(), []
            with subprocess.Popen(
                command, env={"SKATLISTE_INSTANCE": name}, stdout=subprocess.DEVNULL
            ) as backup:
                while backup.poll() is None:
                    saves.append(milliseconds(store.add_deal, token, PassedDeal()))
                    time.sleep(0.05)
            seconds = time.perf_counter() - start
        return [
            Figure(f"Database of {LISTS} lists", (folder / "backup").stat().st_size / 1e6, "MB"),
            Figure("Baseline: copying its file", baseline, "ms"),
            Figure("The whole backup", seconds, "s"),
            Figure("The slowest save meanwhile", max(saves), "ms", most=1000),
            *checked,
        ]


if __name__ == "__main__":
    sys.exit(report(figures()))
