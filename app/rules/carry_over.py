"""The adjustment with which a player enters a season that began on paper."""

import re
from collections.abc import Mapping
from dataclasses import replace

from app.language.phrases import phrase
from app.rules.adjustments import CARRIED_OVER, Adjustment, with_adjustment
from app.rules.competition import Player, Roster, Terms
from app.rules.errors import RuleError

CARRY_OVER = Adjustment(id="uebertrag", points=0, reason=CARRIED_OVER)
"""A new one. Its id is fixed, so that entering it again replaces it."""
_NAMED_SO = re.compile("übertrag|carry[- ]?over")


def carry_over_of(player: Player) -> Adjustment | None:
    """The one with the fixed id, or else the first whose reason says that it is one."""
    by_id = (one for one in player.adjustments if one.id == CARRY_OVER.id)
    return next(by_id, None) or next(filter(is_carry_over, player.adjustments), None)


def is_carry_over(one: Adjustment) -> bool:
    return one.id == CARRY_OVER.id or bool(_NAMED_SO.search(one.reason.casefold()))


def check_first_carry_over(player: Player, new: Adjustment) -> None:
    """Refuses a second one, which would count his past twice."""
    if is_carry_over(new) and carry_over_of(player):
        message = phrase(
            "Grund: %(name)s hat schon einen Übertrag. Bitte oben diesen ändern.", name=player.name
        )
        raise RuleError("reason", message)


def carried_without_series(terms: Terms, roster: Roster) -> list[Player]:
    """Those whose average is too high, since points were carried in but no series to divide by."""
    own = ((player, carry_over_of(player)) for player in roster if terms.ranking == "average")
    return [player for player, one in own if one and one.points and not one.series]


def with_carry_over(player: Player, given: Adjustment | None) -> Player:
    """The player with the figures of `given` as his carry-over, or for None without one."""
    old = carry_over_of(player)
    if given is None:
        return replace(player, adjustments=tuple(x for x in player.adjustments if x is not old))
    new = replace(old or CARRY_OVER, points=given.points, series=given.series, dates=given.dates)
    return replace(player, adjustments=with_adjustment(player.adjustments, new))


def with_carry_overs(roster: Roster, given: Mapping[str, Adjustment | None]) -> Roster:
    """`given` is by player's id. All others stay as they are."""
    return tuple(with_carry_over(one, given[one.id]) if one.id in given else one for one in roster)
