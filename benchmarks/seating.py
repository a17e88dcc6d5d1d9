"""Seating 1,000 players in 250 teams: `python -m benchmarks.seating`.

They have played three series on that day. Each team belongs to one of 50 clubs, and each player
also to a tandem that crosses the teams. The baseline seats the same field without any of these.
A request posts the seating form, and includes creating the 250 lists. Fails on a missed target.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from flask.testing import FlaskClient

from app import create_app
from app.rules.competition import Roster
from app.rules.mates import meetings
from app.rules.registration import Details, with_details
from app.rules.seating import by_draw, by_standing
from app.settings import Settings
from app.store import Store, StoredCompetition
from app.store.competitions import desk
from benchmarks.clubs import championship
from benchmarks.common import Figure, milliseconds, report

PLAYERS, SERIES, RUNS = 1000, 3, 5
MOST_MS = 2000


def registrations(stored: StoredCompetition) -> dict[str, Details]:
    """A hard case for seating by standing: teammates and clubmates follow each other in it."""
    tandems = Random(1).sample(range(PLAYERS), PLAYERS)
    return {
        one.id: {"team": f"M {n // 4}", "club": f"V {n // 20}", "tandem": f"T {tandems[n] // 2}"}
        for n, one in enumerate(stored.standings)
    }


def rule(stored: StoredCompetition, roster: Roster, how: str) -> float:
    present = [player.id for player in roster]
    earlier = [table.summary.seated for series in stored.series for table in series.tables]
    places = {one.id: one.rank or PLAYERS for one in stored.standings}
    seat: Callable[..., object] = (
        partial(by_draw, present, earlier)
        if how == "draw"
        else partial(by_standing, present, places)
    )
    return median(milliseconds(seat, Random(seed), roster) for seed in range(RUNS))


def request(client: FlaskClient, store: Store, token: str, how: str) -> tuple[float, float, int]:
    """The median time and CPU time of a post, and the meetings of mates in all runs."""
    stored = store.competitions.open(token)
    present = [player.id for player in stored.roster]
    form = {"date": str(stored.series[-1].date), "seating": how, "present": present}
    post = partial(client.post, data=form, headers={"Sec-Fetch-Site": "same-origin"})
    times, cpu, met = [], [], 0
    for _ in range(RUNS):
        start = time.process_time()
        times.append(milliseconds(post, f"/turnier/{token}/serie/neu"))
        cpu.append((time.process_time() - start) * 1000)
        seated = store.competitions.open(token).series_numbered(SERIES + 1)
        met += len(meetings(stored.roster, [table.summary.seated for table in seated.tables]))
        store.competitions.delete_series(token, seated.number)
    return median(times), median(cpu), met


def figures(folder: Path) -> list[Figure]:
    app = create_app(Settings(instance=folder, rate_limit=False))
    store: Store = app.extensions["store"]
    stored = championship(store, PLAYERS, SERIES)
    token, details = str(stored.edit_token), registrations(stored)
    post = partial(request, app.test_client(), store, token)
    baseline = {how: post(how)[0] for how in ("draw", "standing")}
    store.competitions.change(token, "teams", lambda it: desk.note(it, details))
    found = []
    for how, plain in baseline.items():
        whole, cpu, met = post(how)
        alone = rule(stored, with_details(stored.roster, details), how)
        found += [
            Figure(f"By {how}, the whole request", whole, "ms", most=MOST_MS),
            Figure("  its CPU time", cpu, "ms"),
            Figure("  baseline: without teams", plain, "ms"),
            Figure("  the rule alone", alone, "ms", most=MOST_MS),
            Figure("  baseline: without teams", rule(stored, stored.roster, how), "ms"),
            Figure("  tables at which mates meet", met, "", most=0),
        ]
    store.close()
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(report(figures(Path(temporary))))
