"""The A4 sheet beside a plain HTML table: `python -m benchmarks.sheet`. Fails on a missed target.

Sheets are asked for through the application, so their times include reading the JSON, scoring and
the way to the worker. The baseline is WeasyPrint alone, in a worker of the same kind.
"""

import sys
import tempfile
import time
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
from benchmarks.common import Figure, megabytes, milliseconds, played_deals, report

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
    return {
        "title": f"Stammtisch {next(_serial)}",
        "players": ["Lena", "Özlem", "Łukasz", "Дмитрий"],
        "scoring": "seeger_fabian",
        "length": deals,
        "deals": played_deals(deals),
    }


def print_list(client: FlaskClient, document: dict[str, object]) -> None:
    with client.post("/api/v1/sheet.pdf", json=document) as response:
        if not response.data.startswith(b"%PDF"):
            sys.exit(response.get_data(as_text=True))


def sheet_times(client: FlaskClient) -> list[float]:
    """Median times of the baseline, a sheet of 48 deals, the same again, and one of 480.

    The four are measured in turn, after a warm-up.
    """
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
    """The time for a booklet of all tables, and the median for single sheets printed meanwhile."""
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


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(instance=Path(folder)))
        client, renderer = app.test_client(), app.extensions["renderer"]
        baseline, usual, again, long = sheet_times(client)
        booklet, meanwhile = booklet_times(client, renderer)
        memory = megabytes(getpid())
        app.extensions["store"].close()
    return [
        Figure("Plain-table baseline", baseline, "ms"),
        Figure("Completed sheet, 48 deals", usual, "ms"),
        Figure("  of the baseline", usual / baseline, "×", most=0.5),
        Figure("The same sheet again", again, "ms", most=20),
        Figure("Completed sheet, 480 deals", long, "ms"),
        Figure("  of 48 deals", long / usual, "×", most=12),
        Figure(f"Booklet of {TABLES} tables", booklet / 1000, "s"),
        Figure("  a 48-deal sheet meanwhile", meanwhile, "ms"),
        Figure("Application and worker after all that", memory, "MB", most=300),
    ]


if __name__ == "__main__":
    sys.exit(report(figures()))
