"""Who sits where in a series, and how far each table is."""

from app.language import ngettext, t, translated
from app.rules.plurals import deals_words, of_deals
from app.store import StoredSeries, StoredTable
from app.web.competitions.views.ranking import Ranking


def current_series(ranking: Ranking) -> StoredSeries | None:
    """The latest series. In the standings of all dates, only while it is being played."""
    last = max(ranking.series, key=lambda series: (series.date, series.number), default=None)
    return last if last and (ranking.date or running(last)) else None


def running(series: StoredSeries) -> bool:
    return not (series.closed or series.finished)


def seats(series: StoredSeries | None) -> dict[str, int]:
    """Each player's table, while the series is being played."""
    tables = series.tables if series and running(series) else ()
    return {player: table.number for table in tables for player in table.summary.seated}


def series_progress(series: StoredSeries) -> str:
    if not running(series):
        return t("abgeschlossen") if series.closed else t("fertig")
    done, tables = sum(table.summary.finished for table in series.tables), len(series.tables)
    if tables > 1:
        return t("%(done)s von %(tables)s Tischen fertig", done=done, tables=tables)
    return t("läuft")


def table_progress(table: StoredTable) -> str:
    summary = table.summary
    if summary.finished:
        return t("fertig")
    if not summary.started:
        return t("noch kein Eintrag")
    if summary.length:
        return translated(of_deals(summary.played, summary.length))
    return translated(deals_words(summary.played))


def table_names(table: StoredTable) -> list[str]:
    """The names of those at the table, clockwise, and then of those who have left it."""
    names = {player.id: player.name for player in table.taking_part}
    seated = [names.pop(player) for player in table.summary.seated]
    return seated + [t("%(name)s (gegangen)", name=name) for name in names.values()]


def table_unnamed(table: StoredTable) -> str:
    """How many at the table are hidden from this link, in words."""
    if not table.unnamed:
        return ""
    if not table.players:
        return ngettext("%(num)s Spieler", "%(num)s Spieler", table.unnamed)
    return ngettext("und ein weiterer", "und %(num)s weitere", table.unnamed)
