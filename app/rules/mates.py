"""Who should not share a table: the players of a team, a tandem or a club."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import comb
from typing import Literal, NamedTuple, get_args

from app.rules.competition import Player
from app.rules.teams import teams_of

MateKind = Literal["team", "tandem", "club"]


@dataclass(frozen=True, eq=False)
class Mates:
    """Those present of one team, tandem or club."""

    kind: MateKind
    name: str
    ids: tuple[str, ...]

    def fewest_pairs(self, tables: int) -> int:
        """How many pairs of them meet when they are spread evenly over so many tables."""
        each, fuller = divmod(len(self.ids), tables)
        return fuller * comb(each + 1, 2) + (tables - fuller) * comb(each, 2)


class Meeting(NamedTuple):
    """Two or more mates at one table."""

    table: int
    """Counted from 1."""
    mates: Mates
    ids: tuple[str, ...]


def mates_among(roster: Iterable[Player], present: Collection[str]) -> list[Mates]:
    """Every team, tandem and club with two or more `present`. Letter case makes no other."""
    here = set(present)
    players = [player for player in roster if player.id in here]
    return [
        Mates(kind, getattr(own[0], kind), tuple(player.id for player in own))
        for kind in get_args(MateKind)
        for own in teams_of(players, kind)
        if len(own) > 1
    ]


def meetings(roster: Iterable[Player], tables: Sequence[Sequence[str]]) -> list[Meeting]:
    """By table."""
    table_of = {player: number for number, table in enumerate(tables, 1) for player in table}
    found = []
    for mates in mates_among(roster, table_of):
        spread = defaultdict(list)
        for player in mates.ids:
            spread[table_of[player]].append(player)
        found += [Meeting(at, mates, tuple(ids)) for at, ids in spread.items() if len(ids) > 1]
    return sorted(found, key=lambda meeting: meeting.table)


def avoidable(met: Iterable[Meeting], tables: int) -> bool:
    """Whether any of these mates would meet less if spread evenly over so many tables.

    Teams and tandems can all be spread evenly at once. Clubs may have to give way to them.
    """
    pairs: Counter[Mates] = Counter()
    for meeting in met:
        pairs[meeting.mates] += comb(len(meeting.ids), 2)
    return any(count > mates.fewest_pairs(tables) for mates, count in pairs.items())
