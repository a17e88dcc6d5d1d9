"""How one player's result in the overall standings comes about, step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.language import ngettext, t, translated
from app.rules.adjustments import Adjustment
from app.rules.competition import Player, Terms
from app.rules.standings import Line, unadjusted
from app.rules.tally import Tally
from app.rules.words import listed, signed
from app.store import StoredCompetition
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import counted_points, ranking_of
from app.web.competitions.views.rule_words import dates_words, dropping, series_words

_MOST_RESULTS_NAMED = 8


class Step(NamedTuple):
    words: str
    figure: str
    hint: str = ""


@dataclass(frozen=True)
class Count:
    steps: list[Step]
    """The last one is the result. Empty while he has neither a series nor an adjustment."""
    lacking: str
    """What he still needs for a rank."""


def count_of(stored: StoredCompetition, player_id: str) -> Count | None:
    """None for a plain sum, and for a link that does not see all that goes into it."""
    if not (stored.shows("series") and any(one.id == player_id for one in stored.standings)):
        return None
    terms, tally = stored.terms, stored.tally(player_id)
    own = [seat.line for seat in stored.seats_of(player_id)]
    between = [
        *_struck(terms, own, tally),
        *(_adjustment(one, terms) for one in stored.player(player_id).adjustments),
    ]
    lacking = _lacking(terms, tally)
    if not (between or lacking or (own and terms.ranking == "average")):
        return None
    played = ngettext("%(num)s Serie gespielt", "%(num)s Serien gespielt", len(own))
    steps = [Step(played, number(_total(own)))] if own or between else []
    if between:
        steps += [*between, Step(t("Punkte zusammen"), number(tally.total))]
    if terms.ranking == "average" and tally.average is not None:
        steps.append(Step(t("Geteilt durch"), str(tally.divisor), _why_this_divisor(tally)))
        steps.append(Step(t("Schnitt"), number(tally.average)))
    return Count(steps, lacking)


def effect_words(stored: StoredCompetition, player: Player) -> str:
    """His place and result with his adjustments and without. Empty for a guest."""
    if player.guest or not player.adjustments:
        return ""
    [bare] = unadjusted([player])
    without = replace(stored, roster=tuple(bare if x is player else x for x in stored.roster))
    now, before = (_standing(one, player.id) for one in (stored, without))
    return t("Gesamtwertung: %(now)s. Ohne Korrekturen: %(before)s.", now=now, before=before)


def _standing(stored: StoredCompetition, player_id: str) -> str:
    ranking = ranking_of(stored, None)
    [own] = (one for one in ranking.placings if one.id == player_id)
    place = t("Platz %(rank)s", rank=own.rank) if own.rank else t("kein Platz")
    if not ranking.averaged:
        return f"{place}, {counted_points(own.total)}"
    if own.average is None:
        return place
    return t("%(place)s, Schnitt %(average)s", place=place, average=number(own.average))


def dropped_lines(tally: Tally) -> list[Line]:
    """Those that `drop_worst_from` strikes. Once any is struck, `usable` has the best first."""
    return tally.usable[len(tally.usable) - tally.dropped :]


def carried_words(one: Adjustment, terms: Terms) -> str:
    """As in "zählt als 12 Serien und 6 Spieltage". Empty for points alone."""
    if not one.series:
        return ""
    both = listed(
        [series_words(one.series), *[dates_words(one.evenings)] * bool(terms.minimum_dates)]
    )
    if terms.drop_worst_from:
        return t("zählt als %(series)s, aber nicht für Streichergebnisse", series=both)
    return t("zählt als %(series)s", series=both)


def _struck(terms: Terms, own: Sequence[Line], tally: Tally) -> Iterator[Step]:
    if len(tally.usable) < len(own):
        running = [line for line in own if not line.final]
        words = ngettext(
            "%(num)s Serie noch nicht beendet", "%(num)s Serien noch nicht beendet", len(running)
        )
        yield _without(running, words, t("Für den Schnitt zählen nur beendete Serien."))
    if dropped := dropped_lines(tally):
        words = ngettext("%(num)s Serie gestrichen", "%(num)s Serien gestrichen", len(dropped))
        rule = dropping(terms)
        yield _without(dropped, words, f"{rule[0].upper()}{rule[1:]}.")
    if beyond := tally.usable[len(tally.counted) : len(tally.usable) - tally.dropped]:
        words = ngettext(
            "%(num)s Serie nicht gewertet", "%(num)s Serien nicht gewertet", len(beyond)
        )
        best = terms.best_series or 0
        why = ngettext("Es zählt nur die beste.", "Es zählen nur die %(num)s besten.", best)
        yield _without(beyond, words, why)


def _without(lines: Sequence[Line], words: str, why: str) -> Step:
    """The step that takes `lines` out again, with their results unless there are too many."""
    if len(lines) <= _MOST_RESULTS_NAMED:
        words += f" ({translated(listed([number(line.total) for line in lines]))})"
    return Step(words, signed(-_total(lines)), why)


def _total(lines: Sequence[Line]) -> int:
    return sum(line.total for line in lines)


def _adjustment(one: Adjustment, terms: Terms) -> Step:
    return Step(one.shown_reason or t("Korrektur"), signed(one.points), carried_words(one, terms))


def _why_this_divisor(tally: Tally) -> str:
    counted, carried = len(tally.counted), tally.carried
    words = ngettext("%(num)s Serie gewertet", "%(num)s Serien gewertet", counted + carried)
    if carried:
        words = t("%(counted)s, davon %(carried)s übertragen", counted=words, carried=carried)
    if tally.divisor > counted + carried:
        words += "; " + t("geteilt wird aber mindestens durch %(divisor)s", divisor=tally.divisor)
    return f"{words}."


def _lacking(terms: Terms, tally: Tally) -> str:
    """That a rank takes a first series goes without saying."""
    series = tally.lacks_series if (terms.minimum_series or 1) > 1 else 0
    dates = tally.lacks_dates if (terms.minimum_dates or 1) > 1 else 0
    needs = [series_words(series)] * bool(series) + [dates_words(dates)] * bool(dates)
    if not needs:
        return ""
    return ngettext(
        "Für einen Platz fehlt noch %(needs)s.",
        "Für einen Platz fehlen noch %(needs)s.",
        series + dates,
        needs=listed(needs),
    )
