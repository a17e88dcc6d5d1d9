"""One player's places, series and statistics across a competition."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from flask import Blueprint, render_template, request

from app.rules.standings import Placing, counting
from app.rules.tally import Tally
from app.store import NoList, PlayedList, Seat, StoredCompetition
from app.web.common.clubs import shown_club
from app.web.common.context import store
from app.web.common.slots import View
from app.web.competitions.forms.standings import ALL, read_scope
from app.web.competitions.live_standings import competition_stamp
from app.web.competitions.snapshots import Snapshot, snapshot
from app.web.competitions.views import hall, seats
from app.web.competitions.views.count import count_of, dropped_lines
from app.web.competitions.views.missing import unfinished_tables
from app.web.competitions.views.player import player_statistics_view, plays_for, prize_card
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import Ranking, day, has_overall_ranking
from app.web.competitions.views.rule_words import overall_rule
from app.web.competitions.views.series_names import SeriesNames
from app.web.competitions.views.teams import spelled_alike

blueprint = Blueprint("player", __name__)


@blueprint.get("/tabelle/<token>/spieler/<player_id>")
def page(token: str, player_id: str) -> str:
    shared = snapshot(competition_stamp(token))
    return render_template(
        "competitions/standings/player.html",
        **player_view(shared, player_id),
        token=token,
        club=shown_club(shared.stored),
        back=read_scope(request.args).query(),
    )


def player_view(shared: Snapshot, player_id: str) -> View:
    stored = shared.stored
    player = stored.player(player_id)
    played = sorted(stored.seats_of(player_id), key=lambda x: (x.series.date, x.series.number))
    waiting = [
        (series, table)
        for series, table in unfinished_tables(stored.series)
        if stored.shows("series")
        and player_id in table.summary.seated
        and all(line.player != player_id for line in table.summary.lines)
    ]
    own_dates = {*(one.series.date for one in played), *(series.date for series, _ in waiting)}
    dates = sorted(own_dates if stored.shows("series") else stored.dates, reverse=True)
    overall = [None] if has_overall_ranking(stored) else []
    names = SeriesNames(stored.series)
    own = [one.line for one in played]
    in_season = [placing for placing in stored.standings if placing.id == player_id]
    # Outside the season's first places, only the dates on which he was among that day's are shown.
    partial = bool(stored.publicity.top) and not in_season
    fees = in_season[0].fee_cents if in_season else sum(line.fee_cents for line in own)
    counts = counting(stored.terms, own) if in_season else [True] * len(own)
    dropped = set(map(id, dropped_lines(Tally(stored.terms).add(own)))) if in_season else set()
    count = count_of(stored, player_id)
    awards = shared.ranking(None).awards.get(player_id, ())
    view = player_statistics_view(played, lambda chosen: _scored(stored, chosen), names)
    if not stored.shows("games"):
        view |= {"notice": "", "records": []}
    return {
        "stored": stored,
        "title": stored.terms.title,
        "partial": partial,
        "player": player,
        "places": [
            *_places(map(shared.ranking, overall), player_id),
            *islice(_places(map(shared.ranking, dates), player_id), 1),
        ],
        "played": [
            (seat, line, counted, id(line) in dropped)
            for seat, line, counted in zip(played, own, counts, strict=True)
        ],
        "plays_for": plays_for(*spelled_alike(stored, [player])),
        "prizes": [prize_card(award, stored) for award in awards],
        "count": count,
        "waiting": waiting[::-1],
        "rule": overall_rule(stored) if count else "",
        "fees": stored.money(fees) if fees else "",
        "view": view if stored.shows("series") else None,
        "names": names,
        "hall": hall,
        # The saved website has none of the application's template globals.
        "seats_view": seats,
        "series_names": SeriesNames,
        "day": day,
        "number": number,
    }


def _places(
    rankings: Iterable[Ranking], player_id: str
) -> Iterator[tuple[Ranking, Placing, object]]:
    """Each of the standings that list the player, his row there, and their `datum`."""
    for ranking in rankings:
        for placing in ranking.placings:
            if placing.id == player_id:
                yield ranking, placing, ranking.date or ALL


def _scored(stored: StoredCompetition, chosen: Sequence[Seat]) -> list[PlayedList]:
    """The scored lists of `chosen`, except any that has since been deleted or lost this player."""
    found = []
    for seat in chosen:
        with suppress(NoList):
            found.append(stored.scored(seat, store().open))
    return [one for one in found if one]
