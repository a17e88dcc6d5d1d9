"""A hall full of tables: `python -m benchmarks.hall [PART...]`. Fails on a missed target.

Each table has a competition's list that is between empty and nearly full, and four phones. Two are
on the writing page and two on the reading page, and each holds a request as those pages do. One
saves a deal every 10 s, on a second connection. Times count from when a save was due, so a server
that falls behind cannot hide it. Every run has a new server and a new database.
"""

import asyncio
import json
import random
import secrets
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import quantiles
from time import monotonic
from typing import Any

import psutil
import psycopg

from app.documents import read_list
from app.documents.competition import SeriesPlan
from app.rules.competition import Terms
from app.settings import Settings
from app.store import Store
from benchmarks.common import (
    Figure,
    Server,
    fetch,
    megabytes,
    played_deals,
    report,
    server,
)
from benchmarks.phone import PATIENCE_SECONDS, WAIT_SECONDS, Phone
from tests.postgresql import PostgreSQL

TABLES = 500
RUNS = 5
SECONDS = 30
SAVE_SECONDS, POLL_SECONDS = 10, 2
SAVE_MS, SAVE_MS_WHILE_PRINTING = 100, 250
SHOWN_MS = 1000
STEP_TABLES = 50
# A competition has at most 1,000 players.
TABLES_A_COMPETITION = 250
PHONES = 4
MOST_PLAYED = 48 - SECONDS // SAVE_SECONDS
PLAYERS = ["Lena", "Tom", "Mia", "Jürgen"]
DEALS = played_deals(48)
_sheets = count()


def slow(times: list[float]) -> float:
    """The 95th percentile."""
    return quantiles(times, n=20)[-1]


@dataclass
class Table:
    api: str
    view: str
    to_play: list[dict[str, object]]
    saved_at: list[float] = field(default_factory=list)
    """When each of its saves so far was due."""
    confirmed: set[str] = field(default_factory=set)


