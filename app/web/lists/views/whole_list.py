"""The whole list as on a score pad: a line for each deal, and a column for each player."""

from collections.abc import Callable

from app.language import joined, pgettext, t, translated
from app.rules import Result
from app.rules.agreed import agreed_rules
from app.rules.currencies import money
from app.rules.dates import day
from app.rules.deals import is_extra
from app.rules.lists import SCORING_NAMES, SkatList
from app.rules.outcome import explained
from app.rules.result import Standing
from app.rules.scorings import written_entry
from app.rules.table import MOST_SEATS
from app.rules.words import points, signed
from app.web.common.slots import View
from app.web.lists.views.names import short_names
from app.web.lists.views.rows import row_numbers, row_view
from app.web.lists.views.scoreboard import name_view
from app.web.lists.views.shorthand import shorthand_view

# static/css/whole-list.css sizes the columns for figures of so many characters.
_FEWEST_DIGITS, _MOST_DIGITS = 3, 7

_Columns = dict[int, str]
"""The players from left to right, each with the class of his cells."""


def table_view(result: Result, *, linked: bool = True, first_row: int = 0) -> View:
    """The view of the whole list, without the rows before `first_row`.

    A `linked` row leads to its correction. Any other has its `sum`, to be shown on a tap.
    """
    head, columns = result.list, _columns(result.list)
    others = sum(map(bool, columns.values()))
    shown = len(columns) - others
    short = short_names(head.players, max(shown, others))
    date = [day(head.date)] if head.date else []
    scoring = t("Wertung: %(scoring)s", scoring=SCORING_NAMES[head.scoring])
    return {
        "about": translated(joined(" · ", [*date, scoring, *agreed_rules(head)])),
        "layout": f"whole-list columns-{shown} others-{others} digits-{_digits(result)}",
        "others": others > 0,
        "heads": [
            {
                **name_view(head.players[player], short[player]),
                "name": head.players[player],
                "total": points(result.players[player].total),
                "classes": classes,
            }
            for player, classes in columns.items()
        ],
        "rows": [
            _row(result, index, number, columns, linked=linked)
            for index, number in enumerate(row_numbers(result)[first_row:], first_row)
        ],
        "no_rows": _no_rows(result),
        "footer": _footer(result, columns),
        "ahead": _ahead(result),
    }


def _columns(head: SkatList) -> _Columns:
    """The table in seat order, then the rest. If they don't all fit, a switch shows the rest."""
    everyone = range(len(head.players))
    rest = "other" if len(everyone) > MOST_SEATS else ""
    away = {player: rest for player in everyone if player not in head.seated}
    return dict.fromkeys(head.seated, "") | away


def _digits(result: Result) -> int:
    """The length of the longest figure in a player's column."""
    figures = [column.points for columns in result.running for column in columns if column.written]
    for player in result.players:
        figures += [player.total, player.game_points]
    return min(max(_FEWEST_DIGITS, len(str(min(figures))), len(str(max(figures)))), _MOST_DIGITS)


def _row(result: Result, index: int, number: str, columns: _Columns, *, linked: bool) -> View:
    row, head = result.rows[index], result.list
    entry = written_entry(row.outcome, head.scoring, head.rules)
    view = {
        **row_view(result, index, number, linked=linked),
        **shorthand_view(row),
        "value": points(entry) if row.scorers else "",
        "classes": "ends-round" if row.ends_round else "",
        "note": row.deal.note,
        "cells": [_cell(result, index, *column) for column in columns.items()],
    }
    if linked:
        return view | {"href": f"{view['href']}&zurueck=liste"}
    spoken = explained(row.outcome.spoken, entry, row.outcome.reason) if row.scorers else ""
    dealt = t("%(name)s hat gegeben.", name=head.players[row.dealer])
    return view | {
        "subject": view["who"] or pgettext("who passed", "Alle"),
        "played": view["label"] if view["who"] else t("haben gepasst"),
        "sum": translated(spoken),
        "dealt": t("Zählt nicht als Spiel.") if is_extra(row.deal) else dealt,
    }


def _cell(result: Result, index: int, player: int, column_class: str) -> View:
    row, column = result.rows[index], result.running[index][player]
    # In Bierlachs a won game is written to the others, and would not show who played it.
    won = t("gew.") if player in row.scorers and row.outcome.entry > 0 else ""
    classes = [
        column_class,
        "written" * column.written,
        "deals" * (player == row.dealer and not is_extra(row.deal)),
        "away" * (player not in row.table),
    ]
    return {
        "text": points(column.points) if column.written else won,
        "classes": " ".join(filter(None, classes)),
    }


def _no_rows(result: Result) -> str:
    if result.list.totals is not None:
        return t("Diese Liste wurde auf Papier geführt. Hier stehen nur ihre Summen.")
    return "" if result.rows else t("Noch ist kein Spiel eingetragen.")


def _footer(result: Result, columns: _Columns) -> list[View]:
    """The screen shows the lines that lead from the columns to the totals, and paper has all."""

    def line(label: str, words: Callable[[Standing], str], classes: str = "printed") -> View:
        cells = [
            {"text": translated(words(result.players[player])), "classes": column_class}
            for player, column_class in columns.items()
        ]
        return {"label": label, "classes": classes, "cells": cells}

    head = result.list
    games = "printed" if head.totals is None else ""
    footer = [line(t("Gewonnen / verloren"), lambda each: f"{each.won}/{each.lost}", games)]
    if head.scoring == "seeger_fabian":
        footer += [
            line(t("Spielpunkte"), lambda each: points(each.game_points), ""),
            line(t("± 50 je Spiel"), lambda each: signed(each.game_bonus), ""),
            line(t("Gegenspiele"), lambda each: signed(each.defence_bonus), ""),
        ]
    total = t("Minuspunkte") if head.scoring == "bierlachs" else t("Gesamt")
    footer += [
        line(total, lambda each: points(each.total), "printed total"),
        line(t("Platz"), lambda each: pgettext("place", "%(rank)s.", rank=each.rank)),
    ]
    currency = head.rules.currency
    if head.rules.has_stake_between_players:
        footer.append(line(t("Gewinn und Verlust"), lambda each: money(each.money_cents, currency)))
    if result.kitty_cents:
        footer.append(line(t("In die Kasse"), lambda each: money(each.fee_cents, currency)))
    return footer


def _ahead(result: Result) -> str:
    """The Bock and Ramsch deals that are still to be played."""
    coming = result.next
    if result.finished or not coming.queued:
        return ""
    now = "Ramsch" if coming.ramsch else "Bock"
    if coming.queued == 1:
        return t("Noch 1 %(kind)sspiel", kind=now)
    if result.list.rules.bock_pattern == "bock":
        return t("Noch %(queued)s Bockspiele", queued=coming.queued)
    return t(
        "Noch %(queued)s Bock- und Ramschspiele, jetzt %(kind)s", queued=coming.queued, kind=now
    )
