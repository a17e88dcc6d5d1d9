"""A season of 30 players and 100 series as a website: `python -m benchmarks.website`.

Every list is full. The baseline fetches each list's two pages and each date's and player's page
from the server, as a mirroring program would. With the argument `pdfs`, it makes the PDFs too.
Fails on a missed target.
"""

import os
import pty
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from html import unescape
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil

from app.settings import Settings
from app.store import Store, StoredCompetition
from benchmarks.clubs import weekly_club
from benchmarks.common import (
    Figure,
    Server,
    fetch,
    megabytes,
    milliseconds,
    post_json,
    report,
    server,
)

PLAYERS, SERIES = 30, 100
MOST_SECONDS = 30
# Time that grew with the square of the series would give 4.
MOST_GROWTH = 1.5


def season(instance: Path, series: int) -> StoredCompetition:
    settings = Settings(instance=instance)
    settings.prepare_instance()
    with closing(Store(settings.database)) as store:
        store.migrate(instance)
        return weekly_club(store, PLAYERS, series)


def command(instance: Path, token: str, *options: str) -> tuple[float, float, int, Path]:
    """On a terminal: its seconds, its most memory, how often it showed progress, and the folder."""
    folder, (terminal, its_end) = instance / f"website{len(options)}", pty.openpty()
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SKATLISTE_")}
    start, shown, most = time.perf_counter(), b"", 0.0
    with subprocess.Popen(
        [sys.executable, "-m", "app", "export-website", token, str(folder), *options],
        env=inherited | {"SKATLISTE_INSTANCE": str(instance)},
        stdout=its_end,
        stderr=its_end,
    ) as process:
        os.close(its_end)
        # Reading fails once the command has ended.
        with suppress(OSError):
            while text := os.read(terminal, 4096):
                shown += text
                with suppress(psutil.Error):
                    most = max(most, megabytes(process.pid))
    os.close(terminal)
    if process.returncode:
        raise RuntimeError(shown.decode())
    return time.perf_counter() - start, most, len(set(re.findall(rb"\d+%", shown))), folder


def mirrored(running: Server, stored: StoredCompetition) -> None:
    view = f"{running.url}/tabelle/{stored.view_token}"
    pages = [view, *(f"{view}?datum={date}" for date in stored.dates)]
    pages += [f"{view}/spieler/{player.id}" for player in stored.roster]
    for table in (table for series in stored.series for table in series.tables):
        pages += [f"{running.url}/ansehen/{table.view_token}{end}" for end in ("", "/statistik")]
    for page in pages:
        fetch(page)


def in_the_browser(running: Server, stored: StoredCompetition, query: str) -> list[Figure]:
    """Follows the progress page as its script does, while a table saves a deal every 50 ms."""
    api = post_json(f"{running.url}/api/v1/lists", {"players": list("ABC")})["links"]["api"]

    def save() -> float:
        nonlocal api
        if len(saves) % 100 == 99:
            api = post_json(f"{running.url}/api/v1/lists", {"players": list("ABC")})["links"]["api"]
        time.sleep(0.05)
        return milliseconds(post_json, f"{api}/deals", {"kind": "passed"})

    saves: list[float] = []
    alone = [save() for _ in range(50)]
    before = most = megabytes(running.pid)
    start, counts = time.perf_counter(), set()
    with urlopen(f"{running.url}/turnier/{stored.edit_token}/website{query}") as response:
        address, page = response.url, response.read().decode()
    while not (file := re.search(r'href="([^"]*website\.zip[^"]*)', page)):
        counts.update(re.findall(r"(\d+) von \d+ Dateien", page))
        saves.extend(save() for _ in range(12))
        page, most = fetch(address).decode(), max(most, megabytes(running.pid))
    size = len(fetch(running.url + unescape(file[1])))
    seconds, aimed = time.perf_counter() - start, bool(query)
    name = "Als Website speichern" + ", with PDFs" * (not aimed)
    return [
        Figure(name, seconds, "s", most=MOST_SECONDS if aimed else None),
        Figure("  steps of progress shown", len(counts), "", least=5),
        Figure("  the ZIP", size / 1e6, "MB"),
        Figure("  the server's memory before", before, "MB"),
        Figure("  and at most", max(most, megabytes(running.pid)), "MB"),
        Figure("  baseline: a save before, median", median(alone), "ms"),
        Figure("  a save meanwhile, median", median(saves), "ms"),
        Figure("  the slowest", max(saves), "ms", most=250),
    ]


def figures(home: Path, *, pdfs: bool) -> list[Figure]:
    quarter, stored = season(home / "small", SERIES // 4), season(home / "large", SERIES)
    small, small_memory, *_ = command(home / "small", quarter.view_token, "--no-pdfs")
    seconds, memory, steps, folder = command(home / "large", stored.view_token, "--no-pdfs")
    files = [path for path in folder.rglob("*") if path.is_file()]
    found = [
        Figure("skatliste export-website --no-pdfs", seconds, "s", most=MOST_SECONDS),
        Figure("  steps of progress shown", steps, "", least=10),
        Figure("  files", len(files), ""),
        Figure("  their size", sum(file.stat().st_size for file in files) / 1e6, "MB"),
        Figure("  most memory", memory, "MB"),
        Figure(f"  most memory for {SERIES // 4} series", small_memory, "MB"),
        Figure("  time per series, large over small", seconds / small / 4, "×", most=MOST_GROWTH),
    ]
    with server(SKATLISTE_INSTANCE=str(home / "large")) as running:
        baseline = milliseconds(mirrored, running, stored) / 1000
        found.append(Figure("Baseline: fetching the live pages", baseline, "s"))
    for query in ["?pdf=0", *[""] * pdfs]:
        with server(SKATLISTE_INSTANCE=str(home / "large")) as running:
            found += in_the_browser(running, stored, query)
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        measured = figures(Path(name), pdfs="pdfs" in sys.argv[1:])
    sys.exit(report(measured))
