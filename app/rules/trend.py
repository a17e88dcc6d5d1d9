"""How the places in a competition have changed, and its best series."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from app.rules.competition import Player, Terms
from app.rules.lists import Scoring
from app.rules.lots import Lot, by_lot
from app.rules.scorings import rank_key
from app.rules.standings import Line, ranks_by_stage

MOST_STAGES = 8
HIDDEN = 0


class Trend(NamedTuple):
    """One player's ranks after the last stages, which are at least two."""

    ranks: tuple[int | None, ...]
    """Oldest first. None while he had no rank, and `HIDDEN` for one that may not be shown."""

    @property
    def new(self) -> bool:
        """Whether the last stage gave him his first rank."""
        return self.ranks[-2] is None and self.ranks[-1] is not None

    @property
    def gain(self) -> int:
        """The places that he gained in the last stage. A shared rank counts like any other."""
        before, now = self.ranks[-2:]
        return before - now if before and now else 0


def trends(
    terms: Terms,
    players: Sequence[Player],
    stages: Sequence[Sequence[Line]],
    lots: Sequence[Lot] = (),
) -> dict[str, Trend]:
    """The trends by player's id. Empty until two stages have given someone a rank."""
    if len(stages) < 2:
        return {}
    first = max(len(stages) - MOST_STAGES, 0) + 1
    shown = [chain.from_iterable(stages[:first]), *stages[first:]]
    history = [after for after in ranks_by_stage(terms, players, shown) if any(after)]
    if len(history) < 2:
        return {}
    now = {player.id: rank for player, rank in zip(players, history[-1], strict=True)}
    history[-1] = list(by_lot(now, lots).values())
    by_player = zip(players, zip(*history, strict=True), strict=True)
    return {player.id: Trend(ranks) for player, ranks in by_player}


def best_lines(scoring: Scoring, played: Iterable[Line]) -> list[Line]:
    """The best final line, and all that tie with it."""
    final = [line for line in played if line.final]
    most = max((line.total for line in final), default=0)
    highest = [(rank_key(scoring, x.total, x.won, x.lost), x) for x in final if x.total == most]
    best = min((key for key, _ in highest), default=())
    return [line for key, line in highest if key == best]
