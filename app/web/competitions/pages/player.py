"""One player's places, series and statistics across a competition."""

from collections.abc import Sequence
from contextlib import suppress

from flask import Blueprint, render_template, request

from app.rules.standings import counting
from app.rules.words import euros
from app.store import NoList, PlayedList, Seat
from app.web.common.context import store
from app.web.competitions.forms.standings import ALL, read_scope
from app.web.competitions.pages.standings import competition_stamp
from app.web.competitions.snapshots import snapshot
from app.web.competitions.views import hall
from app.web.competitions.views.missing import unfinished_tables
from app.web.competitions.views.player import player_statistics_view
from app.web.competitions.views.ranking import day, has_overall_ranking, number
from app.web.competitions.views.series_names import SeriesNames

blueprint = Blueprint("player", __name__)


@blueprint.get("/tabelle/<token>/spieler/<player_id>")
def page(token: str, player_id: str) -> str:
    shared = snapshot(competition_stamp(token))
    player = shared.stored.player(player_id)
    played = sorted(
        shared.stored.seats_of(player_id),
        key=lambda one: (one.series.date, one.series.number),
    )
    overall = [None] if has_overall_ranking(shared.stored) else []
    waiting = [
        (series, table)
        for series, table in unfinished_tables(shared.stored.series)
        if player_id in table.summary.seated
        and all(line.player != player_id for line in table.summary.lines)
    ]
    dates = sorted([*(one.series.date for one in played), *(series.date for series, _ in waiting)])
    rankings = map(shared.ranking, [*overall, *dates[-1:]])
    names = SeriesNames(shared.stored.series)
    own = [one.line for one in played]
    fees = sum(line.fee_cents for line in own)
    counts = [True] * len(own) if player.guest else counting(shared.stored.terms, own)
    return render_template(
        "competitions/standings/player.html",
        token=token,
        title=shared.stored.terms.title,
        player=player,
        back=read_scope(request.args).query(),
        places=[
            (ranking, placing, ranking.date or ALL)
            for ranking in rankings
            for placing in ranking.placings
            if placing.id == player_id
        ],
        played=list(zip(played, own, counts, strict=True)),
        waiting=waiting[::-1],
        rule="" if all(counts) else shared.ranking(None).rule,
        fees=euros(fees) if fees else "",
        view=player_statistics_view(played, _scored, names),
        names=names,
        hall=hall,
        day=day,
        number=number,
    )


def _scored(seats: Sequence[Seat]) -> list[PlayedList]:
    """The scored lists of `seats`, except any that has since been deleted or lost this player."""
    found = []
    for series, table, line in seats:
        with suppress(NoList):
            stored = store().open(table.view_token)
            players = stored.stamp.place.players if stored.stamp.place else ()
            if line.player in players:
                index = players.index(line.player)
                found.append(
                    PlayedList(series=series, table=table, result=stored.result, player=index)
                )
    return found
