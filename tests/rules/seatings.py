"""Fields of players with teams, tandems and clubs, and the best seating by trying them all."""

from itertools import combinations

from app.rules.competition import Player
from app.rules.seating import table_sizes


def field(count, **kinds):
    """Players "0", "1", ... Each kind is a name for each player, in which "-" is none."""
    return tuple(
        Player(
            id=str(n),
            name=f"Spieler {n}",
            **{kind: str(names[n]) for kind, names in kinds.items() if names[n] != "-"},
        )
        for n in range(count)
    )


def ids(roster):
    return [player.id for player in roster]


def in_order(roster):
    return {player.id: rank for rank, player in enumerate(roster, 1)}


def groups(rng, count, sizes):
    """A name for each of `count` players, from groups whose sizes are drawn from `sizes`."""
    names = []
    while len(names) < count:
        names += [f"g{len(names)}"] * rng.choice(sizes)
    return rng.sample(names[:count], count)


def pairs_at(roster, table):
    """How many pairs of teammates and of clubmates meet at one table."""

    def sharing(kind):
        names = [getattr(roster[int(player)], kind).casefold() for player in table]
        return sum(one == other != "" for one, other in combinations(names, 2))

    return sharing("team") + sharing("tandem"), sharing("club")


def pairs(roster, tables):
    return tuple(map(sum, zip(*(pairs_at(roster, table) for table in tables), strict=True)))


def least(roster, cost):
    """The least sum of `cost(index, table)`, which is a tuple, over all seatings."""
    reached = {frozenset(ids(roster)): None}
    for index, size in enumerate(table_sizes(len(roster))):
        costs = {table: cost(index, table) for table in combinations(sorted(ids(roster)), size)}
        before, reached = reached, {}
        for waiting, so_far in before.items():
            for table in combinations(sorted(waiting), size):
                own, left = costs[table], waiting.difference(table)
                total = tuple(map(sum, zip(so_far, own, strict=True))) if so_far else own
                reached[left] = min(total, reached.get(left, total))
    return reached[frozenset()]
