"""The cards beside the standings: the day's winner and the best series."""

from collections.abc import Sequence
from typing import NamedTuple

from app.language import pgettext, t, translated
from app.rules.dates import day, short_day
from app.rules.words import listed
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import Ranking, counted_points
from app.web.competitions.views.rule_words import spelled

_MOST_NAMED = 3
_MOST_SPELLED_OUT = 8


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
    detail = counted_points(total)
    if first[1:]:
        detail = pgettext("points", "je %(points)s", points=detail)
    if series > 1 and all(placing.series == series for placing in first):
        count = spelled(series) if series <= _MOST_SPELLED_OUT else series
        detail = t("%(points)s in %(count)s Serien", points=detail, count=count)
    date = short_day(of_date.date)
    return Highlight(
        t("Tagessieg am %(date)s", date=date)
        if decided
        else t("In Führung am %(date)s", date=date),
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
        caption, when = t("Beste Serie des Tages"), ranking.names.on_its_date(series)
    elif first.year == last.year:
        caption, when = t("Beste Serie des Jahres"), short_day(series.date)
    else:
        caption, when = t("Beste Serie"), day(series.date)
    once = all(one is series for one, _ in holders)
    return Highlight(caption, number(line.total), f"{who}, {translated(when)}" if once else who)


def few_names(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return translated(listed(names))
    return t("%(count)s Spieler gleichauf", count=len(names))
