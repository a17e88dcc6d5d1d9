"""One player's statistics over a competition. It has no twin: only the server has competitions."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from app.language import phrase, t
from app.rules.competition import Player
from app.rules.payout import Award
from app.rules.statistics import combined, running_totals
from app.rules.words import listed, points, signed
from app.store import PlayedList, Seat, StoredCompetition
from app.web.common.slots import View
from app.web.competitions.views.contests import contest_name
from app.web.competitions.views.series_names import SeriesNames
from app.web.lists.views.chart import Curve, chart_view
from app.web.lists.views.rows import row_numbers
from app.web.lists.views.statistics import NO_DEALS, record_view, table_row

_PARTLY_TOTALS = phrase(
    "Wo nur die Summen eingetragen sind, zählen Punkte, gewonnene und verlorene Spiele mit, "
    "aber weder Spielarten noch das höchste Spiel."
)
_MOST_SERIES_BY_DEAL = 4

# One step of the chart: its number on the axis, its label in the data table, and the points gained.
Step = tuple[str, str, int]


def plays_for(player: Player) -> str:
    """His club, team and tandem, as far as he has any."""
    named = {t("Verein"): player.club, t("Mannschaft"): player.team, t("Tandem"): player.tandem}
    return " · ".join(f"{label}: {name}" for label, name in named.items() if name)


def prize_card(award: Award, stored: StoredCompetition) -> tuple[str, str, str]:
    """The caption, the prize, and what it was won for."""
    prize = listed([stored.money(award.cents)] * bool(award.cents) + list(award.items))
    values = {"contest": contest_name(award.contest, stored), "place": award.winner.rank}
    if award.sharing == 1:
        won_for = t("%(contest)s, Platz %(place)s", **values)
    elif award.items:
        won_for = t(
            "%(contest)s, Platz %(place)s, geteilt. Über Sachpreise entscheidet das Los.", **values
        )
    else:
        won_for = t("%(contest)s, Platz %(place)s, geteilt", **values)
    return t("Preis"), prize, won_for


def player_statistics_view(
    seats: Sequence[Seat],
    scored: Callable[[Sequence[Seat]], Sequence[PlayedList]],
    names: SeriesNames,
) -> View:
    """Built from the lists' summaries. `scored` loads only the few lists whose deals are shown."""
    if not seats:
        return {"notice": NO_DEALS, "charts": [], "records": []}
    first = seats[0]
    name = next(player.name for player in first.table.players if player.id == first.line.player)
    paper = any(seat.table.summary.paper for seat in seats)
    counts = combined(seat.table.summary.record(seat.line.player) for seat in seats)
    few = len(seats) <= _MOST_SERIES_BY_DEAL
    by_deal = _by_deal(scored(seats), names) if few and not paper else []
    if by_deal:
        chart = course_chart(name, t("Spiel"), t("nach jedem Spiel"), by_deal)
    else:
        chart = course_chart(name, t("Serie"), t("nach jeder Serie"), _by_series(seats, names))
    highest = [
        (names.full(one.series), one.result, one.player)
        for one in scored([seats[counts.highest.source]] if counts.highest else [])
    ]
    return {
        "notice": _PARTLY_TOTALS if paper else "",
        "charts": [chart],
        "records": [record_view(t("Als Alleinspieler"), highest, whole_table=False, counts=counts)],
    }


def _by_series(seats: Sequence[Seat], names: SeriesNames) -> list[Step]:
    return [
        (str(count if names.dated else series.number), names.full(series), line.total)
        for count, (series, _, line) in enumerate(seats, 1)
    ]


def _by_deal(played: Sequence[PlayedList], names: SeriesNames) -> list[Step]:
    steps: list[Step] = []
    for one in played:
        totals = running_totals(one.result)[one.player]
        for number, before, after in zip(
            row_numbers(one.result), [0, *totals], totals, strict=False
        ):
            label = t("%(series)s, Spiel %(number)s", series=names.full(one.series), number=number)
            steps.append((str(len(steps) + 1), label, after - before))
    return steps


def course_chart(name: str, axis: str, when: str, steps: Sequence[Step]) -> View:
    totals = list(accumulate(gain for _, _, gain in steps))
    curve = Curve(name, totals, [True] * len(steps))
    return {
        **chart_view(t("Punkteverlauf"), axis, [number for number, _, _ in steps], [curve]),
        "about": t("Die Summe aller Punkte %(when)s.", when=when),
        "heads": [{"text": t("Punkte")}, {"text": t("Summe")}],
        "rows": [
            table_row(label, [signed(gain), points(total)])
            for (_, label, gain), total in zip(steps, totals, strict=True)
        ],
    }
