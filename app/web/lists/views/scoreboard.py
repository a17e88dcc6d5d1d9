"""The scoreboard above a list's pages: its title, its progress and the running totals."""

from app.language import ngettext, pgettext, t, translated
from app.rules import Result
from app.rules.words import listed, points, shown_title
from app.web.common.slots import View
from app.web.lists.views.names import short_names


def scoreboard_view(result: Result, *, everyone: bool = False) -> View:
    """Shows those who sit at the table, or with `everyone` also those who have left it.

    `everyone` is released, and unused here.
    """
    shown = tuple(range(len(result.players))) if everyone else result.list.seated
    short = short_names(result.list.players, len(shown) if len(shown) <= 5 else 4)
    contested = any(player.rank > 1 for player in result.players)
    bonuses = result.list.scoring == "seeger_fabian"
    return {
        "title": translated(shown_title(result.list.title)),
        "progress": progress(result),
        "bonuses": bonuses,
        "players": [
            {
                **name_view(player.name, short[index]),
                "total": points(player.total),
                "classes": "leader" if contested and player.rank == 1 else "",
                "bare": [{"points": points(player.game_points)}] if bonuses else [],
            }
            for index in shown
            for player in [result.players[index]]
        ],
    }


def name_view(name: str, short: str) -> View:
    """A short name, along with the whole name if it was cut."""
    cut = short != name
    return {"short": short, "cut": str(cut).lower(), "whole": [{"name": name}] if cut else []}


def progress(result: Result) -> str:
    if result.finished:
        return t("beendet")
    head, number = result.list, result.played + 1
    deal = (
        t("Spiel %(number)s von %(length)s", number=number, length=head.length)
        if head.length
        else t("Spiel %(number)s", number=number)
    )
    if head.scoring != "bierlachs":
        return deal
    return pgettext(
        "Bierlachs limit", "%(deal)s, bis %(limit)s", deal=deal, limit=head.rules.bierlachs_limit
    )


def verdict(result: Result) -> str:
    """Who won a finished list, or who pays the round."""
    if not result.finished:
        return ""
    if result.losers:
        names = [result.players[player].name for player in result.losers]
        return ngettext(
            "%(names)s zahlt die Runde.",
            "%(names)s zahlen die Runde.",
            len(names),
            names=listed(names),
        )
    winners = [player for player in result.players if player.rank == 1]
    names = [player.name for player in winners]
    total = winners[0].total
    return ngettext(
        "%(names)s gewinnt %(how)s.",
        "%(names)s gewinnen %(how)s.",
        len(names),
        names=listed(names),
        how=ngettext(
            "mit %(total)s Punkt", "mit %(total)s Punkten", abs(total), total=points(total)
        ),
    )
