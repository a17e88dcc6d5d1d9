"""A hall full of tables: `python -m benchmarks.hall`. Fails on a missed target.

Each table has a list that is between empty and nearly full, and four phones with a connection each.
One saves a deal every 10 s. All poll the API every 2 s; in one run, three poll the reading page
instead. Times count from when a request was due, so a server that falls behind cannot hide it.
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
# So that a deal shows on the other phones within 3 s.
POLL_MS = 1000
MORE_TABLES = 50
PLAYERS = ["Lena", "Tom", "Mia", "Jürgen"]
DEALS = played_deals(48)
_sheets = count()


def slow(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


@dataclass
class Evening:
    start: float
    save_ms: list[float] = field(default_factory=list)
    poll_ms: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    confirmed: dict[str, set[str]] = field(default_factory=dict)
    sheets: int = 0

    def figures(self, name: str, save_ms: int = SAVE_MS) -> list[Figure]:
        return [
            Figure(f"{name}, 95% of saves", slow(self.save_ms), "ms", most=save_ms),
            Figure("  95% of polls", slow(self.poll_ms), "ms", most=POLL_MS),
            Figure("  errors and lost deals", self.faults(), "", most=0),
        ]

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
            self.poll_ms.append((monotonic() - due) * 1000)

    async def write(self, api: str, deals: list[dict[str, object]], moments: list[float]) -> None:
        phone = Phone(api)
        for due, deal in zip(moments, deals, strict=False):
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


async def play(url: str, tables: int, readers: str = "view_api", *, printers: int = 0) -> Evening:
    rng = random.Random(1)
    head = {"players": PLAYERS, "scoring": "seeger_fabian", "length": 48}
    played = [rng.randrange(48 - SECONDS // SAVE_SECONDS) for _ in range(tables)]
    deals = [played_deals(48, seed) for seed in range(tables)]
    links = [
        post_json(f"{url}/api/v1/lists", head | {"deals": own[:done]})["links"]
        for own, done in zip(deals, played, strict=True)
    ]
    phones = [Phone(own[kind]) for own in links for kind in ("api", *[readers] * 3)]
    for phone in phones:
        await phone.poll()
    evening = Evening(monotonic() + 1)
    await asyncio.gather(
        *(evening.watch(phone, evening.moments(POLL_SECONDS, rng)) for phone in phones),
        *(
            evening.write(own["api"], games[done:], evening.moments(SAVE_SECONDS, rng))
            for own, games, done in zip(links, deals, played, strict=True)
        ),
        *(evening.print_sheets(url) for _ in range(printers)),
    )
    for phone in phones:
        phone.close()
    return evening


def highest_load(running: Server) -> int:
    """The most tables that still meet the target, tried in steps."""
    for tables in count(TABLES + MORE_TABLES, MORE_TABLES):
        if any(figure.missed for figure in asyncio.run(play(running.url, tables)).figures("")):
            break
    return tables - MORE_TABLES


def figures() -> list[Figure]:
    with server() as running:
        alone = asyncio.run(play(running.url, TABLES // 10))
        usual = asyncio.run(play(running.url, TABLES)).figures(f"{TABLES} tables")
        printing = asyncio.run(play(running.url, TABLES, printers=2))
        found = [
            Figure(f"Baseline: {TABLES // 10} tables, 95% of saves", slow(alone.save_ms), "ms"),
            *usual,
            *printing.figures("While printing", SAVE_MS_WHILE_PRINTING),
            Figure("  sheets printed", printing.sheets, ""),
            Figure("  memory, with the render worker", megabytes(running.pid), "MB", most=300),
            *asyncio.run(play(running.url, TABLES, "view")).figures("Readers on the HTML page"),
        ]
        if not any(figure.missed for figure in usual):
            found.append(Figure("Most tables that meet the target", highest_load(running), ""))
    return found


if __name__ == "__main__":
    sys.exit(report(figures()))
