"""A group's roster, and what stands under one of its names."""

from dataclasses import dataclass

from app.rules.competition import Player, by_name
from app.store import StoredGroup


@dataclass(frozen=True)
class Tally:
    """What one or more names come to, over all time."""

    evenings: int
    total: int
    balance_cents: int


def tally_of(group: StoredGroup, *names: Player) -> Tally:
    ids = {player.id for player in names}
    own = [[x.total for x in one.lines if x.player in ids] for one in group.evenings]
    balance = sum(group.cash_book.balances[member] for member in ids)
    return Tally(sum(map(bool, own)), sum(map(sum, own)), balance)


def kind_of(player: Player) -> str:
    """The section in which the roster shows him."""
    return "guests" if player.guest else "retired" if player.left else "members"


def matching(group: StoredGroup, search: str) -> list[Player]:
    """Those with `search` in one of their names: members, guests and the retired, each by name."""
    further, part = group.further_names, search.casefold()
    found = (
        player
        for player in group.roster
        if any(part in one.name.casefold() for one in (player, *further.get(player.id, ())))
    )
    return sorted(by_name(found), key=lambda player: 1 if player.guest else 2 * player.left)
