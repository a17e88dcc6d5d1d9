"""From the organiser's plan for a series to its tables."""

import datetime
import hashlib
from dataclasses import replace
from random import Random

from app.documents.competition import SeriesPlan
from app.rules import RuleError
from app.rules.competition import Lookup, Roster
from app.rules.seating import Tables, by_draw, by_hand, by_standing
from app.rules.standings import Placing
from app.store.competitions.stored import Seated, StoredCompetition, StoredSeries


def seat(
    seen: StoredCompetition,
    roster: Roster,
    plan: SeriesPlan,
    number: int,
    date: datetime.date,
    rng: Random,
) -> tuple[Seated, Tables]:
    """Seats series `number`. Returns the method that was really used, and the tables.

    `seen` supplies the results so far. It may be slightly older than `roster`.
    """
    own = [series for series in seen.series if series.number == number]
    others = replace(seen, roster=roster, series=tuple(s for s in seen.series if s not in own))
    if plan.seating == "hand":
        if plan.players is not None:
            raise RuleError("players", "Spieler: Beim Setzen von Hand zählen nur die Tische.")
        return "hand", by_hand(roster, plan.tables or ())
    if plan.tables is not None:
        raise RuleError("tables", "Tische: Sie lassen sich nur beim Setzen von Hand vorgeben.")
    named = plan.players
    if named is None:
        seated = tuple(p for series in own for t in series.tables for p in t.summary.seated)
        named = seated or tuple(player.id for player in others.expected(date))
    present = Lookup(roster).ids("players", named)
    if plan.seating == "standing":
        day = others.day(date)
        if any(series.started for series in day.series):
            return "standing", by_standing(present, _ranks(day.standings), rng)
        if any(series.started for series in others.series):
            # Ignore `minimum_series`: early in a season, nobody would have a rank.
            season = replace(others, terms=replace(seen.terms, minimum_series=None))
            if ranks := _ranks(season.standings):
                return "season", by_standing(present, ranks, rng)
    earlier = [
        [player.id for player in table.players]
        for series in others.series
        for table in series.tables
        # Meeting twice in one evening is worse than meeting again weeks later.
        for _ in range(3 if series.date == date else 1)
    ]
    return "draw", by_draw(present, earlier, rng)


def seating_of(series: StoredSeries) -> str:
    """A fingerprint of all that seating the series anew would replace."""
    tables = [(table.view_token, table.summary.seated) for table in series.tables]
    return hashlib.sha256(repr((series.date, tables)).encode()).hexdigest()[:16]


def _ranks(standings: tuple[Placing, ...]) -> dict[str, int]:
    return {placing.id: placing.rank for placing in standings if placing.rank}
