"""What could stall a server with large competitions: `python -m benchmarks.stalls [FOLDER]`.

Each case starts the real server on a copy of its database. With a folder, the databases are built
there once and kept for the next run. Fails on a missed target.
"""

import csv
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from statistics import median
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request

from sqlalchemy import delete
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from app import create_app
from app.documents import read_list
from app.rules import ValueDeal, score
from app.settings import Settings
from app.store import Store, StoredCompetition, schema
from benchmarks import clubs
from benchmarks.common import Figure, Server, fetch, megabytes, milliseconds, report, server

RUNS = 5
PHONES = 40
PAGES_AT_ONCE = 16
CORRECTIONS = 5000
OTHER_PAGES = {
    "The organiser's first page": ("home", ""),
    "The seating form": ("home", "/serie/neu"),
    "A series": ("home", "/serie/500"),
    "The standings as CSV": ("standings", "/tabelle.csv"),
    "The standings as XLSX": ("standings", "/tabelle.xlsx"),
}
_BETWEEN_SAVES = 0.05
_COMPRESSED = {"Accept-Encoding": "gzip, br"}

Links = dict[str, str]


def _links(stored: StoredCompetition) -> Links:
    view, edit, player = stored.view_token, stored.edit_token, stored.roster[0].id
    return {
        "api": f"/api/v1/competitions/{edit}",
        "standings": f"/tabelle/{view}",
        "player": f"/tabelle/{view}/spieler/{player}",
        "home": f"/turnier/{edit}",
        "roster": f"/turnier/{edit}/teilnehmer",
        "rename": f"/turnier/{edit}/teilnehmer/{player}",
        "deal": f"/api/v1/lists/{stored.series[-1].tables[0].edit_token}/deals/d47",
    }


def _corrected(store: Store, corrections: int) -> Links:
    token = str(store.create(read_list(clubs.document(1))).edit_token)
    for number in range(corrections):
        store.correct_deal(token, "d0", ValueDeal(declarer=1, value=24, won=number % 2 == 0))
    return {"log": f"/liste/{token}?ansicht=verlauf"}


DATABASES: dict[str, Callable[[Store], Links]] = {
    "championship": lambda store: _links(clubs.championship(store, 1000)),
    "ten-years": lambda store: _links(clubs.ten_year_club(store)),
    "one-evening": lambda store: _links(clubs.weekly_club(store, 100, 1)),
    "500-evenings": lambda store: _links(clubs.weekly_club(store, 100, 500)),
    "short-log": partial(_corrected, corrections=50),
    "long-log": partial(_corrected, corrections=CORRECTIONS),
}


@contextmanager
def _store_in(instance: Path) -> Iterator[Store]:
    with closing(create_app(Settings(instance=instance)).extensions["store"]) as store:
        yield store


def build(folder: Path) -> None:
    for name, fill in DATABASES.items():
        kept = folder / name / "links.json"
        with _store_in(kept.parent) as store:
            if not kept.exists():
                kept.write_text(json.dumps(fill(store)))
            # If other code built the database, its summaries are invalid. Opening renews them.
            if api := json.loads(kept.read_text()).get("api"):
                store.competitions.open(api.rpartition("/")[2])


@dataclass(frozen=True)
class Running:
    server: Server
    instance: Path
    links: Links

    def get(self, link: str, path: str = "") -> bytes:
        return fetch(Request(self.server.url + self.links[link] + path, headers=_COMPRESSED))

    def usually(self, link: str) -> float:
        """The median time of a GET, after a warm-up."""
        self.get(link)
        return median(milliseconds(self.get, link) for _ in range(RUNS))

    def send(self, method: str, link: str, body: object) -> None:
        url = self.server.url + self.links[link]
        fetch(Request(url, json.dumps(body).encode(), _COMPRESSED, method=method))

    def post(self, link: str, form: dict[str, str]) -> None:
        """Posts the form, and follows the redirect to the next page."""
        headers = _COMPRESSED | {"Sec-Fetch-Site": "same-origin"}
        fetch(Request(self.server.url + self.links[link], urlencode(form).encode(), headers))

    def save(self) -> None:
        self.send("PUT", "deal", {"kind": "passed", "note": str(time.time())})

    def slowest_save_during(self, works: Sequence[Callable[[], object]]) -> tuple[float, float]:
        """Starts all `works` at once. Returns the time of the slowest, and of the slowest save."""
        self.save()
        saves: list[float] = []
        with ThreadPoolExecutor(len(works)) as threads:
            started = [threads.submit(milliseconds, work) for work in works]
            while not (saves and all(one.done() for one in started)):
                time.sleep(_BETWEEN_SAVES)
                saves.append(milliseconds(self.save))
        return max(one.result() for one in started), max(saves)


@contextmanager
def running(database: Path, *, upgraded: bool = False) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        instance = shutil.copytree(database, Path(folder, "instance"))
        if upgraded:
            with _store_in(instance) as store, store.database.writing() as connection:
                connection.execute(delete(schema.summaries))
        with server(SKATLISTE_INSTANCE=str(instance)) as started:
            fetch(f"{started.url}/healthz")
            yield Running(started, instance, json.loads((instance / "links.json").read_text()))


def scoring(lists: int) -> Figure:
    documents = [clubs.document(seed) for seed in range(lists)]
    took = milliseconds(lambda: [score(read_list(one)).players for one in documents])
    return Figure(f"Baseline: scoring {lists} lists", took, "ms")


