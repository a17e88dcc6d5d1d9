"""How the stake becomes each player's amount, in steps that he can check."""

from itertools import groupby

from app.rules import Result
from app.rules.money import winnings
from app.rules.scorings import row_points
from app.rules.words import euros, listed, points, signed
from app.web.common.slots import View
from app.web.lists.views.rows import row_numbers


def reckoning_view(result: Result) -> View:
    """`came_and_went` explains why the amounts do not follow from the totals, if that is so."""
    stake, gains = result.list.rules.stake_cents, _gains(result)
    if not (stake and gains):
        return {"came_and_went": "", "stake": "", "reckonings": []}
    present = [player for player in range(len(result.players)) if any(player in g for g in gains)]
    part_time = [player for player in present if not all(player in row for row in gains)]
    stays = [f"{result.list.players[player]} bei {_stay(result, player)}" for player in part_time]
    return {
        "came_and_went": _explained(stays) if stays else "",
        "stake": f"{stake.normalize():f} Cent".replace(".", ","),
        "reckonings": [
            _reckoning(result, gains, player, present, counting=bool(stays))
            for player in sorted(present, key=lambda player: result.players[player].rank)
        ],
    }


def _gains(result: Result) -> list[dict[int, int]]:
    """Each row's points for those at its table. A paper footer is one row."""
    head = result.list
    if head.totals is not None:
        return [{player: result.players[player].total for player in head.seated}]
    return [row_points(row, head.scoring, head.rules) for row in result.rows]


def _explained(stays: list[str]) -> str:
    return (
        f"Nicht alle waren immer dabei: {'; '.join(stays)}. Je zwei Spieler rechnen nur die Spiele "
        "ab, bei denen beide am Tisch saßen. Darum folgen die Beträge nicht aus den Gesamtpunkten."
    )


def _stay(result: Result, player: int) -> str:
    """As in "Spiel 1 bis 12 und 20"."""
    rows = zip(result.rows, row_numbers(result), strict=True)
    runs = (
        [number for _, number in run]
        for seated, run in groupby(rows, lambda pair: player in pair[0].table)
        if seated
    )
    return "Spiel " + listed([f"{run[0]} bis {run[-1]}" if run[1:] else run[0] for run in runs])


def _reckoning(
    result: Result, gains: list[dict[int, int]], player: int, present: list[int], *, counting: bool
) -> View:
    """With `counting`, each line says over how many deals it goes."""
    own, lines = result.players[player], []
    for other in present:
        both = [row for row in gains if player in row and other in row]
        if other == player or not both:
            continue
        his, theirs = (sum(row[who] for row in both) for who in (player, other))
        [cents, _] = winnings([{0: his, 1: theirs}], 2, result.list.rules.stake_cents)
        deals = f" in {len(both)} {'Spielen' if both[1:] else 'Spiel'}" if counting else ""
        working = f"{points(his)} zu {points(theirs)}{deals}, also {signed(his - theirs)}"
        lines.append(_line(f"Gegen {result.list.players[other]}", cents, working))
    if own.fee_cents:
        lines.append(_line("In die Kasse", -own.fee_cents))
    return {"name": own.name, "lines": lines, "sum": _amount(own.money_cents - own.fee_cents)}


def _line(words: str, cents: int, working: str = "") -> View:
    return {"words": words, "working": working, "amount": _amount(cents)}


def _amount(cents: int) -> str:
    return f"+{euros(cents)}" if cents > 0 else euros(cents)
