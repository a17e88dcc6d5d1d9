"""The tables whose results are not all there, and the words that name them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.language import ngettext, translated
from app.rules.plurals import deals_words, of_deals
from app.rules.words import listed
from app.store import StoredSeries, StoredTable
from app.web.competitions.views.series_names import SeriesNames

_MOST_WITH_NAMES = 3
_MOST_NAMED = 12


class Missing(NamedTuple):
    series: StoredSeries
    table: StoredTable


def unfinished_tables(series: Iterable[StoredSeries]) -> list[Missing]:
    """The tables whose lists are not finished, the latest series first."""
    latest_first = sorted(series, key=lambda one: (one.date, one.number), reverse=True)
    return [
        Missing(one, table)
        for one in latest_first
        for table in one.tables
        if not table.summary.finished
    ]


def missing_tables(series: Iterable[StoredSeries]) -> list[Missing]:
    """The unfinished tables of closed series, whose standings would otherwise look complete."""
    return unfinished_tables(one for one in series if one.closed)


def missing_words(tables: Sequence[Missing], names: SeriesNames, *, brief: bool = False) -> str:
    """As in "Serie 2, Tisch 3 fehlt (Lena, Tom und Mia)." `brief` fits a projector's margin."""
    most = _MOST_WITH_NAMES if brief else _MOST_NAMED
    with_players = not brief and len(tables) <= _MOST_WITH_NAMES
    alike = defaultdict(list)
    for series, table in tables[:most]:
        there = {*table.summary.seated, *(line.player for line in table.summary.lines)}
        players = [player.name for player in table.players if player.id in there]
        who = f" ({translated(listed(players))})" if with_players and not table.unnamed else ""
        alike[names.full(series), _progress(table), who].append(str(table.number))
    sentences = []
    for (name, progress, who), numbers in alike.items():
        values = {"series": name, "tables": listed(numbers), "players": who}
        if progress:
            sentence = ngettext(
                "%(series)s, Tisch %(tables)s hat nur %(games)s%(players)s.",
                "%(series)s, Tisch %(tables)s haben nur %(games)s%(players)s.",
                len(numbers),
                games=progress,
                **values,
            )
        else:
            sentence = ngettext(
                "%(series)s, Tisch %(tables)s fehlt%(players)s.",
                "%(series)s, Tisch %(tables)s fehlen%(players)s.",
                len(numbers),
                **values,
            )
        sentences.append(sentence)
    if (more := len(tables) - most) > 0:
        sentences.append(
            ngettext(
                "Ein weiterer Tisch ist nicht fertig.",
                "%(num)s weitere Tische sind nicht fertig.",
                more,
            )
        )
    return " ".join(sentences)


def _progress(table: StoredTable) -> str:
    summary = table.summary
    if not summary.started:
        return ""
    return (
        of_deals(summary.played, summary.length) if summary.length else deals_words(summary.played)
    )
