"""A list's result at a glance: the podium of its end, and of the pictures that are shared."""

from app.language import joined, ngettext, t, translated
from app.rules import Result
from app.rules.dates import day
from app.rules.plurals import deals_words, of_deals
from app.rules.result import Standing
from app.rules.statistics import record_of
from app.rules.words import listed, points, shown_title
from app.web.common.slots import View

_STEPS = 3


def podium_view(result: Result, *, at_table: bool = False) -> View:
    """`at_table` says that the list belongs to a competition, whose evening it does not decide.

    Those who share a rank share its step. The steps are in the order of rank.
    """
    ranked = by_rank(result) if has_begun(result) else []
    ranks = sorted({player.rank for player in ranked if player.rank <= _STEPS})
    return {
        "title": translated(shown_title(result.list.title)),
        "extent": _extent(result),
        "headline": _headline(result, at_table=at_table),
        "finished": result.finished,
        "steps": [_step([player for player in ranked if player.rank == rank]) for rank in ranks],
        "others": " · ".join(
            f"{player.rank}. {player.name} {points(player.total)}"
            for player in ranked
            if player.rank > _STEPS
        ),
        "best_game": _best_game(result),
    }


def by_rank(result: Result) -> list[Standing]:
    return sorted(result.players, key=lambda player: player.rank)


def has_begun(result: Result) -> bool:
    return bool(result.rows) or result.list.totals is not None


def _step(sharing: list[Standing]) -> View:
    return {
        "rank": sharing[0].rank,
        "names": [{"name": player.name} for player in sharing],
        "total": points(sharing[0].total),
    }


def _extent(result: Result) -> str:
    """The date and the number of deals."""
    date, length = result.list.date, result.list.length
    deals = deals_words(result.played) if result.played else ""
    if deals and length and not result.finished:
        deals = of_deals(result.played, length)
    return translated(joined(" · ", filter(None, [date and day(date), deals])))


def _headline(result: Result, *, at_table: bool) -> str:
    if not has_begun(result):
        return t("Noch kein Spiel")
    if not result.finished:
        return t("Zwischenstand")
    if result.losers:
        names = [result.players[player].name for player in result.losers]
        return ngettext(
            "%(names)s zahlt die Runde",
            "%(names)s zahlen die Runde",
            len(names),
            names=listed(names),
        )
    names = [player.name for player in result.players if player.rank == 1]
    if len(names) == len(result.players):
        return t("Unentschieden")
    count, who = len(names), listed(names)
    if at_table:
        return ngettext(
            "%(names)s gewinnt am Tisch", "%(names)s gewinnen am Tisch", count, names=who
        )
    return ngettext("%(names)s gewinnt den Abend", "%(names)s gewinnen den Abend", count, names=who)


def _best_game(result: Result) -> str:
    best = record_of([(result, None)]).highest
    if not best:
        return ""
    row = result.rows[best.row]
    name = result.list.players[row.scorers[0]]
    return t("Bestes Spiel: %(name)s, %(game)s", name=name, game=row.outcome.label)
