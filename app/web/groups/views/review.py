"""A year on one A4 page, for `templates/groups/review_paper.html`.

Every part of that page has a fixed place, and every name is fitted into its box. So the page is
one page whatever the group is like. Lengths are in points.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from app.language import joined, ngettext, pgettext, t
from app.rules.dates import spoken_day
from app.rules.groups.evenings import evenings_words
from app.rules.plurals import deals_words
from app.rules.standings import Placing
from app.rules.words import points
from app.sheets.lettering import fitted
from app.web.common.slots import View
from app.web.competitions.views.highlights import few_names
from app.web.competitions.views.ranked import number
from app.web.groups.views.records import MOST_PAIRED, Board, Records
from app.web.lists.views.chart import value_ticks

_STEPS = 3
_MOST_ROWS = 10
_MOST_CURVES = 5
_MOST_PAIRS = 6
_BOARDS_IN_A_ROW = 3
_CHART_WIDTH, _CHART_HEIGHT = 196, 128


class PodiumStep(NamedTuple):
    rank: int
    names: str
    result: str


def review_view(records: Records) -> View:
    placings = records.placings
    averaged = records.group.terms.ranking == "average"
    results = {one.id: number((one.average or 0) if averaged else one.total) for one in placings}
    first = [one for one in placings if one.rank and one.rank <= _STEPS]
    ranks = [(rank or 0, list(same)) for rank, same in groupby(first, lambda one: one.rank)]
    return {
        "extent": _extent(records),
        "steps": [
            PodiumStep(
                rank,
                few_names([one.name for one in same]),
                _result(results[same[0].id], averaged=averaged),
            )
            for rank, same in ranks
        ],
        "result_head": t("Schnitt") if averaged else t("Punkte"),
        "rows": [(one, results[one.id]) for one in placings[:_MOST_ROWS]],
        "further": _further(placings),
        "chart": _chart(records, placings[:_MOST_CURVES]) if placings else None,
        "boards": _in_rows(list(records.boards())),
        # The sort is stable, so of equally frequent pairs those of the first places stay.
        "pairs": sorted(records.pairs, key=lambda pair: -sum(pair.duel))[:_MOST_PAIRS],
        "every_pair": len(records.pairs) <= _MOST_PAIRS and len(placings) <= MOST_PAIRED,
        "fitted": fitted,
    }


def _result(figure: str, *, averaged: bool) -> str:
    return (
        t("%(average)s im Schnitt", average=figure)
        if averaged
        else t("%(points)s Punkte", points=figure)
    )


def _in_rows(boards: Sequence[Board]) -> list[Sequence[Board]]:
    """In one row, or in two of which the first is the fuller."""
    half = len(boards) if len(boards) <= _BOARDS_IN_A_ROW else (len(boards) + 1) // 2
    return [row for row in (boards[:half], boards[half:]) if row]


def _extent(records: Records) -> str:
    evenings = records.evenings
    if not evenings:
        return t("Noch kein Abend")
    deals = sum(one.played for evening in evenings for one in evening.lists if one.lines)
    members, guests = len(records.members), len(records.careers) - len(records.members)
    first, last = (spoken_day(evenings[at].date, records.year) for at in (0, -1))
    parts = [
        first
        if first == last
        else pgettext("dates", "%(first)s bis %(last)s", first=first, last=last),
        evenings_words(len(evenings)),
        deals_words(deals) if deals else "",
        ngettext("%(num)s Spieler", "%(num)s Spieler", members) if members else "",
        ngettext("%(num)s Gast", "%(num)s Gäste", guests) if guests else "",
    ]
    return joined(" · ", filter(None, parts))


def _further(placings: Sequence[Placing]) -> str:
    """Says what the table leaves out, and whether that cuts a shared place."""
    rest = placings[_MOST_ROWS:]
    if not rest:
        return ""
    last = placings[_MOST_ROWS - 1].rank
    level = sum(one.rank == last for one in rest) if last else 0
    if not level:
        return ngettext("und %(num)s weiterer", "und %(num)s weitere", len(rest))
    return ngettext(
        "und %(num)s weiterer, davon %(level)s ebenfalls auf Platz %(rank)s",
        "und %(num)s weitere, davon %(level)s ebenfalls auf Platz %(rank)s",
        len(rest),
        level=level,
        rank=last,
    )


def _chart(records: Records, placings: Sequence[Placing]) -> View:
    """Running totals over the evenings, as paths and the heights of round numbers."""
    curves = []
    for placing in placings:
        gains = {visit.date: visit.total for visit in records.careers[placing.id].visits}
        curves.append([0, *accumulate(gains.get(one.date, 0) for one in records.evenings)])
    ticks = value_ticks([total for curve in curves for total in curve])
    step = _CHART_WIDTH / len(records.evenings)

    def down(total: int) -> float:
        return round((ticks[-1] - total) * _CHART_HEIGHT / (ticks[-1] - ticks[0]), 1)

    return {
        "width": _CHART_WIDTH,
        "height": _CHART_HEIGHT,
        "levels": [(down(tick), points(tick)) for tick in ticks],
        "paths": [
            "M" + " ".join(f"{at * step:.1f} {down(total)}" for at, total in enumerate(curve))
            for curve in curves
        ],
    }
