"""From the organiser's plan for a series to its tables."""

import datetime
import hashlib
from dataclasses import replace
from random import Random

from app.documents.competition import SeriesPlan
from app.language import phrase
from app.rules import RuleError
from app.rules.competition import Lookup, Roster, without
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
            raise RuleError(
                "players", phrase("Spieler: Beim Setzen von Hand zählen nur die Tische.")
            )
        return "hand", by_hand(roster, plan.tables or ())
    if plan.tables is not None:
        raise RuleError(
            "tables", phrase("Tische: Sie lassen sich nur beim Setzen von Hand vorgeben.")
        )
    named = plan.players
    if named is None:
        seated = tuple(p for series in own for t in series.tables for p in t.summary.seated)
        named = seated or tuple(player.id for player in others.expected(date))
    present = Lookup(roster).ids("players", named)
    if plan.seating == "standing" and _has_results(others, date):
        return "standing", by_standing(present, _ranks(others.day(date).standings), rng, roster)
    if plan.seating != "draw" and (ranks := _season_ranks(others)):
        return "season", by_standing(present, ranks, rng, roster)
    earlier = [
        [player.id for player in table.players]
        for series in others.series
        for table in series.tables
        # Meeting twice in one evening is worse than meeting again weeks later.
        for _ in range(3 if series.date == date else 1)
    ]
    return "draw", by_draw(present, earlier, rng, roster)


def season_differs(stored: StoredCompetition, date: datetime.date) -> bool:
    """Whether seating by the season's table would give another order than by the date's standing.

    Before the date's first result it does not, since the season's table then stands in.
    """
    if not _has_results(stored, date):
        return False
    season = list(_season_ranks(stored))
    day = _ranks(tuple(one for one in stored.day(date).standings if not one.guest))
    return bool(season) and season != list(day)


def seating_of(series: StoredSeries) -> str:
    """A fingerprint of all that seating the series anew would replace."""
    tables = [(table.view_token, table.summary.seated) for table in series.tables]
    return hashlib.sha256(repr((series.date, tables)).encode()).hexdigest()[:16]


def _has_results(stored: StoredCompetition, date: datetime.date) -> bool:
    return any(series.started for series in stored.series if series.date == date)


def _season_ranks(stored: StoredCompetition) -> dict[str, int]:
    """Best first. The minimums are ignored: early in a season, nobody would have a rank."""
    terms = without(stored.terms, ("minimum_series", "minimum_dates"))
    return _ranks(replace(stored, terms=terms).standings)


def _ranks(standings: tuple[Placing, ...]) -> dict[str, int]:
    return {placing.id: placing.rank for placing in standings if placing.rank}
