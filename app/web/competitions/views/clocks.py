"""A series' clock on the pages of its competition."""

import json

from app.documents import plain
from app.language import t
from app.rules.clock import MAX_MINUTES, Clock, deals_behind, usual_minutes
from app.store import StoredCompetition, StoredSeries, StoredTable
from app.web.common import clock_words
from app.web.competitions.views import hall

STEP_MINUTES = 5


def shown(series: StoredSeries | None) -> Clock | None:
    """The clock that players see: only while the series is being played."""
    return series.clock if series and hall.running(series) else None


def face(clock: Clock) -> dict[str, str]:
    """What the server writes, and the `data` from which a script counts down."""
    caption, figure = clock_words.face(clock)
    return {"caption": caption, "figure": figure, "data": json.dumps(plain(clock))}


def steps(clock: Clock) -> list[tuple[str, int, bool]]:
    """For each key that changes the length: its label, the new minutes, and if they are allowed."""
    lengths = {
        t("%(minutes)s Min. weniger", minutes=STEP_MINUTES): clock.minutes - STEP_MINUTES,
        t("%(minutes)s Min. mehr", minutes=STEP_MINUTES): clock.minutes + STEP_MINUTES,
    }
    return [(label, minutes, 1 <= minutes <= MAX_MINUTES) for label, minutes in lengths.items()]


def proposed_minutes(stored: StoredCompetition) -> int:
    """Those of the last series that has a clock, or else what is usual for the rounds."""
    earlier = (series.clock.minutes for series in reversed(stored.series) if series.clock)
    return next(earlier, usual_minutes(stored.terms.rounds))


def paced(table: StoredTable) -> bool:
    """Whether the table can be behind. One without an entry may be writing on paper."""
    summary = table.summary
    return summary.started and bool(summary.length) and not (summary.paper or summary.finished)


def tables_behind(series: StoredSeries, clock: Clock, now: int) -> list[tuple[int, int]]:
    """Each such table's number and the deals that it lacks, the slowest first."""
    lacking = [
        (table.number, deals_behind(clock, now, table.summary.played, table.summary.length or 0))
        for table in filter(paced, series.tables)
    ]
    return sorted((one for one in lacking if one[1]), key=lambda one: -one[1])
