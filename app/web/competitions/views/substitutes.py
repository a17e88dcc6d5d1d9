"""Substitutes who have come without a team, so that their points count for none."""

from collections.abc import Iterable
from typing import NamedTuple

from app.language import translated
from app.rules.competition import Player
from app.rules.moves import Move
from app.rules.teams import SINGULAR, TEAM_KINDS, TeamKind


class TeamOffer(NamedTuple):
    """The team or tandem of the player who left, for the one who took his seat."""

    player: Player
    kind: TeamKind
    team: str

    @property
    def code(self) -> str:
        return f"{self.kind} {self.player.id} {self.team}"

    @property
    def singular(self) -> str:
        return translated(SINGULAR[self.kind])


def team_offers(roster: Iterable[Player], moves: Iterable[Move]) -> list[TeamOffer]:
    players = {player.id: player for player in roster}
    offers = (
        TeamOffer(players[move.joins], kind, team)
        for move in moves
        if move.leaves and move.joins and {move.leaves, move.joins} <= players.keys()
        for kind in TEAM_KINDS
        if (team := getattr(players[move.leaves], kind)) and not getattr(players[move.joins], kind)
    )
    return list(dict.fromkeys(offers))
