"""Time and memory from a file's bytes to its rows and evenings: `python -m benchmarks.files`.

It needs LibreOffice, which saves the files in each format. The baseline is the parser alone, with
no limits and in this process: calamine, or `csv` under the right delimiter.
"""

import csv
import datetime
import random
import sys
import tempfile
import tracemalloc
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from statistics import median

import psutil
from openpyxl import Workbook
from python_calamine import load_workbook

from app.documents import read_list
from app.rules import RuleError, score
from app.spreadsheets import Cell, Table, csv_bytes, grids, list_table, xlsx_bytes
from app.spreadsheets.grids import FOR_A_GROUP, FOR_A_LIST, Limits
from app.spreadsheets.importing import read_as_evenings, sheets_of
from app.web.factory import MAX_REQUEST_BYTES
from benchmarks.common import Figure, milliseconds, played_deals, report
from tests.spreadsheets.libreoffice import ENDINGS, saved
from tests.spreadsheets.raw_workbooks import SWELLING

RUNS = 3
PLAYERS = ["Lena", "Tom", "Mia", "Udo"]


def largest_tables() -> dict[str, tuple[Table, Limits]]:
    rng = random.Random(1)
    days = [datetime.date(2016, 1, 7) + datetime.timedelta(weeks=n) for n in range(500)]
    # An XLS sheet has only 256 columns.
    wide = days[:250]
    members: list[list[Cell]] = [
        [f"Mitglied {n}", *(rng.randint(-500, 1500) for _ in wide)] for n in range(800)
    ]
    deals: list[list[Cell]] = [
        [days[n // 40], n % 40 + 1, rng.choice(PLAYERS), "Grand", rng.randint(18, 96), "ja"]
        for n in range(FOR_A_GROUP.lines - 1)
    ]
    evenings = ["Name", *(f"Abend {day:%d.%m.%Y}" for day in wide)]
    columns = ["Datum", "Nr.", "Spieler", "Spiel", "Spielwert", "Gewonnen"]
    longest = score(read_list({"players": PLAYERS, "deals": played_deals(1000)}))
    return {
        "A list of 1,000 deals": (list_table(longest), FOR_A_LIST),
        "A group's 200,000 cells": (Table(name="A", header=evenings, rows=members), FOR_A_GROUP),
        "A group's 20,000 rows": (Table(name="A", header=columns, rows=deals), FOR_A_GROUP),
    }


def far_corner() -> bytes:
    """The first and the last cell of an XLS sheet."""
    book, out = Workbook(), BytesIO()
    book.worksheets[0]["A1"] = book.worksheets[0]["IV65536"] = 1
    book.save(out)
    return out.getvalue()


def opens(data: bytes, limits: Limits) -> bool:
    try:
        if grids.is_workbook(data):
            return not grids.workbook_grids(data, limits)[0].fault
        under_each_delimiter = list(grids.text_grids(grids.decoded(data), limits))
        return not under_each_delimiter[0].fault
    except RuleError:
        return False


def parse(data: bytes) -> object:
    if grids.is_workbook(data):
        return load_workbook(BytesIO(data)).get_sheet_by_index(0).to_python()
    return list(csv.reader(StringIO(data.decode()), delimiter=";"))


def peaks(data: bytes, limits: Limits) -> tuple[float, float]:
    """In MB: what this process allocates, and the resident memory of its child."""
    child = 0
    tracemalloc.start()
    with ThreadPoolExecutor() as pool:
        work = pool.submit(opens, data, limits)
        while not wait([work], 0.002).done:
            with suppress(psutil.Error):
                for process in psutil.Process().children():
                    # Until it has started its own program, a child shows this one's memory.
                    if process.cmdline()[-1:] != psutil.Process().cmdline()[-1:]:
                        child = max(child, process.memory_info().rss)
    own = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return own / 2**20, child / 2**20


def measured(name: str, data: bytes, limits: Limits, *, allowed: bool) -> Iterator[Figure]:
    if len(data) > MAX_REQUEST_BYTES or opens(data, limits) != allowed:
        sys.exit(f"{name}: the file of {len(data)} bytes is on the wrong side of the limits.")
    time = median(milliseconds(partial(opens, data, limits)) for _ in range(RUNS))
    own, child = peaks(data, limits)
    yield Figure(name, time, "ms", most=2000 if allowed else 1000)
    if allowed:
        yield Figure("  baseline", median(milliseconds(parse, data) for _ in range(RUNS)), "ms")
    yield Figure("  peak in the server", own, "MB", most=50)
    if child:
        yield Figure("  peak of the child", child, "MB", most=limits.memory // 2**20)


def understanding(name: str, data: bytes) -> Iterator[Figure]:
    """From a group's rows of text to its evenings."""
    sheets = sheets_of(data, limits=FOR_A_GROUP)
    tracemalloc.start()
    (reading,) = read_as_evenings(sheets, {}, "plain")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    if reading.error:
        sys.exit(f"{name}: {reading.error}")
    time = median(milliseconds(read_as_evenings, sheets, {}, "plain") for _ in range(RUNS))
    yield Figure(f"{name} as {len(reading.evenings)} evenings", time, "ms")
    yield Figure("  peak in the server", peak / 2**20, "MB")


def figures() -> Iterator[Figure]:
    tables = largest_tables()
    sources = {f"{n}.xlsx": xlsx_bytes(table) for n, (table, _) in enumerate(tables.values())}
    with tempfile.TemporaryDirectory() as folder:
        files = saved(sources | {"far.xlsx": far_corner()}, Path(folder))
    for number, (name, (table, limits)) in enumerate(tables.items()):
        yield from measured(f"{name}, CSV", csv_bytes(table), limits, allowed=True)
        for ending in ENDINGS:
            data = files[str(number), ending]
            yield from measured(f"{name}, {ending.upper()}", data, limits, allowed=True)
        if limits is FOR_A_GROUP:
            yield from understanding(name, csv_bytes(table))
    refused = {name: make() for name, make in SWELLING.items()} | {
        "XLS, the last cell": files["far", "xls"],
        "CSV, 2 MB of short rows": b"1;2\n" * 500_000,
        "CSV, 2 MB in one row": b"1;" * 1_000_000,
    }
    for name, data in refused.items():
        yield from measured(f"Refused: {name}", data, FOR_A_GROUP, allowed=False)


if __name__ == "__main__":
    sys.exit(report(list(figures())))
