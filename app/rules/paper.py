"""Whether the footer of a paper list can be right."""

from functools import reduce
from operator import or_

from app.language.phrases import phrase
from app.rules.errors import RuleError
from app.rules.games import GAME_VALUES
from app.rules.house import HouseRules
from app.rules.lists import MAX_DEALS, SkatList, Totals
from app.rules.words import points

_LOWEST, _HIGHEST = min(GAME_VALUES), max(GAME_VALUES)
# Four doublings and Bock.
_MOST_DOUBLED = 32
# With more games, only the bounds are checked: nearly every total between them is possible.
_MOST_GAMES_TRIED = 48


def check_footer(skat_list: SkatList) -> None:
    """Refuses totals that no games can add up to. `score` must have accepted the list."""
    rules = skat_list.rules
    # Nothing can be checked with Ramsch rounds: their Grand Hands don't count toward the length,
    # and a Ramsch can give any number of points.
    if rules.has_bock and rules.bock_pattern != "bock":
        return
    totals, deals = skat_list.totals or (), skat_list.length or MAX_DEALS
    games = sum(line.won + line.lost for line in totals)
    if games > deals:
        raise RuleError(
            "totals",
            phrase(
                "Summen: Gewonnen und verloren sind zusammen %(games)s Spiele, die Liste hat aber "
                "nur %(deals)s.",
                games=games,
                deals=deals,
            ),
        )
    seats = len(skat_list.seated)
    his_deals = deals - deals // seats * (seats - 3)
    for index, (name, line) in enumerate(zip(skat_list.players, totals, strict=True)):
        if line.won + line.lost > his_deals:
            raise RuleError(
                f"totals.{index}.won",
                phrase(
                    "%(name)s: Möglich sind höchstens %(most)s Spiele.", name=name, most=his_deals
                ),
            )
        if not _possible(line, rules):
            raise RuleError(
                f"totals.{index}.game_points",
                phrase(
                    "%(name)s: %(game_points)s Spielpunkte sind mit %(won)s gewonnenen und "
                    "%(lost)s verlorenen Spielen nicht möglich.",
                    name=name,
                    game_points=points(line.game_points),
                    won=line.won,
                    lost=line.lost,
                ),
            )


def _possible(line: Totals, rules: HouseRules) -> bool:
    # A Ramsch gives points without being a won or a lost game.
    if rules.ramsch:
        return True
    doubled = rules.has_bock or rules.kontra
    highest = _HIGHEST * (_MOST_DOUBLED if doubled else 1)
    least = _LOWEST * line.won - 2 * highest * line.lost
    if not least <= line.game_points <= highest * line.won - 2 * _LOWEST * line.lost:
        return False
    if doubled or line.won + line.lost > _MOST_GAMES_TRIED:
        return True
    # A bit set of the reachable totals: bit n is set if the games can add up to `least` + n.
    sums = 1
    for _ in range(line.won):
        sums = reduce(or_, (sums << value - _LOWEST for value in GAME_VALUES))
    for _ in range(line.lost):
        sums = reduce(or_, (sums << 2 * (_HIGHEST - value) for value in GAME_VALUES))
    return bool(sums >> line.game_points - least & 1)
