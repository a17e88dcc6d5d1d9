"""A competition's players as the public gets them, for `public.py`."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from typing import Any

from app.language import joined
from app.rules.competition import Player, Roster
from app.rules.publicity import Publicity, shortened
from app.rules.teams import SINGULAR, TEAM_KINDS, TeamKind, team_name, teams_of

_WORD = re.compile(r"[^\W\d_]{3,}")
_UMLAUT = re.compile("(?<=[aou])e|[\u0300-\u036f]")
_TELLING_LETTERS = 6


# A hall's standings are read anew with every deal, and its roster stays the same.
@lru_cache(maxsize=32)
def public_players(roster: Roster, public: Publicity) -> dict[str, Player]:
    """By id. Callers share the result, and must not change it."""
    players = {player.id: player for player in roster}
    if public.short_names:
        names = shortened([player.name for player in roster])
        for player, name in zip(roster, names, strict=True):
            # Start numbers often follow the surnames, and a reason is free text that may name one.
            reasonless = tuple(replace(one, reason="") for one in player.adjustments)
            players[player.id] = replace(player, name=name, number=None, adjustments=reasonless)
    if "series" in public.hidden:
        players = {key: replace(one, adjustments=()) for key, one in players.items()}
    if public.short_names or public.top:
        for kind in TEAM_KINDS:
            players |= _without_surnames(roster, players, kind)
    return players


def _without_surnames(
    roster: Roster, players: dict[str, Player], kind: TeamKind
) -> dict[str, Player]:
    """The players of each team that is named after one of them, under a name like "Tandem 3"."""
    teams = teams_of(roster, kind)
    renamed: dict[str, Player] = {}
    taken = {team_name(kind, getattr(team[0], kind)).casefold() for team in teams}
    numbered = (joined(" ", [SINGULAR[kind], number]) for number in range(1, 2 * len(teams) + 1))
    free = (name for name in numbered if name.casefold() not in taken)
    for team in teams:
        own = tuple(word for one in team for word in _stems(one.name))
        if any(word.startswith(own) for word in _stems(getattr(team[0], kind))):
            neutral: dict[str, Any] = {kind: next(free)}
            renamed |= {one.id: replace(players[one.id], **neutral) for one in team}
    return renamed


def _stems(name: str) -> list[str]:
    """How its words begin, such that Grünewald, Gruenewald and Grunewalds come out alike."""
    plain = _UMLAUT.sub("", unicodedata.normalize("NFD", name.casefold()))
    return [word[:_TELLING_LETTERS] for word in _WORD.findall(plain)]
