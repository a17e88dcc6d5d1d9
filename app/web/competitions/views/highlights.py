"""The cards beside the standings: the day's winner and the best series."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.dates import day, short_day
from app.rules.words import listed
from app.web.competitions.views.ranking import Ranking, number

_MOST_NAMED = 3
_COUNTS = {2: "zwei", 3: "drei", 4: "vier", 5: "fünf", 6: "sechs", 7: "sieben", 8: "acht"}


class Highlight(NamedTuple):
    caption: str
    figure: str
    detail: str


def highlights(ranking: Ranking) -> list[Highlight]:
    return [card for card in (_winner(ranking), _best_series(ranking)) if card]


def _winner(ranking: Ranking) -> Highlight | None:
    """Of the last date with a result. Nobody has won while a list is unfinished or missing."""
    of_date = ranking.last_day or ranking
    first = [placing for placing in of_date.placings if placing.rank == 1]
    if not (first and of_date.date):
        return None
    decided = of_date.finished and not of_date.missing
    total, series = first[0].total, first[0].series
    detail = f"{'je ' * (len(first) > 1)}{number(total)} {'Punkt' if abs(total) == 1 else 'Punkte'}"
    if series > 1 and all(placing.series == series for placing in first):
        detail += f" in {_COUNTS.get(series, series)} Serien"
    return Highlight(
        f"{'Tagessieg' if decided else 'In Führung'} am {short_day(of_date.date)}",
        few_names([ranking.name.text(placing) for placing in first]),
        detail,
    )


def _best_series(ranking: Ranking) -> Highlight | None:
    """With a single series it would repeat the winner."""
    holders = ranking.best_series
    if len(ranking.played) < 2 or not holders:
        return None
    placed = {placing.id: placing for placing in ranking.placings}
    first, last = ranking.played[0].date, ranking.played[-1].date
    series, line = holders[0]
    who = few_names(list(dict.fromkeys(ranking.name.text(placed[x.player]) for _, x in holders)))
    if first == last:
        span, when = " des Tages", ranking.names.on_its_date(series)
    elif first.year == last.year:
        span, when = " des Jahres", short_day(series.date)
    else:
        span, when = "", day(series.date)
    once = all(one is series for one, _ in holders)
    return Highlight(f"Beste Serie{span}", number(line.total), f"{who}, {when}" if once else who)


def few_names(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} Spieler gleichauf"
