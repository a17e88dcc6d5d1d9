"""What each member of a group has achieved over some evenings, and who holds the records."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from app.rules.groups.letters import LOST_RAMSCH, as_phrase, counted, winning_runs
from app.rules.groups.shares import Share
from app.rules.lists import Scoring
from app.rules.scorings import rank_key, ranks
from app.rules.standings import Line
from app.rules.statistics import Record

Feat = Literal["highest_game", "best_evening", "winning_run", "ramsch_lost", "wins", "attendance"]

SHORTEST_RUN = 2


class Gathering(NamedTuple):
    """One evening, as the records need it."""

    date: datetime.date
    lines: Sequence[Line]
    """One for each who played, guests included."""
    shares: Iterable[tuple[str, Share | None]]
    """With the member's id, list after list. None stands for a total that was typed alone."""


class Visit(NamedTuple):
    """One member's evening."""

    date: datetime.date
    total: int
    rank: int
    ranks: Mapping[str, int]
    """Everyone's rank on that evening, by id."""


class Mark(NamedTuple):
    """One member's best in one feat."""

    value: int
    date: datetime.date
    """When he first reached the value. For a run or a count, that is when it last grew."""
    times: int = 1
    """On how many evenings he reached it, or how many such runs he had."""
    game: str = ""
    since: datetime.date | None = None
    """When a run began."""


class Duel(NamedTuple):
    """On how many evenings one member finished ahead of another, level with him, or behind."""

    ahead: int
    level: int
    behind: int


@dataclass
class Career:
    """One member's evenings and lists, oldest first. Each `Feat` is a property."""

    visits: list[Visit] = field(default_factory=list)
    shares: list[tuple[datetime.date, Share | None]] = field(default_factory=list)

    def mark(self, feat: Feat) -> Mark | None:
        found: Mark | None = getattr(self, feat)
        return found

    @property
    def best_evening(self) -> Mark | None:
        if not self.visits:
            return None
        best = max(visit.total for visit in self.visits)
        dates = [visit.date for visit in self.visits if visit.total == best]
        return Mark(best, dates[0], len(dates))

    @property
    def highest_game(self) -> Mark | None:
        won = [(date, share) for date, share in self.shares if share and share.highest]
        if not won:
            return None
        first, best = max(won, key=lambda it: it[1].highest)
        dates = {date for date, share in won if share.highest == best.highest}
        return Mark(best.highest, first, len(dates), as_phrase(best.highest_name))

    @property
    def winning_run(self) -> Mark | None:
        """Games won in a row as declarer, across lists and evenings. A Ramsch does not end it."""
        best: Mark | None = None
        length, since = 0, None
        for date, share in self.shares:
            for after_loss, won in enumerate(_runs(share)):
                if after_loss:
                    length = 0
                if not won:
                    continue
                since, length = since if length else date, length + won
                if best and length == best.value:
                    best = best._replace(times=best.times + 1)
                elif length >= (best.value if best else SHORTEST_RUN):
                    best = Mark(length, date, since=since)
        return best

    @property
    def ramsch_lost(self) -> Mark | None:
        lost = [
            date
            for date, share in self.shares
            if share
            for _ in range(share.games.count(LOST_RAMSCH))
        ]
        return _count(lost)

    @property
    def wins(self) -> Mark | None:
        """Evenings won, also jointly. Who is alone on an evening wins nothing."""
        return _count([one.date for one in self.visits if one.rank == 1 and len(one.ranks) > 1])

    @property
    def attendance(self) -> Mark | None:
        return _count([visit.date for visit in self.visits])

    @cached_property
    def games(self) -> Record:
        """His games by kind. Those of a paper footer are `unnamed`."""
        shares = [share for _, share in self.shares if share]
        record = counted("".join(share.games for share in shares))
        for footer in (share for share in shares if not share.games):
            record.played["unnamed"] += footer.won + footer.lost
            record.won["unnamed"] += footer.won
            record.lost += footer.lost
        return record

    def duels(self, member: str, opponents: Container[str]) -> dict[str, Duel]:
        """Against each of `opponents` whom he has met. `member` is his own id."""
        met = Counter(
            (other, (rank < visit.rank) - (rank > visit.rank))
            for visit in self.visits
            for other, rank in visit.ranks.items()
            if other in opponents and other != member
        )
        return {other: Duel(met[other, -1], met[other, 0], met[other, 1]) for other, _ in met}


class Holder(NamedTuple):
    rank: int
    member: str
    mark: Mark


def careers(scoring: Scoring, evenings: Iterable[Gathering]) -> dict[str, Career]:
    """By id, for everyone who played on these evenings, which come oldest first."""
    found: defaultdict[str, Career] = defaultdict(Career)
    for date, lines, shares in evenings:
        order = ranks([rank_key(scoring, line.total, line.won, line.lost) for line in lines])
        placed = {line.player: rank for line, rank in zip(lines, order, strict=True)}
        for line in lines:
            found[line.player].visits.append(Visit(date, line.total, placed[line.player], placed))
        for member, share in shares:
            found[member].shares.append((date, share))
    return dict(found)


def holders(feat: Feat, members: Mapping[str, Career]) -> list[Holder]:
    """Everyone with a mark in it, the best first. Equal marks share a rank, the earliest first."""
    marks = [(who, mark) for who, career in members.items() if (mark := career.mark(feat))]
    marks.sort(key=lambda it: (-it[1].value, it[1].date))
    order = ranks([(-mark.value,) for _, mark in marks])
    return [Holder(rank, who, mark) for rank, (who, mark) in zip(order, marks, strict=True)]


def _runs(share: Share | None) -> list[int]:
    """As `winning_runs`. Where a loss may lie anywhere, the run ends and no win counts."""
    if share is None or (share.lost and not share.games):
        return [0, 0]
    return winning_runs(share.games) if share.games else [share.won]


def _count(dates: Sequence[datetime.date]) -> Mark | None:
    return Mark(len(dates), dates[-1]) if dates else None
