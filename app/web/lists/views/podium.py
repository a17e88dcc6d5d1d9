"""A list's result at a glance: the podium of its end, and of the pictures that are shared."""

from app.rules import Result
from app.rules.plurals import deals_words
from app.rules.result import Standing
from app.rules.statistics import record_of
from app.rules.words import listed, points
from app.web.common.slots import View

_STEPS = 3


def podium_view(result: Result, *, at_table: bool = False) -> View:
    """`at_table` says that the list belongs to a competition, whose evening it does not decide.

    Those who share a rank share its step. The steps are in the order of rank.
    """
    ranked = by_rank(result) if has_begun(result) else []
    ranks = sorted({player.rank for player in ranked if player.rank <= _STEPS})
    return {
        "title": result.list.title or "Skatliste",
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
        deals = f"{result.played} von {length} Spielen"
    day = f"{date.day:02}.{date.month:02}.{date.year}" if date else ""
    return " · ".join(filter(None, [day, deals]))


def _headline(result: Result, *, at_table: bool) -> str:
    if not has_begun(result):
        return "Noch kein Spiel"
    if not result.finished:
        return "Zwischenstand"
    if result.losers:
        names = [result.players[player].name for player in result.losers]
        return f"{listed(names)} {'zahlen' if names[1:] else 'zahlt'} die Runde"
    names = [player.name for player in result.players if player.rank == 1]
    if len(names) == len(result.players):
        return "Unentschieden"
    what = "am Tisch" if at_table else "den Abend"
    return f"{listed(names)} {'gewinnen' if names[1:] else 'gewinnt'} {what}"


def _best_game(result: Result) -> str:
    best = record_of([(result, None)]).highest
    if not best:
        return ""
    row = result.rows[best.row]
    return f"Bestes Spiel: {result.list.players[row.scorers[0]]}, {row.outcome.label}"