def standings(folder: Path) -> Iterator[Figure]:
    yield scoring(2000)
    database = folder / "championship"
    with running(database) as it:
        first = milliseconds(it.get, "standings")
        yield Figure("First standings after a start", first, "ms", most=1000)
        # Through the store, since the API's answer would read the competition and warm the cache.
        with _store_in(it.instance) as store:
            token = it.links["api"].rpartition("/")[2]
            store.competitions.change_terms(token, {"title": "Neuer Titel"})
        first = milliseconds(it.get, "standings")
        yield Figure("  after a new title", first, "ms", most=1000)
        for what, patch in (("title", {"title": "Neu"}), ("scoring", {"scoring": "plain"})):
            took, save = it.slowest_save_during([partial(it.send, "PATCH", "api", patch)])
            yield Figure(f"Changing the {what}, with the new standings", took, "ms")
            yield Figure("  slowest save meanwhile", save, "ms")
        _, alone = it.slowest_save_during([partial(time.sleep, 2)])
        yield Figure("Baseline: slowest save with nobody waiting", alone, "ms")
    for upgraded, when in ((False, "a start"), (True, "an upgrade")):
        with running(database, upgraded=upgraded) as it:
            wait, save = it.slowest_save_during([partial(it.get, "standings")] * PHONES)
            yield Figure(
                f"Slowest save while {PHONES} phones wait after {when}", save, "ms", most=250
            )
            yield Figure("  their longest wait", wait, "ms")


def ten_years(folder: Path) -> Iterator[Figure]:
    yield scoring(470)
    with running(folder / "ten-years") as it:
        yield Figure("A player's page, first after a start", milliseconds(it.get, "player"), "ms")
        yield Figure("  nothing changed", it.usually("player"), "ms", most=200)
        after_saves = []
        for _ in range(RUNS):
            it.save()
            after_saves.append(milliseconds(it.get, "player"))
        yield Figure("  after a save", median(after_saves), "ms", most=200)
        for name, (link, path) in OTHER_PAGES.items():
            it.save()
            yield Figure(f"{name}, after a save", milliseconds(it.get, link, path), "ms")
        yield Figure("Renaming him, with the page that follows", _renaming(it), "ms", most=1000)
    with running(folder / "one-evening") as it:
        yield Figure("Baseline: renaming after one evening", _renaming(it), "ms")
        yield Figure(f"Baseline: memory, {PAGES_AT_ONCE} pages after one evening", _peak(it), "MB")
    with running(folder / "ten-years") as it:
        yield Figure(f"Memory, {PAGES_AT_ONCE} pages after ten years", _peak(it), "MB", most=300)


def _renaming(it: Running) -> float:
    it.get("rename")
    return median(milliseconds(it.post, "rename", {"name": f"Anna {c}"}) for c in "BCDEF")


def _peak(it: Running) -> float:
    sizes = []
    with ThreadPoolExecutor(PAGES_AT_ONCE) as threads:
        pages = [threads.submit(it.get, "player") for _ in range(PAGES_AT_ONCE)]
        while not all(page.done() for page in pages):
            sizes.append(megabytes(it.server.pid))
            time.sleep(0.01)
    for page in pages:
        page.result()
    return max([*sizes, megabytes(it.server.pid)])


def roster(folder: Path) -> Iterator[Figure]:
    with running(folder / "one-evening") as it:
        yield Figure("Baseline: roster of 100 players, 1 series", it.usually("roster"), "ms")
    with running(folder / "500-evenings") as it:
        first = milliseconds(it.get, "roster")
        yield Figure("Roster of 100 players, 500 series", it.usually("roster"), "ms", most=500)
        yield Figure("  first after a start", first, "ms")


def log(folder: Path) -> Iterator[Figure]:
    found = []
    for name in ("short-log", "long-log"):
        with running(folder / name) as it:
            size = len(fetch(it.server.url + it.links["log"])) / 1000
            found.append((it.usually("log"), size))
    (short, short_size), (long, long_size) = found
    yield Figure("Baseline: Änderungen after 50 corrections", short, "ms")
    yield Figure("  uncompressed", short_size, "kB")
    yield Figure(f"Änderungen after {CORRECTIONS} corrections", long, "ms")
    yield Figure("  uncompressed", long_size, "kB", most=round(1.1 * short_size))


def blank_rows(_folder: Path) -> Iterator[Figure]:
    text = "Spieler;Spielwert;Gewonnen\n" + "\u00a0\n" * 650_000
    took = milliseconds(lambda: sum(1 for _ in csv.reader(StringIO(text), delimiter=";")))
    yield Figure("Baseline: csv.reader on 1.95 MB of blank rows", took, "ms")
    boundary, body = encode_multipart({"file": FileStorage(BytesIO(text.encode()), "liste.csv")})
    headers = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    with server() as started:
        upload = Request(f"{started.url}/api/v1/import", body, headers)
        slowest = max(milliseconds(_refused, upload) for _ in range(RUNS))
    yield Figure("Refusing that file, slowest", slowest, "ms", most=1000)


def _refused(request: Request) -> None:
    try:
        fetch(request)
    except HTTPError as error:
        if error.code == 422:
            return
    raise RuntimeError("The file was not refused for its content.")


CASES = (standings, ten_years, roster, log, blank_rows)


def main(kept: Sequence[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(kept[0] if kept else scratch)
        build(folder)
        return max(report(list(case(folder))) for case in CASES)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
