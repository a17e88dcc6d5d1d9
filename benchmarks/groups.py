"""A group after ten years, with 1,000 lists and 5,000 bookings: `python -m benchmarks.groups`.

Requests go to a real server, with compression and without an ETag. Each first request gets a
process of its own. The baseline scores every list, as each request would have to without summaries.
Fails on a missed target.
"""

import datetime
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import Request

from app.documents import read_list
from app.documents.group import NewBooking, read_group_terms
from app.documents.group_file import read_group_file
from app.rules import score
from app.rules.groups.cash import Kind
from app.rules.groups.imports.incoming import IncomingEvening
from app.settings import Settings
from app.store import Store
from app.store.groups import cash
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.imports import storing
from app.store.groups.imports.planning import Upload
from app.store.groups.to_json import export_group
from benchmarks.clubs import document
from benchmarks.common import Figure, fetch, milliseconds, post_json, report, server

LISTS, SMALL = 1000, 250
IMPORTED = 500
BOOKINGS_A_LIST = 5
RUNS = 5
MOST_MS = 200
# Room for noise: time that grew with the square of the lists would give 4.
MOST_GROWTH = 1.5
PAGES = {
    "Table of the year": "",
    "Table of all time": "?jahr=ewig",
    "Records of all time": "/rekorde?jahr=ewig",
    "Cash book": "/kasse",
}
_MEMBERS = [f"Spieler {number}" for number in range(1, 9)]
_RULES = {"stake_cents": 0.5, "loss_fee_cents": [50]}
_FIRST_DATE = datetime.date(2017, 1, 5)
_KINDS: tuple[Kind, ...] = ("deposit", "deposit", "payout", "charge", "expense")


def built(store: Store, lists: int) -> tuple[str, str]:
    """A group that plays two lists a week. Returns its writing token, and its last list's."""
    rng = Random(1)
    token = store.groups.create(read_group_terms({"title": "Runde", "rules": _RULES}), _MEMBERS)
    bookings = []
    for number in range(lists):
        date = _FIRST_DATE + datetime.timedelta(weeks=number // 2)
        own = {"players": rng.sample(_MEMBERS, 4), "date": date.isoformat(), "rules": _RULES}
        last = store.create(read_list(document(number) | own), group=token)
        for kind in rng.choices(_KINDS, k=BOOKINGS_A_LIST):
            member = None if kind == "expense" else rng.choice(_MEMBERS)
            bookings.append(
                NewBooking(kind=kind, cents=rng.randint(1, 999), member=member, date=date)
            )
    store.groups.change(token, None, cash.book, *bookings)
    return token, str(last.edit_token)


def timings(folder: Path, token: str, last: str, page: str) -> tuple[float, float, float]:
    """Medians: of first requests after a start, of those after a deal, and after a booking."""
    firsts = []
    for run in range(RUNS):
        with server(SKATLISTE_INSTANCE=str(folder)) as running:
            root = running.url.rstrip("/")
            request = Request(f"{root}/runde/{token}{page}", headers={"Accept-Encoding": "gzip"})
            firsts.append(milliseconds(fetch, request))
            if run == 0:
                deal = (f"{root}/api/v1/lists/{last}/deals", {"kind": "passed"})
                booking = (f"{root}/api/v1/groups/{token}/bookings", {"kind": "income", "cents": 1})
                after_deal, after_booking = _after(request, *deal), _after(request, *booking)
    return median(firsts), after_deal, after_booking


def _after(request: Request, url: str, body: object) -> float:
    times = []
    for _ in range(RUNS):
        post_json(url, body)
        times.append(milliseconds(fetch, request))
    return median(times)


def moving(store: Store, token: str) -> list[Figure]:
    """Exports the group, and imports it beside itself."""
    file = export_group(store.database, token)
    exporting = milliseconds(export_group, store.database, token)
    importing = milliseconds(
        lambda: store_group(store.database, checked_group(read_group_file(file)))
    )
    return [
        Figure("The exported file", len(file) / 1e6, "MB"),
        Figure("  exporting", exporting, "ms"),
        Figure("  importing", importing, "ms"),
    ]


def importing_years(store: Store) -> list[Figure]:
    """Imports ten years of lists. Every table's save waits as long as the write lock is held."""
    rng, evenings = Random(1), []
    for number in range(IMPORTED):
        result = score(read_list(document(number) | {"players": rng.sample(_MEMBERS, 4)}))
        totals = {player.name: player.total for player in result.players}
        date = _FIRST_DATE + datetime.timedelta(weeks=number)
        evenings.append(IncomingEvening(date=date, totals=totals, result=result))
    token = store.groups.create(read_group_terms({"title": "Runde"}), [])
    plan = store.imports.plan(token, Upload(evenings=evenings))
    preparing = milliseconds(storing.prepare, store.database, plan, "years")
    prepared = storing.prepare(store.database, plan, "years")
    writing = milliseconds(store.groups.change, token, None, storing.import_evenings, prepared)
    again = milliseconds(store.imports.store, token, plan.upload)
    return [
        Figure(f"Importing {IMPORTED} lists: preparing", preparing, "ms"),
        Figure("  writing, with the lock", writing, "ms"),
        Figure("  skipping them the next time", again, "ms"),
        Figure("  taking them back", milliseconds(store.imports.take_back, token, "years"), "ms"),
    ]


def measured(lists: int) -> tuple[dict[str, tuple[float, float, float]], list[Figure]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Store(Settings(instance=folder).database)) as store:
            store.migrate(folder)
            token, last = built(store, lists)
            times = {title: timings(folder, token, last, page) for title, page in PAGES.items()}
            return times, moving(store, token) + (importing_years(store) if lists == LISTS else [])


def figures() -> list[Figure]:
    documents = [document(seed) for seed in range(LISTS)]
    baseline = milliseconds(lambda: [score(read_list(one)).players for one in documents])
    found = [Figure(f"Baseline: scoring {LISTS} lists", baseline, "ms")]
    (small, _), (large, moved) = measured(SMALL), measured(LISTS)
    for title, (first, after_deal, after_booking) in large.items():
        growth = max(
            (ours / LISTS) / (theirs / SMALL)
            for ours, theirs in zip(large[title], small[title], strict=True)
        )
        found += [
            Figure(f"{title}: first request after a start", first, "ms", most=MOST_MS),
            Figure("  after a deal", after_deal, "ms", most=MOST_MS),
            Figure("  after a booking", after_booking, "ms", most=MOST_MS),
            Figure(f"  time per list over that with {SMALL}", growth, "×", most=MOST_GROWTH),
        ]
    return found + moved


if __name__ == "__main__":
    sys.exit(report(figures()))
