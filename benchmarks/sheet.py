"""The A4 sheet beside a plain HTML table: `python -m benchmarks.sheet`. Fails on a missed target.

Sheets are asked for through the application, so their times include reading the JSON, scoring and
the way to the worker. The baseline is WeasyPrint alone, in a worker of the same kind.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from os import getpid
from pathlib import Path
from statistics import median

from flask.testing import FlaskClient

from app import create_app
from app.settings import Settings
from app.sheets import QrCode, Renderer, blank_sheet

RUNS = 7
TABLES = 250
_serial = count()


def plain_table() -> str:
    """48 × 26 cells in 8 pt with collapsed borders, a quarter of them filled."""
    rows = "".join(
        "<tr>"
        + "".join(f"<td>{row + cell if (row + cell) % 4 == 0 else ''}</td>" for cell in range(26))
        + "</tr>"
        for row in range(48)
    )
    style = (
        "table { border-collapse: collapse; width: 100%; font-size: 8pt }"
        "td { border: 0.2mm solid; height: 4mm }"
    )
    return f"<title>{next(_serial)}</title><style>{style}</style><table>{rows}</table>"


def completed_list(deals: int) -> dict[str, object]:
    """The same games every time, under a title that no cache has seen."""
    rng = random.Random(1)
    return {
        "title": f"Stammtisch {next(_serial)}",
        "players": ["Lena", "Özlem", "Łukasz", "Дмитрий"],
        "scoring": "seeger_fabian",
        "length": deals,
        "deals": [
            {
                "declarer": (row + rng.randint(1, 3)) % 4,
                "game": rng.choice(["karo", "herz", "pik", "kreuz", "grand"]),
                "spitzen": rng.randint(1, 4),
                "ohne": rng.random() < 0.3,
                "hand": rng.random() < 0.2,
                "schneider": rng.random() < 0.2,
                "won": rng.random() < 0.82,
            }
            for row in range(deals)
        ],
    }


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def print_list(client: FlaskClient, document: dict[str, object]) -> None:
    with client.post("/api/v1/sheet.pdf", json=document) as response:
        if not response.data.startswith(b"%PDF"):
            sys.exit(response.get_data(as_text=True))


def megabytes(*pids: int | None) -> float:
    """Resident memory, as `ps` has it."""
    command = ["ps", "-o", "rss=", "-p", ",".join(map(str, pids))]
    return sum(map(int, subprocess.check_output(command).split())) * 1024 / 1e6


def sheet_times(client: FlaskClient) -> list[float]:
    """Medians of the baseline, 48 deals, the same again, and 480; taking turns, after a warm-up."""
    apart = Renderer()
    runs = []
    for _ in range(RUNS + 1):
        usual = partial(print_list, client, completed_list(48))
        long = partial(print_list, client, completed_list(480))
        works = (partial(apart.html_pdf, plain_table()), usual, usual, long)
        runs.append([milliseconds(work) for work in works])
    apart.close()
    return [median(times) for times in zip(*runs[1:], strict=True)]


def booklet_times(client: FlaskClient, renderer: Renderer) -> tuple[float, float]:
    """A hall's sheets, and an ordinary sheet asked for meanwhile."""
    blank = blank_sheet(4, "seeger_fabian", names=["Lena", "Özlem", "Łukasz", "Дмитрий"])
    sheets = [
        replace(blank, table_number=table, qr=QrCode(f"https://skat.example/{table:032}", "Liste"))
        for table in range(1, TABLES + 1)
    ]
    start = time.perf_counter()
    booklet = renderer.start_booklet(sheets)
    waits = [milliseconds(partial(print_list, client, completed_list(48))) for _ in range(RUNS)]
    booklet.pdf()
    return (time.perf_counter() - start) * 1000, median(waits)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(instance=Path(folder)))
        client, renderer = app.test_client(), app.extensions["renderer"]
        baseline, usual, again, long = sheet_times(client)
        booklet, meanwhile = booklet_times(client, renderer)
        memory = megabytes(getpid(), renderer.worker_pid)
        app.extensions["store"].close()
    figures = [
        ("Plain-table baseline", baseline, "ms", None),
        ("Completed sheet, 48 deals", usual, "ms", None),
        ("  of the baseline", usual / baseline, "×", 0.5),
        ("The same sheet again", again, "ms", 20),
        ("Completed sheet, 480 deals", long, "ms", None),
        ("  of 48 deals", long / usual, "×", 12),
        (f"Booklet of {TABLES} tables", booklet / 1000, "s", None),
        ("  a 48-deal sheet meanwhile", meanwhile, "ms", None),
        ("Application and worker after all that", memory, "MB", 300),
    ]
    for name, value, unit, most in figures:
        verdict = f"at most {most}: {'met' if value <= most else 'MISSED'}" if most else ""
        print(f"{name:38}{value:9.2f} {unit:3}{verdict}".rstrip())
    return int(any(most and value > most for _, value, _, most in figures))


if __name__ == "__main__":
    sys.exit(main())
