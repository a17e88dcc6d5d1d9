"""The rankings of a competition in which prizes are won, and their ties."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from app.rules.categories import category_key
from app.rules.lots import by_lot, lots_of
from app.rules.payout import Contender
from app.rules.prizes import Contest
from app.rules.scorings import rank_key, ranks
from app.rules.teams import team_name

if TYPE_CHECKING:
    from app.store.competitions.stored import StoredCompetition


def contenders(stored: "StoredCompetition", contest: Contest) -> list[Contender]:
    """Those who have a rank in it, best first. A guest has none, unless through his team."""
    if contest.kind == "team" or contest.kind == "tandem":
        teams = stored.teams(contest.kind)
        return [Contender(x.id, team_name(contest.kind, x.name), x.rank) for x in teams if x.rank]
    if contest.kind == "series":
        return _of_a_series(stored, contest.series)
    ranked = [Contender(one.id, one.name, one.rank) for one in stored.standings if one.rank]
    if contest.kind == "place":
        return ranked
    wanted = category_key(contest.category)
    among = {one.id for one in stored.roster if wanted in map(category_key, one.categories)}
    ranked = [one for one in ranked if one.id in among]
    own = ranks([(one.rank,) for one in ranked])
    return [one._replace(rank=rank) for one, rank in zip(ranked, own, strict=True)]


def _of_a_series(stored: "StoredCompetition", number: int | None) -> list[Contender]:
    """By their results in that series, or for None by the best series of each."""
    names = {player.id: player.name for player in stored.roster if not player.guest}
    best: dict[str, tuple[int, ...]] = {}
    for series in stored.series:
        for line in series.lines if number in (None, series.number) else ():
            if line.player in names:
                key = rank_key(stored.terms.scoring, line.total, line.won, line.lost)
                best[line.player] = min(key, best.get(line.player, key))
    shared = dict(zip(best, ranks(list(best.values())), strict=True))
    return _in_order(by_lot(shared, lots_of(stored.lots, "series", number)), names)


def _in_order(rank_of: Mapping[str, int | None], names: Mapping[str, str]) -> list[Contender]:
    ranked = [Contender(one, names[one], rank) for one, rank in rank_of.items() if rank]
    return sorted(ranked, key=lambda one: (one.rank, one.name.casefold()))
