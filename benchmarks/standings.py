"""Standings for 1,000 players over 8 series, and for 100 dates: `python -m benchmarks.standings`.

Every list is full. Requests go through the application, with compression and without an ETag. The
baseline reads and scores every list's document, as each request would have to without a cache.
Fails on a missed target.
"""

import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from flask.testing import FlaskClient

from app import create_app
from app.documents import read_list
from app.rules import score
from app.settings import Settings
from app.store import Store, StoredCompetition
from benchmarks.clubs import championship, document, weekly_club
from benchmarks.common import Figure, milliseconds, report

SERIES = 8
RUNS = 5
MEMBERS, DATES = 80, 100
SMALL, LARGE = 248, 1000
# Room for noise: time that grew with the square of the lists would give 4.
MOST_GROWTH = 1.5


def get(client: FlaskClient, path: str) -> None:
    response = client.get(path, headers={"Accept-Encoding": "gzip, br"})
    if response.status_code != 200:
        raise RuntimeError(f"{path}: {response.status}")


def timings(stored: StoredCompetition, settings: Settings, path: str) -> tuple[float, float, float]:
    """In a new application: the first request, an unchanged one, and one after a new deal."""
    app = create_app(settings)
    store: Store = app.extensions["store"]
    request = partial(get, app.test_client(), path)
    cold = milliseconds(request)
    unchanged = median(milliseconds(request) for _ in range(RUNS))
    changed = []
    for table in stored.series[-1].tables[:RUNS]:
        token = str(table.edit_token)
        last = store.open(token).result.list.deals[-1]
        store.delete_deal(token, str(last.id))
        request()
        store.add_deal(token, replace(last, id=None))
        changed.append(milliseconds(request))
    store.close()
    return cold, unchanged, median(changed)


def measured(players: int) -> dict[str, tuple[float, float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(instance=Path(folder))
        store: Store = create_app(settings).extensions["store"]
        stored = championship(store, players, SERIES)
        store.close()
        paths = {
            "API": f"/api/v1/competitions/{stored.edit_token}",
            "Page": f"/tabelle/{stored.view_token}",
        }
        return {name: timings(stored, settings, path) for name, path in paths.items()}


def season() -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(instance=Path(folder))
        store: Store = create_app(settings).extensions["store"]
        stored = weekly_club(store, MEMBERS, DATES)
        store.close()
        return timings(stored, settings, f"/tabelle/{stored.view_token}")


def figures() -> list[Figure]:
    documents = [document(seed) for seed in range(LARGE // 4 * SERIES)]
    baseline = milliseconds(lambda: [score(read_list(one)).players for one in documents])
    found = [Figure(f"Baseline: scoring {len(documents)} lists", baseline, "ms")]
    small = measured(SMALL)
    for name, (cold, unchanged, changed) in measured(LARGE).items():
        growth = (changed / LARGE) / (small[name][2] / SMALL)
        found += [
            Figure(f"{name}, {LARGE} players, nothing changed", unchanged, "ms", most=200),
            Figure("  after one new deal", changed, "ms", most=1000),
            Figure(f"  after one new deal, {SMALL} players", small[name][2], "ms"),
            Figure("  time per list, large over small", growth, "×", most=MOST_GROWTH),
            Figure("  first request after a start", cold, "ms", most=1000),
        ]
    cold, _, changed = season()
    return [
        *found,
        Figure(
            f"Page, {MEMBERS} players on {DATES} dates, after one new deal",
            changed,
            "ms",
            most=1000,
        ),
        Figure("  first request after a start", cold, "ms", most=1000),
    ]


if __name__ == "__main__":
    sys.exit(report(figures()))
