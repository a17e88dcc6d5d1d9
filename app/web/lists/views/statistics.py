"""The statistics of a list."""

from collections.abc import Sequence
from typing import get_args

from app.language import pgettext, phrase, t, translated
from app.rules import Result
from app.rules.games import Game, game_name
from app.rules.plurals import of_deals
from app.rules.statistics import Record, record_of, running_totals
from app.rules.words import listed, points
from app.web.common.slots import View
from app.web.lists.views.chart import Curve, chart_view
from app.web.lists.views.names import short_names
from app.web.lists.views.rows import row_numbers, row_view

_COUNTED = {
    "plain": phrase("Die Punkte nach jedem Spiel."),
    "seeger_fabian": phrase("Die Punkte nach jedem Spiel, mit den Zuschlägen nach Seeger-Fabian."),
    "bierlachs": phrase("Die Minuspunkte nach jedem Spiel."),
}
NO_DEALS = phrase("Noch ist kein Spiel eingetragen.")
_ONLY_TOTALS = phrase(
    "Von dieser Liste sind nur die Summen eingetragen. "
    "Deshalb fehlen Punkteverlauf, Spielarten und das höchste Spiel."
)


def statistics_view(result: Result) -> View:
    paper = result.list.totals is not None
    everyone = [(None, t("Alle zusammen")), *enumerate(result.list.players)]
    return {
        "notice": translated(_ONLY_TOTALS if paper else "" if result.rows else NO_DEALS),
        "charts": [_list_chart(result)] if result.rows else [],
        "records": [
            record_view(name, [("", result, player)], whole_table=player is None)
            for player, name in everyone
            if paper or result.rows
        ],
    }


def _list_chart(result: Result) -> View:
    names, numbers = result.list.players, row_numbers(result)
    curves = [
        Curve(names[player], totals, [player in row.table for row in result.rows])
        for player, totals in enumerate(running_totals(result))
    ]
    return {
        **chart_view(t("Punkteverlauf"), t("Spiel"), numbers, curves),
        "about": translated(_COUNTED[result.list.scoring]),
        "heads": [{"text": name} for name in short_names(names, len(names))],
        "rows": [
            table_row(number, [points(curve.totals[index]) for curve in curves])
            for index, number in enumerate(numbers)
        ],
    }


def table_row(label: str, texts: Sequence[str]) -> View:
    return {"label": label, "cells": [{"text": text} for text in texts]}


def record_view(
    name: str,
    series: Sequence[tuple[str, Result, int | None]],
    *,
    whole_table: bool,
    counts: Record | None = None,
) -> View:
    """The record as declarer of one player, or of the whole table.

    Each of `series` is a label, a scored list and the player's index in it. If `counts` gives the
    record over several lists, `series` needs only the list with the highest game.
    """
    found = record_of((result, player) for _, result, player in series)
    record = counts or found
    won = record.won.total()
    games = won + record.lost
    share = share_won(won, games)
    kinds = [
        {
            "name": translated(game_name(game)),
            "played": record.played[game],
            "won": t("%(won)s gew.", won=record.won[game]) if record.played[game] else "",
        }
        for game in get_args(Game)
    ]
    highest = []
    if best := found.highest:
        label, result, _ = series[best.source]
        row = row_view(result, best.row, row_numbers(result)[best.row])
        where = [
            row["who"] * whole_table,
            translated(label),
            t("Spiel %(number)s", number=row["number"]),
        ]
        highest = [
            {"value": best.value, "what": row["label"], "where": ", ".join(filter(None, where))}
        ]
    return {
        "name": translated(name),
        "share": t("%(percent)s\u00a0%%", percent=share) if games else "",
        "bar": f"{share}%",
        "games": (
            pgettext("some of the games", "%(games)s gewonnen", games=of_deals(won, games))
            if games
            else t("Kein Spiel als Alleinspieler")
        ),
        "kinds": kinds if games > record.played["unnamed"] else [],
        "others": _others(record, whole_table=whole_table),
        "highest": highest,
    }


def share_won(won: int, games: int) -> int:
    """In percent, rounded half up, but 0 only for none and 100 only for all."""
    if won in {0, games}:
        return 100 if won else 0
    return min(max((200 * won + games) // (2 * games), 1), 99)


def _others(record: Record, *, whole_table: bool) -> str:
    words = {
        "unnamed": t("Spielart unbekannt"),
        "ramsch": "Ramsch" if whole_table else t("Ramsch verloren"),
        "durchmarsch": "Durchmarsch",
        "points": t("freie Punkte"),
        "passed": t("eingepasst"),
    }
    counts = record.played
    return translated(
        listed([f"{counts[kind]}\u00a0×\u00a0{words[kind]}" for kind in words if counts[kind]])
    )
