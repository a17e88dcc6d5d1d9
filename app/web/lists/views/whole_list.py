"""The whole list: every row with the running totals, the footer, and who pays whom."""

from collections.abc import Iterable

from app.rules import Result
from app.rules.agreed import agreed_rules
from app.rules.lists import SCORING_NAMES
from app.rules.words import euros, points, signed
from app.web.common.slots import View
from app.web.lists.views.names import short_names
from app.web.lists.views.rows import row_numbers, row_view
from app.web.lists.views.scoreboard import name_view, verdict


def table_view(result: Result, *, linked: bool = True, first_row: int = 0) -> View:
    """The view of the whole list, without the rows before `first_row`."""
    head = result.list
    short = short_names(head.players, len(head.players))
    date = [f"{head.date.day:02}.{head.date.month:02}.{head.date.year}"] if head.date else []
    return {
        "about": " · ".join(
            [*date, f"Wertung: {SCORING_NAMES[head.scoring]}", *agreed_rules(head)]
        ),
        "verdict": verdict(result),
        "running": not result.finished and result.played > 0,
        "ranking": ranking(result),
        "heads": [name_view(*names) for names in zip(head.players, short, strict=True)],
        "rows": [
            _row(result, index, number, linked=linked)
            for index, number in enumerate(row_numbers(result)[first_row:], first_row)
        ],
        "footer": _footer(result),
        "money_title": "Abrechnung" if result.finished else "Abrechnung bis hierher",
        "debts": _debts(result),
    }


def ranking(result: Result) -> list[View]:
    return [
        {
            "rank": f"{player.rank}.",
            "name": player.name,
            "won": player.won,
            "lost": player.lost,
            "points": points(player.game_points),
            "total": points(player.total),
        }
        for player in sorted(result.players, key=lambda player: player.rank)
    ]


def _row(result: Result, index: int, number: str, *, linked: bool) -> View:
    row = result.rows[index]
    return {
        **row_view(result, index, number, linked=linked),
        "classes": "ends-round" if row.ends_round else "",
        "sum": ". ".join(filter(None, [row.outcome.spoken, row.outcome.reason])),
        "note": row.deal.note,
        "cells": [
            {
                "text": points(column.points) if player in row.table else "",
                "classes": ("written" if column.written else "")
                + " deals" * (player == row.dealer),
            }
            for player, column in enumerate(result.running[index])
        ],
    }


def _footer_row(label: str, texts: Iterable[str], classes: str = "") -> View:
    return {"label": label, "classes": classes, "cells": [{"text": text} for text in texts]}


def _footer(result: Result) -> list[View]:
    players, scoring = result.players, result.list.scoring
    footer = [_footer_row("Gewonnen / verloren", (f"{each.won} / {each.lost}" for each in players))]
    if scoring == "seeger_fabian":
        footer += [
            _footer_row("Spielpunkte", (points(each.game_points) for each in players)),
            _footer_row(
                "(Gewonnen − verloren) × 50", (signed(each.game_bonus) for each in players)
            ),
            _footer_row(
                "Verlorene Spiele der anderen", (signed(each.defence_bonus) for each in players)
            ),
        ]
    total = "Minuspunkte" if scoring == "bierlachs" else "Gesamt"
    footer += [
        _footer_row(total, (points(each.total) for each in players), "sum"),
        _footer_row("Platz", (f"{each.rank}." for each in players)),
    ]
    if result.list.rules.stake_cents:
        footer.append(
            _footer_row("Gewinn und Verlust", (euros(each.money_cents) for each in players))
        )
    if result.kitty_cents:
        footer.append(_footer_row("In die Kasse", (euros(each.fee_cents) for each in players)))
    return footer


def _debts(result: Result) -> list[View]:
    names = result.list.players
    debts = [
        (f"{names[pay.payer]} zahlt an {names[pay.payee]}", pay.cents) for pay in result.payments
    ]
    debts += [(f"{each.name} zahlt in die Kasse", each.fee_cents) for each in result.players]
    debts.append(("Die Kasse bekommt zusammen", result.kitty_cents))
    return [{"words": words, "amount": euros(cents)} for words, cents in debts if cents]
