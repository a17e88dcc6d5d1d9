"""Single kinds of request: `python -m benchmarks.answers`. Fails on a missed target.

Polls come over 16 connections without pause. Their runs alternate with the same load on a bare
Flask route. Pages and saves come one at a time, each page right after a save, so that no cache has
it.
"""

import asyncio
import sys
from statistics import median
from time import monotonic

from benchmarks.common import Figure, fetch, milliseconds, played_deals, post_json, report, server
from benchmarks.phone import Phone

CONNECTIONS = 16
SECONDS = 2
RUNS = 5
SAVES = 12
HEAD = {"players": ["Lena", "Tom", "Mia", "Jürgen"], "scoring": "seeger_fabian"}


async def requests_a_second(url: str, status: int) -> float:
    phones = [Phone(url) for _ in range(CONNECTIONS)]
    for phone in phones:
        await phone.poll()
    start = monotonic()

    async def answers(phone: Phone) -> int:
        good = 0
        while monotonic() < start + SECONDS:
            good += (await phone.poll()).status == status
        phone.close()
        return good

    return sum(await asyncio.gather(*map(answers, phones))) / (monotonic() - start)


def poll_figures(url: str) -> list[Figure]:
    links = post_json(f"{url}/api/v1/lists", HEAD | {"deals": played_deals(48)})["links"]
    with server(["benchmarks.bare"]) as bare:
        kinds = [(f"{bare.url}/bare", 200), (links["view_api"], 304), (links["view"], 304)]
        runs = [[asyncio.run(requests_a_second(*kind)) for kind in kinds] for _ in range(RUNS)]
    baseline, api, page = map(median, zip(*runs, strict=True))
    return [
        Figure("Baseline: a bare Flask route", baseline, "/s"),
        Figure("Unchanged poll of the API", api, "/s"),
        Figure("  of the baseline", api / baseline, "×", least=0.5),
        Figure("Unchanged poll of the reading page", page, "/s"),
        Figure("  of the baseline", page / baseline, "×", least=0.5),
    ]


def list_times(url: str, length: int) -> list[float]:
    """Median times of a list's last saves, and of its writing and reading page after each."""
    deals = played_deals(length)
    links = post_json(f"{url}/api/v1/lists", HEAD | {"deals": deals[:-SAVES]})["links"]
    runs = [
        [
            milliseconds(post_json, f"{links['api']}/deals", deal),
            milliseconds(fetch, links["edit"]),
            milliseconds(fetch, links["view"]),
        ]
        for deal in deals[-SAVES:]
    ]
    return [median(times) for times in zip(*runs, strict=True)]


def figures() -> list[Figure]:
    with server() as running:
        found = poll_figures(running.url)
        usual, long = list_times(running.url, 48), list_times(running.url, 480)
    for name, few, many in zip(("Save", "Entry page", "Reading page"), usual, long, strict=True):
        found.append(Figure(f"{name} at 48 deals", few, "ms"))
        found.append(Figure("  at 480 deals, of that", many / few, "×", most=12))
    return found


if __name__ == "__main__":
    sys.exit(report(figures()))