@dataclass
class Evening:
    """One run: the simulated phones' tasks, and what they measure."""

    start: float
    save_ms: list[float] = field(default_factory=list)
    shown_ms: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    sheets: int = 0
    lost: int = 0
    """Confirmed deals that the server does not have."""
    unseen: int = 0
    """Deals that a phone still lacked long after the run."""
    cpu_percent: float = 0
    stolen_percent: float = 0
    megabytes: float = 0

    def figures(self, name: str, save_ms: int = SAVE_MS) -> list[Figure]:
        errors = sum(n for status, n in self.statuses.items() if status not in (200, 201, 304))
        return [
            Figure(f"{name}, 95% of saves", slow(self.save_ms), "ms", most=save_ms),
            Figure("  95% of deals on the other phones", slow(self.shown_ms), "ms", most=SHOWN_MS),
            Figure("  lost deals", self.lost, "", most=0),
            Figure("  errors", errors - self.statuses[0], "", most=0),
            Figure("  requests without an answer in time", self.statuses[0], "", most=0),
            Figure("  deals that a phone lacked 10 s after the run", self.unseen, "", most=0),
            Figure("  CPU of the server, of one core", self.cpu_percent, "%"),
            Figure("  CPU that the host took from this machine", self.stolen_percent, "%"),
            Figure("  memory", self.megabytes, "MB"),
        ]

    async def watch(self, table: Table, phone: Phone, first: float, *, polling: bool) -> None:
        """Follows the table's list as one phone does, until the task is cancelled."""
        shown = 0
        for turn in count():
            if polling:
                await asyncio.sleep(first + turn * POLL_SECONDS - monotonic())
                reply = await phone.poll()
            else:
                # The first wait is shorter, so that the requests do not all end together.
                reply = await phone.hold(WAIT_SECONDS if turn else 1 + int(first * 1000) % 10)
            self.statuses[reply.status] += 1
            if reply.status == 200:
                self.shown_ms += [(monotonic() - due) * 1000 for due in table.saved_at[shown:]]
                shown = len(table.saved_at)

    async def write(self, table: Table, phone: Phone, first: float) -> None:
        for step, deal in enumerate(table.to_play[: SECONDS // SAVE_SECONDS]):
            due = first + step * SAVE_SECONDS
            await asyncio.sleep(due - monotonic())
            name = secrets.token_hex(16)
            table.saved_at.append(due)
            reply = await phone.post("/deals", deal | {"id": name}, secrets.token_hex(16))
            self.save_ms.append((monotonic() - due) * 1000)
            self.statuses[reply.status] += 1
            if reply.status == 201:
                table.confirmed.add(name)
        phone.close()

    async def print_sheets(self, url: str) -> None:
        phone = Phone(f"{url}/api/v1/sheet.pdf")
        while monotonic() < self.start + SECONDS:
            sheet = {"title": f"Tisch {next(_sheets)}", "players": PLAYERS, "deals": DEALS}
            self.statuses[(await phone.post("", sheet, "")).status] += 1
            self.sheets += 1
        phone.close()


def seated(settings: Settings, size: int) -> list[Table]:
    """Creates `size` tables through the store, which is several times quicker than by HTTP."""
    rng, tables = random.Random(1), list[Table]()
    with closing(Store(settings.database)) as store:
        store.migrate(settings.instance)
        for first in range(0, size, TABLES_A_COMPETITION):
            names = [f"Spieler {n}" for n in range(4 * min(TABLES_A_COMPETITION, size - first))]
            token = str(store.competitions.create(Terms(title="Meisterschaft"), names).edit_token)
            for table in store.competitions.add_series(token, SeriesPlan()).tables:
                deals, done = played_deals(48, len(tables)), rng.randrange(MOST_PLAYED)
                rows = read_list({"players": PLAYERS, "deals": deals[:done]}).deals
                store.competitions.set_rows(token, 1, table.number, rows)
                paths = f"/api/v1/lists/{table.edit_token}", f"/ansehen/{table.view_token}"
                tables.append(Table(*paths, deals[done:]))
    return tables


def cpu_seconds(servers: Sequence[Server]) -> float:
    return sum(sum(psutil.Process(one.pid).cpu_times()[:2]) for one in servers)


async def play(
    servers: Sequence[Server],
    tables: Sequence[Table],
    *,
    printers: int = 0,
    polling: bool = False,
    idle: bool = False,
) -> Evening:
    rng, url = random.Random(1), servers[0].url

    def phone(path: str) -> Phone:
        return Phone(rng.choice(servers).url + path)

    phones = [(one, phone(path)) for one in tables for path in (one.api, one.view) * (PHONES // 2)]
    for _, one in phones:
        await one.poll()
    evening = Evening(monotonic() + 2)
    watching = [
        asyncio.create_task(
            evening.watch(*seat, evening.start + rng.random() * POLL_SECONDS, polling=polling)
        )
        for seat in phones
    ]
    await asyncio.sleep(evening.start - monotonic())
    used = cpu_seconds(servers)
    psutil.cpu_times_percent()
    await asyncio.gather(
        asyncio.sleep(SECONDS),
        *(
            evening.write(one, phone(one.api), evening.start + rng.random() * SAVE_SECONDS)
            for one in ([] if idle else tables)
        ),
        *(evening.print_sheets(url) for _ in range(printers)),
    )
    evening.cpu_percent = 100 * (cpu_seconds(servers) - used) / (monotonic() - evening.start)
    # Only Linux reports CPU steal.
    evening.stolen_percent = getattr(psutil.cpu_times_percent(), "steal", 0)
    evening.megabytes = sum(megabytes(one.pid) for one in servers)
    # A phone that is only late shows in the times, and is not counted as a loss.
    patience = monotonic() + PATIENCE_SECONDS
    while len(evening.shown_ms) < PHONES * len(evening.save_ms) and monotonic() < patience:
        await asyncio.sleep(0.1)
    for task, (_, one) in zip(watching, phones, strict=True):
        task.cancel()
        one.close()
    evening.unseen = PHONES * len(evening.save_ms) - len(evening.shown_ms)
    for table in tables:
        evening.lost += len(table.confirmed - json.loads(fetch(url + table.api))["versions"].keys())
    return evening


def run(size: int, database_url: str = "", **options: Any) -> Evening:
    """`options` are those of `play`. PostgreSQL gets two processes."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        tables = seated(Settings(instance=Path(folder), database_url=database_url), size)
        settings = {"SKATLISTE_INSTANCE": folder, "SKATLISTE_DATABASE_URL": database_url}
        servers = [stack.enter_context(server(**settings)) for _ in range(2 if database_url else 1)]
        return asyncio.run(play(servers, tables, **options))


def baselines() -> Iterator[Figure]:
    yield Figure(
        f"Baseline: {TABLES // 10} tables, 95% of saves", slow(run(TABLES // 10).save_ms), "ms"
    )
    polled = run(TABLES, polling=True)
    yield Figure(f"Baseline: {TABLES} tables that poll, 95% of saves", slow(polled.save_ms), "ms")
    yield Figure("  95% of deals on the other phones", slow(polled.shown_ms), "ms")
    yield Figure("  CPU of the server, of one core", polled.cpu_percent, "%")


def target() -> Iterator[Figure]:
    for number in range(1, RUNS + 1):
        yield from run(TABLES).figures(f"{TABLES} tables, run {number}")


def idle() -> Iterator[Figure]:
    for name, polling in (("Baseline: idle phones that poll", True), ("Idle phones", False)):
        cpu_percent = run(TABLES, polling=polling, idle=True).cpu_percent
        yield Figure(f"{name}, CPU of one core", cpu_percent, "%")


def printing() -> Iterator[Figure]:
    evening = run(TABLES // 2, printers=2)
    yield from evening.figures(f"{TABLES // 2} tables while printing", SAVE_MS_WHILE_PRINTING)[:-1]
    yield Figure("  sheets printed", evening.sheets, "")
    yield Figure("  memory, with the render worker", evening.megabytes, "MB", most=300)


def highest() -> Iterator[Figure]:
    """Steps up from the target's load while a run meets the targets, or down until one does."""
    met: dict[int, bool] = {}
    tables = TABLES + STEP_TABLES
    while tables > 0 and tables not in met:
        found = run(tables).figures(f"{tables} tables")
        yield from (Figure(one.name, one.value, one.unit) for one in found)
        met[tables] = not any(one.missed for one in found)
        tables += STEP_TABLES if met[tables] else -STEP_TABLES
    yield Figure("Most tables that held", max(filter(met.get, met), default=0), "")


def postgresql() -> Iterator[Figure]:
    """Two server processes, with each phone on a random one. These figures have no target."""
    with PostgreSQL() as database:
        url = database.new_database()
        # The tests' PostgreSQL runs without fsync.
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("ALTER SYSTEM SET fsync = on")
            connection.execute("SELECT pg_reload_conf()")
        found = run(TABLES, url).figures("PostgreSQL, two processes")
    yield from (Figure(one.name, one.value, one.unit) for one in found)


PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    part.__name__: part for part in (baselines, target, idle, printing, highest, postgresql)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    sys.exit(max(report([one]) for name in sys.argv[1:] or PARTS for one in PARTS[name]()))
