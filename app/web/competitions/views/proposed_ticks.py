"""Whom the seating form ticks as present, and the words that say why."""

import datetime
from collections.abc import Collection
from typing import NamedTuple

from app.language import ngettext, t, translated
from app.rules.competition import by_name
from app.rules.words import listed
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.series_names import SeriesNames

_MOST_NAMED = 8


class Ticks(NamedTuple):
    ids: set[str]
    source: str


def at_the_door(stored: StoredCompetition, date: datetime.date) -> set[str]:
    return {one.id for one in stored.roster if one.is_present(date)}


def ticks_for_new(stored: StoredCompetition, date: datetime.date) -> Ticks:
    """After a date's first series, they are those of its last series and the latecomers."""
    door = at_the_door(stored, date)
    evening = [series for series in stored.series if series.date == date]
    if not evening:
        ids = {player.id for player in stored.expected(date)}
        if door:
            return Ticks(ids, t("Angehakt ist, wer am Einlass abgehakt wurde."))
        if len(ids) < len(stored.roster):
            return Ticks(
                ids, t("Angehakt sind alle Teilnehmer, außer Abgemeldeten und früheren Gästen.")
            )
        return Ticks(ids, t("Angehakt sind alle Teilnehmer."))
    staying = {player.id for player in stored.roster if not player.left}
    last = evening[-1].seated & staying
    # Who has sat at a table today and no longer does has gone home, whatever the door says.
    late = door - {p.id for one in evening for table in one.tables for p in table.taking_part}
    gone: set[str] = set()
    # A door that knows only a few, such as the latecomers, says nothing about the others.
    if 2 * len(last & door) > len(last):
        gone = last - door
    else:
        late |= _joined_since(stored) & staying
    name = SeriesNames(stored.series).full(evening[-1])
    source = t("Angehakt ist, wer zuletzt am Tisch saß (%(series)s).", series=name)
    source += _naming(stored, t("Dazugekommen"), late)
    source += _naming(stored, t("Am Einlass nicht mehr abgehakt und darum nicht dabei"), gone)
    return Ticks((last - gone) | late, source)


def ticks_for_reseating(stored: StoredCompetition, series: StoredSeries) -> Ticks:
    """Those who are seated. Where the door differs, the organiser is told and decides."""
    seated, door = series.seated, at_the_door(stored, series.date)
    source = t("Angehakt ist, wer in dieser Serie am Tisch sitzt.")
    source += _naming(stored, t("Am Einlass abgehakt, aber ohne Platz"), door - seated)
    if 2 * len(seated & door) > len(seated):
        source += _naming(stored, t("Am Einlass nicht abgehakt"), seated - door)
    return Ticks(seated, source)


def _joined_since(stored: StoredCompetition) -> set[str]:
    """Those at the roster's end who were never seated."""
    known = {p.id for series in stored.series for table in series.tables for p in table.players}
    last = max(index for index, player in enumerate(stored.roster) if player.id in known)
    return {player.id for player in stored.roster[last + 1 :]}


def _naming(stored: StoredCompetition, label: str, ids: Collection[str]) -> str:
    if not ids:
        return ""
    if len(ids) > _MOST_NAMED:
        count = ngettext("%(num)s Spieler", "%(num)s Spieler", len(ids))
        return f" {label}: {count}."
    names = [player.name for player in by_name(one for one in stored.roster if one.id in ids)]
    return f" {label}: {translated(listed(names)).removesuffix('.')}."
