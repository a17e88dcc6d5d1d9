"""A hall full of tables: `python -m benchmarks.hall`. Fails on a missed target.

Each table has a list that is between empty and nearly full, and four phones with a connection each.
One saves a deal every 10 s. All poll every 2 s: two the API, and two the reading page. A save's
time counts from the moment at which it was due, so a server that falls behind cannot hide it.
"""

import asyncio
import json
import random
import secrets
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from statistics import quantiles
from time import monotonic

from benchmarks.common import (
    Figure,
    Server,
    fetch,
    megabytes,
    played_deals,
    post_json,
    report,
    server,
)
from benchmarks.phone import Phone

TABLES = 250
SECONDS = 30
SAVE_SECONDS, POLL_SECONDS = 10, 2
SAVE_MS, SAVE_MS_WHILE_PRINTING = 100, 250
MORE_TABLES = 50
PLAYERS = ["Lena", "Tom", "Mia", "Jürgen"]
DEALS = played_deals(48)
_sheets = count()


@dataclass
class Evening:
    start: float
    save_ms: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    confirmed: dict[str, set[str]] = field(default_factory=dict)
    sheets: int = 0

    @property
    def slow_save(self) -> float:
        return quantiles(self.save_ms, n=20)[-1]

    def faults(self) -> int:
        """Errors, and confirmed deals that the server does not have."""
        lost = (
            ids - json.loads(fetch(api))["versions"].keys() for api, ids in self.confirmed.items()
        )
        errors = (n for status, n in self.statuses.items() if status not in (200, 201, 304))
        return sum(map(len, lost)) + sum(errors)

    def moments(self, pause: float, rng: random.Random) -> list[float]:
        first = self.start + rng.random() * pause
        return [first + step * pause for step in range(int(SECONDS / pause))]

    async def watch(self, phone: Phone, moments: list[float]) -> None:
        for due in moments:
            await asyncio.sleep(due - monotonic())
            self.statuses[(await phone.poll()).status] += 1

    async def write(self, api: str, played: int, moments: list[float]) -> None:
        phone = Phone(api)
        for due, deal in zip(moments, DEALS[played:], strict=False):
            await asyncio.sleep(due - monotonic())
            name = secrets.token_hex(16)
            reply = await phone.post("/deals", deal | {"id": name}, secrets.token_hex(16))
            self.save_ms.append((monotonic() - due) * 1000)
            self.statuses[reply.status] += 1
            if reply.status == 201:
                self.confirmed.setdefault(api, set()).add(name)
        phone.close()

    async def print_sheets(self, url: str) -> None:
        phone = Phone(f"{url}/api/v1/sheet.pdf")
        while monotonic() < self.start + SECONDS:
            sheet = {"title": f"Tisch {next(_sheets)}", "players": PLAYERS, "deals": DEALS}
            self.statuses[(await phone.post("", sheet, "")).status] += 1
            self.sheets += 1
        phone.close()


async def play(url: str, tables: int, *, printers: int = 0) -> Evening:
    rng = random.Random(1)
    head = {"players": PLAYERS, "scoring": "seeger_fabian", "length": 48}
    played = [rng.randrange(48 - SECONDS // SAVE_SECONDS) for _ in range(tables)]
    links = [post_json(f"{url}/api/v1/lists", head | {"deals": DEALS[:n]})["links"] for n in played]
    phones = [Phone(own[kind]) for own in links for kind in ("api", "view_api", "view", "view")]
    for phone in phones:
        await phone.poll()
    evening = Evening(monotonic() + 1)
    await asyncio.gather(
        *(evening.watch(phone, evening.moments(POLL_SECONDS, rng)) for phone in phones),
        *(
            evening.write(own["api"], done, evening.moments(SAVE_SECONDS, rng))
            for own, done in zip(links, played, strict=True)
        ),
        *(evening.print_sheets(url) for _ in range(printers)),
    )
    for phone in phones:
        phone.close()
    return evening


def highest_load(running: Server) -> int:
    """The most tables that still meet the target, tried in steps."""
    for tables in count(TABLES + MORE_TABLES, MORE_TABLES):
        evening = asyncio.run(play(running.url, tables))
        if evening.faults() or evening.slow_save > SAVE_MS:
            break
    return tables - MORE_TABLES


def figures() -> list[Figure]:
    with server() as running:
        alone = asyncio.run(play(running.url, TABLES // 10))
        usual = asyncio.run(play(running.url, TABLES))
        printing = asyncio.run(play(running.url, TABLES, printers=2))
        found = [
            Figure(f"Baseline: {TABLES // 10} tables, 95% of saves", alone.slow_save, "ms"),
            Figure(f"{TABLES} tables, 95% of saves", usual.slow_save, "ms", most=SAVE_MS),
            Figure("  errors and lost deals", usual.faults(), "", most=0),
            Figure("  while printing", printing.slow_save, "ms", most=SAVE_MS_WHILE_PRINTING),
            Figure("  errors and lost deals meanwhile", printing.faults(), "", most=0),
            Figure("  sheets printed meanwhile", printing.sheets, ""),
            Figure("  memory then, with the render worker", megabytes(running.pid), "MB", most=300),
        ]
        if not any(figure.missed for figure in found[:3]):
            found.append(Figure("Most tables that meet the target", highest_load(running), ""))
    return found


if __name__ == "__main__":
    sys.exit(report(figures()))
